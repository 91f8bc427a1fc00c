# Each hero has a passive, and one action on Space. For the player, `self.damage` is the army's damage a second.
heroes:
  # The game's own hero: with no picture or numbers here, those of the game's `player` hold.
  warden:
    name: Warden
    description: Whenever you gain a level, your fallen creatures return.
    params: { shield: 0.1, power: 1, cooldown: 25 }
    rules:
      recall: { when: level_up, if: army.dead > 0, do: [revive] }
    actions:
      rally:
        name: Rally
        description: Hurls the horde back, and gives you and the army Haste and a shield of {params.shield%}.
        art: art/actions/rally.svg
        key: Space
        cooldown: { seconds: params.cooldown }
        do:
          - blast: { radius: 220, damage: self.damage * params.power, knockback: 160, color: "#ffe45c" }
          - shield: { who: friends, share: params.shield }
          - buff: { who: friends, status: haste }

  windrunner:
    name: Windrunner
    description: While you keep moving, the army attacks {params.haste%} faster.
    art: art/heroes/windrunner.svg
    bonuses: { player_speed: 0.12, player_health: -0.15 }
    params: { haste: 0.15, power: 0.5, distance: 220, cooldown: 6 }
    modifies:
      attack_speed: { add: params.haste, if: player.still < 0.5 }
    actions:
      dash:
        name: Dash
        description: Darts ahead unharmed, and cuts all in the way.
        art: art/actions/dash.svg
        key: Space
        cooldown: { seconds: params.cooldown }
        do:
          - blast:
              shape: line
              angle: player.facing
              radius: params.distance
              width: 90
              damage: self.damage * params.power
              color: "#b5f5a0"
          - move: { piece: player, angle: player.facing, distance: params.distance, seconds: 0.2 }
          - invincible: { seconds: 0.5 }

  castellan:
    name: Castellan
    description: Once you have stood still for a second, the army deals +{params.might%} damage.
    art: art/heroes/castellan.svg
    bonuses: { player_speed: -0.08, player_armor: 0.2 }
    params: { might: 0.3, cooldown: 20 }
    modifies:
      damage: { multiply: 1 + params.might, if: player.still >= 1 }
    actions:
      build:
        name: Ballista
        description: Builds a ballista whose bolts run through the horde.
        art: art/actions/ballista.svg
        key: Space
        cooldown: { seconds: params.cooldown }
        do:
          - create: { id: ballista, do: [move: { piece: it, angle: player.facing, distance: 80 }] }

  blood-witch:
    name: Blood Witch
    description: The army deals +{params.might%} damage for each tenth of your health that is missing.
    art: art/heroes/blood-witch.svg
    params: { might: 0.06, price: 0.06, least: 0.3, power: 2, cooldown: 15 }
    modifies:
      damage: { multiply: 1 + params.might * 10 * (1 - player.health) }
    actions:
      nova:
        name: Blood Nova
        description: Spends {params.price%} of your health on a blast that curses. It needs {params.least%}.
        art: art/actions/blood-nova.svg
        key: Space
        if: player.health >= params.least
        cooldown: { seconds: params.cooldown }
        do:
          - blast: { radius: 360, damage: self.damage * params.power, applies: [curse], color: "#ff2d4d" }
          - strike: { piece: player, damage: player.max_health * params.price }

  gambler:
    name: Gambler
    description: A chest falls near you every {params.levels} levels.
    art: art/heroes/gambler.svg
    bonuses: { player_health: -0.1 }
    params: { levels: 20, heal: 0.15, shield: 0.25, power: 2, cooldown: 20 }
    rules:
      windfall: { when: level_up, if: level % params.levels == 0, do: [call: { effect: drop-chest }] }
    actions:
      roll:
        name: Roll the Bones
        description: Rolls a die. A 1 calls rats, a 6 strikes all in sight, and the rest help.
        art: art/actions/roll.svg
        key: Space
        cooldown: { seconds: params.cooldown }
        do:
          - choose:
              by: 1d6
              from:
                - do:
                    - announce: A 1. Rats!
                    - spawn: { enemy: plague-rat, count: 20, at: player, formation: ring, distance: 320 }
                - do:
                    - announce: A 2. The army hastens.
                    - buff: { who: friends, status: haste }
                - do:
                    - announce: A 3. Wounds close.
                    - heal: { who: friends, share: params.heal }
                - do:
                    - announce: A 4. Shields up.
                    - shield: { who: friends, share: params.shield }
                - do:
                    - announce: A 5. Five stars fall.
                    - blast: { at: foe, count: 5, radius: 110, delay: 0.3, color: "#ffe45c" }
                - do:
                    - announce: A 6. Jackpot!
                    - blast: { radius: 600, damage: self.damage * params.power, color: "#ffe45c" }

  chronomancer:
    name: Chronomancer
    description: Foes that come near you are chilled.
    art: art/heroes/chronomancer.svg
    params: { radius: 150, seconds: 3, cooldown: 20 }
    abilities:
      drag:
        cooldown: 1.5
        range: 150
        do:
          - blast: { radius: params.radius, damage: 0, applies: [chill], color: "#9fd8ff" }
    actions:
      stop:
        name: Stop Time
        description: Stuns all but bosses in a wide circle, for {params.seconds} seconds.
        art: art/actions/stop-time.svg
        key: Space
        cooldown: { seconds: params.cooldown }
        do:
          # The last stun outlasts the circle by a second.
          - blast: { radius: 520, lasts: params.seconds - 1, damage: 0, applies: [stun], color: "#bff3ff" }

objects:
  ballista:
    name: Ballista
    description: Each bolt deals {params.power%} of the army's damage a second.
    art: art/objects/ballista.svg
    radius: 24
    touched_by: nobody
    seconds: 14
    limit: 2
    params: { power: 0.25 }
    abilities:
      loose:
        cooldown: 1
        range: 480
        do:
          - volley:
              speed: 700
              range: 560
              pierce: 20
              size: 14
              damage: self.damage * params.power
              art: art/projectiles/spear.svg
