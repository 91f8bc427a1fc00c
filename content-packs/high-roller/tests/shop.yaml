tests:
  enamelled:
    scene: { items: [insurance], money: 0 }
    steps:
      - do: [attach: { id: enamelled, to: items }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 25

  neon:
    scene: { items: [insurance], money: 0 }
    steps:
      - do: [attach: { id: neon, to: items }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 3

  starlit:
    scene: { items: [insurance], money: 0 }
    steps:
      - do: [attach: { id: starlit, to: items }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.35

  minted:
    difficulty: easy
    scene: { items: [insurance], money: 0 }
    steps:
      - do: [attach: { id: minted, to: items }]
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 2

  wares-have-editions:
    scene: { round: 4 }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - expect: count(one in wares, any(one.modifiers, it.has_tag('edition'))) == 3

  shop-window:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'shop-window')" }]
      - pick: 1
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.kind == 'items') == 3 + 1

  haggling:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'haggling')" }]
      - pick: 1
      - expect: first(dice).price == floor(8 * (1 - 0.2))

  regulars-card:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'regulars-card')" }]
      - pick: 1
      - expect: stat('reroll_price', 5) == 5 - 2

  deep-pockets:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'deep-pockets')" }]
      - pick: 1
      - expect: slots.consumables == 2 + 1

  display-case:
    scene: { round: 10 }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'display-case')" }]
      - pick: 1
      - expect: slots.items == 5 + 1

  steady-hand:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'steady-hand')" }]
      - pick: 1
      - score: [6, 6, 6, 6, 6]
      - send: next-round
      - expect: rerolls == 3 + 1

  savings-account:
    scene: { money: 500 }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'savings-account')" }]
      - pick: 1
      - do: [end_round: won]
      - expect: money == 500 + 3 + 3 + 5 + 5

  retainer:
    scene: { money: 0 }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'retainer')" }]
      - pick: 1
      - do: [end_round: won]
      - expect: money == 3 + 3 + 2

  wider-table:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'wider-table')" }]
      - pick: 1
      - expect: slots.dice == 7 + 1
      - expect: stat('slot_price', 10) == 10 * (1 - 0.4)

  night-school:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'night-school')" }]
      - pick: 1
      - expect: lowest(hands, it.level) == 1

  good-taste:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'good-taste')" }]
      - pick: 1
      - expect: first(catalog.items, it.id == 'forger').shop_weight > first(catalog.items, it.id == 'choir').shop_weight / 2

  loupe:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'loupe')" }]
      - pick: 1
      - expect: vars.shine == 3

  pawn-ticket:
    scene: { dice: [glass] }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'pawn-ticket')" }]
      - pick: 1
      - expect: first(dice).sell_value == floor(4 * (1 + 0.5))

  friend-upstairs:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'friend-upstairs')" }]
      - pick: 1
      - expect: target == round(72 * (1 - 0.15))

  curio-box:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'curio-box')" }]
      - pick: 1
      - pick: 3
      - expect: count(items) == 1

  matching-luggage:
    scene: { items: [insurance] }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'matching-luggage')" }]
      - pick: 1
      - pick: 1
      - expect: count(items, it.has_tag('glass')) == 2

  treasure-chest:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'treasure-chest')" }]
      - pick: 1
      - pick: 1
      - expect: first(items).rarity == 'rare'

  party-bag:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'party-bag')" }]
      - pick: 1
      - pick: 1
      - pick: 2
      - expect: count(consumables) == 2

  reading-list:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'reading-list')" }]
      - pick: 1
      - pick: 1
      - expect: highest(hands, it.level) == 2

  dice-pouch:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'dice-pouch')" }]
      - pick: 1
      - pick: 1
      - pick: 2
      - expect: at(dice, 2).definition != first(dice).definition

  writing-case:
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'writing-case')" }]
      - pick: 1
      - pick: 1
      - pick: 2
      - expect: count(at(dice, 2).modifiers) == 1

  a-full-rack-trades-in:
    scene: { items: [insurance, choir, tally, anchor, ladder], money: 0 }
    steps:
      - do: [offer: { from: "where(catalog.choices, it.id == 'curio-box')" }]
      - pick: 1
      - pick: 1
      - pick: insurance
      - expect: count(items) == 5
      - expect: not any(items, it.id == 'insurance')
      - expect: money > 0

  the-shop-grows-round-by-round:
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares) == 7
      - send: next-round
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.kind == 'consumables') == 2
      - expect: not any(wares, it.kind == 'choices')
      - send: next-round
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.has_tag('pack')) == 1
      - expect: not any(wares, it.has_tag('upgrade'))
      - send: next-round
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.has_tag('upgrade')) == 1
