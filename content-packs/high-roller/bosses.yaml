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

  the-auditor:
    mode: table
    name: The Auditor
    description: Each die in the hand costs you ${params.fee}.
    art: art/bosses/the-auditor.svg
    color: "#5f6a2a"
    params: { fee: 1 }
    rules:
      levy:
        when: after_score
        do:
          - add_money: -params.fee * hand.size

  the-snob:
    mode: table
    name: The Snob
    description: ×{params.factor} for each die that shows {params.most} or less.
    art: art/bosses/the-snob.svg
    color: "#6d4a7a"
    params: { factor: 0.85, most: 2 }
    rules:
      sniff:
        when: score_die
        if: die.value <= params.most
        do:
          - multiply: params.factor

  the-leveller:
    mode: table
    name: The Leveller
    description: ×{params.factor} for each die that shows {params.least} or more.
    art: art/bosses/the-leveller.svg
    color: "#7a6226"
    min_ante: 2
    params: { factor: 0.88, least: 5 }
    rules:
      flatten:
        when: score_die
        if: die.value >= params.least
        do:
          - multiply: params.factor

  the-timekeeper:
    mode: table
    name: The Timekeeper
    description: Each reroll adds {params.rise%} to the target.
    art: art/bosses/the-timekeeper.svg
    color: "#2f5f86"
    min_ante: 2
    params: { rise: 0.1 }
    modifies:
      target: { multiply: 1 + params.rise * counter }
    rules:
      tick:
        when: after_roll
        if: round.rolls > 1
        do:
          - set_counter: counter + 1

  the-veil:
    mode: table
    name: The Veil
    description: "{params.dice} dice land face down on your first roll."
    art: art/bosses/the-veil.svg
    color: "#3d3f5c"
    min_ante: 2
    params: { dice: 2 }
    rules:
      shroud:
        when: after_roll
        if: round.rolls == 1
        do:
          - for_dice: { count: params.dice, do: [hide] }

  the-doorman:
    mode: table
    name: The Doorman
    description: You can lock no more than {params.dice} dice.
    art: art/bosses/the-doorman.svg
    color: "#7d3030"
    min_ante: 2
    params: { dice: 3 }
    rules:
      bar:
        when: before_lock
        if: count(dice, it.locked) >= params.dice
        do:
          - announce: The Doorman lets you lock no more dice.
          - prevent

  the-poltergeist:
    mode: table
    name: The Poltergeist
    description: After each reroll, it throws again {params.dice} loose dice that match another.
    art: art/bosses/the-poltergeist.svg
    color: "#4a6f78"
    min_ante: 2
    params: { dice: 2 }
    rules:
      rattle:
        when: after_roll
        if: round.rolls > 1
        do:
          - for_dice:
              { where: not die.locked and pool.showing(die.value) > 1, count: params.dice, do: [throw] }

  the-landlord:
    mode: table
    name: The Landlord
    description: ×{params.factor} if you have no rerolls left.
    art: art/bosses/the-landlord.svg
    color: "#6b5138"
    min_ante: 2
    params: { factor: 0.6 }
    rules:
      evict:
        when: score
        if: rerolls == 0
        do:
          - multiply: params.factor

  the-skimmer:
    mode: table
    name: The Skimmer
    description: Takes {params.share%} of your bonus, once all else has scored.
    art: art/bosses/the-skimmer.svg
    color: "#2f6f55"
    min_ante: 3
    params: { share: 0.6 }
    rules:
      skim:
        when: after_score
        if: score.bonus > 0
        do:
          - set_score: { bonus: floor(score.bonus * (1 - params.share)) }

  the-bookie:
    mode: table
    name: The Bookie
    description: ×{params.factor} on any hand that you have scored as often as your favourite.
    art: art/bosses/the-bookie.svg
    color: "#8a4a22"
    min_ante: 3
    params: { factor: 0.65 }
    rules:
      shorten:
        when: score
        if: hand.plays > 0 and hand.plays == highest(hands, it.plays)
        do:
          - multiply: params.factor

  the-bouncer:
    mode: table
    name: The Bouncer
    description: Your leftmost item is switched off.
    art: art/bosses/the-bouncer.svg
    color: "#5a2f4f"
    min_ante: 3
    modifies:
      triggers: { set: 0, if: it == first(items) }

  the-juggler:
    mode: table
    name: The Juggler
    description: Your items act in reverse order, and you cannot move them.
    art: art/bosses/the-juggler.svg
    color: "#8a3a78"
    min_ante: 3
    rules:
      toss:
        when: round_start
        do:
          - move: { piece: items, to: 1 }
      hold:
        when: before_move
        if: piece.kind == 'items'
        do:
          - announce: The Juggler has your items in the air.
          - prevent
      catch:
        when: round_end
        do:
          - move: { piece: items, to: 1 }
