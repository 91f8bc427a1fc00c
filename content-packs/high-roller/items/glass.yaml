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
    price: 7
    rules:
      blow:
        when: round_end
        do:
          - for_dice: { where: die.id == 'normal', count: 1, do: [become: glass] }
