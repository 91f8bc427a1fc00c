# `transform` gives a piece another definition. Here a weapon does so once the right artifact is held.
artifacts:
  ember: { name: Ember, bonuses: { area: 0.1 } }

weapons:
  torch:
    name: Torch
    description: With the Ember, it becomes a Firestorm at the next level.
    stats: { damage: 8 }
    rules:
      evolve:
        when: level_up
        if: any(artifacts, it.id == 'ember')
        do: [transform: { id: firestorm }, announce: The Torch becomes a Firestorm!]
  firestorm: { name: Firestorm, in_decks: false, stats: { damage: 30 }, attack: { shots: 3, splash: 50 } }

tests:
  weapon-evolution:
    scene: { cards: [torch, ember] }
    steps:
      - do: [add_kills: 25]
      - ticks: 1
      - expect: any(weapons, it.id == 'firestorm')
