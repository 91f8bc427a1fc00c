# Wild, Mirror and Echo Dice.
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
    rarity: rare
    price: 12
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
    rarity: uncommon
    price: 8
    params: { factor: 1.35 }
    rules:
      trick:
        when: score_die
        if: die.has_tag('tricks')
        do:
          - multiply: params.factor

  kaleidoscope:
    extends: tricks-item
    name: Kaleidoscope
    description: +{params.multiplier} multiplier for each Wild, Mirror or Echo Die in the hand.
    art: art/items/kaleidoscope.svg
    rarity: common
    price: 5
    params: { multiplier: 3.5 }
    rules:
      each:
        when: score_die
        if: die.in_hand and die.has_tag('tricks')
        do:
          - add_multiplier: params.multiplier

  wand:
    extends: tricks-item
    name: Wand
    description: Wild, Mirror and Echo Dice cost {params.off%} less, and each adds +{params.bonus} bonus.
    art: art/items/wand.svg
    rarity: common
    price: 4
    params: { off: 0.5, bonus: 12 }
    modifies:
      price: { multiply: 1 - params.off, if: "it.kind == 'dice' and it.has_tag('tricks')" }
    rules:
      each:
        when: score_die
        if: die.has_tag('tricks')
        do:
          - add_bonus: params.bonus

  dove:
    extends: tricks-item
    name: Dove
    description: After each round, a {params.chance%} chance that one of your Normal Dice becomes a Mirror or an Echo Die.
    art: art/items/dove.svg
    rarity: common
    price: 5
    params: { chance: 0.6 }
    rules:
      conjure:
        when: round_end
        if: chance(params.chance)
        do:
          - for_dice:
              where: die.id == 'normal'
              count: 1
              do:
                - choose: { by: 1d2, from: [do: [become: mirror], do: [become: echo]] }

  looking-glass:
    extends: tricks-item
    name: Looking Glass
    description: ×{params.factor} for each Mirror Die in the hand.
    art: art/items/looking-glass.svg
    rarity: uncommon
    price: 6
    params: { factor: 2 }
    rules:
      each:
        when: score_die
        if: die.in_hand and die.id == 'mirror'
        do:
          - multiply: params.factor

  parrot:
    extends: tricks-item
    name: Parrot
    description: After each hand, gains +{params.step} multiplier for each Echo Die. Now +{params.start + counter * params.step}.
    art: art/items/parrot.svg
    rarity: uncommon
    price: 6
    params: { start: 2, step: 0.5 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.start + counter * params.step
      grow:
        when: turn_end
        do:
          - set_counter: counter + pool.tagged('echo')

  marionette:
    extends: tricks-item
    name: Marionette
    description: Wild, Mirror and Echo Dice score twice.
    art: art/items/marionette.svg
    rarity: uncommon
    price: 5
    rules:
      each:
        when: score_die
        if: die.has_tag('tricks')
        do:
          - rescore

  carnival-mask:
    extends: tricks-item
    name: Carnival Mask
    description: ×{params.factor} for each kind of die that you hold, past the second.
    art: art/items/carnival-mask.svg
    rarity: rare
    price: 8
    params: { factor: 1.6 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ max(0, count(sort in catalog.dice, any(dice, it.id == sort.id)) - 2)

  ouroboros:
    extends: tricks-item
    name: Ouroboros
    description: Every die scores twice.
    art: art/items/ouroboros.svg
    rarity: legendary
    price: 15
    rules:
      each:
        when: score_die
        do:
          - rescore
