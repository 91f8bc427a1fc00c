items:
  lucky-star:
    name: Lucky Star
    description: +{params.bonus} bonus for each 6.
    art: art/star.svg
    color: "#d9952b"
    price: 5
    params: { bonus: 10 }
    rules:
      sixes: { when: score_die, if: die.value == 6, do: [add_bonus: params.bonus] }
  twin-moons:
    name: Twin Moons
    description: ×{params.factor} if the dice hold two pairs.
    art: art/moon.svg
    color: "#6a45a8"
    price: 7
    params: { factor: 2 }
    rules:
      pairs: { when: score, if: hand.contains('two-pair'), do: [multiply: params.factor] }
  candle:
    name: Candle
    description: ×{params.factor} if the dice hold a triple.
    art: art/flame.svg
    color: "#c9485b"
    price: 7
    params: { factor: 1.5 }
    rules:
      triple: { when: score, if: hand.contains('triple'), do: [multiply: params.factor] }
  silver-lining:
    name: Silver Lining
    description: +{params.bonus} bonus for each $1 that you hold.
    art: art/cloud.svg
    color: "#3f8fe0"
    price: 5
    params: { bonus: 2 }
    rules:
      savings: { when: score, do: [add_bonus: params.bonus * money] }
