heroes:
  keeper:
    name: Keeper
    description: Tends the garden by night.
    art: art/keeper.svg
    health: 100
    speed: 190
    regeneration: 0.005
    actions:
      flare:
        name: Flare
        description: Hurls back all that is near.
        art: art/spark.svg
        key: Space
        cooldown: { seconds: 6 }
        do: [blast: { radius: 200, damage: 20, knockback: 240, color: gold }]

weapons:
  spark:
    name: Spark
    art: art/spark.svg
    stats: { damage: 10 }
    attack: { path: straight, range: 400, speed: 700, cooldown: 0.4, color: gold }
  leaves:
    name: Leaves
    art: art/leaf.svg
    stats: { damage: 14 }
    attack: { path: orbit, shots: 3, spread: 360, range: 110, size: 14, cooldown: 1.5, art: art/leaf.svg }
