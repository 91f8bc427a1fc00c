# Lasting upgrades. Each is sold once in a run.
choices:
  upgrade:
    abstract: true
    color: "#b8862b"
    tags: [upgrade]
    limit: 1

  shop-window:
    extends: upgrade
    name: Shop Window
    description: The shop offers {params.more} more item.
    art: art/shop/shop-window.svg
    price: 10
    params: { more: 1 }
    do:
      - modify: { stat: shop_items, add: params.more }

  haggling:
    extends: upgrade
    name: Haggling
    description: Wares and die upgrades cost {params.off%} less.
    art: art/shop/haggling.svg
    price: 12
    params: { off: 0.2 }
    do:
      - modify: { stat: price, multiply: 1 - params.off }

  regulars-card:
    extends: upgrade
    name: Regular's Card
    description: New offers cost ${params.off} less.
    art: art/shop/regulars-card.svg
    price: 8
    params: { off: 2 }
    do:
      - modify: { stat: reroll_price, add: -params.off }

  deep-pockets:
    extends: upgrade
    name: Deep Pockets
    description: You can hold {params.more} more consumable, and the shop offers {params.more} more.
    art: art/shop/deep-pockets.svg
    price: 7
    params: { more: 1 }
    do:
      - modify: { stat: consumable_slots, add: params.more }
      - modify: { stat: shop_consumables, add: params.more }

  display-case:
    extends: upgrade
    name: Display Case
    description: You can hold {params.more} more item.
    art: art/shop/display-case.svg
    price: 24
    if: ante >= 4
    params: { more: 1 }
    do:
      - modify: { stat: item_slots, add: params.more }

  steady-hand:
    extends: upgrade
    name: Steady Hand
    description: +{params.rerolls} reroll in every round.
    art: art/shop/steady-hand.svg
    price: 14
    params: { rerolls: 1 }
    do:
      - modify: { stat: rerolls, add: params.rerolls }

  savings-account:
    extends: upgrade
    name: Savings Account
    description: Interest can reach ${params.more} more.
    art: art/shop/savings-account.svg
    price: 9
    params: { more: 5 }
    do:
      - add: { vault: params.more }

  retainer:
    extends: upgrade
    name: Retainer
    description: Each round that you win pays ${params.money} more.
    art: art/shop/retainer.svg
    price: 10
    params: { money: 2 }
    do:
      - add: { wage: params.money }

  wider-table:
    extends: upgrade
    name: Wider Table
    description: Your pool can hold {params.more} more die, and extra dice cost {params.off%} less.
    art: art/shop/wider-table.svg
    price: 9
    params: { more: 1, off: 0.4 }
    do:
      - modify: { stat: dice_slots, add: params.more }
      - modify: { stat: slot_price, multiply: 1 - params.off }

  night-school:
    extends: upgrade
    name: Night School
    description: Upgrades every hand {params.levels} level.
    art: art/shop/night-school.svg
    price: 10
    params: { levels: 1 }
    do:
      - upgrade_hand: { of: hands, by: params.levels }

  good-taste:
    extends: upgrade
    name: Good Taste
    description: Rare and legendary wares turn up ×{params.factor} as often.
    art: art/shop/good-taste.svg
    price: 8
    params: { factor: 2 }
    do:
      - set: { taste: vars.taste * params.factor }

  loupe:
    extends: upgrade
    name: Loupe
    description: Items for sale have an edition ×{params.factor} as often.
    art: art/shop/loupe.svg
    price: 8
    params: { factor: 3 }
    do:
      - set: { shine: vars.shine * params.factor }

  pawn-ticket:
    extends: upgrade
    name: Pawn Ticket
    description: What you sell fetches {params.more%} more.
    art: art/shop/pawn-ticket.svg
    price: 6
    params: { more: 0.5 }
    do:
      - modify: { stat: sell_value, multiply: 1 + params.more }

  friend-upstairs:
    extends: upgrade
    name: Friend Upstairs
    description: All targets are {params.cut%} lower.
    art: art/shop/friend-upstairs.svg
    price: 14
    params: { cut: 0.15 }
    do:
      - modify: { stat: target, multiply: 1 - params.cut }

variables:
  vault: { description: What is added to the most that interest can pay. }
  wage: { description: What each round that is won pays on top of its prize. }
