# A test sets a scene, acts, and says what it expects.
tests:
  a-lucky-star-likes-sixes:
    scene: { items: [lucky-star] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: [scored.hand == 'pair', scored.bonus == 20]
