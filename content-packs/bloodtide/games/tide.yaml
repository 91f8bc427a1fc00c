# A second game from the same rules: `extends` keeps all that is not named here.
games:
  tide:
    extends: bloodtide
    name: The Tide
    description: One hundred thousand enemies at once. You start with a veteran army; last five minutes.
    art: art/covers/tide.svg
    zones: [blood-plain]
    progress: { achievements: false, daily: false, collection: null, bests: { time: null } }
    rules: { chest: null }
    starting_cards:
      - inferno-titan
      - inferno-titan
      - inferno-demon
      - inferno-demon
      - glacier-golem
      - archmage
      - troll-king
      - high-priest
      - inferno-blade
      - glacier-scepter
    waves: { per_zone: 12, distance: 760, max_alive: 101000, opening: null }
    army: { health_growth: 1.12, evasion: 0 }
    scaling:
      # The army is far ahead of the castle's first waves, so here enemies follow it.
      curve_weight: 0.05
      least: 0.3
      most: 1.3
      ranks:
        swarm: { time_to_kill: 0.07, per_wave: 0, keep_alive: 100000, credit: 0.004, group: 200 }
        fodder: { per_wave: 0 }
        elite: { per_wave: 0 }
        mini-boss: { per_wave: 0 }
    director:
      states: { nearly-dead: null, stomping: null }

# The Tide's ranks hold every behaviour, each borrowed from the enemy that introduces it in the castle.
enemies:
  tide-goblin: { extends: goblin-runt, zones: [blood-plain], from_wave: 1, weight: 50 }
  tide-thrall: { extends: blood-thrall, zones: [blood-plain], from_wave: 1, weight: 30 }
  tide-crow: { extends: carrion-crow, zones: [blood-plain], from_wave: 1, weight: 2 }
  tide-archer:
    extends: archer
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 1
    stats: { damage: 1, radius: 13 }
  tide-wolf:
    extends: wolf
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 3
    stats: { damage: 1, radius: 13 }
  tide-shieldbearer:
    extends: shieldbearer
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 3
    stats: { damage: 1, radius: 13 }
  tide-plague-doctor:
    extends: plague-doctor
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 0.3
    stats: { damage: 1, radius: 13 }
  tide-banner-captain:
    extends: banner-captain
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 0.3
    stats: { damage: 1, radius: 13 }
  tide-ooze:
    extends: ooze
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 1
    stats: { damage: 1, radius: 13 }
    behaviors: { split: { into: tide-oozeling } }
  tide-oozeling: { extends: oozeling, rank: swarm, stats: { damage: 0.5 } }
  tide-wraith:
    extends: wraith
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 1
    stats: { damage: 1, radius: 13 }
  tide-mirror-knight:
    extends: mirror-knight
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 1
    stats: { damage: 1, radius: 13 }
  tide-rune-golem:
    extends: rune-golem
    rank: swarm
    zones: [blood-plain]
    from_wave: 1
    weight: 1
    stats: { damage: 1, radius: 13 }

  # It stands beyond the horizon, so the only answer to it is to keep moving.
  tide-catapult:
    extends: catapult
    description: Lobs burning pitch at you from the edge of the plain.
    stats: { damage: 40, health: 1e30 }
    abilities:
      lob: { cooldown: 6, range: null }
