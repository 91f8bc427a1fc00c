starting_sets:
  classic:
    name: Classic
    description: Five honest dice and a little pocket money.
    art: art/sets/classic.svg
    color: "#4a5568"
    dice: [normal, normal, normal, normal, normal]
    money: 5

  glassworks:
    name: Glassworks
    description: Two Glass Dice and the policy that covers them, which took your last coin.
    art: art/sets/glassworks.svg
    color: "#b23a48"
    dice: [glass, glass, normal, normal, normal]
    items: [insurance]
    money: 0

  hall-of-mirrors:
    name: Hall of Mirrors
    description: A Wild, an Echo and a Mirror, but {params.rerolls} reroll fewer each round.
    art: art/sets/hall-of-mirrors.svg
    color: "#3a7fb2"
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
    art: art/sets/small-change.svg
    color: "#3f8fa8"
    dice: [light, light, light, normal, normal]
    items: [feather]
    money: 0

  odd-couple:
    name: Odd Couple
    description: Two Odd Dice and two Even Dice, which never quite agree.
    art: art/sets/odd-couple.svg
    color: "#3f8f4f"
    dice: [odd, odd, even, even, normal]
    money: 2

  heavy-hitters:
    name: Heavy Hitters
    description: Four Heavy Dice, but room for {params.slots} item fewer.
    art: art/sets/heavy-hitters.svg
    color: "#3b4a8f"
    dice: [heavy, heavy, heavy, heavy, normal]
    money: 5
    params: { slots: 1 }
    modifies:
      item_slots: { add: -params.slots }

  trust-fund:
    name: Trust Fund
    description: "A fortune to start with, but the shop knows it: wares cost ${params.markup} more."
    art: art/sets/trust-fund.svg
    color: "#8f8a2c"
    dice: [normal, normal, normal, normal, normal]
    money: 25
    params: { markup: 1 }
    modifies:
      price: { add: params.markup }

  tinkers-roll:
    name: Tinker's Roll
    description: A Chisel, a Leg Up and {params.slots} more pocket to keep such things in.
    art: art/sets/tinkers-roll.svg
    color: "#9a6532"
    dice: [normal, normal, normal, normal, normal]
    consumables: [chisel, leg-up]
    money: 2
    params: { slots: 1 }
    modifies:
      consumable_slots: { add: params.slots }

  crowded-table:
    name: Crowded Table
    description: Six dice from the start, against targets that are {params.rise%} higher.
    art: art/sets/crowded-table.svg
    color: "#7a4f9a"
    dice: [normal, normal, normal, normal, normal, normal]
    money: 3
    params: { rise: 0.25 }
    modifies:
      target: { multiply: 1 + params.rise }

  glass-house:
    name: Glass House
    description: Five Glass Dice and a Mosaic that you cannot sell. The shop has no dice on offer.
    art: art/sets/glass-house.svg
    color: "#b23a48"
    group: Challenges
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
    art: art/sets/one-shot.svg
    color: "#a8552c"
    group: Challenges
    dice: [normal, normal, normal, normal, normal, normal, normal]
    items: [starting-pistol]
    money: 5
    modifies:
      rerolls: { set: 0 }

  shoestring:
    name: Shoestring
    description: Room for only {params.slots} items, but hand upgrades cost ${params.off} less.
    art: art/sets/shoestring.svg
    color: "#5d6b8a"
    group: Challenges
    dice: [normal, normal, normal, normal, normal]
    money: 8
    params: { slots: 3, off: 3 }
    modifies:
      item_slots: { set: params.slots }
      price: { add: -params.off, if: it.kind == 'hands' }

  pea-souper:
    name: Pea-Souper
    description: Each die has a {params.chance%} chance to land face down, but you have {params.rerolls} more reroll.
    art: art/sets/pea-souper.svg
    color: "#5f7a5a"
    group: Challenges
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
    art: art/sets/runaway-prices.svg
    color: "#8f8a2c"
    group: Challenges
    dice: [normal, normal, normal, normal, normal]
    money: 30
    params: { rise: 0.04 }
    rules:
      inflate:
        when: buy
        do:
          - modify: { stat: price, multiply: 1 + params.rise }
