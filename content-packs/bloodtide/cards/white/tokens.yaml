# Tokens: call up recruits, and give them orders.
weapons:
  war-horn:
    name: War Horn
    description: Its blast pushes foes back, and calls a Recruit for {params.seconds} seconds.
    art: art/weapons/war-horn.svg
    color: white
    tags: [tokens]
    affinity: 15
    stats: { damage: 1 }
    attack: { style: sweep, range: 160, arc: 70, cooldown: 1.8, knockback: 20 }
    params: { seconds: 12 }
    abilities:
      muster:
        cooldown: 8
        range: 500
        do:
          - summon: { creature: recruit, seconds: params.seconds, limit: 2 }

creatures:
  standard-bearer:
    extends: engine
    name: Standard Bearer
    description: >-
      With {params.needs} summons in the field, it has up to {params.spears} throw spears, for
      {params.stacks} Morale.
    art: art/creatures/standard-bearer.svg
    color: white
    tags: [tokens]
    evolves_to: lord-banneret
    role: support
    stats: { damage: 2.7, health: 170, radius: 18, armor: 0.1 }
    params: { needs: 2, spears: 3 }
    abilities:
      volley:
        cooldown: 2.5
        range: 380
        if: count(creatures, it.summoned) >= params.needs
        do:
          - for_each:
              in: take(shuffled(where(creatures, it.summoned)), params.spears)
              do:
                - volley:
                    beside: it
                    pierce: 5
                    speed: 560
                    range: 420
                    damage: self.damage * 0.6
                    art: art/projectiles/spear.svg
          - attach: { id: morale, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: morale, of: run, stacks: params.stacks }] }

  lord-banneret:
    extends: standard-bearer
    name: Lord Banneret
    description: >-
      Calls Recruits. With {params.needs} summons, it has up to {params.spears} throw spears, for
      {params.stacks} Morale.
    art: art/creatures/lord-banneret.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 6.9, health: 430, radius: 24 }
    attack: { range: 130 }
    params: { stacks: 3, spears: 6 }
    abilities:
      muster: { cooldown: 10, range: 500, do: [summon: { creature: recruit, seconds: 12, limit: 2 }] }

  # Not a card: only `summon` brings it.
  recruit:
    name: Recruit
    description: Called to arms for a short while.
    art: art/creatures/recruit.svg
    color: white
    role: melee
    in_decks: false
    stats: { damage: 0.9, health: 50, radius: 13 }

artifacts:
  battle-standard:
    extends: payoff
    name: Battle Standard
    description: >-
      The army deals +{params.power%} damage for each Morale; all copies stop at +{params.most%}. From
      {params.threshold} Morale, you march {params.perk%} faster.
    art: art/artifacts/battle-standard.svg
    color: white
    tags: [tokens]
    scope: { color: white }
    params: { power: 0.0107, most: 1.4, perk: 0.15 }
    bonuses: { health: 0.08 }
    modifies:
      damage: { add: "min(params.power * run.stacks('morale'), params.most / self.copies)" }
      player_speed: { add: params.perk / self.copies, if: run.stacks('morale') >= params.threshold }

  royal-charter:
    extends: keystone
    name: Royal Charter
    description: Whenever a white card summons, {params.more} more comes.
    art: art/artifacts/royal-charter.svg
    color: white
    tags: [tokens]
    scope: { color: white }
    params: { more: 1 }
    rules:
      levy: { when: before_summon, do: [set_amount: amount + params.more] }

modifiers:
  morale:
    extends: meter
    name: Morale
    description: Standard Bearers gain it from summons. Battle Standard turns it into damage.
    art: art/artifacts/battle-standard.svg
    color: "#ffe9a8"
