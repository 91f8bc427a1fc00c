games:
  high-roller:
    mode: table
    name: High Roller
    description: Roll, lock and reroll to beat a rising target. Spend your winnings on stranger dice, and break the bank.
    art: art/cover.svg
    starting_set: classic
    difficulty: normal
    plain_die: normal
    min_dice: 5
    max_dice: 7
    max_items: 5
    rerolls: 3
    targets: [72, 180, 440, 1050, 2400, 5200, 11000, 22000]
    endless_scale: (2 + (ante - 8) / 2) ^ (ante - 8)
    rounds:
      - { name: Opening Bet, target_scale: 1, prize: 3 }
      - { name: Raise, target_scale: 1.25, prize: 4 }
      - { name: Showdown, target_scale: 1.5, prize: 6, boss: true }
    final_boss: the-house
    params: { interest_step: 5, interest_cap: 5, doubling_pay: 2, doubling_cap: 3 }
    # The first rounds bring the systems in one at a time. A shop belongs to the round that comes after it.
    modifies:
      shop_consumables: { set: 0, if: round.number < 3 }
    rules:
      editions:
        when: stock
        if: piece.kind == 'items' and ante >= 2 and chance(0.07 * vars.shine)
        do:
          - attach: { from: "where(catalog.modifiers, it.has_tag('edition'))", to: piece }
      skip-rewards:
        when: round_start
        if: ante >= 2 and not round.boss
        do:
          - attach: { from: "where(catalog.modifiers, it.has_tag('skip'))", to: run, for: { rounds: 1 } }
    payouts:
      prize: { name: Prize, amount: round.prize }
      overkill:
        name: Overkill
        description: ${params.doubling_pay} for each doubling of the target, up to ${params.doubling_pay * params.doubling_cap}
        amount: params.doubling_pay * count(range(1, params.doubling_cap), round.score >= round.target * 2 ^ it)
      spare-rerolls:
        { name: Unused rerolls, description: "${vars.thrift} each", amount: rerolls * vars.thrift }
      retainer: { name: Retainer, amount: vars.wage }
      interest:
        name: Interest
        description: $1 for each ${params.interest_step} that you hold, up to ${params.interest_cap + vars.vault}
        amount: min(params.interest_cap + vars.vault, money / params.interest_step)
    shop:
      items: 3
      dice: 2
      hands: 2
      consumables: 2
      shelves:
        packs:
          name: Pack
          description: A pack opens as you buy it, and you pick from what is inside.
          from: where(catalog.choices, it.has_tag('pack'))
          count: if(round.number >= 4, 1, 0)
        upgrades:
          name: Upgrade
          description: An upgrade takes no slot, and lasts for the rest of the run.
          from: where(catalog.choices, it.has_tag('upgrade'))
          count: if(round.number >= 5, 1, 0)
      die_level: (ante - 1) / 3 + 1d4 / 4 - 0.25
      level_price: 4
      slot_price: 15 + 10 * max(0, pool.size - 5)
      reroll_price: 2 + shop.rerolls
      sell_share: 0.5
    progress:
      daily: true
      collection:
        dice: Dice
        items: Items
        consumables: Consumables
        choices: Packs and upgrades
        modifiers: Editions, seals and rewards
        bosses: Bosses
      bests:
        score: { name: Best score, value: best_score }
        money: { name: Most money, value: money }
        upgrades: { name: Most upgrades on a hand, value: "highest(hands, it.level)" }
    sounds:
      roll: { zzfx: [0.5, 0.3, 520, 0, 0.005, 0.03, 1, 2, 0, 0, 0, 0, 0, 6], notes: x x . x x, tempo: 380 }
      land: { zzfx: [0.7, 0.2, 310, 0, 0.004, 0.045, 1, 2, -18, 0, 0, 0, 0, 1.5] }
      lock: { zzfx: [0.5, 0.02, 760, 0, 0.008, 0.04, 1, 1.5] }
      turn: { zzfx: [0.45, 0.02, 420, 0.01, 0.04, 0.1, 0, 1, 14] }
      boss: { zzfx: [0.7, 0, 98, 0.01, 0.12, 0.35, 2, 1, -0.4] }
      bonus: { zzfx: [0.5, 0, 392, 0, 0.02, 0.13, 1, 1] }
      multiply: { zzfx: [0.6, 0, 262, 0, 0.05, 0.2, 2, 0.6, 0, 0, 131, 0.04] }
      money: { zzfx: [0.35, 0.01, 1319, 0, 0.03, 0.18, 1, 1.5, 0, 0, 440, 0.05] }
      pass: { zzfx: [0.5, 0, 523, 0, 0.05, 0.3, 1, 1], notes: C5 E5 G5 C6+E5, tempo: 210 }
      miss: { zzfx: [0.5, 0, 220, 0.01, 0.14, 0.35, 2, 1], notes: G3 F#3 F3 E3+E2, tempo: 62 }
      shatter: { zzfx: [0.7, 0.1, 2100, 0, 0.04, 0.4, 4, 2, 0, 0, 0, 0, 0, 0.4, 0, 0, 0.04] }
      victory:
        zzfx: [0.5, 0, 523, 0, 0.1, 0.5, 1, 1]
        notes: G4 C5 E5 G5 . E5 G5+C6+E6
        tempo: 110
    music:
      table:
        tempo: 92
        tracks:
          bass:
            zzfx: [0.38, 0, 110, 0.01, 0.12, 0.3, 0, 1.3]
            notes: >-
              D2 . . . F2 . . . A2 . . . Ab2 . . . | G2 . . . B2 . . . D3 . . B2 G2 . . . |
              C3 . . . G2 . . . E2 . . . G2 . . . | A2 . . . E2 . . . C#2 . . E2 A2 . . .
          keys:
            zzfx: [0.24, 0, 440, 0.01, 0.1, 0.7, 0, 1.2]
            notes: >-
              F3+A3+C4+E4 . . . . . . F3+A3+C4 . . . . . . . . | F3+A3+B3+E4 . . . . . . . . . . F3+B3+D4 . . . . |
              E3+G3+B3+D4 . . . . . . E3+G3+B3 . . . . . . . . | G3+Bb3+C#4+F4 . . . . . . . . . . G3+C#4+E4 . . . .
          brush:
            zzfx: [0.05, 0, 5000, 0, 0.005, 0.06, 4, 1]
            notes: x . . . x . . x
      boss:
        tempo: 112
        tracks:
          bass:
            zzfx: [0.4, 0, 110, 0.005, 0.06, 0.2, 1, 1.5]
            notes: D2 . . D2 . . D2 . F2 . . E2 . . Eb2 . | D2 . . D2 . . D2 . Ab2 . . G2 . . F2 .
          keys:
            zzfx: [0.2, 0, 440, 0.05, 0.3, 0.9, 0, 1.2]
            notes: D4+F4+A4 . . . . . . . . . . . . . . . | D4+F4+Ab4 . . . . . . . . . . . C#4+E4 . . .
          brush:
            zzfx: [0.05, 0, 5000, 0, 0.005, 0.05, 4, 1]
            notes: x . x x
