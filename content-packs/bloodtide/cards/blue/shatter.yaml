# Shatter: chill the horde, and break it.
weapons:
  icicle-lance:
    name: Icicle Lance
    description: Runs through a line of foes, and chills them all.
    art: art/weapons/icicle-lance.svg
    color: blue
    tags: [shatter]
    affinity: 15
    stats: { damage: 1.1 }
    attack:
      pierce: 8
      range: 380
      speed: 620
      size: 10
      cooldown: 1.4
      applies: [chill]
      art: art/projectiles/ice-shard.svg

creatures:
  yeti:
    extends: engine
    name: Yeti
    description: Shatters a chilled foe into {params.shards} piercing shards, for {params.stacks} Rime.
    art: art/creatures/yeti.svg
    color: blue
    tags: [shatter]
    evolves_to: avalanche-yeti
    role: ranged
    stats: { damage: 2.5, health: 170, radius: 19 }
    attack: { cooldown: 1.2, art: art/projectiles/ice-shard.svg }
    params: { shards: 6 }
    abilities:
      shatter:
        cooldown: 2.5
        range: 380
        if: any(self.enemies_within(380), it.has('chill'))
        do:
          - volley:
              beside: first(self.enemies_within(380), it.has('chill'))
              count: params.shards
              spread: 360
              pierce: 4
              range: 170
              speed: 480
              damage: self.damage * 0.6
              art: art/projectiles/ice-shard.svg
          - attach: { id: rime, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: rime, of: run, stacks: params.stacks }] }

  avalanche-yeti:
    extends: yeti
    name: Avalanche Yeti
    description: >-
      Shatters a chilled foe into {params.shards} shards, for {params.stacks} Rime. Its roar chills a crowd.
    art: art/creatures/avalanche-yeti.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 6.3, health: 440, radius: 26 }
    params: { stacks: 3, shards: 12 }
    abilities:
      roar:
        cooldown: 6
        range: 300
        do:
          - blast: { shape: cone, radius: 320, arc: 60, damage: self.damage * 0.5, applies: [chill] }

artifacts:
  ice-pick:
    extends: payoff
    name: Ice Pick
    description: >-
      The army deals +{params.power%} damage for each Rime; all copies stop at +{params.most%}. From
      {params.threshold} Rime, ice gives you {params.perk%} armour.
    art: art/artifacts/ice-pick.svg
    color: blue
    tags: [shatter]
    scope: { color: blue }
    params: { power: 0.0098, most: 1.5, perk: 0.15 }
    bonuses: { range: 0.03 }
    modifies:
      damage: { add: "min(params.power * run.stacks('rime'), params.most / self.copies)" }
      player_armor: { add: params.perk / self.copies, if: run.stacks('rime') >= params.threshold }

  heart-of-winter:
    extends: keystone
    name: Heart of Winter
    description: A hit shatters a chilled foe below {params.below%} health, unless it is a boss.
    art: art/artifacts/heart-of-winter.svg
    color: blue
    tags: [shatter]
    scope: { color: blue }
    params: { below: 0.3 }
    rules:
      shatter:
        when: hit
        if: target.health < params.below and target.alive and target.has('chill') and target.rank != 'boss'
        do:
          - blast: { at: target, radius: 70, damage: self.damage * 0.5, applies: [chill] }
          - strike: { slays: true }

modifiers:
  rime:
    extends: meter
    name: Rime
    description: Yetis gain it from chilled foes. Ice Pick turns it into damage.
    art: art/artifacts/ice-pick.svg
    color: "#4aa3ff"
