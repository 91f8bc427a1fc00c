# Earning, hoarding and spending.
items:
  money-item:
    abstract: true
    color: "#8f8a2c"
    tags: [money]

  piggy-bank:
    extends: money-item
    name: Piggy Bank
    description: After each round, pays $1 for every ${params.step} that you hold, up to ${params.cap}.
    art: art/items/piggy-bank.svg
    rarity: common
    price: 6
    params: { step: 5, cap: 5 }
    rules:
      interest:
        when: round_end
        do:
          - add_money: min(params.cap, money / params.step)

  gold-tooth:
    extends: money-item
    name: Gold Tooth
    description: Pays ${params.money} for each die in the hand that shows a 4 or a 5.
    art: art/items/gold-tooth.svg
    rarity: common
    price: 5
    params: { money: 1 }
    rules:
      glint:
        when: score_die
        if: die.in_hand and (die.value == 4 or die.value == 5)
        do:
          - add_money: params.money

  bankroll:
    extends: money-item
    name: Bankroll
    description: Its multiplier grows by 1 for every ${params.step} that you hold. Now ×{1 + money / params.step}.
    art: art/items/bankroll.svg
    rarity: rare
    price: 8
    params: { step: 30 }
    rules:
      flaunt:
        when: score
        do:
          - multiply: 1 + money / params.step

  tip-jar:
    extends: money-item
    name: Tip Jar
    description: Gains +{params.step} bonus whenever you earn money. Now +{counter}.
    art: art/items/tip-jar.svg
    rarity: common
    price: 5
    params: { step: 2 }
    rules:
      tip:
        when: earn
        do:
          - set_counter: counter + params.step
      pay:
        when: score
        do:
          - add_bonus: counter

  loan-shark:
    extends: money-item
    name: Loan Shark
    description: You may owe up to ${params.debt}. +{params.multiplier} multiplier while you have no money.
    art: art/items/loan-shark.svg
    rarity: common
    price: 4
    params: { debt: 15, multiplier: 5 }
    modifies:
      debt: { add: params.debt }
    rules:
      pay:
        when: score
        if: money <= 0
        do:
          - add_multiplier: params.multiplier

  golden-goose:
    extends: money-item
    name: Golden Goose
    description: Sells for ${params.money} more after each round.
    art: art/items/golden-goose.svg
    rarity: common
    price: 5
    params: { money: 3 }
    rules:
      lay:
        when: round_end
        do:
          - modify: { stat: sell_value, add: params.money, of: self }

  strongbox:
    extends: money-item
    name: Strongbox
    description: +1 multiplier for every ${params.step} that you hold. Now +{floor(max(0, money) / params.step)}.
    art: art/items/strongbox.svg
    rarity: uncommon
    price: 7
    params: { step: 5 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: floor(max(0, money) / params.step)

  shopping-bag:
    extends: money-item
    name: Shopping Bag
    description: Gains ×{params.step} each time that you buy new offers. Now ×{params.start + counter * params.step}.
    art: art/items/shopping-bag.svg
    rarity: uncommon
    price: 7
    params: { start: 1.2, step: 0.12 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: shop_reroll
        do:
          - set_counter: counter + 1

  brown-envelope:
    extends: money-item
    name: Brown Envelope
    description: Up to {params.uses} times a round, pay ${params.fee} for another reroll.
    art: art/items/brown-envelope.svg
    rarity: common
    price: 4
    params: { uses: 3, fee: 2 }
    actions:
      slip:
        if: phase == 'rolled'
        cost: params.fee
        charges: params.uses
        recharge: rounds
        do:
          - add_rerolls: 1

  midas-glove:
    extends: money-item
    name: Midas Glove
    description: Each payment to you is ${params.money} larger, unless it is for a sale.
    art: art/items/midas-glove.svg
    rarity: rare
    price: 9
    params: { money: 1 }
    rules:
      gild:
        when: before_earn
        do:
          - set_amount: amount + params.money
