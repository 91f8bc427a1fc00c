# Any variable can be a currency. With a name, it shows on the HUD.
variables:
  coins: { name: Coins }

artifacts:
  merchants-bell:
    name: Merchant's Bell
    description: Kills pay a coin, and a shop opens between waves.
    rules:
      earn: { when: kill, do: [add: { coins: 1 }] }
      trade:
        when: wave
        if: wave > 1
        do:
          - offer: { shop: true, where: it.has_tag('ware'), currency: coins, reroll_price: 1 + rerolled }

choices:
  bandage: { name: Bandage, description: Heals half., tags: [ware], price: 5, do: [heal: { share: 0.5 }] }
  recruit:
    { name: Recruit, description: A squire joins you., tags: [ware], price: 12, do: [create: { id: squire }] }

tests:
  shop:
    scene: { cards: [merchants-bell] }
    steps:
      - quiet
      - do: [set: { coins: 15 }]
      - seconds: 30 # time stops once the shop is open
      - pick: recruit
      - pick: { option: bandage, refused: true }
      - send: skip
      - expect: [vars.coins == 3, count(creatures) == 2]
