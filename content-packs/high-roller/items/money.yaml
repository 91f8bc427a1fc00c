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
