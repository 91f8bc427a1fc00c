# Faces in a row.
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
    rarity: uncommon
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
    description: Gains ×{params.step} after each hand that holds a straight. Now ×{1.2 + counter * params.step}.
    art: art/items/marathon.svg
    rarity: uncommon
    price: 7
    params: { step: 0.25 }
    rules:
      pay:
        when: score
        do:
          - multiply: 1.2 + counter * params.step
      train:
        when: turn_end
        if: hand.contains('small-straight')
        do:
          - set_counter: counter + 1

  compass:
    extends: straights-item
    name: Compass
    description: +{params.bonus} bonus and ${params.money} if the dice hold a straight.
    art: art/items/compass.svg
    rarity: common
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
    rarity: uncommon
    price: 8
    params: { factor: 1.35 }
    rules:
      variety:
        when: score
        do:
          - multiply: params.factor ^ max(0, pool.distinct - 2)

  xylophone:
    extends: straights-item
    name: Xylophone
    description: If the dice hold a straight, +{params.multiplier} multiplier for each die in the hand.
    art: art/items/xylophone.svg
    rarity: common
    price: 5
    params: { multiplier: 2 }
    rules:
      each:
        when: score_die
        if: die.in_hand and hand.contains('small-straight')
        do:
          - add_multiplier: params.multiplier

  signpost:
    extends: straights-item
    name: Signpost
    description: After each roll, one loose die that repeats a face is thrown again for free.
    art: art/items/signpost.svg
    rarity: common
    price: 4
    rules:
      scatter:
        when: after_roll
        do:
          - for_dice: { where: not die.locked and pool.showing(die.value) > 1, count: 1, do: [throw] }

  rope-bridge:
    extends: straights-item
    name: Rope Bridge
    description: Straights may skip {params.gap} number between two faces.
    art: art/items/rope-bridge.svg
    rarity: uncommon
    price: 6
    params: { gap: 1 }
    modifies:
      hand_gap: { add: params.gap }

  express-lift:
    extends: straights-item
    name: Express Lift
    description: Straights need {params.dice} die fewer.
    art: art/items/express-lift.svg
    rarity: rare
    price: 8
    params: { dice: 1 }
    modifies:
      hand_size: { add: -params.dice, if: it.is_run }

  summit-flag:
    extends: straights-item
    name: Summit Flag
    description: If the dice hold a Large Straight, ×{params.factor}, and the hand is upgraded afterwards.
    art: art/items/summit-flag.svg
    rarity: rare
    price: 9
    params: { factor: 2.5 }
    rules:
      pay:
        when: score
        if: hand.contains('large-straight')
        do:
          - multiply: params.factor
      plant:
        when: turn_end
        if: hand.contains('large-straight')
        do:
          - upgrade_hand
