# Chests and bosses. play.test.ts has the shrines and dungeons.
tests:
  a-chest-gives-a-card-of-the-deck:
    steps:
      - quiet
      - alone
      - do: [create: { id: chest }]
      - ticks: 1
      - refuse: skip
      - pick: 3
      - expect:
          - army.size + count(weapons) + sum(artifacts, it.copies) == 1
          - count(objects) == 0
          - all(creatures, it.in_deck > 0) and all(weapons, it.in_deck > 0) and all(artifacts, it.in_deck > 0)

  a-chest-is-in-reach-in-the-first-minute:
    steps:
      - quiet
      - alone
      - do: [invincible: { seconds: 60 }]
      - play: { bot: idle, until: "any(objects, it.id == 'chest')" }
      - expect: [seconds < 45, first(objects).distance_to(player) < 300]

  a-mini-boss-leaves-a-chest:
    steps:
      - quiet
      - alone
      - place: { enemy: rat-king, distance: 300, health: 1e6 }
      - do: [strike: { piece: horde, slays: true }]
      - expect: count(objects, it.id == 'chest') == 1

  the-card-pool-keeps-to-the-colours-of-the-deck:
    scene: { deck: frostfire }
    steps:
      - quiet
      - expect:
          - any(card_pool, it.id == 'berserker')
          - any(card_pool, it.id == 'whetstone')
          - not any(card_pool, it.color == 'green' or it.id == 'flame-fiend')

  the-card-pool-leaves-out-what-is-locked:
    unlocked: []
    steps:
      - quiet
      - expect: ["any(card_pool, it.id == 'salamander')", "not any(card_pool, it.id == 'berserker')"]
