# An enemy's health comes from its `rank` and the wave; its `damage` is for wave 0, and grows.
# Swarms die in a hit or two and come in hundreds. Each zone adds its own to those before it.
enemies:
  plague-rat:
    name: Plague Rat
    art: art/enemies/plague-rat.svg
    rank: swarm
    until_wave: 20
    stats: { damage: 1.3, speed: 62, radius: 10 }

  goblin-runt:
    name: Goblin Runt
    art: art/enemies/goblin-runt.svg
    rank: swarm
    from_wave: 3
    stats: { damage: 1.6, speed: 50, radius: 11 }

  goblin-slinger:
    name: Goblin Slinger
    description: Pelts the army with stones from behind the crowd.
    art: art/enemies/goblin-slinger.svg
    rank: swarm
    from_wave: 21
    weight: 0.18
    stats: { damage: 2.8, speed: 60, radius: 11, cooldown: 3, toughness: 2 }
    behaviors:
      ranged: { range: 380, speed: 230, art: art/projectiles/enemy-stone.svg }

  carrion-crow:
    name: Carrion Crow
    description: Wheels round the front line.
    art: art/enemies/carrion-crow.svg
    rank: swarm
    from_wave: 13
    weight: 0.4
    stats: { damage: 1.5, speed: 125, radius: 10, toughness: 1.6 }
    behaviors: { flank: {} }

  crypt-spider:
    name: Crypt Spider
    art: art/enemies/crypt-spider.svg
    rank: swarm
    from_wave: 23
    stats: { damage: 3.4, speed: 96, radius: 9, toughness: 3.2 }

  blood-thrall:
    name: Blood Thrall
    art: art/enemies/blood-thrall.svg
    rank: swarm
    from_wave: 35
    weight: 2
    stats: { damage: 4.2, speed: 80, radius: 10, toughness: 4.5 }

  gloom-bat:
    name: Gloom Bat
    description: Flits over the army to reach you.
    art: art/enemies/gloom-bat.svg
    rank: swarm
    from_wave: 36
    weight: 0.6
    stats: { damage: 3.6, speed: 135, radius: 9, toughness: 2.5 }
    behaviors:
      phase: { every: 4, seconds: 3 }
