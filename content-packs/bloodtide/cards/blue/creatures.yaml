creatures:
  frost-apprentice:
    name: Frost Apprentice
    description: Its shards slow what they splinter over.
    art: art/creatures/frost-apprentice.svg
    tags: [shatter]
    color: blue
    role: ranged
    stats: { damage: 2.2, health: 69, radius: 15 }
    attack: { range: 350, splash: 34, applies: [chill], art: art/projectiles/ice-shard.svg }
    evolves_to: frost-mage

  frost-mage:
    extends: frost-apprentice
    name: Frost Mage
    description: Slowing shards, and patches of sleet that halve a foe's speed.
    art: art/creatures/frost-mage.svg
    rarity: rare
    stats: { damage: 5.3, health: 150, radius: 18 }
    attack: { splash: 48 }
    evolves_to: archmage
    abilities:
      sleet:
        cooldown: 7
        range: 380
        do:
          - blast: { at: target, radius: 85, lasts: 3, damage: self.damage * 0.25, applies: [frostbite] }

  archmage:
    extends: frost-mage
    name: Archmage
    description: Shards, sleet, and a deep freeze that stops a crowd.
    art: art/creatures/archmage.svg
    rarity: epic
    stats: { damage: 13, health: 340, radius: 22, mega_crit: 0.002 }
    evolves_to: null
    abilities:
      deep-freeze:
        cooldown: 9
        range: 380
        do:
          - blast: { at: target, radius: 170, applies: [stun] }

  storm-wisp:
    name: Storm Wisp
    description: Darts after priority targets with lightning that jumps.
    art: art/creatures/storm-wisp.svg
    tags: [storm]
    color: blue
    role: assassin
    stats: { damage: 2.1, health: 90, radius: 14, crit: 0.1 }
    attack: { style: chain, range: 190, targets: 3, cooldown: 0.8 }
    evolves_to: storm-djinn

  storm-djinn:
    extends: storm-wisp
    name: Storm Djinn
    description: Its lightning jumps further, and stuns {params.stun%} of the time.
    art: art/creatures/storm-djinn.svg
    rarity: rare
    stats: { damage: 4.6, health: 180, radius: 19 }
    attack: { targets: 6, range: 220 }
    evolves_to: tempest-lord
    params: { stun: 0.15 }
    rules:
      shock:
        when: hit
        if: chance(params.stun)
        do:
          - apply: stun

  tempest-lord:
    extends: storm-djinn
    name: Tempest Lord
    description: Stunning lightning, and a storm of {params.bolts} thunderbolts.
    art: art/creatures/tempest-lord.svg
    rarity: epic
    stats: { damage: 10.6, health: 410, radius: 24, mega_crit: 0.002 }
    attack: { targets: 9 }
    evolves_to: null
    params: { bolts: 5 }
    abilities:
      thunderstorm:
        cooldown: 5
        range: 320
        do:
          - blast: { at: foe, count: params.bolts, radius: 60 }

  ice-golem:
    name: Ice Golem
    description: A wall of ice whose fists slow.
    art: art/creatures/ice-golem.svg
    tags: [shatter]
    color: blue
    role: melee
    rarity: rare
    stats: { damage: 3.5, health: 280, radius: 20, armor: 0.2 }
    attack: { range: 62, arc: 150, cooldown: 1.3, applies: [chill] }
    evolves_to: glacier-golem

  glacier-golem:
    extends: ice-golem
    name: Glacier Golem
    description: Its stamp freezes everything near.
    art: art/creatures/glacier-golem.svg
    rarity: epic
    stats: { damage: 8.1, health: 700, radius: 27 }
    attack: { range: 80 }
    evolves_to: null
    abilities:
      glacial-stamp:
        cooldown: 7
        range: 120
        do:
          - blast: { radius: 140, applies: [stun] }

  siren:
    name: Siren
    description: Circles you, singing the horde away. Her song heals the army by {params.heal%}.
    art: art/creatures/siren.svg
    tags: [overheal]
    color: blue
    role: support
    rarity: rare
    stats: { damage: 1.9, health: 140, radius: 17 }
    attack: { range: 125, cooldown: 1.8, knockback: 25 }
    params: { heal: 0.01 }
    abilities:
      lullaby:
        cooldown: 8
        do:
          - heal: { who: friends, radius: 220, share: params.heal }

  leviathan:
    name: Leviathan
    description: Its torrent sweeps a whole line away. Can land super crits.
    art: art/creatures/leviathan.svg
    tags: [shatter]
    color: blue
    role: ranged
    rarity: legendary
    stats: { damage: 14, health: 520, radius: 27, super_crit: 0.0002 }
    attack: { style: beam, range: 420, cooldown: 1.4, knockback: 15, applies: [chill] }
