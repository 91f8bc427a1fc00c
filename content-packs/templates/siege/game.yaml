# The game is won by clearing all of this pack's zones.
games:
  my-game:
    mode: siege
    name: My Game
    description: Slimes have overrun the garden. Hold out for five waves, and then face their king.
    art: art/cover.svg
    icon: art/icon.svg
    hero: keeper
    cards: { kills_per_level: 18 }
    waves: { seconds: 20, per_zone: 6, distance: 560 }
    scaling:
      ranks:
        swarm: { per_wave: 10 + 10 * wave, credit: 0.25, group: 5 }
        fodder: { per_wave: 16 + 7 * wave, group: 2 }
    params: { growth: 1.3 }
    modifies:
      enemy_health: { multiply: params.growth ^ (wave - 1) }
    rules:
      gift: { when: level_up, do: [offer: { title: Choose a gift, where: it.has_tag('gift') }] }
    # Design more sounds at https://killedbyapixel.github.io/ZzFX, or give a `file` instead.
    sounds:
      hit: { zzfx: [0.12, 0.2, 240, 0, 0.005, 0.04, 1, 1.5, -8] }
      kill: { zzfx: [0.2, 0.3, 170, 0, 0.02, 0.08, 0, 1, 12] }
      hurt: { zzfx: [0.4, 0.1, 140, 0, 0.03, 0.14, 2, 1, -7] }
      level_up: { zzfx: [0.4, 0, 440, 0.005, 0.04, 0.3, 1], notes: C5 E5 G5 C6, tempo: 220 }

decks:
  lantern: { name: Lantern, starting_weapon: spark } # with no cards, a level rolls none
