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
    price: 5
    rules:
      polish:
        when: round_end
        do:
          - for_dice: { where: die.upgradable, count: 1, do: [upgrade_die] }
