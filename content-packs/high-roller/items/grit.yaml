# Rerolls spent to the last.
items:
  grit-item:
    abstract: true
    color: "#a8522b"
    tags: [grit]

  last-call:
    extends: grit-item
    name: Last Call
    description: ×{params.factor} if you have no rerolls left.
    art: art/items/last-call.svg
    tags: [grit, tempo]
    rarity: common
    price: 7
    params: { factor: 1.75 }
    rules:
      closing-time:
        when: score
        if: rerolls == 0
        do:
          - multiply: params.factor

  grindstone:
    extends: grit-item
    name: Grindstone
    description: +{params.multiplier} multiplier for each reroll that you have made this round.
    art: art/items/grindstone.svg
    rarity: common
    price: 5
    params: { multiplier: 1.25 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * (round.rolls - 1)

  night-owl:
    extends: grit-item
    name: Night Owl
    description: +{params.rerolls} rerolls each round, for a fee of ${params.fee} after it.
    art: art/items/night-owl.svg
    rarity: common
    price: 5
    params: { rerolls: 2, fee: 2 }
    rules:
      linger:
        when: round_start
        do:
          - add_rerolls: params.rerolls
      fee:
        when: round_end
        do:
          - add_money: -params.fee

  water-mill:
    extends: grit-item
    name: Water Mill
    description: Gains +{params.step} bonus with each reroll. Now +{params.start + counter * params.step}.
    art: art/items/water-mill.svg
    rarity: common
    price: 5
    params: { start: 10, step: 2 }
    rules:
      pay:
        when: score
        do:
          - add_bonus: params.start + counter * params.step
      grow:
        when: after_roll
        if: round.rolls > 1
        do:
          - set_counter: counter + 1

  boomerang:
    extends: grit-item
    name: Boomerang
    description: Each reroll has a {params.chance%} chance to come back.
    art: art/items/boomerang.svg
    rarity: uncommon
    price: 6
    params: { chance: 0.35 }
    rules:
      return:
        when: after_roll
        if: round.rolls > 1 and chance(params.chance)
        do:
          - add_rerolls: 1

  pressure-cooker:
    extends: grit-item
    name: Pressure Cooker
    description: ×{params.factor} for each reroll that you have made this round.
    art: art/items/pressure-cooker.svg
    rarity: uncommon
    price: 8
    params: { factor: 1.22 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ (round.rolls - 1)

  cliffhanger:
    extends: grit-item
    name: Cliffhanger
    description: If you have no rerolls left, ×{params.factor} for each die that was loose in your last one.
    art: art/items/cliffhanger.svg
    rarity: rare
    price: 8
    params: { factor: 1.4 }
    rules:
      watch:
        when: after_roll
        do:
          - set_counter: if(round.rolls > 1, count(dice, not it.locked), 0)
      pay:
        when: score
        if: rerolls == 0
        do:
          - multiply: params.factor ^ counter

  blacksmith:
    extends: grit-item
    name: Blacksmith
    description: Gains ×{params.step} after each hand for which you rerolled {params.least} times or more. Now ×{params.start + counter * params.step}.
    art: art/items/blacksmith.svg
    rarity: rare
    price: 8
    params: { start: 1.3, step: 0.35, least: 4 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: turn_end
        if: round.rolls > params.least
        do:
          - set_counter: counter + 1

  cuckoo-clock:
    extends: grit-item
    name: Cuckoo Clock
    description: If a hand falls short, you get {params.turns} more, with fresh rerolls. Their scores add up.
    art: art/items/cuckoo-clock.svg
    rarity: legendary
    price: 16
    params: { turns: 1 }
    modifies:
      turns: { add: params.turns }
