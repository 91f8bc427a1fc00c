# With a weight of 0 these never join a wave: maps post them, or bosses call them.
enemies:
  raider-banner:
    name: Raider Banner
    description: Raiders rally to it until it is cut down.
    art: art/props/banner.svg
    rank: elite
    weight: 0
    stats: { damage: 0, speed: 0, radius: 34, toughness: 0.7 }
    abilities:
      rally:
        cooldown: 5
        range: 700
        do:
          - spawn: { enemy: goblin-runt, count: 4, at: self, scatter: 60 }
    rules:
      spoils:
        when: death
        do: [drop_health]

  wall-archer:
    name: Wall Archer
    description: Shoots from the battlements until it is brought down.
    art: art/enemies/wall-archer.svg
    weight: 0
    stats: { damage: 5.5, speed: 0, radius: 26, cooldown: 2, toughness: 3 }
    behaviors:
      ranged: { range: 430, speed: 280, art: art/projectiles/enemy-arrow.svg }

  catapult:
    name: Catapult
    description: Lobs burning pitch at you from afar, until you wreck it.
    art: art/enemies/catapult.svg
    rank: elite
    weight: 0
    stats: { damage: 22, speed: 0, radius: 36, cooldown: 60, toughness: 1.5 }
    abilities:
      lob:
        cooldown: 7
        range: 1000
        do:
          - blast: { at: player, radius: 85, delay: 1.4, color: "#ff7a26" }

  knight-patrol:
    extends: patrol-knight
    name: Knight Patrol
    weight: 0
    behaviors:
      patrol: { radius: 150, sight: 300 }

  royal-guard:
    extends: throne-guard
    name: Royal Guard
    weight: 0
    behaviors:
      patrol: { radius: 40, sight: 340 }

  castle-gate:
    name: Castle Gate
    description: Its defenders pour boiling oil on all who come near.
    art: art/enemies/castle-gate.svg
    rank: mini-boss
    weight: 0
    stats: { damage: 11, speed: 0, radius: 84, cooldown: 3, toughness: 3 }
    abilities:
      boiling-oil:
        cooldown: 6
        range: 380
        do:
          - blast:
              at: target
              radius: 90
              delay: 1.2
              lasts: 3
              damage: self.damage * 0.4
              color: "#e0a030"
      sally:
        cooldown: 12
        range: 380
        do:
          - spawn: { enemy: goblin-runt, count: 30, at: self, scatter: 120 }

  ice-wolf:
    extends: wolf
    name: Ice Wolf
    description: Its bite slows.
    art: art/enemies/ice-wolf.svg
    weight: 0
    applies: [chill]
    stats: { toughness: 0.6 }
