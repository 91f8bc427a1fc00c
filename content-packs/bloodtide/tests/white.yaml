# They hold foes still with a `move` of no distance, and expect no figure that tuning would change.
tests:
  halo-ring:
    scene: { cards: [halo-ring, ember-hound] }
    steps:
      - quiet
      - alone
      - do: [strike: { piece: creatures, damage: first(creatures).max_health / 2 }]
      - do: [count: { name: before, set: first(creatures).health }]
      - seconds: 3
      - expect: first(creatures).health > counter('before')
      - do: [destroy: creatures]
      - place: { enemy: militia, distance: 110, health: 1e6 }
      - place: { enemy: militia, distance: 110, angle: 180, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: [placed.lost(1) > 0, placed.lost(2) > 0]

  unicorn:
    scene: { cards: [unicorn] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - place: { enemy: militia, distance: 330, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('radiance') == 0
      - do: [heal: { who: friends, share: 0.01 }]
      - seconds: 1
      - expect: [run.stacks('radiance') > 0, placed.lost(2) > 0]

  unicorn-needs-spare-healing:
    scene: { cards: [unicorn] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: creatures, damage: first(creatures).max_health / 2 }]
      - do: [heal: { who: friends, share: 0.01 }]
      - seconds: 2
      - expect: run.stacks('radiance') == 0

  alicorn:
    scene: { cards: [alicorn] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [heal: { who: friends, share: 0.01 }]
      - seconds: 5.5
      - expect: [run.stacks('radiance') > 1, first(creatures).has('blessing')]

  sun-reliquary:
    scene: { cards: [ember-staff, sun-reliquary] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: radiance, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: radiance, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: sun-reliquary }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  holy-grail:
    scene: { cards: [griffin, holy-grail] }
    steps:
      - quiet
      - alone
      - do: [heal: { who: friends, share: 0.01 }]
      - do: [strike: { piece: creatures, damage: 1 }]
      - expect: first(creatures).health == 1

  war-horn:
    scene: { cards: [war-horn] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4.5
      - expect: count(creatures, it.id == 'recruit' and it.summoned) == 1

  recruit:
    steps:
      - quiet
      - alone
      - do: [summon: { creature: recruit, count: 2 }]
      - place: { enemy: militia, distance: 100, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: placed.lost > 0

  standard-bearer:
    scene: { cards: [standard-bearer] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - place: { enemy: militia, distance: 330, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('morale') == 0
      - do: [summon: { creature: recruit, count: 3 }]
      - seconds: 1.2
      - expect: [run.stacks('morale') > 0, placed.lost(2) > 0]

  lord-banneret:
    scene: { cards: [lord-banneret] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [summon: { creature: risen, count: 3 }]
      - seconds: 5.5
      - expect: [run.stacks('morale') > 1, "count(creatures, it.id == 'recruit') == 1"]

  battle-standard:
    scene: { cards: [ember-staff, battle-standard] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: morale, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: morale, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: battle-standard }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  royal-charter:
    scene: { cards: [war-horn, royal-charter] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4.5
      - expect: count(creatures, it.id == 'recruit') > 1
