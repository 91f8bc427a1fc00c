# Each hero's passive, and then its action.
tests:
  warden:
    steps:
      - quiet
      - do: [strike: { piece: first(creatures), slays: true }]
      - do: [add_kills: 25]
      - ticks: 1
      - expect: [level == 2, army.dead == 0]

  warden-rallies:
    scene: { hero: warden, cards: [fire-imp] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 100, health: 1e6 }
      - use: rally
      - ticks: 10
      - expect: [placed.distance > 150, first(creatures).has('haste')]
      - do: [strike: { piece: player, damage: 1 }]
      - expect: player.health == 1
      - use: { action: rally, refused: true }

  windrunner:
    scene: { hero: windrunner, cards: [ember-staff] }
    steps:
      - quiet
      - alone
      - seconds: 1
      - expect: stat('attack_speed', 1) == 1
      - send: { type: move, x: 1, y: 0 }
      - ticks: 6
      - expect: stat('attack_speed', 1) > 1

  windrunner-dashes:
    scene: { hero: windrunner, cards: [flame-sword] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 160, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [count: { name: before, set: player.x }]
      - use: dash
      - ticks: 1
      - expect: placed.lost > 0
      - do: [strike: { piece: player, damage: 50 }]
      - seconds: 0.3
      - expect: [player.health == 1, player.x > counter('before') + 100]

  castellan:
    scene: { hero: castellan, cards: [ember-staff] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - seconds: 1.5
      - expect: first(weapons).damage > counter('before')
      - send: { type: move, x: 1, y: 0 }
      - ticks: 6
      - expect: first(weapons).damage == counter('before')

  castellan-builds-a-ballista:
    scene: { hero: castellan, cards: [flame-sword] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - place: { enemy: militia, distance: 330, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - use: build
      - seconds: 1.5
      - expect: ["count(objects, it.id == 'ballista') == 1", placed.lost(2) > 0]

  blood-witch:
    scene: { hero: blood-witch, cards: [ember-staff] }
    steps:
      - quiet
      - alone
      - do: [count: { name: before, set: first(weapons).damage }]
      - do: [strike: { piece: player, damage: player.max_health * 0.9 }]
      - ticks: 6
      - expect: first(weapons).damage > counter('before')
      - use: { action: nova, refused: true }

  blood-witch-pays-for-a-nova:
    scene: { hero: blood-witch, cards: [flame-sword] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 250, health: 1e6 }
      - use: nova
      - ticks: 1
      - expect: [placed.has('curse'), placed.lost > 0, player.health < 1]

  gambler:
    scene: { hero: gambler, level: 21 }
    steps:
      - quiet
      - expect: count(objects, it.id == 'chest') > 0

  gambler-rolls:
    scene: { hero: gambler, cards: [flame-sword] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 300, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - do: [strike: { piece: player, damage: player.max_health / 2 }]
      - use: roll
      - ticks: 12
      - do: [strike: { piece: player, damage: player.max_health / 10 }]
      - expect: enemies > 1 or player.has('haste') or player.health > 0.45 or placed.lost > 0 # whichever it rolled

  chronomancer:
    scene: { hero: chronomancer, cards: [bone-wand] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 100, health: 1e6 }
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - do: [move: { piece: horde, distance: 0, seconds: 99 }]
      - seconds: 1
      - expect: [first(horde).has('chill'), not last(horde).has('chill')]

  chronomancer-stops-time:
    scene: { hero: chronomancer, cards: [ember-staff] }
    steps:
      - quiet
      - alone
      - place: { enemy: militia, distance: 400, health: 1e6 }
      - use: stop
      - seconds: 1.5
      - expect: [placed.has('stun'), placed.distance > 390]
