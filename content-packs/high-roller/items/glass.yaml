# Glass Dice, kept whole or broken.
items:
  glass-item:
    abstract: true
    color: "#c2577f"
    tags: [glass]

  insurance:
    extends: glass-item
    name: Insurance
    description: Prevents the first die from shattering in each round.
    art: art/items/insurance.svg
    rarity: common
    price: 5
    rules:
      renew:
        when: round_start
        do:
          - set_counter: 0
      cover:
        when: break
        if: counter == 0 and not prevented
        do:
          - prevent
          - set_counter: 1

  furnace:
    extends: glass-item
    name: Furnace
    description: ×{params.factor} for each Glass Die.
    art: art/items/furnace.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.6 }
    rules:
      heat:
        when: score_die
        if: die.has_tag('glass')
        do:
          - multiply: params.factor

  mosaic:
    extends: glass-item
    name: Mosaic
    description: Gains ×{params.step} and pays ${params.money} whenever a die shatters. Now ×{1 + counter * params.step}.
    art: art/items/mosaic.svg
    rarity: uncommon
    price: 6
    params: { step: 0.5, money: 3 }
    rules:
      collect:
        when: shatter
        do:
          - set_counter: counter + 1
          - add_money: params.money
      pay:
        when: score
        do:
          - multiply: 1 + counter * params.step

  encore:
    extends: glass-item
    name: Encore
    description: Each die's ability fires two more times.
    art: art/items/encore.svg
    rarity: uncommon
    price: 6
    rules:
      again:
        when: score_die
        do:
          - retrigger
          - retrigger

  blowpipe:
    extends: glass-item
    name: Blowpipe
    description: After each round, one of your Normal Dice becomes a Glass Die.
    art: art/items/blowpipe.svg
    rarity: uncommon
    price: 7
    rules:
      blow:
        when: round_end
        do:
          - for_dice: { where: die.id == 'normal', count: 1, do: [become: glass] }

  chandelier:
    extends: glass-item
    name: Chandelier
    description: +{params.multiplier} multiplier for each Glass Die.
    art: art/items/chandelier.svg
    rarity: common
    price: 5
    params: { multiplier: 2.5 }
    rules:
      each:
        when: score_die
        if: die.has_tag('glass')
        do:
          - add_multiplier: params.multiplier

  toffee-hammer:
    extends: glass-item
    name: Toffee Hammer
    description: Once a round, strike a Glass Die to shatter it, for ×{params.factor} on that hand.
    art: art/items/toffee-hammer.svg
    rarity: common
    price: 5
    params: { factor: 3 }
    rules:
      reset:
        when: turn_start
        do:
          - set_counter: 0
      pay:
        when: score
        if: counter > 0
        do:
          - multiply: params.factor
    actions:
      strike:
        if: phase == 'rolled'
        from: where(dice, it.has_tag('glass'))
        charges: 1
        recharge: rounds
        do:
          - for_dice: { in: targets, do: [shatter: normal] }
          - set_counter: 1

  glue-pot:
    extends: glass-item
    name: Glue Pot
    description: A die that shatters has a {params.chance%} chance to become a new Glass Die.
    art: art/items/glue-pot.svg
    rarity: uncommon
    price: 4
    params: { chance: 0.75 }
    rules:
      mend:
        when: shatter
        if: chance(params.chance)
        do:
          - become: glass

  rose-window:
    extends: glass-item
    name: Rose Window
    description: After each round, gains ×{params.step} for each Glass Die that is still whole. Now ×{params.start + counter * params.step}.
    art: art/items/rose-window.svg
    rarity: rare
    price: 8
    params: { start: 1.3, step: 0.1 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: round_end
        do:
          - set_counter: counter + pool.tagged('glass')
