dice:
  plain: { name: Plain Die, color: white }
  moon-die:
    name: Moon Die
    description: Lands only on 4, 5 or 6.
    color: "#6a45a8"
    art: art/moon.svg
    weights: [0, 0, 0, 1, 1, 1]
    price: 6
  star-die:
    name: Star Die
    description: +{params.bonus} bonus.
    color: "#d9952b"
    art: art/star.svg
    price: 6
    params: { bonus: 12 }
    rules:
      shine: { when: score, do: [add_bonus: params.bonus] }
