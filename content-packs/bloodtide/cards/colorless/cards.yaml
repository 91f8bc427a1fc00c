# These need no affinity and outclass their rarity. The `drawback` is the price, paid for the rest of the run.
creatures:
  void-spawn:
    name: Void Spawn
    description: Its gaze burns through a whole line.
    art: art/creatures/void-spawn.svg
    color: colorless
    role: ranged
    rarity: epic
    stats: { damage: 10.5, health: 300, radius: 18 }
    attack: { style: beam, range: 360 }
    drawback: { player_health: -0.03 }
    evolves_to: void-horror

  void-horror:
    extends: void-spawn
    name: Void Horror
    description: A piercing gaze, and rifts that hold and devour. Can land super crits.
    art: art/creatures/void-horror.svg
    rarity: legendary
    stats: { damage: 27.5, health: 880, radius: 26, mega_crit: 0.003, super_crit: 0.0002 }
    drawback: { player_health: -0.09 }
    evolves_to: null
    abilities:
      rift:
        cooldown: 6
        range: 400
        do:
          - blast: { at: target, radius: 130, lasts: 3, damage: self.damage * 0.3, applies: [frostbite] }

  world-eater:
    name: World Eater
    description: Devours everything near it. Its hunger draws the horde. Can land super crits.
    art: art/creatures/world-eater.svg
    color: colorless
    role: melee
    rarity: legendary
    stats: { damage: 31, health: 2200, radius: 34, life_steal: 0.2, mega_crit: 0.003, super_crit: 0.0002 }
    attack: { style: nova, range: 140, cooldown: 1.2 }
    drawback: { spawn_rate: 0.2, player_health: -0.08 }

weapons:
  void-shard:
    name: Void Shard
    description: Flings five splinters of nothing.
    art: art/weapons/void-shard.svg
    color: colorless
    rarity: epic
    affinity: 0
    stats: { damage: 5 }
    attack: { targets: 5, splash: 40, range: 380, art: art/projectiles/void-bolt.svg }
    drawback: { player_speed: -0.05 }

artifacts:
  hungry-idol:
    name: Hungry Idol
    art: art/artifacts/hungry-idol.svg
    color: colorless
    rarity: epic
    bonuses: { damage: 0.75, attack_speed: 0.2 }
    drawback: { health: -0.15, player_health: -0.1 }

  void-lens:
    name: Void Lens
    art: art/artifacts/void-lens.svg
    color: colorless
    rarity: legendary
    bonuses: { mega_crit: 0.004, super_crit: 0.00006 }
    drawback: { player_armor: -0.15 }
