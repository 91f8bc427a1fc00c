dice:
  # It has no description, so that a die which extends it gets a tooltip made from its own rules.
  normal:
    name: Normal Die
    color: black
    weights: [1, 1, 1, 1, 1, 1]
    max_upgrade: 3
    price: 8

  light:
    name: Light Die
    ability: Featherweight
    description: Lands only on its low faces.
    color: blue
    glow: "#99d9ff99"
    art: art/dice/light.svg
    surface: art/dice/surfaces/light.svg
    pip: art/dice/pips/light.svg
    roundness: 0.72
    weights: [1, 1, 1, 0, 0, 0]
    tags: [low]

  heavy:
    name: Heavy Die
    ability: Heavyweight
    description: Lands only on its high faces.
    color: blue
    glow: "#3340b399"
    art: art/dice/heavy.svg
    surface: art/dice/surfaces/heavy.svg
    pip: art/dice/pips/heavy.svg
    roundness: 0.1
    weights: [0, 0, 1, 1, 1, 1]
    tags: [high]

  glass:
    name: Glass Die
    ability: Fragile Fortune
    description: +{params.bonus + params.per_level * die.level} bonus. After each round, a {params.break_chance * 100}% chance to shatter into a Normal Die.
    color: red
    glow: "#ff4d4d33"
    art: art/dice/glass.svg
    surface: art/dice/surfaces/glass.svg
    pip: art/dice/pips/glass.svg
    roundness: 0.16
    weights: [1, 1, 1, 1, 1, 1]
    shop_weight: 1.5
    tags: [glass]
    params: { bonus: 10, per_level: 5, break_chance: 0.2 }
    rules:
      fortune:
        when: score
        do:
          - add_bonus: params.bonus + params.per_level * die.level
      fragile:
        when: round_end
        if: chance(params.break_chance)
        do:
          - shatter: normal

  odd:
    name: Odd Die
    ability: Odd Synergy
    description: +{params.bonus + params.per_level * die.level} bonus when it shows an odd face.
    color: green
    glow: "#33ff4d33"
    art: art/dice/odd.svg
    surface: art/dice/surfaces/odd.svg
    pip: art/dice/pips/odd.svg
    weights: [1, 1, 1, 1, 1, 1]
    tags: [parity]
    params: { bonus: 5, per_level: 3 }
    rules:
      synergy:
        when: score
        if: die.value % 2 == 1
        do:
          - add_bonus: params.bonus + params.per_level * die.level

  even:
    name: Even Die
    ability: Even Synergy
    description: +{params.bonus + params.per_level * die.level} bonus when it shows an even face.
    color: green
    glow: "#33ff4d33"
    art: art/dice/even.svg
    surface: art/dice/surfaces/even.svg
    pip: art/dice/pips/even.svg
    roundness: 0.22
    weights: [1, 1, 1, 1, 1, 1]
    tags: [parity]
    params: { bonus: 5, per_level: 3 }
    rules:
      synergy:
        when: score
        if: die.value % 2 == 0
        do:
          - add_bonus: params.bonus + params.per_level * die.level

  wild:
    name: Wild Die
    ability: Wild Card
    description: Each round, you choose its face.
    color: red
    glow: "#ffd60040"
    art: art/dice/wild.svg
    surface: art/dice/surfaces/wild.svg
    pip: art/dice/pips/wild.svg
    weights: [1, 1, 1, 1, 1, 1]
    shop_weight: 0.2
    tags: [tricks]
    rules:
      wild-card:
        when: round_start
        do: [allow_choice]

  mirror:
    name: Mirror Die
    ability: Reflection
    description: After it lands, it flips to its opposite face.
    color: blue
    glow: "#66ccff33"
    art: art/dice/mirror.svg
    surface: art/dice/surfaces/mirror.svg
    pip: art/dice/pips/mirror.svg
    roundness: 0.3
    weights: [1, 1, 1, 1, 1, 1]
    shop_weight: 0.7
    tags: [tricks]
    rules:
      reflect:
        when: roll
        do: [flip]

  echo:
    name: Echo Die
    ability: Echo
    description: After all dice land, it copies a random die that is not an Echo.
    color: blue
    glow: "#994dff40"
    art: art/dice/echo.svg
    surface: art/dice/surfaces/echo.svg
    pip: art/dice/pips/echo.svg
    roundness: 0.42
    weights: [1, 1, 1, 1, 1, 1]
    shop_weight: 0.7
    tags: [tricks, echo]
    rules:
      copy:
        when: settle
        do:
          - copy_face: { from: not die.has_tag('echo') }
