# Upgrades a hand when used, and multiplies while held: consumables have rules too.
consumables:
  pair-primer:
    name: Pair Primer
    description: Use it to upgrade Pair. While you hold it, ×1.5 on a Pair.
    actions:
      study:
        do: [upgrade_hand: { of: "first(hands, it.id == 'pair')" }]
    rules:
      consult: { when: score, if: hand.id == 'pair', do: [multiply: 1.5] }

tests:
  pair-primer:
    scene: { consumables: [pair-primer] }
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 3
      - use: study
      - expect: first(hands, it.id == 'pair').level == 1
