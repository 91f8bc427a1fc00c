# Packs, which open as they are bought.
choices:
  pack:
    abstract: true
    color: "#c0603a"
    tags: [pack]

  curio-box:
    extends: pack
    name: Curio Box
    description: Pick one of {params.count} items.
    art: art/shop/curio-box.svg
    price: 6
    params: { count: 3 }
    do:
      - call: { effect: pick-item, with: { count: params.count } }

  matching-luggage:
    extends: pack
    name: Matching Luggage
    description: Pick one of {params.count} items in the colours that you hold.
    art: art/shop/matching-luggage.svg
    price: 8
    weight: 2.5
    if: any(items)
    params: { count: 3 }
    do:
      - call: { effect: pick-item, with: { count: params.count, matching: 1 } }

  treasure-chest:
    extends: pack
    name: Treasure Chest
    description: Pick one of {params.count} rare or legendary items.
    art: art/shop/treasure-chest.svg
    price: 11
    weight: 0.6
    params: { count: 3 }
    do:
      - call: { effect: pick-item, with: { count: params.count, rare: 1 } }

  party-bag:
    extends: pack
    name: Party Bag
    description: Pick {params.picks} of {params.count} consumables.
    art: art/shop/party-bag.svg
    price: 5
    params: { count: 5, picks: 2 }
    do:
      - call: { effect: pick-consumables, with: { count: params.count, picks: params.picks } }

  reading-list:
    extends: pack
    name: Reading List
    description: Pick one of {params.count} hands, and upgrade it {params.levels} times.
    art: art/shop/reading-list.svg
    price: 8
    params: { count: 4, levels: 2 }
    do:
      - offer:
          title: Pick a hand
          from: where(hands, it.definition.shop_weight > 0)
          weight: 1 + it.plays
          count: params.count
          skip: true
          do: [upgrade_hand: { of: it, by: params.levels }]

  dice-pouch:
    extends: pack
    name: Dice Pouch
    description: Pick one of {params.count} kinds of dice, and a die of yours to become it.
    art: art/shop/dice-pouch.svg
    price: 6
    params: { count: 3 }
    do:
      - offer:
          title: Pick a kind of die
          from: catalog.dice
          count: params.count
          skip: true
          do:
            - let:
                name: picked
                be: it
                do:
                  - offer:
                      {
                        title: Pick the die to change,
                        from: dice,
                        count: 12,
                        skip: true,
                        do: [transform: { piece: it, from: picked }],
                      }

  writing-case:
    extends: pack
    name: Writing Case
    description: Pick one of {params.count} seals, and a die to bear it.
    art: art/shop/writing-case.svg
    price: 6
    weight: 0.8
    params: { count: 3 }
    do:
      - offer:
          title: Pick a seal
          from: where(catalog.modifiers, it.has_tag('seal'))
          count: params.count
          skip: true
          do:
            - let:
                name: picked
                be: it
                do:
                  - offer:
                      title: Pick the die to seal
                      from: dice
                      count: 12
                      skip: true
                      do: [detach: { tag: seal, of: it }, attach: { from: picked, to: it }]

effects:
  pick-item:
    description: Offers items, only rare ones or only those of the builds held if asked. A player without room trades one in.
    params: { count: 3, rare: 0, matching: 0 }
    do:
      - offer:
          title: Pick an item
          from: catalog.items
          where: >-
            (params.rare == 0 or it.rarity == 'rare' or it.rarity == 'legendary')
            and (params.matching == 0 or any(held in items, held.build == it.build))
          count: params.count
          skip: true
          do:
            - let:
                name: picked
                be: it
                do:
                  - if:
                      test: count(items) < slots.items
                      do: [create: { from: picked }]
                      else:
                        - offer:
                            title: Trade in an item for what it sells for
                            from: where(items, it.stacks('welded') == 0)
                            count: 12
                            skip: true
                            do: [add_money: it.sell_value, destroy: it, create: { from: picked }]

  pick-consumables:
    description: Offers consumables. One for which there is no room is taken as money.
    params: { count: 5, picks: 2 }
    do:
      - offer:
          title: Pick consumables. With full pockets, you get half the price instead.
          from: catalog.consumables
          count: params.count
          picks: params.picks
          skip: true
          do:
            - if:
                {
                  test: count(consumables) < slots.consumables,
                  do: [create: { from: it }],
                  else: [add_money: it.price / 2],
                }
