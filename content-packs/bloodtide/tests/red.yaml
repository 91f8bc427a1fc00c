# They hold foes still with a `move` of no distance, and expect no figure that tuning would change.
tests:
  fire-wheel:
    scene: { cards: [fire-wheel] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 90, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 30, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 60, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 90, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 180, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 210, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 240, health: 1e6 }
      - place: { enemy: militia, distance: 90, angle: 270, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2.4
      - expect:
          - any(horde, it.has('burn') and it.x > player.x)
          - any(horde, it.has('burn') and it.x < player.x)

  salamander:
    scene: { cards: [salamander] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - place: { enemy: militia, distance: 200, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: run.stacks('heat') == 0
      - do: [strike: { piece: first(horde), damage: 0, applies: [burn] }]
      - seconds: 1
      - expect: [run.stacks('heat') > 0, last(horde).has('burn')]
      - quiet
      - seconds: 11
      - expect: run.stacks('heat') == 0

  magma-drake:
    scene: { cards: [magma-drake] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 4
      - expect: [placed.has('burn'), run.stacks('heat') > 1]

  bellows:
    scene: { cards: [ember-staff, bellows] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: heat, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: heat, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: bellows }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  everflame:
    scene: { cards: [ember-staff, everflame] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - place: { enemy: militia, distance: 440, health: 1e6 }
      - place: { enemy: militia, distance: 480, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - seconds: 0.3
      - expect: placed.lost(2) == 0
      - do: [strike: { piece: first(horde), damage: 0, applies: [burn] }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - seconds: 0.3
      - expect: [placed.lost(3) > 0, first(horde).has('burn')]

  whirling-axe:
    scene: { cards: [whirling-axe] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 120, health: 1e6 }
      - place: { enemy: militia, distance: 190, health: 1e6 }
      - place: { enemy: militia, distance: 260, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 0.8
      - expect: [placed.lost(3) > 0, "stat('crit', 0) > 0"]
      - do: [count: { name: before, set: first(horde).health }]
      - seconds: 0.8
      - expect: first(horde).health < counter('before')

  berserker:
    scene: { cards: [berserker] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: crit, add: -1 }]
      - ticks: 6
      - place: { enemy: militia, distance: 90, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2
      - expect: [placed.lost > 0, run.stacks('rage') == 0]
      - do: [modify: { stat: crit, add: 2 }]
      - seconds: 1
      - expect: run.stacks('rage') > 0

  warbringer:
    scene: { cards: [warbringer] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: crit, add: 1 }]
      - place: { enemy: militia, distance: 90, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2.5
      - expect: [run.stacks('rage') > 3, placed.lost > 0]

  warbringer-leaps:
    scene: { cards: [warbringer] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: speed, multiply: 0 }]
      - place: { enemy: militia, distance: 220, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 2.5
      - expect: first(creatures).distance_to(player) > 100

  war-paint:
    scene: { cards: [ember-staff, war-paint] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [attach: { id: rage, to: run, stacks: 5 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [attach: { id: rage, to: run, stacks: 900 }]
      - ticks: 6
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: war-paint }]
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  crimson-helm:
    scene: { cards: [ember-staff, crimson-helm] }
    steps:
      - quiet
      - alone
      - do: [modify: { stat: chance, multiply: 1000 }]
      - do: [modify: { stat: crit, add: -1 }]
      - ticks: 6
      - place: { enemy: militia, distance: 150, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: damage_by('crimson-helm') == 0
      - do: [modify: { stat: crit, add: 2 }]
      - seconds: 2
      - expect: damage_by('crimson-helm') > 0
