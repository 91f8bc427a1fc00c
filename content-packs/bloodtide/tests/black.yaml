# They hold foes still with a `move` of no distance, and expect no figure that tuning would change.
tests:
  grave-bell:
    scene: { cards: [grave-bell] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1.5
      - expect: placed.lost(2) > 0
      - seconds: 2.5
      - expect: ["count(creatures, it.id == 'risen') == 1", placed.lost > 0]

  blood-priest:
    scene: { cards: [blood-priest] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 3
      - expect: run.stacks('offering') == 0
      - do: [summon: { creature: risen }]
      - seconds: 1
      - expect: [run.stacks('offering') > 0, count(creatures) == 1]

  bone-bishop:
    scene: { cards: [bone-bishop] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 6
      - expect: run.stacks('offering') > 2

  bone-altar:
    scene: { cards: [ember-staff, bone-altar] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: offering, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: offering, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: bone-altar }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  crown-of-thorns:
    scene: { cards: [skeleton, crown-of-thorns] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(creatures), slays: true }]
      - seconds: 2
      - expect: damage_by('crown-of-thorns') > 0

  reaping-hook:
    scene: { cards: [reaping-hook] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 120, health: 1e6 }
      - place: { enemy: militia, distance: 190, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 0.9
      - expect: all(horde, it.has('curse'))
      - do: [count: { name: before, set: first(horde).health }]
      - seconds: 0.9
      - expect: first(horde).health < counter('before')

  banshee:
    scene: { cards: [banshee] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [modify: { stat: pickup_reach, multiply: 0 }]
      - seconds: 2
      - expect: count(objects) == 0
      - do: [strike: { piece: first(horde), damage: 0, applies: [curse] }]
      - seconds: 1
      - expect: count(objects, it.id == 'soul') > 0

  wailing-queen:
    scene: { cards: [wailing-queen] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4.5
      - expect: [placed.has('curse'), run.stacks('souls') > 1]

  soul:
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 100, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [create: { id: soul, beside: first(horde) }]
      - seconds: 1
      - expect: [run.stacks('souls') == 1, count(objects) == 0]

  soul-jar:
    scene: { cards: [ember-staff, soul-jar] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: souls, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: souls, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: soul-jar }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  reapers-due:
    scene: { cards: [blood-dagger, reapers-due] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [create: { id: soul }]
      - seconds: 2
      - expect: damage_by('reapers-due') > 0
