# Each first shows that a weapon of the second colour strengthens one of the first.
tests:
  steam-kettle:
    scene: { cards: [flame-sword, steam-kettle] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: tide-trident }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - place: { enemy: militia, distance: 440, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(horde), damage: 0, applies: [burn, chill] }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - seconds: 0.3
      - expect: damage_by('steam-kettle') > 0

  burning-briar:
    scene: { cards: [thorn-club, burning-briar] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: flame-sword }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - place: { enemy: militia, distance: 440, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(horde), damage: 0, applies: [poison] }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - ticks: 6
      - expect: first(horde).has('burn')

  sunfire-banner:
    scene: { cards: [holy-mace, sunfire-banner, fire-imp, squire] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: flame-sword }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - do: [heal: { who: friends, share: 0.01 }]
      - expect: [first(creatures).has('haste'), not last(creatures).has('haste')]

  funeral-pyre:
    scene: { cards: [flame-sword, funeral-pyre, skeleton] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: blood-dagger }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 50, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(creatures), slays: true }]
      - ticks: 6
      - expect: placed.has('burn')

  tidal-lotus:
    scene: { cards: [tide-trident, tidal-lotus, elf-archer] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: thorn-club }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 280, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(horde), damage: 0, applies: [chill] }]
      - seconds: 1.5
      - expect: placed.has('roots')

  frost-mirror:
    scene: { cards: [holy-mace, frost-mirror, griffin] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: tide-trident }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 50, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: creatures, damage: 1 }]
      - ticks: 6
      - expect: placed.has('chill')

  drowned-lantern:
    scene: { cards: [tide-trident, drowned-lantern] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: blood-dagger }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - place: { enemy: militia, distance: 440, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: first(horde), damage: 0, applies: [chill] }]
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - expect: count(creatures, it.id == 'risen') == 1

  tree-of-life:
    scene: { cards: [thorn-club, tree-of-life] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: holy-mace }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - do: [summon: { creature: recruit }]
      - expect: count(objects, it.id == 'thornspitter') == 1

  rot-cap:
    scene: { cards: [blood-dagger, rot-cap, skeleton] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: thorn-club }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - do: [strike: { piece: first(creatures), slays: true }]
      - expect: count(objects, it.id == 'puffball') == 1

  scales-of-dusk:
    scene: { cards: [blood-dagger, scales-of-dusk, skeleton, ember-hound] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [create: { id: holy-mace }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - do: [modify: { stat: chance, multiply: 1000 }]
      - do: [strike: { piece: creatures, damage: first(creatures).max_health / 2 }]
      - do: [count: { name: before, set: last(creatures).health }]
      - do: [strike: { piece: first(creatures), slays: true }]
      - expect: last(creatures).health > counter('before')
