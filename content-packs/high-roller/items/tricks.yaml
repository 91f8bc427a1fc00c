items:
  tricks-item:
    abstract: true
    color: "#7d55c0"
    tags: [tricks]

  jester:
    extends: tricks-item
    name: Jester
    description: Each round, you may choose the face of one random die.
    art: art/items/jester.svg
    price: 12
    shop_weight: 0.5
    rules:
      jest:
        when: round_start
        do:
          - for_dice: { where: not die.choosable, count: 1, do: [allow_choice] }

  magic-hat:
    extends: tricks-item
    name: Magic Hat
    description: ×{params.factor} for each Wild, Mirror or Echo Die.
    art: art/items/magic-hat.svg
    price: 8
    params: { factor: 1.2 }
    rules:
      trick:
        when: score_die
        if: die.has_tag('tricks')
        do:
          - multiply: params.factor

  rabbits-foot:
    extends: tricks-item
    name: Rabbit's Foot
    description: A {params.chance * 100}% chance of ×{params.factor}.
    art: art/items/rabbits-foot.svg
    price: 5
    params: { chance: 0.35, factor: 3 }
    rules:
      luck:
        when: score
        if: chance(params.chance)
        do:
          - multiply: params.factor
