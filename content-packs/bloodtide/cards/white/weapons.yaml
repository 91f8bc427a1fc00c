weapons:
  sun-staff:
    name: Sun Staff
    description: Shoots bolts of light.
    art: art/weapons/sun-staff.svg
    color: white
    affinity: 10
    stats: { damage: 0.9 }
    attack: { splash: 32, art: art/projectiles/holy-bolt.svg }

  holy-mace:
    name: Holy Mace
    description: Light pulses out all round you.
    art: art/weapons/holy-mace.svg
    color: white
    affinity: 15
    stats: { damage: 1.3 }
    attack: { style: nova, range: 100, cooldown: 1.5 }

  silver-lance:
    name: Silver Lance
    description: Runs a line of foes through.
    art: art/weapons/silver-lance.svg
    color: white
    rarity: rare
    affinity: 15
    stats: { damage: 1.5, crit: 0.2 }
    attack: { style: beam, range: 260, cooldown: 1.5 }

  dawnbringer:
    extends: holy-mace
    name: Dawnbringer
    description: A wider pulse, and a shield of {params.shield%} of your health.
    art: art/weapons/dawnbringer.svg
    rarity: epic
    recipe: { sun-staff: 1, holy-mace: 1 }
    affinity: 35
    stats: { damage: 1.8 }
    attack: { range: 145, cooldown: 1.2 }
    params: { shield: 0.01 }
    abilities:
      dawn:
        cooldown: 12
        do:
          - shield: { who: player, share: params.shield }

  judgement:
    extends: dawnbringer
    name: Judgement
    description: Pulses, shields you, and calls down pillars of light.
    art: art/weapons/judgement.svg
    rarity: legendary
    recipe: { sun-staff: null, holy-mace: null, dawnbringer: 1, silver-lance: 1 }
    affinity: 60
    stats: { damage: 3 }
    attack: { range: 170 }
    abilities:
      verdict:
        cooldown: 5
        range: 400
        do:
          - blast: { at: foe, count: 4, radius: 75, delay: 0.3 }
