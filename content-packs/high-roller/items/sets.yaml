items:
  sets-item:
    abstract: true
    color: "#b5484f"
    tags: [sets]

  matchmaker:
    extends: sets-item
    name: Matchmaker
    description: +{params.bonus} bonus for each die that matches another.
    art: art/items/matchmaker.svg
    price: 5
    params: { bonus: 6 }
    rules:
      matches:
        when: score_die
        if: pool.showing(die.value) > 1
        do:
          - add_bonus: params.bonus

  house-keys:
    extends: sets-item
    name: House Keys
    description: ×{params.factor} if the dice hold two pairs.
    art: art/items/house-keys.svg
    price: 7
    params: { factor: 2 }
    rules:
      two-pairs:
        when: score
        if: hand.contains('two-pair')
        do:
          - multiply: params.factor

  triple-crown:
    extends: sets-item
    name: Triple Crown
    description: ×{params.factor} if the dice hold three of a kind.
    art: art/items/triple-crown.svg
    price: 8
    params: { factor: 1.75 }
    rules:
      triple:
        when: score
        if: hand.contains('three-of-a-kind')
        do:
          - multiply: params.factor

  the-mob:
    extends: sets-item
    name: The Mob
    description: ×{params.factor} if the dice hold four of a kind.
    art: art/items/the-mob.svg
    price: 9
    params: { factor: 2.5 }
    rules:
      quad:
        when: score
        if: hand.contains('four-of-a-kind')
        do:
          - multiply: params.factor
