artifacts:
  frozen-tear:
    name: Frozen Tear
    art: art/artifacts/frozen-tear.svg
    color: blue
    scope: { color: blue }
    bonuses: { damage: 0.25, area: 0.05 }

  storm-glass:
    name: Storm Glass
    art: art/artifacts/storm-glass.svg
    color: blue
    rarity: epic
    scope: { color: blue }
    bonuses: { attack_speed: 0.2, range: 0.1, mega_crit: 0.002 }

  winter-grimoire:
    name: Winter Grimoire
    art: art/artifacts/winter-grimoire.svg
    color: blue
    rarity: rare
    scope: { creature: frost-apprentice }
    bonuses: { damage: 0.5, attack_speed: 0.3 }
