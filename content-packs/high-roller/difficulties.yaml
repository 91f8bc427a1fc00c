difficulties:
  easy:
    mode: table
    name: Easy
    description: Lower targets, and your first miss is forgiven.
    color: "#3f9e5a"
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
    color: "#3a6fc4"

  hard:
    mode: table
    name: Hard
    description: Higher targets.
    color: "#c4452f"
    target_scale: 1.3

  nightmare:
    mode: table
    name: Nightmare
    description: Far higher targets, and the house takes ${params.rake} after each round.
    color: "#4a2a6b"
    target_scale: 1.6
    params: { rake: 1 }
    rules:
      rake:
        when: round_end
        do:
          - add_money: -params.rake
