bosses:
  the-inverter:
    mode: table
    name: The Inverter
    description: Every die flips to its opposite face after it lands.
    art: art/bosses/the-inverter.svg
    color: "#5b3f9e"
    rules:
      invert:
        when: roll
        do:
          - flip

  the-silencer:
    mode: table
    name: The Silencer
    description: Your dice's abilities add nothing to the score.
    art: art/bosses/the-silencer.svg
    color: "#46526b"
    rules:
      hush:
        when: round_start
        do:
          - for_dice: { do: [silence] }

  the-warden:
    mode: table
    name: The Warden
    description: Locks {params.dice} of your dice at random after your first roll.
    art: art/bosses/the-warden.svg
    color: "#7a5230"
    params: { dice: 1 }
    rules:
      arrest:
        when: after_roll
        if: round.rolls == 1
        do:
          - for_dice: { count: params.dice, do: [lock] }

  the-collector:
    mode: table
    name: The Collector
    description: Each reroll costs you ${params.fee}.
    art: art/bosses/the-collector.svg
    color: "#7c7326"
    params: { fee: 2 }
    rules:
      fee:
        when: after_roll
        if: round.rolls > 1
        do:
          - add_money: -params.fee

  the-undertow:
    mode: table
    name: The Undertow
    description: Every six-sided die leans towards its low faces, whatever its weights.
    art: art/bosses/the-undertow.svg
    color: "#23607f"
    rules:
      drag:
        when: weigh
        do:
          - set_weights: [3, 3, 2, 2, 1, 1]

  the-miser:
    mode: table
    name: The Miser
    description: You have {params.rerolls} reroll fewer.
    art: art/bosses/the-miser.svg
    color: "#80452c"
    min_ante: 2
    params: { rerolls: 1 }
    rules:
      ration:
        when: round_start
        do:
          - add_rerolls: -params.rerolls

  the-viper:
    mode: table
    name: The Viper
    description: Locks every die that lands on a {params.face}.
    art: art/bosses/the-viper.svg
    color: "#4c6b24"
    min_ante: 2
    params: { face: 2 }
    rules:
      bite:
        when: settle
        if: die.value == params.face
        do:
          - lock

  the-wall:
    mode: table
    name: The Wall
    description: "No tricks: only a far higher target."
    art: art/bosses/the-wall.svg
    color: "#6e4a48"
    min_ante: 2
    target_scale: 1.5

  the-critic:
    mode: table
    name: The Critic
    description: ×{params.factor} if you score the same hand as in the round before.
    art: art/bosses/the-critic.svg
    color: "#8a3566"
    min_ante: 3
    params: { factor: 0.5 }
    rules:
      seen-it:
        when: score
        if: hand.repeated
        do:
          - multiply: params.factor

  the-purist:
    mode: table
    name: The Purist
    description: ×{params.factor} for each die that is not part of the hand.
    art: art/bosses/the-purist.svg
    color: "#2f6a6a"
    min_ante: 3
    params: { factor: 0.8 }
    rules:
      waste:
        when: score_die
        if: not die.in_hand
        do:
          - multiply: params.factor

  the-house:
    mode: table
    name: The House
    description: A higher target, and each reroll locks one more of your loose dice.
    art: art/bosses/the-house.svg
    color: "#8c2233"
    target_scale: 1.2
    weight: 0
    rules:
      close-in:
        when: after_roll
        if: round.rolls > 1
        do:
          - for_dice: { where: not die.locked, count: 1, do: [lock] }
