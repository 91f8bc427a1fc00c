difficulties:
  easy:
    mode: table
    name: Easy
    description: Lower targets, and your first miss is forgiven.
    target_scale: 0.7
    rules:
      forgive:
        when: round_lost
        if: counter == 0 and not prevented
        do:
          - prevent
          - set_counter: 1

  normal:
    mode: table
    name: Normal
    description: One miss ends the run.

  hard:
    mode: table
    name: Hard
    description: Higher targets.
    target_scale: 1.3

  nightmare:
    mode: table
    name: Nightmare
    description: Far higher targets, and the house takes ${params.rake} after each round.
    target_scale: 1.6
    params: { rake: 1 }
    rules:
      rake:
        when: round_end
        do:
          - add_money: -params.rake
