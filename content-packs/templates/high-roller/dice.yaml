# A file lists kinds, then ids, then definitions. A new die turns up in the shop by itself.
dice:
  lucky:
    extends: high-roller:normal
    name: Lucky Die
    color: green
    weights: [1, 1, 1, 1, 1, 5]
    params: { bonus: 7 }
    rules:
      sixes:
        when: score
        if: die.value == 6
        do:
          - add_bonus: params.bonus + 2 * die.level
