# Weapons give affinity. A band's `damage` replaces the one below it; its other gains stay.
colors:
  # What the five share. Each adds its own gains to these bands by name.
  color:
    abstract: true
    affinity:
      initiate: { from: 11, damage: 0.1 }
      adept: { from: 26, damage: 0.25 }
      master: { from: 51, damage: 0.5, unlocks_mega_crit: true }
      avatar: { from: 76, damage: 1 }
    overflow: { above: 100, damage: 0.01 }

  red:
    extends: color
    name: Red
    description: Fire. High damage, fast attacks and burning.
    art: art/colors/red.svg
    tint: "#ff5a3c"
    affinity:
      adept: { bonuses: { attack_speed: 0.1 } }
      avatar: { applies: [burn] }

  blue:
    extends: color
    name: Blue
    description: Frost and storm. Long reach, slows and stuns.
    art: art/colors/blue.svg
    tint: "#4aa3ff"
    affinity:
      initiate: { bonuses: { range: 0.1 } }
      adept: { damage: 0.2, bonuses: { area: 0.2 } }
      master: { bonuses: { armor: 0.1 } }
      avatar: { damage: 0.9, applies: [chill] }

  green:
    extends: color
    name: Green
    description: The wild. Great health that grows back.
    art: art/colors/green.svg
    tint: "#5fd04a"
    affinity:
      adept: { damage: 0.2, bonuses: { health: 0.25 } }
      master: { damage: 0.45, bonuses: { regeneration: 0.015, player_regeneration: 0.0015 } }
      avatar: { damage: 0.85, bonuses: { health: 0.5, player_health: 0.15 } }

  white:
    extends: color
    name: White
    description: Light. Shields, blessings and healing auras.
    art: art/colors/white.svg
    tint: "#ffe9a8"
    affinity:
      adept: { damage: 0.2, bonuses: { armor: 0.1 } }
      master: { damage: 0.4 }
      avatar: { damage: 0.8, description: White creatures shield themselves as they kill. }
    params: { shield: 0.02 }
    rules:
      avatar-shield:
        when: kill
        if: affinity('white') >= 76
        do:
          - shield: { who: self, share: params.shield }

  black:
    extends: color
    name: Black
    description: Death. Summons, curses and stolen life.
    art: art/colors/black.svg
    tint: "#b077ff"
    affinity:
      adept: { bonuses: { respawn_speed: 0.3 } }
      master: { bonuses: { life_steal: 0.01 } }
      avatar: { damage: 0.9, applies: [curse] }

  colorless:
    name: Colourless
    description: The void. Enormous power that fits any deck, at a cost that lasts all run.
    art: art/colors/colorless.svg
    tint: "#cfc8e8"
    colorless: true
