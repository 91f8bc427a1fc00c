# Giants: pile health on creatures until the ground shakes.
weapons:
  mossy-boulder:
    name: Mossy Boulder
    description: Rolls through the horde. Creatures gain +{params.health%} health for the rest of the run.
    art: art/weapons/mossy-boulder.svg
    color: green
    tags: [giants]
    affinity: 15
    stats: { damage: 1.3 }
    attack:
      pierce: 15
      range: 340
      speed: 260
      size: 20
      cooldown: 2.5
      knockback: 20
      art: art/weapons/mossy-boulder.svg
    params: { health: 0.1 }
    rules:
      grow: { when: gain, do: [modify: { stat: health, add: params.health }] }

creatures:
  great-bear:
    extends: engine
    name: Great Bear
    description: >-
      Once it has {params.size} times your health, its stamp splits the earth, for {params.stacks} Might.
    art: art/creatures/great-bear.svg
    color: green
    tags: [giants]
    evolves_to: mountain-bear
    role: melee
    stats: { damage: 3.6, health: 340, radius: 22 }
    attack: { range: 64, arc: 140, cooldown: 1.3 }
    params: { size: 1.75, length: 280 }
    abilities:
      stamp:
        cooldown: 2.5
        range: 380
        if: self.max_health >= player.max_health * params.size
        do:
          - blast: { shape: line, radius: params.length, width: 90 }
          - attach: { id: might, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: might, of: run, stacks: params.stacks }] }

  mountain-bear:
    extends: great-bear
    name: Mountain Bear
    description: >-
      With {params.size} times your health it splits the earth, for {params.stacks} Might. It roars the
      horde back.
    art: art/creatures/mountain-bear.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 8.5, health: 850, radius: 30, armor: 0.15 }
    attack: { range: 84 }
    params: { stacks: 3, length: 400 }
    abilities:
      roar:
        cooldown: 6
        range: 150
        do:
          - blast: { radius: 180, damage: self.damage * 0.5, knockback: 80 }

artifacts:
  giants-draught:
    extends: payoff
    name: Giant's Draught
    description: >-
      The army deals +{params.power%} damage for each Might; all copies stop at +{params.most%}. From
      {params.threshold} Might, creatures have +{params.perk%} health.
    art: art/artifacts/giants-draught.svg
    color: green
    tags: [giants]
    scope: { color: green }
    params: { power: 0.009, most: 1.75, perk: 0.4 }
    bonuses: { health: 0.1 }
    modifies:
      damage: { add: "min(params.power * run.stacks('might'), params.most / self.copies)" }
      health: { add: params.perk / self.copies, if: run.stacks('might') >= params.threshold }

  world-tree:
    extends: keystone
    name: World Tree
    description: >-
      {params.odds%} of green creatures' attacks cause a quake. The more health, the wider it is.
    art: art/artifacts/world-tree.svg
    color: green
    tags: [giants]
    scope: { color: green }
    params: { odds: 0.12 }
    rules:
      quake:
        when: attack
        if: chance(params.odds) and actor.kind == 'creatures'
        do:
          - blast: { at: target, radius: "min(60 * sqrt(self.max_health / player.max_health), 220)" }

modifiers:
  might:
    extends: meter
    name: Might
    description: Great Bears gain it once they are big enough. Giant's Draught turns it into damage.
    art: art/artifacts/giants-draught.svg
    color: "#5fd04a"
