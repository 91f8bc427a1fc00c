starting_sets:
  classic:
    name: Classic
    description: Five honest dice and a little pocket money.
    dice: [normal, normal, normal, normal, normal]
    money: 5

  glassworks:
    name: Glassworks
    description: Two Glass Dice and the policy that covers them, which took your last coin.
    dice: [glass, glass, normal, normal, normal]
    items: [insurance]
    money: 0

  hall-of-mirrors:
    name: Hall of Mirrors
    description: A Wild, an Echo and a Mirror, but {params.rerolls} reroll fewer each round.
    dice: [wild, echo, mirror, normal, normal]
    money: 0
    params: { rerolls: 1 }
    rules:
      short-handed:
        when: round_start
        do:
          - add_rerolls: -params.rerolls

  small-change:
    name: Small Change
    description: Three Light Dice that match with ease, and a Feather to make it pay.
    dice: [light, light, light, normal, normal]
    items: [feather]
    money: 0
