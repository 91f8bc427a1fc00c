patches:
  - kind: dice
    id: high-roller:glass
    multiply: { params.break_chance: 0.5 }

  - kind: starting_sets
    id: high-roller:classic
    add: { money: 3 }
    set:
      dice.0: heavy
      description: A Heavy Die, four honest ones and some pocket money.
    append: { items: insurance }
