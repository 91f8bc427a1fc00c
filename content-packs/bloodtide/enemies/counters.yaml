# The Director sends these against an army of one colour.
enemies:
  elemental:
    abstract: true
    stats: { damage: 10, speed: 76, radius: 18 }
    behaviors:
      resist: { share: 0.5 }

  water-elemental:
    extends: elemental
    name: Water Elemental
    description: Takes half damage from Red.
    art: art/enemies/water-elemental.svg
    counters: red
    behaviors: { resist: { color: red } }

  magma-elemental:
    extends: elemental
    name: Magma Elemental
    description: Takes half damage from Blue.
    art: art/enemies/magma-elemental.svg
    counters: blue
    behaviors: { resist: { color: blue } }

  blight-elemental:
    extends: elemental
    name: Blight Elemental
    description: Takes half damage from Green.
    art: art/enemies/blight-elemental.svg
    counters: green
    behaviors: { resist: { color: green } }

  shade-elemental:
    extends: elemental
    name: Shade Elemental
    description: Takes half damage from White.
    art: art/enemies/shade-elemental.svg
    counters: white
    behaviors: { resist: { color: white } }

  glare-elemental:
    extends: elemental
    name: Glare Elemental
    description: Takes half damage from Black.
    art: art/enemies/glare-elemental.svg
    counters: black
    behaviors: { resist: { color: black } }
