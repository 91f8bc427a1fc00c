# An elite leaves a chest, which offers a pick of three cards from the deck.
objects:
  chest:
    name: Chest
    radius: 18
    marked: true # on the map, and pointed to
    rules:
      open:
        when: touch
        do:
          - offer: { title: A chest!, from: catalog.artifacts, weight: it.in_deck, skip: true }

enemies:
  hoarder:
    name: Hoarder
    rank: elite
    rules:
      drop: { when: death, do: [create: { id: chest }] }

tests:
  chests:
    steps:
      - quiet
      - alone
      - place: { enemy: hoarder, distance: 25 }
      - do: [strike: { piece: horde, slays: true }]
      - ticks: 1
      - pick: 1
      - expect: count(artifacts) == 1
