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
    price: 7
    params: { factor: 3, average: 2.5 }
    rules:
      slow:
        when: score
        if: pool.sum <= params.average * pool.size
        do:
          - multiply: params.factor
