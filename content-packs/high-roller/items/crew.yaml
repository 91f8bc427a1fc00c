# Items that act on other items. Those that repeat one look only to their left, where it has acted already.
items:
  crew-item:
    abstract: true
    color: "#474c57"
    tags: [crew]

  guardian-angel:
    extends: crew-item
    name: Guardian Angel
    description: Saves you once when you miss a target, and then leaves.
    art: art/items/guardian-angel.svg
    tags: [crew, tempo]
    rarity: rare
    price: 8
    rules:
      rescue:
        when: round_lost
        if: not prevented
        do:
          - prevent
          - destroy

  auctioneer:
    extends: crew-item
    name: Auctioneer
    description: Adds what the items beside it sell for to the multiplier, times {params.share}. Now +{params.share * sum(neighbours(items, self), it.sell_value)}.
    art: art/items/auctioneer.svg
    rarity: common
    price: 5
    params: { share: 0.6 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.share * sum(neighbours(items, self), it.sell_value)

  revolving-door:
    extends: crew-item
    name: Revolving Door
    description: Gains +{params.step} multiplier whenever you sell another item. Now +{params.start + counter * params.step}.
    art: art/items/revolving-door.svg
    rarity: common
    price: 5
    params: { start: 2, step: 1 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.start + counter * params.step
      grow:
        when: sell
        if: piece.kind == 'items' and piece != self
        do:
          - set_counter: counter + 1

  abacus:
    extends: crew-item
    name: Abacus
    description: +1 multiplier for every {params.step} bonus that has been counted before it.
    art: art/items/abacus.svg
    rarity: uncommon
    price: 6
    params: { step: 8 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: floor(score.bonus / params.step)

  megaphone:
    extends: crew-item
    name: Megaphone
    description: Common items beside it act twice.
    art: art/items/megaphone.svg
    rarity: uncommon
    price: 8
    modifies:
      triggers:
        { add: 1, if: "it.rarity == 'common' and (it == next(items, self) or it == previous(items, self))" }

  palette:
    extends: crew-item
    name: Palette
    description: +{params.multiplier} multiplier for each colour among your items.
    art: art/items/palette.svg
    rarity: uncommon
    price: 6
    params: { multiplier: 1.25 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * count(one in items, first(items, it.build == one.build) == one)

  empty-frame:
    extends: crew-item
    name: Empty Frame
    description: ×{params.factor} for each empty item slot.
    art: art/items/empty-frame.svg
    rarity: uncommon
    price: 7
    params: { factor: 1.45 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ max(0, slots.items - count(items))

  piranha:
    extends: crew-item
    name: Piranha
    description: In the shop, feed it another item, and it gains ×{params.step}. Now ×{params.start + counter * params.step}.
    art: art/items/piranha.svg
    rarity: uncommon
    price: 6
    params: { start: 1.2, step: 0.4 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
    actions:
      feed:
        name: Feed the Piranha
        if: phase == 'shop'
        from: where(items, it != self and it.stacks('welded') == 0)
        do:
          - destroy: targets
          - set_counter: counter + 1

  ringmaster:
    extends: crew-item
    name: Ringmaster
    description: ×{params.factor} for each other item of the same colour as the one on its left.
    art: art/items/ringmaster.svg
    rarity: rare
    price: 9
    params: { factor: 1.5 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ count(items, it != self and it.build == previous(items, self).build)

  forger:
    extends: crew-item
    name: Forger
    description: Repeats all that the item on its left adds, multiplies or pays.
    art: art/items/forger.svg
    rarity: rare
    price: 11
    borrows: previous(items, self)

  ventriloquist:
    extends: crew-item
    name: Ventriloquist
    description: Repeats all that your leftmost item adds, multiplies or pays.
    art: art/items/ventriloquist.svg
    rarity: rare
    price: 11
    borrows: first(items)

  philosophers-stone:
    extends: crew-item
    name: Philosopher's Stone
    description: ×{params.factor} for each item that has an edition. After each boss, gives one to an item that has none.
    art: art/items/philosophers-stone.svg
    rarity: legendary
    price: 14
    params: { factor: 1.4 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ count(one in items, any(one.modifiers, it.has_tag('edition')))
      transmute:
        when: round_end
        if: round.boss
        do:
          - attach:
              from: where(catalog.modifiers, it.has_tag('edition'))
              to: random(where(one in items, not any(one.modifiers, it.has_tag('edition'))))
