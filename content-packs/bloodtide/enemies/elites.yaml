# One for each zone.
enemies:
  elite:
    abstract: true
    rank: elite
    stats: { toughness: 1 }

  brigand-brute:
    extends: elite
    name: Brigand Brute
    description: A slow, heavy club.
    art: art/enemies/brigand-brute.svg
    zones: [spawn-area]
    stats: { damage: 17, speed: 62, radius: 25, cooldown: 1.5, toughness: 1.1 }

  dire-wolf:
    extends: elite
    name: Dire Wolf
    description: Circles round and pounces.
    art: art/enemies/dire-wolf.svg
    zones: [outer-walls]
    stats: { damage: 15, speed: 120, radius: 25 }
    behaviors: { flank: {} }
    abilities:
      pounce:
        cooldown: 5
        range: 200
        do:
          - leap: { distance: 130 }

  patrol-knight:
    extends: elite
    name: Patrol Knight
    description: Armoured in front.
    art: art/enemies/patrol-knight.svg
    zones: [inner-courtyard]
    stats: { damage: 21, speed: 78, radius: 25, cooldown: 1.2, toughness: 0.8 }
    behaviors:
      shield: { block: 0.3 }

  juggernaut:
    extends: elite
    name: Juggernaut
    description: Pounds the ground round it.
    art: art/enemies/juggernaut.svg
    zones: [castle-gate]
    stats: { damage: 24, speed: 60, radius: 28, cooldown: 1.5, toughness: 0.7 }
    abilities:
      pound:
        cooldown: 5
        range: 110
        do:
          - blast: { radius: 130, delay: 1 }

  throne-guard:
    extends: elite
    name: Throne Guard
    description: Its halberd thrusts through a line.
    art: art/enemies/throne-guard.svg
    zones: [throne-room]
    stats: { damage: 21, speed: 82, radius: 26, cooldown: 1.2, toughness: 2.5 }
    abilities:
      thrust:
        cooldown: 5
        range: 220
        do:
          - blast: { shape: line, radius: 280, width: 60, delay: 0.9 }
