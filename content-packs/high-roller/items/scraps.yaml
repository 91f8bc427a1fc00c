# Small hands, and the dice that they leave over.
items:
  scraps-item:
    abstract: true
    color: "#7a6248"
    tags: [scraps]

  alley-cat:
    extends: scraps-item
    name: Alley Cat
    description: +{params.multiplier} multiplier for each die outside the hand.
    art: art/items/alley-cat.svg
    rarity: common
    price: 5
    params: { multiplier: 2 }
    rules:
      each:
        when: score_die
        if: not die.in_hand
        do:
          - add_multiplier: params.multiplier

  wheelbarrow:
    extends: scraps-item
    name: Wheelbarrow
    description: Each die outside the hand adds {params.times} times its face to the bonus.
    art: art/items/wheelbarrow.svg
    rarity: common
    price: 4
    params: { times: 4 }
    rules:
      each:
        when: score_die
        if: not die.in_hand
        do:
          - add_bonus: params.times * die.value

  bottle-cap:
    extends: scraps-item
    name: Bottle Cap
    description: Pays ${params.money} for each die outside the hand.
    art: art/items/bottle-cap.svg
    rarity: common
    price: 5
    params: { money: 1 }
    rules:
      each:
        when: score_die
        if: not die.in_hand
        do:
          - add_money: params.money

  scarecrow:
    extends: scraps-item
    name: Scarecrow
    description: ×{params.factor} for each die outside the hand.
    art: art/items/scarecrow.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.5 }
    rules:
      each:
        when: score_die
        if: not die.in_hand
        do:
          - multiply: params.factor

  lone-wolf:
    extends: scraps-item
    name: Lone Wolf
    description: ×{params.factor} if the hand has {params.most} dice or fewer.
    art: art/items/lone-wolf.svg
    rarity: uncommon
    price: 7
    params: { factor: 4.5, most: 2 }
    rules:
      pay:
        when: score
        if: hand.size <= params.most
        do:
          - multiply: params.factor

  raccoon:
    extends: scraps-item
    name: Raccoon
    description: Dice outside the hand score twice, and add their faces to the base.
    art: art/items/raccoon.svg
    rarity: uncommon
    price: 5
    rules:
      each:
        when: score_die
        if: not die.in_hand
        do:
          - rescore

  compost:
    extends: scraps-item
    name: Compost
    description: After each hand, gains ×{params.step} for each die outside it. Now ×{params.start + counter * params.step}.
    art: art/items/compost.svg
    rarity: uncommon
    price: 7
    params: { start: 1.2, step: 0.06 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        do:
          - set_counter: counter + pool.size - hand.size

  underdog:
    extends: scraps-item
    name: Underdog
    description: After you score a hand of {params.most} dice or fewer, upgrades it {params.levels} times.
    art: art/items/underdog.svg
    rarity: rare
    price: 7
    params: { most: 2, levels: 2 }
    rules:
      cheer:
        when: turn_end
        if: hand.size <= params.most
        do:
          - upgrade_hand: { by: params.levels }

  spare-tyre:
    extends: scraps-item
    name: Spare Tyre
    description: A Normal Die joins you for each round, if your pool has room.
    art: art/items/spare-tyre.svg
    rarity: rare
    price: 10
    rules:
      fit:
        when: round_start
        do:
          - create: { id: normal, for: { rounds: 1 } }
