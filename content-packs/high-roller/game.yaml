games:
  high-roller:
    mode: table
    name: High Roller
    description: Roll, lock and reroll to beat a rising target. Spend your winnings on stranger dice, and break the bank.
    art: art/cover.svg
    starting_set: classic
    difficulty: normal
    plain_die: normal
    max_dice: 7
    max_items: 5
    rerolls: 3
    targets: [30, 70, 150, 300, 600, 1200, 2400, 4800]
    endless_scale: (2 + (ante - 8) / 2) ^ (ante - 8)
    rounds:
      - { name: Opening Bet, target_scale: 1, prize: 5 }
      - { name: Raise, target_scale: 1.25, prize: 6 }
      - { name: Showdown, target_scale: 1.5, prize: 8, boss: true }
    final_boss: the-house
    params: { interest_step: 5, interest_cap: 5 }
    payouts:
      prize: { name: Prize, amount: round.prize }
      spare-rerolls: { name: Unused rerolls, amount: rerolls }
      interest: { name: Interest, amount: 'min(params.interest_cap, money / params.interest_step)' }
    shop:
      items: 3
      dice: 2
      hands: 2
      die_level: (ante - 1) / 3 + 1d4 / 4 - 0.25
      level_price: 4
      slot_price: 15 + 10 * max(0, pool.size - 5)
      reroll_price: 2 + shop.rerolls
      sell_share: 0.5

starting_sets:
  classic:
    name: Classic
    description: Five honest dice and a little pocket money.
    dice: [normal, normal, normal, normal, normal]
    money: 5

  glassworks:
    name: Glassworks
    description: Two Glass Dice and the policy that covers them, which took your last coin.
    dice: [glass, glass, normal, normal, normal]
    items: [insurance]
    money: 0

  hall-of-mirrors:
    name: Hall of Mirrors
    description: A Wild, an Echo and a Mirror, but {params.rerolls} reroll fewer each round.
    dice: [wild, echo, mirror, normal, normal]
    money: 0
    params: { rerolls: 1 }
    rules:
      short-handed:
        when: round_start
        do:
          - add_rerolls: -params.rerolls

  small-change:
    name: Small Change
    description: Three Light Dice that match with ease, and a Feather to make it pay.
    dice: [light, light, light, normal, normal]
    items: [feather]
    money: 0

difficulties:
  easy:
    mode: table
    name: Easy
    description: Lower targets, and your first miss is forgiven.
    target_scale: 0.7
    rules:
      forgive:
        when: round_lost
        if: counter == 0 and not prevented
        do:
          - prevent
          - set_counter: 1

  normal:
    mode: table
    name: Normal
    description: One miss ends the run.

  hard:
    mode: table
    name: Hard
    description: Higher targets.
    target_scale: 1.3

  nightmare:
    mode: table
    name: Nightmare
    description: Far higher targets, and the house takes ${params.rake} after each round.
    target_scale: 1.6
    params: { rake: 1 }
    rules:
      rake:
        when: round_end
        do:
          - add_money: -params.rake
