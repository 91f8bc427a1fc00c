tests:
  severance:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: severance, to: run }]
      - use: skip
      - expect: round.number == 2
      - expect: money == 8 + 2

  back-room:
    steps:
      - do: [attach: { id: back-room, to: run }]
      - use: skip
      - expect: round.number == 2
      - pick: 1
      - expect: first(items).rarity == 'rare'

  private-lesson:
    steps:
      - do: [attach: { id: private-lesson, to: run }]
      - use: skip
      - expect: round.number == 2
      - expect: highest(hands, it.level) == 3

  lost-property:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: lost-property, to: run }]
      - use: skip
      - expect: round.number == 2
      - pick: 1
      - expect: count(consumables) == 1
      - expect: money == 6

  stray-die:
    steps:
      - do: [attach: { id: stray-die, to: run }]
      - use: skip
      - expect: round.number == 2
      - expect: count(dice) == 6

  bounty:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: bounty, to: run }]
      - use: skip
      - expect: round.number == 2
      - expect: money == 0
      - do: [end_round: skipped]
      - do: [end_round: skipped]
      - expect: money == 25

  happy-hour:
    steps:
      - do: [attach: { id: happy-hour, to: run }]
      - use: skip
      - expect: round.number == 2
      - score: [6, 6, 6, 6, 6]
      - expect: first(dice).price == floor(8 * (1 - 0.6))
      - send: next-round
      - expect: first(dice).price == 8

  inside-word:
    steps:
      - do: [attach: { id: inside-word, to: run }]
      - use: skip
      - expect: round.number == 2
      - expect: stat('target', 100) == 100 * (1 - 0.4)

  rounds-without-a-boss-can-be-skipped:
    scene: { round: 4 }
    steps:
      - expect: any(run.modifiers, it.has_tag('skip'))
      - do: [modify: { stat: target, multiply: 0 }]
      - send: roll
      - expect: not any(run.modifiers, it.has_tag('skip'))
      - send: score
      - send: next-round
      - expect: any(run.modifiers, it.has_tag('skip'))
      - score: [6, 6, 6, 6, 6]
      - send: next-round
      - expect: round.boss
      - expect: not any(run.modifiers, it.has_tag('skip'))

  set-classic:
    scene: { starting_set: classic }
    steps:
      - expect: count(dice) == 5
      - expect: money == 5

  set-glassworks:
    scene: { starting_set: glassworks }
    steps:
      - expect: pool.tagged('glass') == 2
      - expect: first(items).id == 'insurance'

  set-hall-of-mirrors:
    scene: { starting_set: hall-of-mirrors }
    steps:
      - expect: pool.tagged('tricks') == 3
      - expect: rerolls == 3 - 1

  set-small-change:
    scene: { starting_set: small-change }
    steps:
      - expect: pool.tagged('low') == 3
      - expect: first(items).id == 'feather'

  set-odd-couple:
    scene: { starting_set: odd-couple }
    steps:
      - expect: pool.tagged('parity') == 4

  set-heavy-hitters:
    scene: { starting_set: heavy-hitters }
    steps:
      - expect: pool.tagged('high') == 4
      - expect: slots.items == 5 - 1

  set-trust-fund:
    scene: { starting_set: trust-fund }
    steps:
      - expect: money == 25
      - expect: first(dice).price == 8 + 1

  set-tinkers-roll:
    scene: { starting_set: tinkers-roll }
    steps:
      - expect: count(consumables) == 2
      - expect: slots.consumables == 2 + 1

  set-crowded-table:
    scene: { starting_set: crowded-table }
    steps:
      - expect: count(dice) == 6
      - expect: target == round(72 * (1 + 0.25))

  set-glass-house:
    scene: { starting_set: glass-house }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: not any(wares, it.kind == 'dice')
      - refuse: { type: sell-item, item: 0 }

  set-one-shot:
    scene: { starting_set: one-shot }
    steps:
      - send: roll
      - refuse: reroll

  set-shoestring:
    scene: { starting_set: shoestring }
    steps:
      - expect: slots.items == 3
      - expect: first(hands).price == 5 - 3

  set-pea-souper:
    scene: { starting_set: pea-souper }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - send: roll
      - expect: all(dice, it.hidden)
      - expect: rerolls == 3 + 1

  set-runaway-prices:
    scene: { starting_set: runaway-prices }
    steps:
      - score: [6, 6, 6, 6, 6]
      - send: { type: buy, offer: 5 }
      - expect: stat('price', 100) == 100 * (1 + 0.04)

  tin-stake:
    difficulty: tin-stake
    scene: { round: 7 }
    steps:
      - expect: stat('target', 100) == 100 * (1 + 0.05) ^ 2

  copper-stake:
    difficulty: copper-stake
    scene: { money: 0 }
    steps:
      - do: [end_round: won]
      - expect: money == 3

  brass-stake:
    difficulty: brass-stake
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.stacks('welded') > 0) == 3

  silver-stake:
    difficulty: silver-stake
    steps:
      - expect: stat('reroll_price', 2) == 2 + 2

  gold-stake:
    difficulty: gold-stake
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - do: [repeat: { times: 20, do: [create: { id: choir, beside: first(wares) }] }]
      - expect: any(wares, it.stacks('flimsy') > 0)
      - expect: any(wares, it.stacks('welded') > 0)
      - expect: all(wares, count(it.modifiers) <= 1)

  jade-stake:
    difficulty: jade-stake
    scene: { money: 500 }
    steps:
      - do: [end_round: won]
      - expect: money == 500 + 3 + 5 - 2

  ruby-stake:
    difficulty: ruby-stake
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - do: [repeat: { times: 20, do: [create: { id: choir, beside: first(wares) }] }]
      - expect: any(wares, it.stacks('leased') > 0)
      - expect: any(wares, it.stacks('welded') > 0)
      - expect: all(wares, count(it.modifiers) <= 1)

  diamond-stake:
    difficulty: diamond-stake
    scene: { boss: the-snob }
    steps:
      - expect: rerolls == 3 - 1
      - expect: stat('reroll_price', 2) > 2
      - expect: vars.thrift == 0

  welded:
    scene: { items: [insurance] }
    steps:
      - do: [attach: { id: welded, to: items }]
      - score: [6, 6, 6, 6, 6]
      - refuse: { type: sell-item, item: 0 }

  flimsy:
    scene: { items: [insurance] }
    steps:
      - do: [attach: { id: flimsy, to: items }]
      - do: [modify: { stat: target, multiply: 0 }]
      - play: { bot: idle, until: round.number == 6 }
      - expect: count(items) == 1
      - play: { bot: idle, until: round.number == 6 + 1 }
      - expect: count(items) == 0

  leased:
    difficulty: easy
    scene: { items: [insurance], money: 10 }
    steps:
      - do: [attach: { id: leased, to: items }]
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 10 - 1
