weapons:
  bone-wand:
    name: Bone Wand
    description: Shoots bolts of shadow.
    art: art/weapons/bone-wand.svg
    color: black
    affinity: 10
    stats: { damage: 0.9 }
    attack: { splash: 30, art: art/projectiles/shadow-bolt.svg }

  blood-dagger:
    name: Blood Dagger
    description: Quick stabs at the three nearest foes.
    art: art/weapons/blood-dagger.svg
    color: black
    affinity: 15
    stats: { damage: 0.6, crit: 0.2 }
    attack: { style: strike, range: 120, targets: 3, cooldown: 0.6 }

  plague-staff:
    name: Plague Staff
    description: A curse that leaps from foe to foe.
    art: art/weapons/plague-staff.svg
    tags: [souls]
    color: black
    rarity: rare
    affinity: 15
    stats: { damage: 0.9 }
    attack: { style: chain, range: 280, targets: 5, cooldown: 1.6, applies: [curse] }

  soul-reaper:
    name: Soul Reaper
    description: Reaps a wide arc, and the harvest heals you.
    art: art/weapons/soul-reaper.svg
    color: black
    rarity: epic
    recipe: { bone-wand: 1, blood-dagger: 1 }
    affinity: 35
    stats: { damage: 1.8 }
    attack: { style: sweep, range: 145, arc: 220, cooldown: 1.1 }
    params: { heal: 0.005 }
    abilities:
      harvest:
        cooldown: 6
        range: 145
        do:
          - heal: { who: player, share: params.heal }

  nightfall:
    extends: soul-reaper
    name: Nightfall
    description: Reaps and curses all round you, heals you, and raises the dead.
    art: art/weapons/nightfall.svg
    rarity: legendary
    recipe: { bone-wand: null, blood-dagger: null, soul-reaper: 1, plague-staff: 1 }
    affinity: 60
    stats: { damage: 3 }
    attack: { range: 165, arc: 360, applies: [curse] }
    abilities:
      long-night:
        cooldown: 12
        range: 400
        do:
          - summon: { creature: risen, count: 3, seconds: 12, limit: 8 }
