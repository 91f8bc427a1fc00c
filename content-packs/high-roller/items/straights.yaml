items:
  straights-item:
    abstract: true
    color: "#2f7fb5"
    tags: [straights]

  ladder:
    extends: straights-item
    name: Ladder
    description: ×{params.factor} if the dice hold a straight.
    art: art/items/ladder.svg
    price: 8
    params: { factor: 3 }
    rules:
      straight:
        when: score
        if: hand.contains('small-straight')
        do:
          - multiply: params.factor

  marathon:
    extends: straights-item
    name: Marathon
    description: Gains ×{params.step} with each straight that you score. Now ×{1 + counter * params.step}.
    art: art/items/marathon.svg
    price: 7
    params: { step: 0.4 }
    rules:
      train:
        when: score
        if: hand.contains('small-straight')
        do:
          - set_counter: counter + 1
      pay:
        when: score
        do:
          - multiply: 1 + counter * params.step

  compass:
    extends: straights-item
    name: Compass
    description: +{params.bonus} bonus and ${params.money} if the dice hold a straight.
    art: art/items/compass.svg
    price: 5
    params: { bonus: 35, money: 2 }
    rules:
      straight:
        when: score
        if: hand.contains('small-straight')
        do:
          - add_bonus: params.bonus
          - add_money: params.money

  prism:
    extends: straights-item
    name: Prism
    description: ×{params.factor} for each different face showing, past the second.
    art: art/items/prism.svg
    price: 8
    params: { factor: 1.35 }
    rules:
      variety:
        when: score
        do:
          - multiply: params.factor ^ max(0, pool.distinct - 2)
