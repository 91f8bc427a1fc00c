items:
  high-item:
    abstract: true
    color: "#b07a26"
    tags: [high]

  loaded-dice:
    extends: high-item
    name: Loaded Dice
    description: Normal Dice lean towards their high faces.
    art: art/items/loaded-dice.svg
    price: 4
    rules:
      load:
        when: weigh
        if: die.id == 'normal'
        do:
          - set_weights: [0.8, 0.8, 1.0, 1.1, 1.2, 1.3]

  top-hat:
    extends: high-item
    name: Top Hat
    description: +{params.bonus} bonus for each die that shows {params.least} or more.
    art: art/items/top-hat.svg
    price: 5
    params: { bonus: 10, least: 5 }
    rules:
      high:
        when: score_die
        if: die.value >= params.least
        do:
          - add_bonus: params.bonus

  laurels:
    extends: high-item
    name: Laurels
    description: ×{params.factor} for each die that shows a 6.
    art: art/items/laurels.svg
    price: 8
    params: { factor: 1.35 }
    rules:
      sixes:
        when: score_die
        if: die.value == 6
        do:
          - multiply: params.factor

  horseshoe:
    extends: high-item
    name: Horseshoe
    description: A die that lands on a 1 flips over.
    art: art/items/horseshoe.svg
    price: 7
    rules:
      luck:
        when: roll
        if: die.value == 1
        do:
          - flip
