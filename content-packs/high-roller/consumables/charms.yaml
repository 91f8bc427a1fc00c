# Charms bend one roll or one round.
consumables:
  charm:
    abstract: true
    color: "#2b8c9e"
    tags: [charm]

  leg-up:
    extends: charm
    name: Leg Up
    description: Turn a loose die up by {params.step}, if it has that face.
    art: art/consumables/leg-up.svg
    rarity: common
    price: 3
    params: { step: 1 }
    actions:
      raise:
        if: phase == 'rolled'
        from: where(one in dice, not one.locked and not one.hidden and any(one.faces, it.value == one.value + params.step))
        do:
          - for_dice: { in: targets, do: [set_face: die.value + params.step] }

  trapdoor:
    extends: charm
    name: Trapdoor
    description: Turn a loose die down by {params.step}, if it has that face.
    art: art/consumables/trapdoor.svg
    rarity: common
    price: 3
    params: { step: 1 }
    actions:
      drop:
        if: phase == 'rolled'
        from: where(one in dice, not one.locked and not one.hidden and any(one.faces, it.value == one.value - params.step))
        do:
          - for_dice: { in: targets, do: [set_face: die.value - params.step] }

  somersault:
    extends: charm
    name: Somersault
    description: Flip up to {params.dice} loose dice to their opposite faces.
    art: art/consumables/somersault.svg
    rarity: common
    price: 3
    params: { dice: 3 }
    actions:
      tumble:
        if: phase == 'rolled'
        from: where(dice, not it.locked)
        count: params.dice
        least: 1
        do:
          - flip: targets

  carbon-paper:
    extends: charm
    name: Carbon Paper
    description: Pick two dice. The second turns to the number that the first shows.
    art: art/consumables/carbon-paper.svg
    rarity: uncommon
    price: 4
    actions:
      trace:
        if: phase == 'rolled'
        from: where(dice, not it.seized and not it.hidden)
        count: 2
        do:
          - unlock: last(targets)
          - for_dice: { in: last(targets), do: [set_face: first(targets).value] }

  second-wind:
    extends: charm
    name: Second Wind
    description: +{params.rerolls} rerolls this round.
    art: art/consumables/second-wind.svg
    rarity: common
    price: 3
    params: { rerolls: 2 }
    actions:
      breathe:
        if: phase == 'rolled'
        do:
          - add_rerolls: params.rerolls

  blank-cheque:
    extends: charm
    name: Blank Cheque
    description: Choose the face of a loose die, for the rest of the round.
    art: art/consumables/blank-cheque.svg
    rarity: uncommon
    price: 5
    actions:
      sign:
        if: phase == 'rolled'
        from: where(dice, not it.locked and not it.choosable)
        do:
          - allow_choice: targets

  updraught:
    extends: charm
    name: Updraught
    description: On your next roll, six-sided dice land only on their three high faces.
    art: art/consumables/updraught.svg
    rarity: common
    price: 3
    actions:
      rise:
        if: phase == 'ready' or phase == 'rolled' and rerolls > 0
        do:
          - attach: { id: rising, to: run, for: { rolls: 1 } }

  sinker:
    extends: charm
    name: Sinker
    description: On your next roll, six-sided dice land only on their three low faces.
    art: art/consumables/sinker.svg
    rarity: common
    price: 3
    actions:
      sink:
        if: phase == 'ready' or phase == 'rolled' and rerolls > 0
        do:
          - attach: { id: sinking, to: run, for: { rolls: 1 } }

  stunt-double:
    extends: charm
    name: Stunt Double
    description: A twin of one die joins you for this round, if your pool has room.
    art: art/consumables/stunt-double.svg
    rarity: uncommon
    price: 4
    actions:
      double:
        if: phase == 'rolled' and count(dice) < slots.dice
        from: dice
        do:
          - copy: { piece: targets, beside: targets, for: { rounds: 1 } }

  sweet-talk:
    extends: charm
    name: Sweet Talk
    description: This round's target is {params.cut%} lower.
    art: art/consumables/sweet-talk.svg
    rarity: uncommon
    price: 5
    params: { cut: 0.3 }
    actions:
      flatter:
        if: phase == 'rolled'
        do:
          - modify: { stat: target, multiply: 1 - params.cut, for: { rounds: 1 } }

  hush-money:
    extends: charm
    name: Hush Money
    description: Switches the boss off for the rest of its round, and frees the dice that it has locked.
    art: art/consumables/hush-money.svg
    rarity: uncommon
    price: 5
    actions:
      hush:
        if: round.boss
        do:
          - modify: { stat: triggers, multiply: 0, of: boss, for: { rounds: 1 } }
          - unlock: where(dice, it.seized)

modifiers:
  rising:
    name: Rising
    description: On your next roll, six-sided dice land only on their three high faces.
    art: art/consumables/updraught.svg
    color: "#2b8c9e"
    rules:
      lean:
        when: weigh
        do:
          - set_weights: [0, 0, 0, 1, 1, 1]

  sinking:
    name: Sinking
    description: On your next roll, six-sided dice land only on their three low faces.
    art: art/consumables/sinker.svg
    color: "#2b8c9e"
    rules:
      lean:
        when: weigh
        do:
          - set_weights: [1, 1, 1, 0, 0, 0]
