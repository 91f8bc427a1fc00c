games:
  pig:
    mode: pig
    name: Pig
    description: Roll to fill the pot, hold to keep it, and lose it all on a one.
    target: 100
    turns: 10

omens:
  fortune:
    mode: pig
    name: Fortune
    rules:
      gain:
        when: roll
        do:
          - add_to_pot: face
  ruin:
    mode: pig
    name: Ruin
    params: { face: 1 }
    rules:
      lose-all:
        when: roll
        if: face == params.face
        do: [bust]
