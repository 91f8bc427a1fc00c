tests:
  leg-up:
    scene: { consumables: [leg-up] }
    steps:
      - roll: [3, 6, 1, 2, 4]
      - use: { action: raise, targets: first(dice) }
      - expect: face(1) == 3 + 1
      - expect: count(consumables) == 0

  trapdoor:
    scene: { consumables: [trapdoor] }
    steps:
      - roll: [3, 6, 1, 2, 4]
      - use: { action: drop, targets: first(dice) }
      - expect: face(1) == 3 - 1
      - expect: count(consumables) == 0

  somersault:
    scene: { consumables: [somersault] }
    steps:
      - roll: [1, 1, 6, 6, 6]
      - use: { action: tumble, targets: "take(dice, 2)" }
      - expect: pool.sum == 30

  carbon-paper:
    scene: { consumables: [carbon-paper] }
    steps:
      - roll: [6, 1, 2, 3, 4]
      - use: { action: trace, targets: "take(dice, 2)" }
      - expect: face(2) == 6

  second-wind:
    scene: { consumables: [second-wind] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - use: breathe
      - expect: rerolls == 3 + 2

  blank-cheque:
    scene: { consumables: [blank-cheque] }
    steps:
      - roll: [1, 6, 6, 6, 6]
      - use: { action: sign, targets: first(dice) }
      - send: { type: choose, die: 0, face: 6 }
      - expect: pool.sum == 30

  updraught:
    scene: { consumables: [updraught] }
    steps:
      - use: rise
      - send: roll
      - expect: lowest(dice, it.value) >= 4
      - expect: run.stacks('rising') == 0

  sinker:
    scene: { consumables: [sinker] }
    steps:
      - use: sink
      - send: roll
      - expect: highest(dice, it.value) <= 3
      - expect: run.stacks('sinking') == 0

  stunt-double:
    scene: { consumables: [stunt-double] }
    steps:
      - roll: [6, 6, 6, 6, 6]
      - use: { action: double, targets: first(dice) }
      - send: score
      - expect: scored.hand == 'six-of-a-kind'
      - expect: count(dice) == 5

  sweet-talk:
    scene: { consumables: [sweet-talk] }
    steps:
      - roll: [6, 6, 6, 6, 6]
      - use: flatter
      - expect: target == round(72 * (1 - 0.3))

  hush-money:
    scene: { consumables: [hush-money], boss: the-viper }
    steps:
      - roll: [2, 2, 1, 3, 4]
      - expect: count(dice, it.seized) == 2
      - use: hush
      - roll: [2, 2, 1, 3, 4]
      - expect: count(dice, it.seized) == 0

  chisel:
    scene: { consumables: [chisel] }
    steps:
      - use: { action: carve, targets: first(dice) }
      - expect: first(first(dice).faces).value == 6

  fretsaw:
    scene: { consumables: [fretsaw] }
    steps:
      - use: { action: shave, targets: first(dice) }
      - expect: last(first(dice).faces).value == 1

  lead-shot:
    scene: { consumables: [lead-shot] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - use: { action: load, targets: first(dice) }
      - expect: last(first(dice).faces).weight == 3

  drill:
    scene: { consumables: [drill] }
    steps:
      - roll: [1, 6, 6, 2, 4]
      - use: { action: bore, targets: first(dice) }
      - expect: first(first(dice).faces).weight == 0

  sun-stencil:
    scene: { consumables: [sun-stencil] }
    steps:
      - use: { action: paint, targets: first(dice) }
      - expect: sum(first(dice).faces, it.value) == 2 * (2 + 4 + 6)

  moon-stencil:
    scene: { consumables: [moon-stencil] }
    steps:
      - use: { action: paint, targets: first(dice) }
      - expect: sum(first(dice).faces, it.value) == 2 * (1 + 3 + 5)

  yeast:
    scene: { consumables: [yeast] }
    steps:
      - use: { action: prove, targets: first(dice) }
      - expect: sum(first(dice).faces, it.value) == 21 + 6 * 1

  kiln:
    scene: { consumables: [kiln] }
    steps:
      - use: { action: fire, targets: "take(dice, 2)" }
      - expect: pool.tagged('glass') == 2

  whetstone:
    scene: { consumables: [whetstone], dice: [odd, glass] }
    steps:
      - use: hone
      - expect: sum(dice, it.level) == 2

  quicksilver:
    scene: { consumables: [quicksilver] }
    steps:
      - use: { action: dip, targets: first(dice) }
      - expect: pool.tagged('tricks') == 1

  plaster-cast:
    scene: { consumables: [plaster-cast], dice: [odd] }
    steps:
      - do: [upgrade_die: dice]
      - use: { action: mould, targets: "take(dice, 2)" }
      - expect: count(dice, it.id == 'odd' and it.level == 1) == 2
      - expect: count(dice) == 5

  dividend:
    scene: { consumables: [dividend], money: 0 }
    steps:
      - do: [add_money: 2 * 3]
      - use: cash
      - expect: money == 2 * 3 + 3 + 2

  crib-sheet:
    scene: { consumables: [crib-sheet] }
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 1, 2, 4]
      - use: revise
      - expect: first(hands, it.id == 'pair').level == 2

  lucky-dip:
    scene: { consumables: [lucky-dip] }
    steps:
      - use: dip
      - expect: count(items) == 1

  change-of-shift:
    scene: { consumables: [change-of-shift] }
    steps:
      - do: [create: { id: the-warden }]
      - use: swap
      - expect: boss.id != 'the-warden'

  gold-leaf:
    scene: { consumables: [gold-leaf], items: [insurance] }
    steps:
      - use: { action: gild, targets: first(items) }
      - expect: count(first(items).modifiers) == 1

  solvent:
    scene: { consumables: [solvent], items: [insurance] }
    steps:
      - do: [attach: { id: welded, to: items }]
      - use: { action: dissolve, targets: first(items) }
      - expect: first(items).stacks('welded') == 0

  coin-wax:
    scene: { consumables: [coin-wax], money: 0 }
    steps:
      - use: { action: seal, targets: first(dice) }
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 2

  ember-wax:
    scene: { consumables: [ember-wax], money: 0 }
    steps:
      - use: { action: seal, targets: first(dice) }
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 3

  twin-wax:
    scene: { consumables: [twin-wax], money: 0 }
    steps:
      - use: { action: seal, targets: first(dice) }
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 22 + 6

  moss-wax:
    scene: { consumables: [moss-wax], money: 0 }
    steps:
      - use: { action: seal, targets: first(dice) }
      - score: [1, 6, 6, 2, 4]
      - expect: scored.multiplier == 2 * 1.6

  sage-wax:
    scene: { consumables: [sage-wax], money: 0 }
    steps:
      - use: { action: seal, targets: first(dice) }
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: sum(hands, it.level) == 1

  coin-seal:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: coin-seal, to: first(dice) }]
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 2

  ember-seal:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: ember-seal, to: first(dice) }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 3

  twin-seal:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: twin-seal, to: first(dice) }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 22 + 6

  moss-seal:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: moss-seal, to: first(dice) }]
      - score: [1, 6, 6, 2, 4]
      - expect: scored.multiplier == 2 * 1.6

  sage-seal:
    scene: { money: 0 }
    steps:
      - do: [attach: { id: sage-seal, to: first(dice) }]
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: sum(hands, it.level) == 1

  a-shattered-die-loses-its-seal:
    scene: { dice: [glass] }
    steps:
      - do:
          [
            attach: { id: coin-seal, to: "take(dice, 2)" },
            for_dice: { in: first(dice), do: [shatter: normal] },
          ]
      - expect: count(dice, it.stacks('coin-seal') > 0) == 1
