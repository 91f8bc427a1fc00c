# Past the throne, enemies combine the behaviours of the first fifty waves.
enemies:
  abomination:
    name: Abomination
    description: Runs round your line, heals its kin, and bursts into oozes.
    art: art/enemies/abomination.svg
    from_wave: 51
    weight: 4
    stats: { damage: 11, speed: 110, radius: 22 }
    behaviors:
      flank: {}
      heal: { share: 0.04 }
      split: { into: ooze, count: 2 }

  dread-herald:
    name: Dread Herald
    description: Rallies the horde, drifts through your army and reflects damage.
    art: art/enemies/dread-herald.svg
    from_wave: 51
    weight: 4
    stats: { damage: 11, speed: 86, radius: 21 }
    behaviors:
      command: { status: rally }
      phase: {}
      reflect: {}

  warded-arbalest:
    name: Warded Arbalest
    description: Shoots from behind a shield that resists your colour.
    art: art/enemies/warded-arbalest.svg
    from_wave: 51
    weight: 4
    stats: { damage: 14, speed: 58, radius: 18, cooldown: 2, toughness: 0.7 }
    behaviors:
      ranged: { range: 330, speed: 340, art: art/projectiles/enemy-arrow.svg }
      shield: { block: 0.5 }
      resist: {}
