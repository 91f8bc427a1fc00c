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
    price: 7
    params: { factor: 1.4 }
    rules:
      patience:
        when: score
        do:
          - multiply: params.factor ^ rerolls

  last-call:
    extends: tempo-item
    name: Last Call
    description: ×{params.factor} if you have no rerolls left.
    art: art/items/last-call.svg
    price: 7
    params: { factor: 1.75 }
    rules:
      closing-time:
        when: score
        if: rerolls == 0
        do:
          - multiply: params.factor

  metronome:
    extends: tempo-item
    name: Metronome
    description: Gains ×{params.step} each time that you repeat your last hand; any other hand resets it. A repeat now gives ×{1 + (counter + 1) * params.step}.
    art: art/items/metronome.svg
    price: 6
    params: { step: 0.5 }
    rules:
      beat:
        when: score
        do:
          - set_counter: if(hand.repeated, counter + 1, 0)
          - multiply: 1 + counter * params.step

  snowball:
    extends: tempo-item
    name: Snowball
    description: Grows by {params.growth * 100 - 100}% with each hand that you score. Now ×{params.growth ^ (counter + 1)}.
    art: art/items/snowball.svg
    price: 9
    shop_weight: 0.6
    params: { growth: 1.07 }
    rules:
      roll-on:
        when: score
        do:
          - set_counter: counter + 1
          - multiply: params.growth ^ counter

  telescope:
    extends: tempo-item
    name: Telescope
    description: After each round, a {params.chance * 100}% chance to upgrade the hand that you scored.
    art: art/items/telescope.svg
    price: 8
    params: { chance: 0.5 }
    rules:
      study:
        when: round_end
        if: chance(params.chance)
        do:
          - upgrade_hand

  guardian-angel:
    extends: tempo-item
    name: Guardian Angel
    description: Saves you once when you miss a target, and then leaves.
    art: art/items/guardian-angel.svg
    price: 8
    rules:
      rescue:
        when: round_lost
        if: not prevented
        do:
          - prevent
          - destroy
