# Each level offers three of the choices with the tag `gift`.
choices:
  gift: { abstract: true, tags: [gift], art: art/spark.svg, color: "#d9952b" }
  brighter:
    extends: gift
    name: Brighter
    description: +25% damage
    do: [modify: { stat: damage, add: 0.25 }]
  quicker:
    extends: gift
    name: Quicker
    description: +20% attack speed
    color: "#3f8fe0"
    do: [modify: { stat: attack_speed, add: 0.2 }]
  twin:
    extends: gift
    name: Twin Sparks
    description: One more shot
    color: "#9a5fd0"
    limit: 3
    do: [modify: { stat: shots, add: 1 }]
  whirlwind:
    extends: gift
    name: Whirlwind
    description: Leaves circle you
    art: art/leaf.svg
    color: "#4f9d52"
    limit: 2
    do: [create: { id: leaves }]
  hearty:
    extends: gift
    name: Hearty
    description: +25% health, and heals half
    art: art/berry.svg
    color: "#c9485b"
    do: [modify: { stat: player_health, add: 0.25 }, heal: { share: 0.5 }]

objects:
  berry:
    name: Berry
    description: Heals a little.
    art: art/berry.svg
    reach: 90
    rules:
      eat: { when: touch, do: [heal: { share: 0.15 }] }
