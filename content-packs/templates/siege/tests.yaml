# A test sets a scene, acts, and says what it expects.
tests:
  two-sparks-kill-a-slime:
    steps:
      - quiet
      - place: { enemy: slime, distance: 200, health: 18 }
      - seconds: 2
      - expect: not placed.alive
