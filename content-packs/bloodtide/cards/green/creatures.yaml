creatures:
  troll:
    name: Troll
    description: A slow club and wounds that close by themselves.
    art: art/creatures/troll.svg
    tags: [giants]
    color: green
    role: melee
    stats: { damage: 3.7, health: 250, radius: 20, regeneration: 0.02 }
    attack: { range: 62, arc: 140, cooldown: 1.3 }
    evolves_to: troll-chieftain

  troll-chieftain:
    extends: troll
    name: Troll Chieftain
    description: Twice the troll, and it hurls boulders.
    art: art/creatures/troll-chieftain.svg
    rarity: rare
    stats: { damage: 7.4, health: 500, radius: 24 }
    attack: { range: 76, arc: 180 }
    evolves_to: troll-king
    abilities:
      boulder:
        cooldown: 4
        range: 320
        do:
          - blast: { at: target, radius: 70, delay: 0.4, damage: self.damage * 1.5 }

  troll-king:
    extends: troll-chieftain
    name: Troll King
    description: Hurls boulders, and its stomp stuns.
    art: art/creatures/troll-king.svg
    rarity: epic
    stats: { damage: 17.6, health: 1200, radius: 30, mega_crit: 0.002 }
    attack: { range: 92 }
    evolves_to: null
    abilities:
      stomp:
        cooldown: 5
        range: 130
        do:
          - blast: { radius: 160, knockback: 30, applies: [stun] }

  elf-archer:
    name: Elf Archer
    description: Its arrows pierce a whole line.
    art: art/creatures/elf-archer.svg
    color: green
    role: ranged
    stats: { damage: 2.7, health: 88, radius: 15, crit: 0.1 }
    attack: { style: beam, range: 340, splash: 22, cooldown: 1.1 }
    evolves_to: elf-ranger

  elf-ranger:
    extends: elf-archer
    name: Elf Ranger
    description: Piercing arrows, and a fan of {params.arrows} more.
    art: art/creatures/elf-ranger.svg
    rarity: rare
    stats: { damage: 6.6, health: 200, radius: 18 }
    evolves_to: wild-huntress
    params: { arrows: 5 }
    abilities:
      fan:
        cooldown: 3
        range: 340
        do:
          - volley:
              count: params.arrows
              spread: 50
              speed: 560
              range: 380
              damage: self.damage * 0.6
              art: art/projectiles/arrow.svg

  wild-huntress:
    extends: elf-ranger
    name: Wild Huntress
    description: Poisoned, piercing arrows, and a fan of {params.arrows} more.
    art: art/creatures/wild-huntress.svg
    rarity: epic
    stats: { damage: 14.9, health: 450, radius: 22, crit: 0.25, mega_crit: 0.002 }
    attack: { range: 400, applies: [poison] }
    evolves_to: null
    params: { arrows: 9 }

  sapling:
    name: Sapling
    description: Circles you, and makes the army's wounds grow shut.
    art: art/creatures/sapling.svg
    color: green
    role: support
    rarity: rare
    stats: { damage: 2.1, health: 150, radius: 14, regeneration: 0.02 }
    evolves_to: treant
    params: { heal: 0.01 }
    abilities:
      pollen:
        cooldown: 6
        do:
          - buff: { who: friends, radius: 200, status: regrowth }
          - heal: { who: player, share: params.heal }

  treant:
    extends: sapling
    name: Treant
    description: Heals the army, and roots the horde to the spot.
    art: art/creatures/treant.svg
    rarity: epic
    stats: { damage: 5.8, health: 600, radius: 26 }
    attack: { range: 130 }
    evolves_to: null
    params: { heal: 0.02 }
    abilities:
      entangle:
        cooldown: 6
        range: 260
        do:
          - blast: { at: target, radius: 150, applies: [roots] }

  hydra:
    name: Hydra
    description: Five poisoned bites at once, and it heals fast. Can land super crits.
    art: art/creatures/hydra.svg
    tags: [giants, garden]
    color: green
    role: melee
    rarity: legendary
    stats: { damage: 12.2, health: 1000, radius: 29, regeneration: 0.04, super_crit: 0.0002 }
    attack: { style: strike, range: 100, targets: 5, splash: 30, cooldown: 0.9, applies: [poison] }
