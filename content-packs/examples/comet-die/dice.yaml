dice:
  comet:
    name: Comet Die
    ability: Long Orbit
    description: Eight sides. On an 8, +{params.bonus + counter} bonus, and {params.growth + die.level} more next time.
    color: "#27407a"
    glow: "#9fd8ff66"
    art: art/comet.svg
    faces: [1, 2, 3, 4, 5, 6, 7, 8]
    price: 9
    tags: [high]
    params: { bonus: 16, growth: 4 }
    rules:
      # Each die has a `counter` of its own, which lasts the run.
      perihelion:
        when: score
        if: die.value == 8
        do:
          - add_bonus: params.bonus + counter
          - set_counter: counter + params.growth + die.level

starting_sets:
  stargazer:
    name: Stargazer
    description: A Comet Die from the first round, and no money.
    dice: [comet, normal, normal, normal, normal]
    money: 0
