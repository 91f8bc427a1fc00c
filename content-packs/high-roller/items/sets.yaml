# Matching dice.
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
    rarity: common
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
    rarity: uncommon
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
    rarity: uncommon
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
    rarity: uncommon
    price: 9
    params: { factor: 2.5 }
    rules:
      quad:
        when: score
        if: hand.contains('four-of-a-kind')
        do:
          - multiply: params.factor

  choir:
    extends: sets-item
    name: Choir
    description: +{params.multiplier} multiplier for each die that shows the same face as two others.
    art: art/items/choir.svg
    rarity: common
    price: 5
    params: { multiplier: 1 }
    rules:
      each:
        when: score_die
        if: pool.showing(die.value) >= 3
        do:
          - add_multiplier: params.multiplier

  lodestone:
    extends: sets-item
    name: Lodestone
    description: After each reroll, a {params.chance%} chance to pull a loose, unmatched die onto your most common face.
    art: art/items/lodestone.svg
    rarity: uncommon
    price: 7
    params: { chance: 0.3 }
    rules:
      pull:
        when: after_roll
        if: round.rolls > 1 and pool.distinct < pool.size and chance(params.chance)
        do:
          - for_dice:
              where: not die.locked and pool.showing(die.value) == 1
              count: 1
              do:
                - let:
                    name: most
                    be: highest(dice, pool.showing(it.value))
                    do:
                      - set_face: highest(where(dice, pool.showing(it.value) == most), it.value)

  family-tree:
    extends: sets-item
    name: Family Tree
    description: Gains +{params.step} multiplier after each hand that holds a Full House. Now +{params.start + counter * params.step}.
    art: art/items/family-tree.svg
    rarity: common
    price: 6
    params: { start: 2, step: 1.5 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.start + counter * params.step
      grow:
        when: turn_end
        if: hand.contains('full-house')
        do:
          - set_counter: counter + 1

  rubber-stamp:
    extends: sets-item
    name: Rubber Stamp
    description: After you score four of a kind, each die in the hand is ×{params.factor} as likely to land on that face, for good.
    art: art/items/rubber-stamp.svg
    rarity: uncommon
    price: 5
    params: { factor: 1.6 }
    rules:
      stamp:
        when: turn_end
        if: hand.contains('four-of-a-kind')
        do:
          - for_dice: { in: hand.dice, do: [reshape: { piece: die.face, weight: it.weight * params.factor }] }

  beehive:
    extends: sets-item
    name: Beehive
    description: Gains ×{params.step} after each hand that holds four of a kind, for each die in it past the third. Now ×{params.start + counter * params.step}.
    art: art/items/beehive.svg
    rarity: rare
    price: 9
    params: { start: 1.3, step: 0.15 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        if: hand.contains('four-of-a-kind')
        do:
          - set_counter: counter + hand.size - 3

  dominoes:
    extends: sets-item
    name: Dominoes
    description: If the dice hold four of a kind, each die in the hand scores twice.
    art: art/items/dominoes.svg
    rarity: rare
    price: 8
    rules:
      each:
        when: score_die
        if: die.in_hand and hand.contains('four-of-a-kind')
        do:
          - rescore
