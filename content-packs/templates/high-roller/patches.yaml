# A patch changes another pack's content without copying it.
patches:
  - kind: dice
    id: high-roller:heavy
    add: { price: -1 }
