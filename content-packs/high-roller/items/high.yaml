# Large faces.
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
    rarity: common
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
    rarity: common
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
    rarity: uncommon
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
    rarity: uncommon
    price: 7
    rules:
      luck:
        when: roll
        if: die.value == 1
        do:
          - flip

  tide-mark:
    extends: high-item
    name: Tide Mark
    description: Adds the lowest face showing to the multiplier, {params.times} times over.
    art: art/items/tide-mark.svg
    rarity: common
    price: 5
    params: { times: 1.5 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.times * lowest(dice, it.value)

  balloon:
    extends: high-item
    name: Balloon
    description: Once a round, turn a loose die that shows {params.least} or more into a {params.face}.
    art: art/items/balloon.svg
    rarity: uncommon
    price: 8
    params: { least: 4, face: 6 }
    actions:
      lift:
        if: phase == 'rolled'
        from: where(dice, not it.locked and not it.hidden and it.value >= params.least and it.value < params.face)
        charges: 1
        recharge: rounds
        do:
          - for_dice: { in: targets, do: [set_face: params.face] }

  strongman:
    extends: high-item
    name: Strongman
    description: ×{params.factor} if the faces average {params.average} or more.
    art: art/items/strongman.svg
    rarity: uncommon
    price: 7
    params: { factor: 2.5, average: 5 }
    rules:
      pay:
        when: score
        if: pool.sum >= params.average * pool.size
        do:
          - multiply: params.factor

  bass-drum:
    extends: high-item
    name: Bass Drum
    description: Dice that show {params.least} or more score twice.
    art: art/items/bass-drum.svg
    rarity: uncommon
    price: 7
    params: { least: 6 }
    rules:
      each:
        when: score_die
        if: die.value >= params.least
        do:
          - rescore

  skyscraper:
    extends: high-item
    name: Skyscraper
    description: After each hand, gains ×{params.step} for each die that shows {params.least} or more. Now ×{params.start + counter * params.step}.
    art: art/items/skyscraper.svg
    rarity: rare
    price: 9
    params: { start: 1.3, step: 0.05, least: 6 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        do:
          - set_counter: counter + count(dice, it.value >= params.least)
