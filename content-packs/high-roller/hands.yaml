hands:
  high-roll:
    name: High Roll
    pattern: { groups: [1] }
    points: 5
    multiplier: 1
    upgrade_points: 15
    upgrade_multiplier: 1
    shop_weight: 0.3

  pair:
    name: Pair
    pattern: { groups: [2] }
    points: 10
    multiplier: 2
    upgrade_points: 10
    upgrade_multiplier: 1

  two-pair:
    name: Two Pair
    pattern: { groups: [2, 2] }
    points: 20
    multiplier: 2
    upgrade_points: 10
    upgrade_multiplier: 1

  three-of-a-kind:
    name: Three of a Kind
    pattern: { groups: [3] }
    points: 20
    multiplier: 3
    upgrade_points: 10
    upgrade_multiplier: 1

  small-straight:
    name: Small Straight
    pattern: { run: 4 }
    points: 30
    multiplier: 3
    upgrade_points: 15
    upgrade_multiplier: 1

  full-house:
    name: Full House
    pattern: { groups: [3, 2] }
    points: 30
    multiplier: 4
    upgrade_points: 15
    upgrade_multiplier: 1

  large-straight:
    name: Large Straight
    pattern: { run: 5 }
    points: 40
    multiplier: 4
    upgrade_points: 20
    upgrade_multiplier: 1

  four-of-a-kind:
    name: Four of a Kind
    pattern: { groups: [4] }
    points: 40
    multiplier: 5
    upgrade_points: 15
    upgrade_multiplier: 1

  five-of-a-kind:
    name: Five of a Kind
    pattern: { groups: [5] }
    points: 50
    multiplier: 6
    upgrade_points: 20
    upgrade_multiplier: 2
    shop_weight: 0.7

  # These take a pool of six or seven dice.
  three-pair:
    name: Three Pair
    pattern: { groups: [2, 2, 2] }
    points: 35
    multiplier: 4
    upgrade_points: 20
    upgrade_multiplier: 1
    shop_weight: 0.7

  two-triples:
    name: Two Triples
    pattern: { groups: [3, 3] }
    points: 45
    multiplier: 5
    upgrade_points: 20
    upgrade_multiplier: 2
    shop_weight: 0.7

  grand-straight:
    name: Grand Straight
    pattern: { run: 6 }
    points: 60
    multiplier: 6
    upgrade_points: 25
    upgrade_multiplier: 2
    shop_weight: 0.7

  grand-house:
    name: Grand House
    pattern: { groups: [4, 3] }
    points: 60
    multiplier: 7
    upgrade_points: 25
    upgrade_multiplier: 2
    shop_weight: 0.7

  six-of-a-kind:
    name: Six of a Kind
    pattern: { groups: [6] }
    points: 70
    multiplier: 8
    upgrade_points: 25
    upgrade_multiplier: 2
    shop_weight: 0.5

  seven-of-a-kind:
    name: Seven of a Kind
    pattern: { groups: [7] }
    points: 100
    multiplier: 10
    upgrade_points: 30
    upgrade_multiplier: 3
    shop_weight: 0.4
