# Burn: set the horde alight, and spread the fire.
weapons:
  fire-wheel:
    name: Fire Wheel
    description: Three flames spiral outward, and set all that they pass alight.
    art: art/weapons/fire-wheel.svg
    color: red
    tags: [burn]
    affinity: 15
    stats: { damage: 0.6 }
    attack:
      path: spiral
      shots: 3
      spread: 360
      pierce: 12
      range: 300
      speed: 380
      size: 12
      cooldown: 2.5
      applies: [burn]
      art: art/projectiles/fireball.svg

creatures:
  salamander:
    extends: engine
    name: Salamander
    description: Makes a burning foe flare and spread its fire, for {params.stacks} Heat.
    art: art/creatures/salamander.svg
    color: red
    tags: [burn]
    evolves_to: magma-drake
    role: ranged
    stats: { damage: 1.8, health: 130, radius: 17 }
    attack: { art: art/projectiles/fireball.svg }
    params: { radius: 100 }
    abilities:
      flare:
        cooldown: 2.5
        range: 380
        if: any(self.enemies_within(380), it.has('burn'))
        do:
          - blast:
              beside: first(self.enemies_within(380), it.has('burn'))
              radius: params.radius
              applies: [burn]
          - attach: { id: heat, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: heat, of: run, stacks: params.stacks }] }

  magma-drake:
    extends: salamander
    name: Magma Drake
    description: Spreads the fire of a burning foe, for {params.stacks} Heat, and spits pools of lava.
    art: art/creatures/magma-drake.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 4.6, health: 340, radius: 24 }
    params: { stacks: 3, radius: 150 }
    abilities:
      lava:
        cooldown: 6
        range: 380
        do:
          - blast: { at: target, radius: 80, lasts: 2, damage: self.damage * 0.4, applies: [burn] }

artifacts:
  bellows:
    extends: payoff
    name: Bellows
    description: >-
      The army deals +{params.power%} damage for each Heat; all copies stop at +{params.most%}. From
      {params.threshold} Heat, blasts are {params.perk%} wider.
    art: art/artifacts/bellows.svg
    color: red
    tags: [burn]
    scope: { color: red }
    params: { power: 0.007, most: 0.9, perk: 0.25 }
    bonuses: { area: 0.05 }
    modifies:
      damage: { add: "min(params.power * run.stacks('heat'), params.most / self.copies)" }
      area: { add: params.perk / self.copies, if: run.stacks('heat') >= params.threshold }

  everflame:
    extends: keystone
    name: Everflame
    description: "{params.odds%} of burning foes explode as they die, and spread the fire."
    art: art/artifacts/everflame.svg
    color: red
    tags: [burn]
    scope: { color: red }
    params: { odds: 0.05, power: 0.8 }
    rules:
      explode:
        when: kill
        if: chance(params.odds) and target.has('burn')
        do:
          - blast: { at: target, radius: 85, delay: 0.2, damage: self.damage * params.power, applies: [burn] }

modifiers:
  heat:
    extends: meter
    name: Heat
    description: Salamanders gain it from burning foes. Bellows turns it into damage.
    art: art/artifacts/bellows.svg
    color: "#ff5a3c"
