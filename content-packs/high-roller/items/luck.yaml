# Chances. One that pays off raises the signal `lucky`.
items:
  luck-item:
    abstract: true
    color: "#5c9a2e"
    tags: [luck]

  rabbits-foot:
    extends: luck-item
    name: Rabbit's Foot
    description: A {params.chance * 100}% chance of ×{params.factor}.
    art: art/items/rabbits-foot.svg
    tags: [luck, tricks]
    rarity: common
    price: 5
    params: { chance: 0.35, factor: 3 }
    rules:
      luck:
        when: score
        if: chance(params.chance)
        do:
          - multiply: params.factor
          - signal: { name: lucky }

  scratch-card:
    extends: luck-item
    name: Scratch Card
    description: Each die has a {params.chance%} chance of +{params.multiplier} multiplier.
    art: art/items/scratch-card.svg
    rarity: common
    price: 4
    params: { chance: 0.25, multiplier: 3 }
    rules:
      each:
        when: score_die
        if: chance(params.chance)
        do:
          - add_multiplier: params.multiplier
          - signal: { name: lucky }

  wishing-well:
    extends: luck-item
    name: Wishing Well
    description: After each round, a {params.chance%} chance to pay ${params.money}.
    art: art/items/wishing-well.svg
    rarity: common
    price: 5
    params: { chance: 0.3, money: 10 }
    rules:
      wish:
        when: round_end
        if: chance(params.chance)
        do:
          - add_money: params.money
          - signal: { name: lucky }

  fortune-cookie:
    extends: luck-item
    name: Fortune Cookie
    description: A {params.chance%} chance of +{params.bonus + counter * params.step} bonus. Each miss adds +{params.step} to that, for good.
    art: art/items/fortune-cookie.svg
    rarity: common
    price: 4
    params: { chance: 0.4, bonus: 50, step: 10 }
    rules:
      pay:
        when: score
        do:
          - if:
              test: chance(params.chance)
              do: [add_bonus: params.bonus + counter * params.step, signal: { name: lucky }]
              else: [set_counter: counter + 1]

  clover:
    extends: luck-item
    name: Clover
    description: Every chance is ×{params.factor} as likely, the bad ones too.
    art: art/items/clover.svg
    rarity: uncommon
    price: 6
    params: { factor: 2 }
    modifies:
      chance: { multiply: params.factor }

  one-armed-bandit:
    extends: luck-item
    name: One-Armed Bandit
    description: Each die in the hand has a {params.chance%} chance of ×{params.factor}.
    art: art/items/one-armed-bandit.svg
    rarity: uncommon
    price: 7
    params: { chance: 0.25, factor: 1.7 }
    rules:
      each:
        when: score_die
        if: die.in_hand and chance(params.chance)
        do:
          - multiply: params.factor
          - signal: { name: lucky }

  lucky-number:
    extends: luck-item
    name: Lucky Number
    description: ×{params.factor} if the faces add up to a multiple of {params.number}.
    art: art/items/lucky-number.svg
    rarity: uncommon
    price: 6
    params: { factor: 3.5, number: 8 }
    rules:
      pay:
        when: score
        if: pool.sum % params.number == 0
        do:
          - multiply: params.factor
          - signal: { name: lucky }

  shooting-star:
    extends: luck-item
    name: Shooting Star
    description: Each die that lands has a {params.chance%} chance to let you choose its face.
    art: art/items/shooting-star.svg
    rarity: rare
    price: 9
    params: { chance: 0.06 }
    rules:
      wish:
        when: settle
        if: not die.choosable and chance(params.chance)
        do:
          - allow_choice
          - signal: { name: lucky }

  ladybird:
    extends: luck-item
    name: Ladybird
    description: Gains ×{params.step} whenever another item of its colour gets lucky. Now ×{params.start + counter * params.step}.
    art: art/items/ladybird.svg
    rarity: rare
    price: 8
    params: { start: 1.3, step: 0.08 }
    rules:
      pay:
        when: score
        do:
          - multiply: params.start + counter * params.step
      grow:
        when: signal
        if: signal == 'lucky'
        do:
          - set_counter: counter + 1
