# Two hands a round, whose scores add up, against a higher target.
items:
  second-helping:
    name: Second Helping
    description: One more turn each round, but targets are 50% higher.
    modifies: { turns: { add: 1 }, target: { multiply: 1.5 } }

tests:
  second-helping:
    scene: { items: [second-helping] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: [phase == 'ready', "stat('target', 100) == 150"]
      - score: [6, 6, 6, 2, 4]
      - expect: phase == 'shop'
