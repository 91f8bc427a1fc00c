# Odd and even faces, and the dice that pay for them.
items:
  parity-item:
    abstract: true
    color: "#3c9160"
    tags: [parity]

  odd-sock:
    extends: parity-item
    name: Odd Sock
    description: ×{params.factor} for each die that shows an odd face.
    art: art/items/odd-sock.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.2 }
    rules:
      odd:
        when: score_die
        if: die.value % 2 == 1
        do:
          - multiply: params.factor

  even-keel:
    extends: parity-item
    name: Even Keel
    description: ×{params.factor} for each die that shows an even face.
    art: art/items/even-keel.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.2 }
    rules:
      even:
        when: score_die
        if: die.value % 2 == 0
        do:
          - multiply: params.factor

  scales:
    extends: parity-item
    name: Scales
    description: ×{params.factor} if the faces are all odd or all even.
    art: art/items/scales.svg
    rarity: uncommon
    price: 7
    params: { factor: 2.5 }
    rules:
      alike:
        when: score
        if: pool.odd == 0 or pool.odd == pool.size
        do:
          - multiply: params.factor

  dinner-bell:
    extends: parity-item
    name: Dinner Bell
    description: ×{params.factor} whenever anything adds to the bonus.
    art: art/items/dinner-bell.svg
    rarity: rare
    price: 8
    params: { factor: 1.15 }
    rules:
      ring:
        when: bonus
        do:
          - multiply: params.factor

  polisher:
    extends: parity-item
    name: Polisher
    description: After each round, upgrades one of your dice that gains from it.
    art: art/items/polisher.svg
    rarity: common
    price: 5
    rules:
      polish:
        when: round_end
        do:
          - for_dice: { where: die.upgradable, count: 1, do: [upgrade_die] }

  tuning-fork:
    extends: parity-item
    name: Tuning Fork
    description: +{params.multiplier} multiplier for each Odd Die on an odd face and each Even Die on an even one.
    art: art/items/tuning-fork.svg
    rarity: common
    price: 4
    params: { multiplier: 5 }
    rules:
      each:
        when: score_die
        if: die.id == 'odd' and die.value % 2 == 1 or die.id == 'even' and die.value % 2 == 0
        do:
          - add_multiplier: params.multiplier

  sheepdog:
    extends: parity-item
    name: Sheepdog
    description: Odd Dice land only on 1, 3 or 5, and Even Dice only on 2, 4 or 6.
    art: art/items/sheepdog.svg
    rarity: uncommon
    price: 4
    rules:
      odd:
        when: weigh
        if: die.id == 'odd'
        do:
          - set_weights: [1, 0, 1, 0, 1, 0]
      even:
        when: weigh
        if: die.id == 'even'
        do:
          - set_weights: [0, 1, 0, 1, 0, 1]

  yin-yang:
    extends: parity-item
    name: Yin and Yang
    description: Once a round, flip up to {params.dice} loose dice, so that odd turns even and even turns odd.
    art: art/items/yin-yang.svg
    rarity: uncommon
    price: 7
    params: { dice: 2 }
    actions:
      turn:
        if: phase == 'rolled'
        from: where(dice, not it.locked)
        count: params.dice
        least: 1
        charges: 1
        recharge: rounds
        do:
          - flip: targets

  pendulum:
    extends: parity-item
    name: Pendulum
    description: Gains ×{params.step} after each hand whose faces are all odd or all even. Now ×{params.start + counter * params.step}.
    art: art/items/pendulum.svg
    rarity: uncommon
    price: 7
    params: { start: 1.2, step: 0.25 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        if: pool.odd == 0 or pool.odd == pool.size
        do:
          - set_counter: counter + 1

  crown-jewels:
    extends: parity-item
    name: Crown Jewels
    description: ×{params.factor} for each upgrade on your dice.
    art: art/items/crown-jewels.svg
    rarity: legendary
    price: 11
    params: { factor: 1.4 }
    rules:
      each:
        when: score_die
        if: die.level > 0
        do:
          - multiply: params.factor ^ die.level
