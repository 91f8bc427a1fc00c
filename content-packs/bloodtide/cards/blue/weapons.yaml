weapons:
  frost-wand:
    name: Frost Wand
    description: Shoots shards that slow.
    art: art/weapons/frost-wand.svg
    tags: [shatter, storm]
    color: blue
    affinity: 10
    stats: { damage: 0.9 }
    attack: { splash: 28, applies: [chill], art: art/projectiles/ice-shard.svg }

  tide-trident:
    name: Tide Trident
    description: A jet of water pushes a line of foes back.
    art: art/weapons/tide-trident.svg
    tags: [storm]
    color: blue
    affinity: 15
    stats: { damage: 1.3 }
    attack: { style: beam, range: 220, cooldown: 1.4, knockback: 12 }

  storm-orb:
    name: Storm Orb
    description: Lightning jumps between five foes.
    art: art/weapons/storm-orb.svg
    tags: [storm]
    color: blue
    rarity: rare
    affinity: 15
    stats: { damage: 1.1 }
    attack: { style: chain, range: 260, targets: 5, cooldown: 1.5 }

  glacier-scepter:
    name: Glacier Scepter
    description: Three slowing shards, and a ring of frost round you.
    art: art/weapons/glacier-scepter.svg
    color: blue
    rarity: epic
    recipe: { frost-wand: 1, tide-trident: 1 }
    affinity: 35
    stats: { damage: 1.5 }
    attack: { targets: 3, splash: 36, applies: [chill], art: art/projectiles/ice-shard.svg }
    abilities:
      frost-ring:
        cooldown: 5
        range: 160
        do:
          - blast: { radius: 170, applies: [frostbite] }

  maelstrom:
    name: Maelstrom
    description: Lightning through twelve foes, and a whirlpool that holds a crowd.
    art: art/weapons/maelstrom.svg
    color: blue
    rarity: legendary
    recipe: { glacier-scepter: 1, storm-orb: 1 }
    affinity: 60
    stats: { damage: 3 }
    attack: { style: chain, range: 320, targets: 12, cooldown: 1, applies: [chill] }
    abilities:
      whirlpool:
        cooldown: 6
        range: 320
        do:
          - blast: { at: target, radius: 130, lasts: 3, damage: self.damage * 0.5, applies: [frostbite] }
