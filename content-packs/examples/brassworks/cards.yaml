colors:
  brass:
    extends: bloodtide:color # the template that holds the four affinity bands
    name: Brass
    description: Clockwork. Armoured machines that are soon rebuilt.
    art: art/cog.svg
    tint: "#e0a13a"
    affinity:
      adept: { bonuses: { armor: 0.15 } }
      master: { bonuses: { respawn_speed: 0.5 } }

creatures:
  cog-soldier:
    name: Cog Soldier
    description: Holds the line, and bursts into shrapnel when it falls.
    art: art/cog-soldier.svg
    color: brass
    role: melee
    stats: { damage: 4, health: 130, armor: 0.1 }
    evolves_to: steam-knight
    params: { shards: 8 }
    rules:
      shrapnel:
        when: death
        do:
          - volley: { count: params.shards, spread: 360, range: 260, color: "#e0a13a" }

  steam-knight:
    extends: cog-soldier
    name: Steam Knight
    description: Vents scalding steam, and bursts into shrapnel when it falls.
    rarity: rare
    stats: { damage: 9.6, health: 320, radius: 23 }
    evolves_to: null
    abilities:
      vent:
        cooldown: 4
        range: 120
        do:
          - blast: { radius: 130, knockback: 40, color: "#f3efe6" }

weapons:
  cog-thrower:
    name: Cog Thrower
    description: Flings spinning cogs at two foes.
    art: art/cog.svg
    color: brass
    affinity: 12
    stats: { damage: 1.3 }
    attack: { targets: 2, art: art/cog.svg }

artifacts:
  mainspring:
    name: Mainspring
    art: art/cog.svg
    color: brass
    scope: { color: brass }
    bonuses: { attack_speed: 0.2 }

decks:
  clockwork:
    name: Clockwork
    description: Brass. A wall of machines, with archers behind it.
    starting_weapon: cog-thrower
    starting_creature: cog-soldier
    cards: { cog-soldier: 5, cog-thrower: 5, mainspring: 4, elf-archer: 3, whetstone: 2, heart-amulet: 1 }
