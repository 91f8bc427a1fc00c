statuses:
  burn: { name: Burn, description: Fire damage over time., tint: "#ff8a3c", seconds: 3, damage: 0.15 }
  poison: { name: Poison, description: Slow damage that lingers., tint: "#9be04f", seconds: 6, damage: 0.12 }
  chill: { name: Chill, tint: "#9fd8ff", seconds: 2, bonuses: { speed: -0.3 } }
  frostbite: { name: Frostbite, tint: "#5fb0ff", seconds: 3, bonuses: { speed: -0.5 } }
  curse: { name: Curse, tint: "#b077ff", seconds: 4, bonuses: { armor: -0.15, damage: -0.15 } }
  stun:
    name: Stun
    tint: "#e8fbff"
    seconds: 1.2
    bonuses: { speed: -1, damage: -1 }
    affects_bosses: false
  roots: { name: Roots, tint: "#6fa04a", seconds: 2.5, bonuses: { speed: -1 }, affects_bosses: false }

  haste: { name: Haste, tint: "#ffd27a", seconds: 4, bonuses: { attack_speed: 0.25 } }
  blessing: { name: Blessing, tint: "#fff3c4", seconds: 4, bonuses: { damage: 0.25, armor: 0.1 } }
  regrowth: { name: Regrowth, tint: "#b5f5a0", seconds: 4, bonuses: { regeneration: 0.015 } }
  rally: { name: Rally, tint: "#ff7a6a", seconds: 2, bonuses: { damage: 0.3, speed: 0.3 } }
