creatures:
  squire:
    name: Squire
    description: Raises its shield every few seconds.
    art: art/creatures/squire.svg
    color: white
    role: melee
    stats: { damage: 2.6, health: 150, radius: 16, armor: 0.1 }
    attack: { range: 58, arc: 130 }
    evolves_to: paladin
    params: { shield: 0.2 }
    abilities:
      guard:
        cooldown: 6
        range: 200
        do:
          - shield: { who: self, share: params.shield }

  paladin:
    extends: squire
    name: Paladin
    description: Shields itself and the friends beside it.
    art: art/creatures/paladin.svg
    rarity: rare
    stats: { damage: 6.2, health: 360, radius: 20, armor: 0.2 }
    attack: { range: 72, arc: 170 }
    evolves_to: crusader
    params: { shared_shield: 0.05 }
    abilities:
      protect:
        cooldown: 8
        range: 200
        do:
          - shield: { who: friends, radius: 130, share: params.shared_shield }

  crusader:
    extends: paladin
    name: Crusader
    description: Shields its friends, and smites a long line of foes.
    art: art/creatures/crusader.svg
    rarity: epic
    stats: { damage: 14.8, health: 850, radius: 25, mega_crit: 0.002 }
    attack: { range: 88 }
    evolves_to: null
    abilities:
      smite:
        cooldown: 4
        range: 300
        do:
          - blast: { shape: line, radius: 380, width: 90, damage: self.damage * 1.5 }

  acolyte:
    name: Acolyte
    description: Its aura heals you and the army by {params.heal%}, and its light scorches.
    art: art/creatures/acolyte.svg
    tags: [overheal]
    color: white
    role: support
    stats: { damage: 2.2, health: 120, radius: 15 }
    attack:
      style: shot
      range: 300
      speed: 500
      splash: 36
      cooldown: 1.2
      art: art/projectiles/holy-bolt.svg
    evolves_to: priest
    params: { heal: 0.01 }
    abilities:
      healing-aura:
        cooldown: 5
        do:
          - heal: { who: friends, radius: 200, share: params.heal }

  priest:
    extends: acolyte
    name: Priest
    description: Heals all near it by {params.heal%}, and shields the most hurt.
    art: art/creatures/priest.svg
    rarity: rare
    stats: { damage: 4.9, health: 210, radius: 18 }
    attack: { splash: 52 }
    evolves_to: high-priest
    params: { heal: 0.02, shield: 0.1 }
    abilities:
      ward:
        cooldown: 8
        do:
          - shield: { who: weakest, share: params.shield }

  high-priest:
    extends: priest
    name: High Priest
    description: Heals by {params.heal%}, shields, and blesses the army with strength.
    art: art/creatures/high-priest.svg
    rarity: epic
    stats: { damage: 11.1, health: 480, radius: 23, mega_crit: 0.002 }
    attack: { splash: 70 }
    evolves_to: null
    params: { heal: 0.04 }
    abilities:
      bless:
        cooldown: 6
        range: 400
        do:
          - buff: { who: friends, radius: 300, status: blessing }

  griffin:
    name: Griffin
    description: Swoops on priority targets with raking claws.
    art: art/creatures/griffin.svg
    color: white
    role: assassin
    rarity: rare
    stats: { damage: 2.6, health: 160, radius: 19, speed: 320, crit: 0.15 }
    attack: { style: sweep, range: 48, arc: 100, cooldown: 0.6 }
    evolves_to: royal-griffin

  royal-griffin:
    extends: griffin
    name: Royal Griffin
    description: Dives into the crowd and scatters it.
    art: art/creatures/royal-griffin.svg
    rarity: epic
    stats: { damage: 6.6, health: 400, radius: 24, mega_crit: 0.002 }
    evolves_to: null
    abilities:
      dive:
        cooldown: 4
        range: 220
        do:
          - leap: { distance: 160 }
          - blast: { radius: 120, damage: self.damage * 2, knockback: 50 }

  seraph:
    name: Seraph
    description: A lance of light, and every half minute the fallen rise. Can land super crits.
    art: art/creatures/seraph.svg
    color: white
    role: ranged
    rarity: legendary
    stats: { damage: 12.5, health: 450, radius: 26, super_crit: 0.0002 }
    attack: { style: beam, range: 400, cooldown: 1.2 }
    abilities:
      resurrection:
        cooldown: 30
        if: army.dead > 0
        do: [revive]
