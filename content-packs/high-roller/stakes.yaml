# Each stake `extends` the one before, so it has all of its rules. `climb` makes the targets grow faster.
difficulties:
  tin-stake:
    mode: table
    name: Tin Stake
    description: Targets climb {params.climb%} an ante, on top of their usual rise.
    group: Stakes
    color: "#a9b4bd"
    params: { climb: 0.05 }
    modifies:
      target: { multiply: (1 + params.climb) ^ (ante - 1) }

  copper-stake:
    extends: tin-stake
    name: Copper Stake
    description: All of the Tin Stake, and unused rerolls pay nothing. Targets climb {params.climb%} an ante.
    color: "#c9784a"
    params: { climb: 0.06 }
    rules:
      no-thrift:
        when: run_start
        do:
          - set: { thrift: 0 }

  brass-stake:
    extends: copper-stake
    name: Brass Stake
    description: All of the Copper Stake, and items for sale have a {params.welded%} chance to be Welded, so that you cannot sell them. Targets climb {params.climb%} an ante.
    color: "#c9a94a"
    params: { climb: 0.08, welded: 0.25 }
    rules:
      welded:
        when: stock
        if: piece.kind == 'items' and not any(piece.modifiers, it.has_tag('burden')) and chance(params.welded)
        do:
          - attach: { id: welded, to: piece }

  silver-stake:
    extends: brass-stake
    name: Silver Stake
    description: All of the Brass Stake, and new offers cost ${params.markup} more. Targets climb {params.climb%} an ante.
    color: "#d5dde6"
    params: { climb: 0.11, markup: 2 }
    modifies:
      reroll_price: { add: params.markup }

  gold-stake:
    extends: silver-stake
    name: Gold Stake
    description: All of the Silver Stake, and other items have a {params.flimsy%} chance to be Flimsy, and fall apart. Targets climb {params.climb%} an ante.
    color: "#f2c744"
    params: { climb: 0.17, flimsy: 0.25 }
    rules:
      flimsy:
        when: stock
        if: piece.kind == 'items' and not any(piece.modifiers, it.has_tag('burden')) and chance(params.flimsy)
        do:
          - attach: { id: flimsy, to: piece }

  jade-stake:
    extends: gold-stake
    name: Jade Stake
    description: All of the Gold Stake, and the most that interest pays is ${params.interest} less. Targets climb {params.climb%} an ante.
    color: "#4fbf8b"
    params: { climb: 0.24, interest: 2 }
    rules:
      low-interest:
        when: run_start
        do:
          - add: { vault: -params.interest }

  ruby-stake:
    extends: jade-stake
    name: Ruby Stake
    description: All of the Jade Stake, and other items have a {params.leased%} chance to be Leased, at a fee each round. Targets climb {params.climb%} an ante.
    color: "#e0485f"
    params: { climb: 0.33, leased: 0.3 }
    rules:
      leased:
        when: stock
        if: piece.kind == 'items' and not any(piece.modifiers, it.has_tag('burden')) and chance(params.leased)
        do:
          - attach: { id: leased, to: piece }

  diamond-stake:
    extends: ruby-stake
    name: Diamond Stake
    description: All of the Ruby Stake, and you have {params.rerolls} reroll fewer against bosses. Targets climb {params.climb%} an ante.
    color: "#9fe8ff"
    params: { climb: 0.45, rerolls: 1 }
    modifies:
      rerolls: { add: -params.rerolls, if: round.boss }

modifiers:
  welded:
    name: Welded
    description: It cannot be sold or traded in.
    art: art/marks/welded.svg
    color: "#6b7480"
    tags: [burden]
    rules:
      stay:
        when: before_sell
        if: piece == self
        do:
          - announce: That item is welded in place.
          - prevent

  flimsy:
    name: Flimsy
    description: "It falls apart after {params.rounds} rounds. Rounds left: {params.rounds - vars.wear}."
    art: art/marks/flimsy.svg
    color: "#a8794a"
    tags: [burden]
    params: { rounds: 6 }
    rules:
      wear:
        when: round_end
        do:
          - add: { wear: 1 }
          - if: { test: vars.wear >= params.rounds, do: [destroy] }

  leased:
    name: Leased
    description: It costs ${params.off} less to buy, and ${params.fee} after each round.
    art: art/marks/leased.svg
    color: "#b04a4a"
    tags: [burden]
    params: { off: 2, fee: 1 }
    modifies:
      price: { add: -params.off }
    rules:
      fee:
        when: round_end
        do:
          - add_money: -params.fee

variables:
  thrift: { description: What each unused reroll pays., start: 1 }
  wear: { description: The rounds that a Flimsy item has been held., of: piece }
