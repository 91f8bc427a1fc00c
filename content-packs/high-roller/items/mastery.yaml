# Hand upgrades, and scoring one hand again and again.
items:
  mastery-item:
    abstract: true
    color: "#4a55b8"
    tags: [mastery]

  metronome:
    extends: mastery-item
    name: Metronome
    description: Gains ×{params.step} each time that you repeat your last hand; any other hand resets it. A repeat now gives ×{1 + (counter + 1) * params.step}.
    art: art/items/metronome.svg
    tags: [mastery, tempo]
    rarity: uncommon
    price: 6
    params: { step: 0.5 }
    rules:
      beat:
        when: score
        do:
          - set_counter: if(hand.repeated, counter + 1, 0)
          - multiply: 1 + counter * params.step

  telescope:
    extends: mastery-item
    name: Telescope
    description: After each round, a {params.chance * 100}% chance to upgrade the hand that you scored.
    art: art/items/telescope.svg
    tags: [mastery, tempo]
    rarity: uncommon
    price: 8
    params: { chance: 0.5 }
    rules:
      study:
        when: round_end
        if: chance(params.chance)
        do:
          - upgrade_hand

  diploma:
    extends: mastery-item
    name: Diploma
    description: +{params.bonus} bonus, and as much again for each upgrade of the hand.
    art: art/items/diploma.svg
    rarity: common
    price: 5
    params: { bonus: 12 }
    rules:
      pay:
        when: score
        do:
          - add_bonus: params.bonus * (1 + hand.level)

  tally:
    extends: mastery-item
    name: Tally
    description: +{params.multiplier} multiplier for each time that you have scored the hand before.
    art: art/items/tally.svg
    rarity: common
    price: 5
    params: { multiplier: 1.25 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * hand.plays

  passport:
    extends: mastery-item
    name: Passport
    description: +{params.multiplier} multiplier for each different hand that you have scored. Now +{params.multiplier * count(hands, it.plays > 0)}.
    art: art/items/passport.svg
    rarity: common
    price: 5
    params: { multiplier: 0.75 }
    rules:
      pay:
        when: score
        do:
          - add_multiplier: params.multiplier * count(hands, it.plays > 0)

  bookworm:
    extends: mastery-item
    name: Bookworm
    description: Hand upgrades cost ${params.off} less, and the shop offers {params.more} more.
    art: art/items/bookworm.svg
    rarity: common
    price: 4
    params: { off: 2, more: 1 }
    modifies:
      price: { add: -params.off, if: it.kind == 'hands' }
      shop_hands: { add: params.more }

  mortarboard:
    extends: mastery-item
    name: Mortarboard
    description: Each hand upgrade that you buy has a {params.chance%} chance to count twice.
    art: art/items/mortarboard.svg
    rarity: uncommon
    price: 4
    params: { chance: 0.75 }
    rules:
      honours:
        when: buy
        if: piece.kind == 'hands' and chance(params.chance)
        do:
          - upgrade_hand: { of: "first(hands, it.id == piece.id)" }

  trophy-cup:
    extends: mastery-item
    name: Trophy Cup
    description: After each boss, upgrades the hand that you scored {params.levels} times.
    art: art/items/trophy-cup.svg
    rarity: uncommon
    price: 7
    params: { levels: 2 }
    rules:
      engrave:
        when: round_end
        if: round.boss
        do:
          - upgrade_hand: { by: params.levels }

  black-belt:
    extends: mastery-item
    name: Black Belt
    description: ×{params.factor} for each upgrade of the hand.
    art: art/items/black-belt.svg
    rarity: rare
    price: 9
    params: { factor: 1.18 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.factor ^ hand.level
