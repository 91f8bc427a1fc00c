# Small faces.
items:
  low-item:
    abstract: true
    color: "#3f9aa3"
    tags: [low]

  feather:
    extends: low-item
    name: Feather
    description: +{params.bonus} bonus for each die that shows {params.most} or less.
    art: art/items/feather.svg
    rarity: common
    price: 6
    params: { bonus: 8, most: 3 }
    rules:
      low:
        when: score_die
        if: die.value <= params.most
        do:
          - add_bonus: params.bonus

  snake-eyes:
    extends: low-item
    name: Snake Eyes
    description: ×{params.factor} for each die that shows a 1.
    art: art/items/snake-eyes.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.5 }
    rules:
      ones:
        when: score_die
        if: die.value == 1
        do:
          - multiply: params.factor

  tortoise:
    extends: low-item
    name: Tortoise
    description: ×{params.factor} if the faces average {params.average} or less.
    art: art/items/tortoise.svg
    rarity: uncommon
    price: 7
    params: { factor: 3, average: 2.5 }
    rules:
      slow:
        when: score
        if: pool.sum <= params.average * pool.size
        do:
          - multiply: params.factor

  anchor:
    extends: low-item
    name: Anchor
    description: A die that lands on a 6 flips over.
    art: art/items/anchor.svg
    rarity: common
    price: 6
    rules:
      sink:
        when: roll
        if: die.value == 6
        do:
          - flip

  field-mouse:
    extends: low-item
    name: Field Mouse
    description: +{params.multiplier} multiplier for each die that shows {params.most} or less.
    art: art/items/field-mouse.svg
    rarity: common
    price: 5
    params: { multiplier: 1.5, most: 2 }
    rules:
      each:
        when: score_die
        if: die.value <= params.most
        do:
          - add_multiplier: params.multiplier

  ant-farm:
    extends: low-item
    name: Ant Farm
    description: After each hand, gains +{params.step} bonus for each die that shows {params.most} or less. Now +{params.start + counter * params.step}.
    art: art/items/ant-farm.svg
    rarity: common
    price: 5
    params: { start: 12, step: 2, most: 2 }
    rules:
      pay:
        when: score
        do:
          - add_bonus: params.start + counter * params.step
      grow:
        when: turn_end
        do:
          - set_counter: counter + count(dice, it.value <= params.most)

  slingshot:
    extends: low-item
    name: Slingshot
    description: Dice that show {params.most} or less score twice.
    art: art/items/slingshot.svg
    rarity: uncommon
    price: 6
    params: { most: 2 }
    rules:
      each:
        when: score_die
        if: die.value <= params.most
        do:
          - rescore

  bonsai:
    extends: low-item
    name: Bonsai
    description: After each round, trims the highest face of one of your dice down to a {params.face}, for good.
    art: art/items/bonsai.svg
    rarity: uncommon
    price: 5
    params: { face: 1 }
    rules:
      trim:
        when: round_end
        do:
          - for_dice:
              where: any(die.faces, it.weight > 0 and it.value > params.face)
              count: 1
              do:
                - reshape:
                    { piece: "last(sorted(where(die.faces, it.weight > 0), it.value))", value: params.face }

  acorn:
    extends: low-item
    name: Acorn
    description: Gains ×{params.step} after each hand in which no die shows more than {params.most}. Now ×{params.start + counter * params.step}.
    art: art/items/acorn.svg
    rarity: rare
    price: 8
    params: { start: 1.3, step: 0.3, most: 3 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        if: all(dice, it.value <= params.most)
        do:
          - set_counter: counter + 1
