# An edition acts right after its item. The game puts them on wares.
modifiers:
  enamelled:
    name: Enamelled
    description: +{params.bonus} bonus.
    art: art/marks/enamelled.svg
    color: "#5fb6e8"
    tags: [edition]
    params: { bonus: 25, markup: 2 }
    modifies:
      price: { add: params.markup }
    rules:
      shine:
        when: score
        do:
          - add_bonus: params.bonus

  neon:
    name: Neon
    description: +{params.multiplier} multiplier.
    art: art/marks/neon.svg
    color: "#ff5fb0"
    tags: [edition]
    params: { multiplier: 3, markup: 3 }
    modifies:
      price: { add: params.markup }
    rules:
      shine:
        when: score
        do:
          - add_multiplier: params.multiplier

  starlit:
    name: Starlit
    description: ×{params.factor}.
    art: art/marks/starlit.svg
    color: "#b48cff"
    tags: [edition]
    params: { factor: 1.35, markup: 5 }
    modifies:
      price: { add: params.markup }
    rules:
      shine:
        when: score
        do:
          - multiply: params.factor

  minted:
    name: Minted
    description: Pays ${params.money} after each round.
    art: art/marks/minted.svg
    color: "#f0c040"
    tags: [edition]
    params: { money: 2, markup: 3 }
    modifies:
      price: { add: params.markup }
    rules:
      shine:
        when: round_end
        do:
          - add_money: params.money

variables:
  shine: { description: How many times as often an item for sale has an edition., start: 1 }
