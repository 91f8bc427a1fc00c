tests:
  earns-break-the-bank:
    unlocked: []
    steps:
      - expect: locked('one-shot')
      - do: [win]
      - expect: earned('break-the-bank')

  earns-one-trick:
    unlocked: []
    steps:
      - do: [upgrade_hand: { of: first(hands), by: 5 }]
      - expect: earned('one-trick')

  earns-seventh-heaven:
    unlocked: []
    scene: { dice: [normal, normal, normal, normal, normal, normal, normal] }
    steps:
      - score: [6, 6, 6, 6, 6, 6, 6]
      - expect: earned('seventh-heaven')

  earns-top-heavy:
    unlocked: []
    steps:
      - expect: locked('heavy-hitters')
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 6, 5]
      - expect: not earned('top-heavy')
      - score: [6, 6, 6, 6, 6]
      - expect: earned('top-heavy')

  earns-one-or-the-other:
    unlocked: []
    steps:
      - expect: locked('odd-couple')
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [1, 1, 3, 3, 5]
      - score: [1, 1, 3, 3, 4]
      - expect: counted('one-or-the-other') == 1

  earns-handy:
    unlocked: []
    scene: { consumables: [second-wind] }
    steps:
      - expect: locked('tinkers-roll')
      - roll: [6, 6, 1, 2, 4]
      - use: breathe
      - expect: counted('handy') == 1

  earns-standing-room-only:
    unlocked: []
    steps:
      - expect: locked('crowded-table')
      - expect: not earned('standing-room-only')
      - do: [create: { id: normal, count: 2 }]
      - expect: earned('standing-room-only')

  earns-team-colours:
    unlocked: []
    scene: { items: [insurance, mosaic, encore, choir] }
    steps:
      - expect: locked('ringmaster')
      - expect: counted('team-colours') == 3
      - do: [create: { id: furnace }]
      - expect: earned('team-colours')

  earns-by-a-whisker:
    unlocked: []
    steps:
      - expect: locked('cliffhanger')
      - do: [modify: { stat: target, add: 44 - 72 }]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: earned('by-a-whisker')

  earns-small-fry:
    unlocked: []
    scene: { round: 6, boss: the-miser }
    steps:
      - expect: locked('underdog')
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 1, 2, 4]
      - expect: earned('small-fry')

  earns-charmed-life:
    unlocked: []
    scene: { items: [scratch-card] }
    steps:
      - expect: locked('ladybird')
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: counted('charmed-life') == 5

  earns-six-figures:
    unlocked: []
    steps:
      - expect: locked('ouroboros')
      - do: [upgrade_hand: { of: hands, by: 99 }]
      - score: [6, 6, 6, 6, 6]
      - expect: earned('six-figures')

  earns-small-hours:
    unlocked: []
    scene: { round: 27 }
    steps:
      - expect: locked('ventriloquist')
      - expect: counted('small-hours') == 9

  earns-first-night:
    unlocked: []
    steps:
      - expect: locked('curio-box')
      - expect: counted('first-night') == 0
      - do: [lose]
      - expect: counted('first-night') == 1

  earns-back-for-more:
    unlocked: []
    steps:
      - expect: locked('severance')
      - expect: counted('back-for-more') == 0
      - do: [lose]
      - expect: counted('back-for-more') == 1

  earns-familiar-face:
    unlocked: []
    steps:
      - expect: locked('coin-wax')
      - expect: counted('familiar-face') == 0
      - do: [lose]
      - expect: counted('familiar-face') == 1

  earns-part-of-the-furniture:
    unlocked: []
    steps:
      - expect: locked('enamelled')
      - expect: counted('part-of-the-furniture') == 0
      - do: [lose]
      - expect: counted('part-of-the-furniture') == 1

  earns-fair-and-square:
    unlocked: []
    steps:
      - expect: locked('tin-stake')
      - do: [win]
      - expect: earned('fair-and-square')

  easy-opens-no-stake:
    difficulty: easy
    steps:
      - do: [win]
      - expect: earned('break-the-bank')
      - expect: not earned('fair-and-square')

  earns-beat-tin:
    difficulty: tin-stake
    unlocked: []
    steps:
      - expect: locked('copper-stake')
      - do: [win]
      - expect: earned('beat-tin')
      - expect: not earned('beat-diamond')

  earns-beat-copper:
    difficulty: copper-stake
    unlocked: []
    steps:
      - expect: locked('brass-stake')
      - do: [win]
      - expect: earned('beat-copper')
      - expect: not earned('beat-tin')

  earns-beat-brass:
    difficulty: brass-stake
    unlocked: []
    steps:
      - expect: locked('silver-stake')
      - do: [win]
      - expect: earned('beat-brass')
      - expect: not earned('beat-copper')

  earns-beat-silver:
    difficulty: silver-stake
    unlocked: []
    steps:
      - expect: locked('gold-stake')
      - do: [win]
      - expect: earned('beat-silver')
      - expect: not earned('beat-brass')

  earns-beat-gold:
    difficulty: gold-stake
    unlocked: []
    steps:
      - expect: locked('jade-stake')
      - do: [win]
      - expect: earned('beat-gold')
      - expect: not earned('beat-silver')

  earns-beat-jade:
    difficulty: jade-stake
    unlocked: []
    steps:
      - expect: locked('ruby-stake')
      - do: [win]
      - expect: earned('beat-jade')
      - expect: not earned('beat-gold')

  earns-beat-ruby:
    difficulty: ruby-stake
    unlocked: []
    steps:
      - expect: locked('diamond-stake')
      - do: [win]
      - expect: earned('beat-ruby')
      - expect: not earned('beat-jade')

  earns-beat-diamond:
    difficulty: diamond-stake
    unlocked: []
    steps:
      - do: [win]
      - expect: earned('beat-diamond')
      - expect: not earned('beat-ruby')

  earns-beat-glass-house:
    unlocked: []
    scene: { starting_set: glass-house }
    steps:
      - do: [win]
      - expect: earned('beat-glass-house')

  earns-beat-one-shot:
    unlocked: []
    scene: { starting_set: one-shot }
    steps:
      - do: [win]
      - expect: earned('beat-one-shot')

  earns-beat-shoestring:
    unlocked: []
    scene: { starting_set: shoestring }
    steps:
      - do: [win]
      - expect: earned('beat-shoestring')

  earns-beat-pea-souper:
    unlocked: []
    scene: { starting_set: pea-souper }
    steps:
      - do: [win]
      - expect: earned('beat-pea-souper')

  earns-beat-runaway-prices:
    unlocked: []
    scene: { starting_set: runaway-prices }
    steps:
      - do: [win]
      - expect: earned('beat-runaway-prices')

  a-first-run-has-no-packs-skips-seals-or-editions:
    unlocked: []
    scene: { round: 4 }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - do: [modify: { stat: target, multiply: 0 }]
      - expect: not any(run.modifiers, it.has_tag('skip'))
      - score: [6, 6, 6, 6, 6]
      - expect: not any(wares, it.has_tag('pack') or it.has_tag('wax') or any(it.modifiers))
      - expect: any(wares, it.kind == 'consumables')

  a-second-run-has-packs:
    unlocked: [first-night]
    scene: { round: 4 }
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - expect: not any(run.modifiers, it.has_tag('skip'))
      - score: [6, 6, 6, 6, 6]
      - expect: any(wares, it.has_tag('pack'))
