creatures:
  skeleton:
    name: Skeleton
    description: Brittle, but back on its feet in moments.
    art: art/creatures/skeleton.svg
    tags: [sacrifice]
    color: black
    role: melee
    stats: { damage: 2.5, health: 110, radius: 16 }
    attack: { range: 58, arc: 130, cooldown: 0.9 }
    respawn: 4
    soft_cap: 6
    evolves_to: bone-knight

  bone-knight:
    extends: skeleton
    name: Bone Knight
    description: Quick to return, and it heals as it strikes.
    art: art/creatures/bone-knight.svg
    rarity: rare
    stats: { damage: 5.5, health: 310, radius: 20, armor: 0.15, life_steal: 0.4 }
    attack: { range: 72, arc: 160 }
    respawn: 6
    evolves_to: death-knight

  death-knight:
    extends: bone-knight
    name: Death Knight
    description: Steals life, and {params.raise%} of its kills rise to fight for you.
    art: art/creatures/death-knight.svg
    rarity: epic
    stats: { damage: 13, health: 750, radius: 25, mega_crit: 0.002 }
    attack: { range: 88 }
    respawn: 10
    evolves_to: null
    params: { raise: 0.1 }
    rules:
      raise-dead:
        when: kill
        if: chance(params.raise)
        do:
          - summon: { creature: risen, count: 1, seconds: 12, limit: 8 }

  cultist:
    name: Cultist
    description: Throws shadow, and raises one of the dead.
    art: art/creatures/cultist.svg
    tags: [sacrifice, souls, tokens]
    color: black
    role: ranged
    stats: { damage: 1.7, health: 69, radius: 15 }
    attack: { splash: 32, cooldown: 1.1, art: art/projectiles/shadow-bolt.svg }
    evolves_to: necromancer
    params: { summons: 1 }
    abilities:
      raise-dead:
        cooldown: 10
        range: 420
        do:
          - summon: { creature: risen, count: params.summons, seconds: 12, limit: 8 }

  necromancer:
    extends: cultist
    name: Necromancer
    description: Raises {params.summons} of the dead, and its shadow curses.
    art: art/creatures/necromancer.svg
    rarity: rare
    stats: { damage: 4.6, health: 160, radius: 19 }
    attack: { splash: 52, applies: [curse] }
    evolves_to: lich
    params: { summons: 2 }

  lich:
    extends: necromancer
    name: Lich
    description: Raises {params.summons} of the dead, curses, and drains a crowd to heal the army.
    art: art/creatures/lich.svg
    rarity: epic
    stats: { damage: 11.9, health: 360, radius: 24, mega_crit: 0.002 }
    evolves_to: null
    params: { summons: 4, heal: 0.01 }
    abilities:
      soul-drain:
        cooldown: 6
        range: 360
        do:
          - blast: { at: target, radius: 150 }
          - heal: { who: friends, share: params.heal }

  vampire-bat:
    name: Vampire Bat
    description: Hunts priority targets and drinks their blood.
    art: art/creatures/vampire-bat.svg
    color: black
    role: assassin
    rarity: rare
    stats: { damage: 1.8, health: 110, radius: 16, speed: 320, crit: 0.1, life_steal: 0.6 }
    attack: { cooldown: 0.4 }
    evolves_to: vampire

  vampire:
    extends: vampire-bat
    name: Vampire
    description: Drinks from all round it, and shares the feast with you.
    art: art/creatures/vampire.svg
    rarity: epic
    stats: { damage: 4.3, health: 300, radius: 22, mega_crit: 0.002 }
    evolves_to: null
    params: { heal: 0.005 }
    abilities:
      feast:
        cooldown: 4
        range: 100
        do:
          - blast: { radius: 120, damage: self.damage * 2 }
          - heal: { who: player, share: params.heal }

  bone-dragon:
    name: Bone Dragon
    description: Its breath withers and curses a wide cone. Can land super crits.
    art: art/creatures/bone-dragon.svg
    tags: [souls]
    color: black
    role: melee
    rarity: legendary
    stats: { damage: 13, health: 780, radius: 30, life_steal: 0.3, super_crit: 0.0002 }
    attack: { range: 170, arc: 75, cooldown: 1.3, applies: [curse] }
  # Not a card: only `summon` brings it.
  risen:
    name: Risen
    description: Raised from the dead for a short while.
    art: art/creatures/risen.svg
    color: black
    role: melee
    in_decks: false
    stats: { damage: 0.9, health: 42, radius: 12 }
