starting_sets:
  classic:
    name: Classic
    description: Five honest dice and a little pocket money.
    dice: [normal, normal, normal, normal, normal]
    money: 5

  glassworks:
    name: Glassworks
    description: Two Glass Dice and the policy that covers them, which took your last coin.
    dice: [glass, glass, normal, normal, normal]
    items: [insurance]
    money: 0

  hall-of-mirrors:
    name: Hall of Mirrors
    description: A Wild, an Echo and a Mirror, but {params.rerolls} reroll fewer each round.
    dice: [wild, echo, mirror, normal, normal]
    money: 0
    params: { rerolls: 1 }
    rules:
      short-handed:
        when: round_start
        do:
          - add_rerolls: -params.rerolls

  small-change:
    name: Small Change
    description: Three Light Dice that match with ease, and a Feather to make it pay.
    dice: [light, light, light, normal, normal]
    items: [feather]
    money: 0

  odd-couple:
    name: Odd Couple
    description: Two Odd Dice and two Even Dice, which never quite agree.
    dice: [odd, odd, even, even, normal]
    money: 2

  heavy-hitters:
    name: Heavy Hitters
    description: Four Heavy Dice, but room for {params.slots} item fewer.
    dice: [heavy, heavy, heavy, heavy, normal]
    money: 5
    params: { slots: 1 }
    modifies:
      item_slots: { add: -params.slots }

  trust-fund:
    name: Trust Fund
    description: "A fortune to start with, but the shop knows it: wares cost ${params.markup} more."
    dice: [normal, normal, normal, normal, normal]
    money: 25
    params: { markup: 1 }
    modifies:
      price: { add: params.markup }

  tinkers-roll:
    name: Tinker's Roll
    description: A Chisel, a Leg Up and {params.slots} more pocket to keep such things in.
    dice: [normal, normal, normal, normal, normal]
    consumables: [chisel, leg-up]
    money: 2
    params: { slots: 1 }
    modifies:
      consumable_slots: { add: params.slots }

  crowded-table:
    name: Crowded Table
    description: Six dice from the start, against targets that are {params.rise%} higher.
    dice: [normal, normal, normal, normal, normal, normal]
    money: 3
    params: { rise: 0.25 }
    modifies:
      target: { multiply: 1 + params.rise }

  # The menu lists the sets that are tagged `challenge` apart.
  glass-house:
    name: Glass House
    description: Five Glass Dice and a Mosaic that you cannot sell. The shop has no dice on offer.
    tags: [challenge]
    dice: [glass, glass, glass, glass, glass]
    items: [mosaic]
    money: 0
    modifies:
      shop_dice: { set: 0 }
    rules:
      weld:
        when: run_start
        do:
          - attach: { id: welded, to: items }

  one-shot:
    name: One Shot
    description: Seven dice and a Starting Pistol, but rounds start without rerolls.
    tags: [challenge]
    dice: [normal, normal, normal, normal, normal, normal, normal]
    items: [starting-pistol]
    money: 5
    modifies:
      rerolls: { set: 0 }

  shoestring:
    name: Shoestring
    description: Room for only {params.slots} items, but hand upgrades cost ${params.off} less.
    tags: [challenge]
    dice: [normal, normal, normal, normal, normal]
    money: 8
    params: { slots: 3, off: 3 }
    modifies:
      item_slots: { set: params.slots }
      price: { add: -params.off, if: it.kind == 'hands' }

  pea-souper:
    name: Pea-Souper
    description: Each die has a {params.chance%} chance to land face down, but you have {params.rerolls} more reroll.
    tags: [challenge]
    dice: [normal, normal, normal, normal, normal]
    money: 8
    params: { chance: 0.2, rerolls: 1 }
    modifies:
      rerolls: { add: params.rerolls }
    rules:
      fog:
        when: settle
        if: chance(params.chance)
        do:
          - hide

  runaway-prices:
    name: Runaway Prices
    description: You start rich, but each ware that you buy raises prices by {params.rise%} for good.
    tags: [challenge]
    dice: [normal, normal, normal, normal, normal]
    money: 30
    params: { rise: 0.04 }
    rules:
      inflate:
        when: buy
        do:
          - modify: { stat: price, multiply: 1 + params.rise }
