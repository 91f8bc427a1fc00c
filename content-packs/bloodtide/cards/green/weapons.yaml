weapons:
  oak-bow:
    name: Oak Bow
    description: Looses two arrows at long range.
    art: art/weapons/oak-bow.svg
    color: green
    affinity: 10
    stats: { damage: 0.6 }
    attack: { targets: 2, range: 380, cooldown: 1, art: art/projectiles/arrow.svg }

  thorn-club:
    name: Thorn Club
    description: Bats the nearest foes away.
    art: art/weapons/thorn-club.svg
    color: green
    affinity: 15
    stats: { damage: 1.4 }
    attack: { style: sweep, range: 100, arc: 150, cooldown: 1.5, knockback: 35 }

  spore-staff:
    name: Spore Staff
    description: Lobs clouds of poison.
    art: art/weapons/spore-staff.svg
    tags: [garden]
    color: green
    rarity: rare
    affinity: 15
    stats: { damage: 0.9 }
    attack: { splash: 60, speed: 320, cooldown: 1.8, applies: [poison], art: art/projectiles/spore.svg }

  wildwood-bow:
    name: Wildwood Bow
    description: Looses four arrows, and grows brambles under your feet.
    art: art/weapons/wildwood-bow.svg
    color: green
    rarity: epic
    recipe: { oak-bow: 1, thorn-club: 1 }
    affinity: 35
    stats: { damage: 1.3 }
    attack: { targets: 4, range: 400, cooldown: 1, art: art/projectiles/arrow.svg }
    abilities:
      brambles:
        cooldown: 6
        range: 150
        do:
          - blast: { radius: 140, lasts: 4, damage: self.damage * 0.6 }

  worldroot:
    name: Worldroot
    description: Great clouds of poison, and roots that seize all round you.
    art: art/weapons/worldroot.svg
    color: green
    rarity: legendary
    recipe: { wildwood-bow: 1, spore-staff: 1 }
    affinity: 60
    stats: { damage: 2.5 }
    attack: { targets: 3, splash: 70, speed: 360, applies: [poison], art: art/projectiles/spore.svg }
    abilities:
      roots:
        cooldown: 7
        range: 200
        do:
          - blast: { radius: 230, applies: [roots] }
