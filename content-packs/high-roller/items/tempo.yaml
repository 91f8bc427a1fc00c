# Rerolls left unused.
items:
  tempo-item:
    abstract: true
    color: "#5d6b8a"
    tags: [tempo]

  dice-cup:
    extends: tempo-item
    name: Dice Cup
    description: +{params.rerolls} reroll each round.
    art: art/items/dice-cup.svg
    rarity: common
    price: 7
    params: { rerolls: 1 }
    rules:
      shake:
        when: round_start
        do:
          - add_rerolls: params.rerolls

  hourglass:
    extends: tempo-item
    name: Hourglass
    description: ×{params.factor} for each reroll that you leave unused.
    art: art/items/hourglass.svg
    rarity: uncommon
    price: 7
    params: { factor: 1.4 }
    rules:
      patience:
        when: score
        do:
          - multiply: params.factor ^ rerolls

  snowball:
    extends: tempo-item
    name: Snowball
    description: Grows by {params.growth * 100 - 100}% with each hand that you score. Now ×{params.growth ^ (counter + 1)}.
    art: art/items/snowball.svg
    rarity: rare
    price: 9
    params: { growth: 1.07 }
    rules:
      roll-on:
        when: score
        do:
          - set_counter: counter + 1
          - multiply: params.growth ^ counter

  stopwatch:
    extends: tempo-item
    name: Stopwatch
    description: +{params.multiplier} multiplier for each reroll that you leave unused.
    art: art/items/stopwatch.svg
    rarity: common
    price: 5
    params: { multiplier: 2 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * rerolls

  espresso:
    extends: tempo-item
    name: Espresso
    description: +{params.bonus} bonus for each reroll that you leave unused.
    art: art/items/espresso.svg
    rarity: common
    price: 4
    params: { bonus: 15 }
    rules:
      pay:
        when: score
        do:
          - add_bonus: params.bonus * rerolls

  rooster:
    extends: tempo-item
    name: Rooster
    description: After your first roll, each die that matches no other is thrown again for free.
    art: art/items/rooster.svg
    rarity: uncommon
    price: 4
    rules:
      crow:
        when: after_roll
        if: round.rolls == 1
        do:
          - throw: where(dice, pool.showing(it.value) == 1)

  rain-check:
    extends: tempo-item
    name: Rain Check
    description: Carries up to {params.most} unused rerolls into the next round. It holds {counter}.
    art: art/items/rain-check.svg
    rarity: uncommon
    price: 4
    params: { most: 2 }
    rules:
      keep:
        when: round_end
        do:
          - set_counter: min(params.most, rerolls)
      redeem:
        when: round_start
        do:
          - add_rerolls: counter
          - set_counter: 0

  starting-pistol:
    extends: tempo-item
    name: Starting Pistol
    description: ×{params.factor} if you score your first roll.
    art: art/items/starting-pistol.svg
    rarity: uncommon
    price: 7
    params: { factor: 3.5 }
    rules:
      pay:
        when: score
        if: round.rolls == 1
        do:
          - multiply: params.factor

  bindle:
    extends: tempo-item
    name: Bindle
    description: Gains ×{params.step} and pays ${params.money} whenever you skip a round. Now ×{params.start + counter * params.step}.
    art: art/items/bindle.svg
    rarity: uncommon
    price: 6
    params: { start: 1.4, step: 0.35, money: 2 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: round_skip
        do:
          - set_counter: counter + 1
          - add_money: params.money

  battery:
    extends: tempo-item
    name: Battery
    description: After each hand, gains ×{params.step} for each reroll that you left unused. Now ×{params.start + counter * params.step}.
    art: art/items/battery.svg
    rarity: rare
    price: 8
    params: { start: 1.3, step: 0.06 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        do:
          - set_counter: counter + rerolls
