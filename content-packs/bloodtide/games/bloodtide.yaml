# Every number of the rules. Distances are pixels, times are seconds, and shares run from 0 to 1.
games:
  bloodtide:
    extends: soundtrack
    name: Bloodtide
    description: Build a deck, raise an army that fights for you, and storm five castle zones as crits grow past the trillions.
    art: art/covers/bloodtide.svg
    zones: [spawn-area, outer-walls, inner-courtyard, castle-gate, throne-room]
    deck: red-inferno
    difficulty: normal
    hero: warden

    player: { art: art/hero.svg, health: 300, speed: 175, radius: 18, regeneration: 0.0025 }
    deck_limits: { min: 20, max: 40, copies: 5 }

    progress:
      daily: true
      collection:
        creatures: Creatures
        weapons: Weapons
        artifacts: Artifacts
        prophecies: Prophecies
        choices: Blessings and pacts
        enemies: Enemies
        bosses: Bosses
      bests:
        kills: { name: Kills, value: kills }
        damage: { name: Damage a second, value: army.dps }
        time: { name: Minutes to win, value: round(seconds / 6) / 10, lowest: true, wins_only: true }

    cards:
      kills_per_level: 25
      trash_quality: 0.05
      max_quality: 0.5
      pity:
        first-creature: { level: 5, kind: creatures, unless_rolled: true }
        rare: { level: 15, rarity: rare }
        epic: { level: 30, rarity: epic }
        legendary: { level: 50, rarity: legendary }
        creature-drought: { drought: 10, kind: creatures }
        artifact-drought: { drought: 10, kind: artifacts }

    army:
      limit: 40
      evolve_copies: 3
      kill_levels: [10, 25, 50, 85, 130, 185, 250, 325, 410]
      level_bonuses: { damage: 0.1, health: 0.1, attack_speed: 0.02 }
      health_growth: 1.135
      # The player can dodge a pattern, and the army cannot.
      evasion: 0.7
      # Bloodlust: it grows from wave 37, and ever faster in endless play.
      damage_factor: 1.2 ^ clamp(wave - 36, 0, 14) * 10 ^ (max(0, wave - 50) ^ 2 / 6)
      max_armor: 0.75
      respawn: { common: 8, rare: 12, epic: 16, legendary: 22 }
      respawn_per_tier: 0.2
      soft_cap: 3
      over_cap: 0.5
      lines: { front: 115, mid: 62, back: 70 }
      roles:
        melee:
          line: front
          speed: 195
          leash: 300
          attack: { style: sweep, range: 52, arc: 110, cooldown: 1 }
        ranged:
          line: back
          speed: 190
          leash: 130
          attack: { style: shot, range: 330, speed: 540, cooldown: 1 }
        support:
          line: mid
          speed: 230
          leash: 0
          orbit: 0.15
          attack: { style: nova, range: 100, cooldown: 1.5 }
        assassin:
          line: free
          speed: 280
          leash: 480
          hunts: true
          attack: { style: strike, range: 36, cooldown: 0.5 }
      weapon_attack: { style: shot, range: 300, speed: 500, cooldown: 1.2 }

    crits: { chance: 0.1, mega_chance: 0.001, multiplier: 2, mega_power: 2, super_power: 4 }

    waves:
      seconds: 25
      per_zone: 10
      # The view draws back as the crowd grows, so late enemies enter further off.
      distance: 760 + 8 * clamp(wave - 12, 0, 24)
      opening: { size: 0.6, group: 3, distance: "220 + 5 * min(wave, 41) + 1d480" }
      max_alive: 7500
      overtime: 0.4
      max_strikers: 12

    scaling:
      # A wave is worth about one level, and nearly two in the first zone. The swarm grows fiftyfold, so each
      # of its kills is worth ever less. Until the first level, each counts whole.
      ranks:
        swarm:
          time_to_kill: 0.07
          per_wave: 60 + 30 * wave
          credit: if(level == 1, 1, if(wave < 10, 25, 4.5 - min(wave, 50) / 25) / ((60 + 30 * wave) * zone.density))
          group: 18
        fodder: { time_to_kill: 0.75, per_wave: 12 / zone.density ^ 0.8, group: 2 }
        elite: { time_to_kill: 4, per_wave: "if(wave < 3, 0, 0.5)" }
        mini-boss: { time_to_kill: 20, per_wave: "if(zone.wave == 5, 1 / zone.density, 0)", credit: 5 }
        boss: { time_to_kill: 90 }
      curve:
        - { level: 1, dps: 2.5, crowd: 2.5 }
        - { level: 10, dps: 90, crowd: 50 }
        - { level: 30, dps: 850, crowd: 750 }
        - { level: 50, dps: 45000, crowd: 10000 }
        - { level: 70, dps: 850000000, crowd: 750000 }
        - { level: 80, dps: 85000000000, crowd: 7500000 }
      # The level that a median run has in each wave, whatever the player's own. Past wave 50 it keeps up with Bloodlust.
      curve_level: >-
        min(wave, 50) + 0.07 * min(wave, 10) ^ 2 + 2.5 * (min(zone.number, 5) - 1)
        + 0.2 * max(0, wave - 50) + 10 * max(0, wave - 50) ^ 2 / 6
      # Enemies lean a little toward the army, so that a few bad rolls do not decide a run.
      curve_weight: 0.7
      least: 0
      most: 1000
      damage_growth: 1.15
      reflect_cap: 0.1

    director:
      every: 2
      counter_from_wave: 20
      mono_share: 0.7
      states:
        nearly-dead:
          name: Nearly dead
          if: player.health < 0.25
          pause: 4
          spawn_rate: 0.6
          elites: 0
          toughness: 0.6
          health_drops: 0.2
        struggling:
          name: Struggling
          if: player.health < 0.55 or army.dead > army.alive
          spawn_rate: 0.75
          elites: 0.5
          health_drops: 0.1
        stomping:
          name: Stomping
          if: player.health > 0.9 and army.dead <= army.size / 10 and player.unhurt > if(army.power > 1, 8, 15)
          spawn_rate: 1.1
          elites: 2
          counters: 0.3
        comfortable: { name: Comfortable, counters: 0.1, health_drops: 0.02 }

    bosses:
      min_phase_seconds: 8
      fury: { after: "if(wave <= 10, 170, max(100, 160 - 1.5 * wave))", doubles_every: 8 }
      reward:
        - give_card: { rarity: rare }
        - call: { effect: pick-spoils }
        # A quick kill makes up for the enemies that a long fight would have brought.
        - add_kills: 25 + max(0, 120 - wave_seconds) * 0.3
        - heal: { who: player, share: 0.5 }

    rules:
      chest: { when: wave, if: zone.wave == 2, do: [call: { effect: drop-chest }] }
      fury:
        when: second
        if: boss.fury > 1 and not boss.has('furious')
        do:
          - announce: The horde grows furious. End this quickly!
          - strike: { piece: boss, damage: 0, applies: [furious] }
      bloodlust:
        when: wave
        if: army.damage_factor > 1
        do:
          - attach: { id: bloodlust, to: run }
          - if: { test: wave == 37, do: [announce: "Bloodlust! Your army grows stronger with every wave."] }
          - if: { test: wave > 40 and wave <= 50, do: [boost: { bonuses: { mega_crit: 0.005 } }] }

    health_drop: { art: art/pickups/heart.svg, heals: 0.12, seconds: 30, reach: 110 }
    time_pressure: { every: 120, size: 0.5, growth: 0.25 }
