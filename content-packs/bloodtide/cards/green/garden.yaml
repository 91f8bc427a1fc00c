# Garden: plant the ground, and fight among what grows.
weapons:
  seed-pouch:
    name: Seed Pouch
    description: Throws seeds, and plants a Thornspitter at your feet.
    art: art/weapons/seed-pouch.svg
    color: green
    tags: [garden]
    affinity: 15
    stats: { damage: 0.9 }
    attack: { splash: 24, cooldown: 1.5, art: art/projectiles/spore.svg }
    abilities:
      plant: { cooldown: 8, range: 500, do: [create: { id: thornspitter }] }

creatures:
  druid:
    extends: engine
    name: Druid
    description: Makes a plant near it burst with poison, for {params.stacks} Bloom.
    art: art/creatures/druid.svg
    color: green
    tags: [garden]
    evolves_to: archdruid
    role: support
    stats: { damage: 3.2, health: 150, radius: 16 }
    attack: { style: shot, range: 300, speed: 420, cooldown: 1.2, art: art/projectiles/spore.svg }
    params: { reach: 420, radius: 120 }
    abilities:
      blossom:
        cooldown: 2.5
        range: 380
        if: any(objects, it.has_tag('plant') and it.distance_to(self) < params.reach)
        do:
          - blast:
              beside: random(where(objects, it.has_tag('plant') and it.distance_to(self) < params.reach))
              radius: params.radius
              applies: [poison]
          - attach: { id: bloom, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: bloom, of: run, stacks: params.stacks }] }

  archdruid:
    extends: druid
    name: Archdruid
    description: Makes a plant near it burst with poison, for {params.stacks} Bloom, and sows Puffballs.
    art: art/creatures/archdruid.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 8.2, health: 380, radius: 22 }
    params: { stacks: 3, radius: 180 }
    abilities:
      sow: { cooldown: 5, range: 500, do: [create: { id: puffball }] }

artifacts:
  golden-sickle:
    extends: payoff
    name: Golden Sickle
    description: >-
      The army deals +{params.power%} damage for each Bloom; all copies stop at +{params.most%}. From
      {params.threshold} Bloom, you regain {params.perk%} of your health a second.
    art: art/artifacts/golden-sickle.svg
    color: green
    tags: [garden]
    scope: { color: green }
    params: { power: 0.0105, most: 1.85, perk: 0.003 }
    bonuses: { area: 0.05 }
    modifies:
      damage: { add: "min(params.power * run.stacks('bloom'), params.most / self.copies)" }
      player_regeneration: { add: params.perk / self.copies, if: run.stacks('bloom') >= params.threshold }

  mother-spore:
    extends: keystone
    name: Mother Spore
    description: "{params.odds%} of poisoned foes leave a Puffball as they die."
    art: art/artifacts/mother-spore.svg
    color: green
    tags: [garden]
    scope: { color: green }
    params: { odds: 0.05 }
    rules:
      sprout:
        when: kill
        if: chance(params.odds) and target.has('poison')
        do:
          - create: { id: puffball, beside: target }

modifiers:
  bloom:
    extends: meter
    name: Bloom
    description: Druids gain it from plants near them. Golden Sickle turns it into damage.
    art: art/artifacts/golden-sickle.svg
    color: "#5fd04a"

# An object's `self.damage` is that of whoever placed it.
objects:
  thornspitter:
    name: Thornspitter
    description: A plant that spits piercing thorns.
    art: art/objects/thornspitter.svg
    tags: [plant]
    radius: 18
    touched_by: nobody
    seconds: 12
    limit: 10
    abilities:
      spit:
        cooldown: 1
        range: 320
        do:
          - volley: { speed: 520, range: 340, pierce: 2, art: art/projectiles/arrow.svg }

  puffball:
    name: Puffball
    description: A plant that bursts with poison under a foe's foot.
    art: art/objects/puffball.svg
    tags: [plant]
    radius: 14
    touched_by: enemies
    seconds: 20
    limit: 12
    params: { power: 1.5 }
    rules:
      burst:
        when: touch
        do:
          - blast: { radius: 100, damage: self.damage * params.power, applies: [poison], color: "#9be04f" }
