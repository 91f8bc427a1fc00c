# A seal is part of its die's ability. A die has one at most, and loses it if it shatters.
consumables:
  wax:
    abstract: true
    color: "#a33a3a"
    tags: [wax]

  coin-wax:
    extends: wax
    name: Coin Wax
    description: "Seals a die: it pays ${params.money} when it is in the hand."
    art: art/marks/coin-seal.svg
    color: "#d9a520"
    rarity: uncommon
    price: 5
    params: &coin { money: 2 }
    actions:
      seal:
        from: where(dice, it.stacks('coin-seal') == 0)
        do:
          - detach: { tag: seal, of: targets }
          - attach: { id: coin-seal, to: targets }

  ember-wax:
    extends: wax
    name: Ember Wax
    description: "Seals a die: it gives +{params.multiplier} multiplier when it is in the hand."
    art: art/marks/ember-seal.svg
    color: "#e0563a"
    rarity: uncommon
    price: 5
    params: &ember { multiplier: 3 }
    actions:
      seal:
        from: where(dice, it.stacks('ember-seal') == 0)
        do:
          - detach: { tag: seal, of: targets }
          - attach: { id: ember-seal, to: targets }

  twin-wax:
    extends: wax
    name: Twin Wax
    description: "Seals a die: it scores twice when it is in the hand."
    art: art/marks/twin-seal.svg
    color: "#4f8fe0"
    rarity: uncommon
    price: 5
    actions:
      seal:
        from: where(dice, it.stacks('twin-seal') == 0)
        do:
          - detach: { tag: seal, of: targets }
          - attach: { id: twin-seal, to: targets }

  moss-wax:
    extends: wax
    name: Moss Wax
    description: "Seals a die: it gives ×{params.factor} when it is outside the hand."
    art: art/marks/moss-seal.svg
    color: "#4f9a4a"
    rarity: uncommon
    price: 5
    params: &moss { factor: 1.6 }
    actions:
      seal:
        from: where(dice, it.stacks('moss-seal') == 0)
        do:
          - detach: { tag: seal, of: targets }
          - attach: { id: moss-seal, to: targets }

  sage-wax:
    extends: wax
    name: Sage Wax
    description: "Seals a die: it has a {params.chance%} chance to upgrade the hand when it is in it."
    art: art/marks/sage-seal.svg
    color: "#8a62d0"
    rarity: uncommon
    price: 5
    params: &sage { chance: 0.25 }
    actions:
      seal:
        from: where(dice, it.stacks('sage-seal') == 0)
        do:
          - detach: { tag: seal, of: targets }
          - attach: { id: sage-seal, to: targets }

modifiers:
  seal:
    abstract: true
    tags: [seal]
    rules:
      melt:
        when: shatter
        do:
          - detach: { tag: seal }

  coin-seal:
    extends: seal
    name: Coin Seal
    description: This die pays ${params.money} when it is in the hand.
    art: art/marks/coin-seal.svg
    color: "#d9a520"
    params: *coin
    rules:
      pay:
        when: score
        if: die.in_hand
        do:
          - add_money: params.money

  ember-seal:
    extends: seal
    name: Ember Seal
    description: This die gives +{params.multiplier} multiplier when it is in the hand.
    art: art/marks/ember-seal.svg
    color: "#e0563a"
    params: *ember
    rules:
      pay:
        when: score
        if: die.in_hand
        do:
          - add_multiplier: params.multiplier

  twin-seal:
    extends: seal
    name: Twin Seal
    description: This die scores twice when it is in the hand.
    art: art/marks/twin-seal.svg
    color: "#4f8fe0"
    rules:
      pay:
        when: score
        if: die.in_hand
        do:
          - rescore

  moss-seal:
    extends: seal
    name: Moss Seal
    description: This die gives ×{params.factor} when it is outside the hand.
    art: art/marks/moss-seal.svg
    color: "#4f9a4a"
    params: *moss
    rules:
      pay:
        when: score
        if: not die.in_hand
        do:
          - multiply: params.factor

  sage-seal:
    extends: seal
    name: Sage Seal
    description: This die has a {params.chance%} chance to upgrade the hand when it is in it.
    art: art/marks/sage-seal.svg
    color: "#8a62d0"
    params: *sage
    rules:
      pay:
        when: score
        if: die.in_hand and chance(params.chance)
        do:
          - upgrade_hand
