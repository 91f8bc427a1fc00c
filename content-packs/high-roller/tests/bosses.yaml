tests:
  the-inverter:
    scene: { boss: the-inverter }
    steps:
      - roll: [1, 1, 1, 2, 4]
      - expect: pool.sum == 26

  the-silencer:
    scene: { boss: the-silencer, dice: [glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 0

  the-warden:
    scene: { boss: the-warden }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - expect: count(dice, it.seized) == 1

  the-collector:
    scene: { boss: the-collector, money: 10 }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - expect: money == 10 - 2

  the-undertow:
    scene: { boss: the-undertow }
    steps:
      - do: [reshape: { piece: dice, weight: "if(it.value == 6, 1, 0)" }]
      - send: roll
      - expect: pool.sum < 30

  the-miser:
    scene: { boss: the-miser }
    steps:
      - expect: rerolls == 3 - 1

  the-viper:
    scene: { boss: the-viper }
    steps:
      - roll: [2, 2, 1, 3, 4]
      - expect: count(dice, it.seized) == 2

  the-wall:
    scene: { boss: the-wall }
    steps:
      - expect: target == round(72 * 1.5 * 1.5)

  the-critic:
    scene: { boss: the-critic }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 0.5

  the-purist:
    scene: { boss: the-purist }
    steps:
      - score: [6, 6, 6, 1, 2]
      - expect: scored.multiplier == 3 * 0.8 ^ 2

  the-house:
    scene: { boss: the-house }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - expect: count(dice, it.seized) == 2

  the-auditor:
    scene: { boss: the-auditor, money: 10 }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 1, 2]
      - expect: money == 10 - 3 * 1

  the-snob:
    scene: { boss: the-snob }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 0.85 ^ 2

  the-leveller:
    scene: { boss: the-leveller }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 0.88 ^ 2

  the-timekeeper:
    scene: { boss: the-timekeeper }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - expect: stat('target', 100) == 100 * (1 + 2 * 0.1)

  the-veil:
    scene: { boss: the-veil }
    steps:
      - send: roll
      - expect: count(dice, it.hidden) == 2

  the-doorman:
    scene: { boss: the-doorman }
    steps:
      - roll: [6, 6, 6, 6, 6]
      - send: { type: lock, die: 0 }
      - send: { type: lock, die: 1 }
      - send: { type: lock, die: 2 }
      - refuse: { type: lock, die: 3 }

  the-poltergeist:
    scene: { boss: the-poltergeist }
    steps:
      - do: [reshape: { piece: dice, weight: "if(it.value == 1, 1, 0)" }]
      - roll: [6, 6, 6, 6, 6]
      - expect: pool.showing(1) == 0
      - roll: [6, 6, 6, 6, 6]
      - expect: pool.showing(1) == 2

  the-landlord:
    scene: { boss: the-landlord }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 * 0.6

  the-skimmer:
    scene: { boss: the-skimmer, dice: [glass, glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == floor(20 * (1 - 0.6))

  the-bookie:
    scene: { boss: the-bookie }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 0.65
      - score: [6, 6, 6, 1, 2]
      - expect: scored.multiplier == 3

  the-bouncer:
    scene: { boss: the-bouncer, items: [top-hat, laurels] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 0
      - expect: scored.multiplier > 2

  the-juggler:
    scene: { boss: the-juggler, items: [top-hat, laurels] }
    steps:
      - expect: first(items).id == 'laurels'
      - refuse: { type: move, row: items, from: 0, to: 1 }
      - score: [6, 6, 6, 6, 6]
      - expect: first(items).id == 'top-hat'
