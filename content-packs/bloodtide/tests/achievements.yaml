tests:
  achievements-count:
    scene: { level: 12 }
    steps:
      - play: { until: kills >= 10 }
      - expect:
          - counted('red-harvest') == kills
          - counted('devotion') >= affinity('red') and affinity('red') > 0
          - counted('untouched') == 0
          - not earned('kingslayer')

  kingslayer:
    unlocked: []
    steps:
      - quiet
      - expect: [not earned('kingslayer'), locked('chronomancer')]
      - do: [win]
      - expect: earned('kingslayer')

  devotion:
    scene: { cards: [sunforge] }
    steps:
      - quiet
      - expect: not earned('devotion')
      - do: [create: { id: sunforge }]
      - expect: earned('devotion')

  three-banners:
    unlocked: []
    scene: { cards: [inferno-blade, glacier-scepter] }
    steps:
      - quiet
      - expect: [not earned('three-banners'), locked('tidal-lotus')]
      - do: [create: { id: dawnbringer }]
      - expect: earned('three-banners')

  chosen-few:
    scene: { boss: frost-giant, level: 1 }
    steps:
      - quiet
      - expect: not earned('chosen-few')
      - do: [modify: { stat: damage, multiply: 1e9 }, invincible: { who: friends, seconds: 300 }]
      - play: { until: bosses_slain == 1 }
      - expect: earned('chosen-few')

  untouched:
    unlocked: []
    scene: { wave: 21, level: 1 }
    steps:
      - quiet
      - alone
      - expect: [not earned('untouched'), locked('chronomancer')]
      - do: [invincible: { seconds: 130 }]
      - seconds: 121
      - expect: earned('untouched')

  god-killer:
    scene: { cards: [sunforge, everflame] }
    steps:
      - quiet
      - expect: not earned('god-killer')
      - do: [modify: { stat: super_crit, add: 1 }]
      - ticks: 6
      - place: { enemy: militia, distance: 80, health: 1e6 }
      - seconds: 1.5
      - expect: earned('god-killer')

  bloodlines:
    scene: { cards: [fire-imp, fire-imp] }
    steps:
      - quiet
      - send: { type: combine, into: "bloodtide:flame-fiend" }
      - expect: counted('bloodlines') == 1

  not-one-step-back:
    unlocked: []
    steps:
      - quiet
      - alone
      - expect: [not earned('not-one-step-back'), locked('castellan')]
      - seconds: 10.5
      - expect: not earned('not-one-step-back')
      - place: { enemy: militia, distance: 200, health: 1e6, count: 40 }
      - expect: earned('not-one-step-back')

  close-call:
    unlocked: []
    steps:
      - quiet
      - expect: [not earned('close-call'), locked('blood-witch')]
      - place: { enemy: rat-king, distance: 300, health: 1e6 }
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - expect: not earned('close-call')
      - do: [strike: { piece: player, damage: player.max_health * 0.8 }]
      - place: { enemy: rat-king, distance: 300, health: 1e6 }
      - do: [as: { piece: first(weapons), do: [strike: { piece: first(horde), slays: true }] }]
      - expect: earned('close-call')

  treasure-hunter:
    unlocked: []
    steps:
      - quiet
      - do: [create: { id: soul }, create: { id: chest }]
      - ticks: 1
      - expect: [counted('treasure-hunter') == 1, locked('gambler')]

  white-heat:
    unlocked: []
    steps:
      - do: [attach: { id: heat, to: run, stacks: 14 }]
      - expect: [locked('red-rampage'), not earned('white-heat')]
      - do: [attach: { id: heat, to: run }]
      - expect: earned('white-heat')

  deep-winter:
    unlocked: []
    steps:
      - do: [attach: { id: rime, to: run, stacks: 14 }]
      - expect: [locked('blue-tempest'), not earned('deep-winter')]
      - do: [attach: { id: rime, to: run }]
      - expect: earned('deep-winter')

  earthshaker:
    unlocked: []
    steps:
      - do: [attach: { id: might, to: run, stacks: 14 }]
      - expect: [locked('green-garden'), not earned('earthshaker')]
      - do: [attach: { id: might, to: run }]
      - expect: earned('earthshaker')

  cup-runs-over:
    unlocked: []
    steps:
      - do: [attach: { id: radiance, to: run, stacks: 14 }]
      - expect: [locked('white-muster'), not earned('cup-runs-over')]
      - do: [attach: { id: radiance, to: run }]
      - expect: earned('cup-runs-over')

  high-mass:
    unlocked: []
    steps:
      - do: [attach: { id: offering, to: run, stacks: 14 }]
      - expect: [locked('black-harvest'), not earned('high-mass')]
      - do: [attach: { id: offering, to: run }]
      - expect: earned('high-mass')

  seeing-red:
    unlocked: []
    steps:
      - do: [attach: { id: rage, to: run, stacks: 24 }]
      - expect: [locked('sunfire-banner'), not earned('seeing-red')]
      - do: [attach: { id: rage, to: run }]
      - expect: earned('seeing-red')

  overcharged:
    unlocked: []
    steps:
      - do: [attach: { id: charge, to: run, stacks: 24 }]
      - expect: [locked('frost-mirror'), not earned('overcharged')]
      - do: [attach: { id: charge, to: run }]
      - expect: earned('overcharged')

  full-bloom:
    unlocked: []
    steps:
      - do: [attach: { id: bloom, to: run, stacks: 24 }]
      - expect: [locked('rot-cap'), not earned('full-bloom')]
      - do: [attach: { id: bloom, to: run }]
      - expect: earned('full-bloom')

  grand-army:
    unlocked: []
    steps:
      - do: [attach: { id: morale, to: run, stacks: 24 }]
      - expect: [locked('scales-of-dusk'), not earned('grand-army')]
      - do: [attach: { id: morale, to: run }]
      - expect: earned('grand-army')

  ferryman:
    unlocked: []
    steps:
      - do: [attach: { id: souls, to: run, stacks: 24 }]
      - expect: [locked('funeral-pyre'), not earned('ferryman')]
      - do: [attach: { id: souls, to: run }]
      - expect: earned('ferryman')
