# One for each zone.
enemies:
  brigand-brute:
    name: Brigand Brute
    description: A slow, heavy club.
    art: art/enemies/brigand-brute.svg
    rank: elite
    zones: [spawn-area]
    stats: { damage: 17, speed: 62, radius: 25, cooldown: 1.5 }

  dire-wolf:
    name: Dire Wolf
    description: Circles round and pounces.
    art: art/enemies/dire-wolf.svg
    rank: elite
    zones: [outer-walls]
    stats: { damage: 15, speed: 120, radius: 25 }
    behaviours: { flank: {} }
    abilities:
      pounce:
        cooldown: 5
        range: 200
        do:
          - leap: { distance: 130 }

  patrol-knight:
    name: Patrol Knight
    description: Armoured in front.
    art: art/enemies/patrol-knight.svg
    rank: elite
    zones: [inner-courtyard]
    stats: { damage: 21, speed: 78, radius: 25, cooldown: 1.2, toughness: 0.85 }
    behaviours:
      shield: { block: 0.3 }

  juggernaut:
    name: Juggernaut
    description: Pounds the ground round it.
    art: art/enemies/juggernaut.svg
    rank: elite
    zones: [castle-gate]
    stats: { damage: 24, speed: 60, radius: 28, cooldown: 1.5 }
    abilities:
      pound:
        cooldown: 5
        range: 110
        do:
          - blast: { radius: 130, delay: 1 }

  throne-guard:
    name: Throne Guard
    description: Its halberd thrusts through a line.
    art: art/enemies/throne-guard.svg
    rank: elite
    zones: [throne-room]
    stats: { damage: 21, speed: 82, radius: 26, cooldown: 1.2 }
    abilities:
      thrust:
        cooldown: 5
        range: 220
        do:
          - blast: { shape: line, radius: 280, width: 60, delay: 0.9 }
