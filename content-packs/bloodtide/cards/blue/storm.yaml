# Storm: carry many weapons, and draw lightning down on them.
weapons:
  spark-coil:
    name: Spark Coil
    description: Ball lightning that bounces from foe to foe.
    art: art/weapons/spark-coil.svg
    color: blue
    tags: [storm]
    affinity: 15
    stats: { damage: 1 }
    attack: { bounces: 5, range: 320, speed: 460, cooldown: 1.5, art: art/projectiles/spark.svg }

creatures:
  storm-smith:
    extends: engine
    name: Storm Smith
    description: >-
      While you carry {params.weapons} blue weapons, it calls {params.bolts} thunderbolts, for
      {params.stacks} Charge.
    art: art/creatures/storm-smith.svg
    color: blue
    tags: [storm]
    evolves_to: thunder-forger
    role: support
    stats: { damage: 2.5, health: 160, radius: 17 }
    attack: { style: chain, range: 260, targets: 2, cooldown: 1.4 }
    params: { weapons: 3, bolts: 2 }
    abilities:
      thunder:
        cooldown: 2.5
        range: 380
        if: count(weapons, it.color == 'blue') >= params.weapons
        do:
          - blast: { at: foe, count: params.bolts, radius: 65, color: "#ffe45c" }
          - attach: { id: charge, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: charge, of: run, stacks: params.stacks }] }

  thunder-forger:
    extends: storm-smith
    name: Thunder Forger
    description: >-
      With {params.weapons} blue weapons, it calls {params.bolts} thunderbolts, for {params.stacks} Charge.
      Its hammer stuns.
    art: art/creatures/thunder-forger.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 5.9, health: 400, radius: 23 }
    params: { stacks: 3, bolts: 5 }
    abilities:
      hammer:
        cooldown: 7
        range: 130
        do:
          - blast: { radius: 150, applies: [stun], color: "#ffe45c" }

artifacts:
  lightning-rod:
    extends: payoff
    name: Lightning Rod
    description: >-
      The army deals +{params.power%} damage for each Charge; all copies stop at +{params.most%}. From
      {params.threshold} Charge, it attacks {params.perk%} faster.
    art: art/artifacts/lightning-rod.svg
    color: blue
    tags: [storm]
    scope: { color: blue }
    params: { power: 0.0115, most: 1.65, perk: 0.15 }
    bonuses: { attack_speed: 0.04 }
    modifies:
      damage: { add: "min(params.power * run.stacks('charge'), params.most / self.copies)" }
      attack_speed: { add: params.perk / self.copies, if: run.stacks('charge') >= params.threshold }

  eye-of-the-storm:
    extends: keystone
    name: Eye of the Storm
    description: "{params.odds%} of your blue weapons' attacks call down a thunderbolt."
    art: art/artifacts/eye-of-the-storm.svg
    color: blue
    tags: [storm]
    scope: { color: blue }
    params: { odds: 0.2, power: 2 }
    rules:
      thunderbolt:
        when: attack
        if: chance(params.odds) and actor.kind == 'weapons'
        do:
          - blast: { at: target, radius: 80, damage: self.damage * params.power, color: "#ffe45c" }

modifiers:
  charge:
    extends: meter
    name: Charge
    description: Storm Smiths gain it from your blue weapons. Lightning Rod turns it into damage.
    art: art/artifacts/lightning-rod.svg
    color: "#4aa3ff"
