# Consumables, held or used, and the dice that they change.
items:
  pocket-item:
    abstract: true
    color: "#a04aa8"
    tags: [pocket]

  knapsack:
    extends: pocket-item
    name: Knapsack
    description: +{params.slots} pocket, and +{params.multiplier} multiplier for each consumable that you hold.
    art: art/items/knapsack.svg
    rarity: common
    price: 5
    params: { slots: 1, multiplier: 1.5 }
    modifies:
      consumable_slots: { add: params.slots }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * count(consumables)

  price-tag:
    extends: pocket-item
    name: Price Tag
    description: Consumables cost ${params.off} less, and the shop offers {params.more} more.
    art: art/items/price-tag.svg
    rarity: common
    price: 4
    params: { off: 2, more: 1 }
    modifies:
      price: { add: -params.off, if: it.kind == 'consumables' }
      shop_consumables: { add: params.more }

  firework:
    extends: pocket-item
    name: Firework
    description: ×{params.factor} if you have used a consumable since the round began.
    art: art/items/firework.svg
    rarity: common
    price: 4
    params: { factor: 2.5 }
    rules:
      reset:
        when: round_start
        do:
          - set_counter: 0
      light:
        when: use
        if: piece.kind == 'consumables'
        do:
          - set_counter: 1
      pay:
        when: score
        if: counter > 0
        do:
          - multiply: params.factor

  vending-machine:
    extends: pocket-item
    name: Vending Machine
    description: After each round, a {params.chance%} chance to drop a consumable into an empty pocket.
    art: art/items/vending-machine.svg
    rarity: uncommon
    price: 5
    params: { chance: 0.75 }
    rules:
      vend:
        when: round_end
        if: chance(params.chance)
        do:
          - create: { from: "random(catalog.consumables, it.shop_weight)" }

  pack-mule:
    extends: pocket-item
    name: Pack Mule
    description: ×{params.factor} for each consumable that you hold.
    art: art/items/pack-mule.svg
    rarity: uncommon
    price: 7
    params: { factor: 1.4 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ count(consumables)

  refill:
    extends: pocket-item
    name: Refill
    description: Each consumable that you use has a {params.chance%} chance to come back.
    art: art/items/refill.svg
    rarity: uncommon
    price: 4
    params: { chance: 0.5 }
    rules:
      refill:
        when: use
        if: piece.kind == 'consumables' and chance(params.chance)
        do:
          - create: { from: piece.definition }

  sculptor:
    extends: pocket-item
    name: Sculptor
    description: ×{params.factor} for each die whose faces have been changed.
    art: art/items/sculptor.svg
    rarity: uncommon
    price: 7
    params: { factor: 1.3 }
    rules:
      each:
        when: score_die
        if: die.reshaped
        do:
          - multiply: params.factor

  notary:
    extends: pocket-item
    name: Notary
    description: ×{params.factor} for each die that has a seal.
    art: art/items/notary.svg
    rarity: uncommon
    price: 7
    params: { factor: 1.45 }
    rules:
      each:
        when: score_die
        if: any(die.modifiers, it.has_tag('seal'))
        do:
          - multiply: params.factor

  apothecary:
    extends: pocket-item
    name: Apothecary
    description: Gains ×{params.step} for each consumable used in this run. Now ×{params.start + count(used) * params.step}.
    art: art/items/apothecary.svg
    rarity: rare
    price: 9
    params: { start: 1.3, step: 0.15 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + count(used) * params.step
