# They hold foes still with a `move` of no distance, and expect no figure that tuning would change.
tests:
  mossy-boulder:
    scene: { cards: [troll] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(creatures).max_health }]
      - do: [create: { id: mossy-boulder }]
      - place: { enemy: militia, distance: 120, health: 1e6 }
      - place: { enemy: militia, distance: 190, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1.5
      - expect: [first(creatures).max_health > counter('before'), placed.lost(3) > 0]

  great-bear:
    scene: { cards: [great-bear] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('might') == 0
      - do: [modify: { stat: health, multiply: 5 }]
      - seconds: 1
      - expect: run.stacks('might') > 0

  mountain-bear:
    scene: { cards: [mountain-bear] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - place: { enemy: militia, distance: 330, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: [run.stacks('might') > 1, placed.lost(2) > 0]

  giants-draught:
    scene: { cards: [ember-staff, giants-draught] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: might, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: might, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: giants-draught }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  world-tree:
    scene: { cards: [oak-bow, world-tree] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: damage_by('world-tree') == 0
      - do: [create: { id: elf-archer }]
      - seconds: 1
      - expect: damage_by('world-tree') > 0

  seed-pouch:
    scene: { cards: [seed-pouch] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4.5
      - expect: count(objects, it.id == 'thornspitter') == 1

  thornspitter:
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 120, health: 1e6 }
      - place: { enemy: militia, distance: 190, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [create: { id: troll }, move: { piece: creatures, distance: 0, seconds: 9 }]
      - do: [create: { id: thornspitter }]
      - seconds: 1.5
      - expect: placed.lost(3) > 0

  puffball:
    scene: { cards: [bone-wand] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 420, health: 1e6 }
      - place: { enemy: militia, distance: 470, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [create: { id: puffball, beside: first(horde) }]
      - ticks: 6
      - expect: ["all(horde, it.has('poison'))", count(objects) == 0]

  druid:
    scene: { cards: [druid] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('bloom') == 0
      - do: [create: { id: thornspitter, beside: first(horde) }]
      - seconds: 1
      - expect: [run.stacks('bloom') > 0, placed.has('poison')]

  archdruid:
    scene: { cards: [archdruid] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 3.2
      - expect: ["count(objects, it.id == 'puffball') == 1", run.stacks('bloom') > 1]

  golden-sickle:
    scene: { cards: [ember-staff, golden-sickle] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: bloom, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: bloom, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: golden-sickle }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  mother-spore:
    scene: { cards: [oak-bow, mother-spore] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - expect: count(objects) == 0
      - do: [strike: { piece: first(horde), damage: 0, applies: [poison] }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - expect: count(objects, it.id == 'puffball') == 1
