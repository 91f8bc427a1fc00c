# They hold foes still with a `move` of no distance, and expect no figure that tuning would change.
tests:
  icicle-lance:
    scene: { cards: [icicle-lance] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 120, health: 1e6 }
      - place: { enemy: militia, distance: 190, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: all(horde, it.has('chill'))

  yeti:
    scene: { cards: [yeti] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('rime') == 0
      - do: [strike: { piece: first(horde), damage: 0, applies: [chill] }]
      - seconds: 1
      - expect: [run.stacks('rime') > 0, placed.lost(2) > 0]

  avalanche-yeti:
    scene: { cards: [avalanche-yeti] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4
      - expect: [placed.has('chill'), run.stacks('rime') > 1]

  ice-pick:
    scene: { cards: [ember-staff, ice-pick] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: rime, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: rime, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: ice-pick }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  heart-of-winter:
    scene: { cards: [frost-wand, heart-of-winter] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: placed.alive
      - do: [strike: { piece: horde, damage: 900000 }]
      - seconds: 2
      - expect: not placed.alive

  spark-coil:
    scene: { cards: [spark-coil] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 100, health: 1e6 }
      - place: { enemy: militia, distance: 160, angle: 90, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1.2
      - expect: placed.lost(2) > 0

  storm-smith:
    scene: { cards: [storm-smith, ember-staff, ember-staff, ember-staff] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('charge') == 0
      - do: [create: { id: frost-wand, count: 6 }]
      - seconds: 1
      - expect: run.stacks('charge') > 0

  thunder-forger:
    scene: { cards: [thunder-forger, frost-wand, frost-wand, frost-wand, frost-wand, frost-wand] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 70, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 3.8
      - expect: [placed.has('stun'), run.stacks('charge') > 1]

  lightning-rod:
    scene: { cards: [ember-staff, lightning-rod] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: charge, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: charge, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: lightning-rod }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  eye-of-the-storm:
    scene: { cards: [frost-apprentice, eye-of-the-storm] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: damage_by('eye-of-the-storm') == 0
      - do: [create: { id: frost-wand }]
      - seconds: 1
      - expect: damage_by('eye-of-the-storm') > 0
