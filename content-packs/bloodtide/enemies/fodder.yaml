# A new behaviour arrives every five waves. The parts under `behaviors` combine freely: see endless.yaml.
enemies:
  militia:
    name: Militia
    art: art/enemies/militia.svg
    until_wave: 15
    stats: { damage: 5.5, speed: 66, radius: 16, toughness: 1.3 }

  footman:
    name: Footman
    art: art/enemies/footman.svg
    from_wave: 2
    until_wave: 35
    stats: { damage: 7, speed: 58, radius: 17, toughness: 1.5 }

  archer:
    name: Archer
    description: Shoots from a distance. Sidestep its arrows.
    art: art/enemies/archer.svg
    from_wave: 6
    stats: { damage: 5.5, speed: 62, radius: 16, cooldown: 2, toughness: 1 }
    behaviors:
      ranged: { range: 290, speed: 260, art: art/projectiles/enemy-arrow.svg }

  hedge-mage:
    name: Hedge Mage
    description: Casts slow, heavy hexes.
    art: art/enemies/hedge-mage.svg
    from_wave: 8
    weight: 0.6
    stats: { damage: 10, speed: 54, radius: 17, cooldown: 3, toughness: 0.8 }
    behaviors:
      ranged: { range: 320, speed: 170, art: art/projectiles/enemy-hex.svg }

  wolf:
    name: Wolf
    description: Very fast.
    art: art/enemies/wolf.svg
    from_wave: 11
    stats: { damage: 7, speed: 150, radius: 17, cooldown: 0.8, toughness: 1 }

  cutthroat:
    name: Cutthroat
    description: Slips round your front line.
    art: art/enemies/cutthroat.svg
    from_wave: 13
    stats: { damage: 10, speed: 125, radius: 16, toughness: 1 }
    behaviors: { flank: {} }

  shieldbearer:
    name: Shieldbearer
    description: Blocks hits from the front. Strike it from the side.
    art: art/enemies/shieldbearer.svg
    from_wave: 16
    weight: 1.4
    stats: { damage: 9, speed: 56, radius: 18, toughness: 0.8 }
    behaviors:
      shield: { block: 0.7, arc: 120 }

  plague-doctor:
    name: Plague Doctor
    description: Heals the enemies round it.
    art: art/enemies/plague-doctor.svg
    from_wave: 21
    weight: 1.4
    stats: { damage: 6, speed: 56, radius: 17, cooldown: 2.5, toughness: 1.2 }
    behaviors:
      heal: { share: 0.04, radius: 150 }
      ranged: { range: 260, speed: 190, art: art/projectiles/enemy-hex.svg }

  banner-captain:
    name: Banner Captain
    description: Makes the enemies round it faster and stronger.
    art: art/enemies/banner-captain.svg
    from_wave: 26
    weight: 1.6
    stats: { damage: 10, speed: 62, radius: 20, toughness: 1.5 }
    behaviors:
      command: { status: rally, radius: 190 }

  ooze:
    name: Ooze
    description: Splits in two when it dies.
    art: art/enemies/ooze.svg
    from_wave: 31
    weight: 1.6
    stats: { damage: 9, speed: 52, radius: 19, toughness: 1.5 }
    behaviors:
      split: { into: oozeling, count: 2 }

  oozeling:
    name: Oozeling
    art: art/enemies/oozeling.svg
    rank: swarm
    weight: 0
    stats: { damage: 3.5, speed: 92, radius: 12, toughness: 3 }

  wraith:
    name: Wraith
    description: Drifts through your army, straight for you.
    art: art/enemies/wraith.svg
    from_wave: 36
    weight: 2
    stats: { damage: 10, speed: 92, radius: 18, toughness: 2 }
    behaviors:
      phase: { every: 6, seconds: 3 }

  mirror-knight:
    name: Mirror Knight
    description: Returns a share of the damage that it takes.
    art: art/enemies/mirror-knight.svg
    from_wave: 41
    weight: 2.2
    stats: { damage: 10, speed: 62, radius: 18, toughness: 2.5 }
    behaviors:
      reflect: { share: 0.2 }

  rune-golem:
    name: Rune Golem
    description: Resists your army's main colour.
    art: art/enemies/rune-golem.svg
    from_wave: 46
    weight: 2.4
    stats: { damage: 14, speed: 52, radius: 21, cooldown: 1.4, toughness: 2.5 }
    behaviors:
      resist: { share: 0.5 }
