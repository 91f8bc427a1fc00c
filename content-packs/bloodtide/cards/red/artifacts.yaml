# The narrower an artifact's `scope`, the stronger it is.
artifacts:
  molten-core:
    name: Molten Core
    art: art/artifacts/molten-core.svg
    color: red
    scope: { color: red }
    bonuses: { damage: 0.3 }

  dragon-heart:
    name: Dragon Heart
    art: art/artifacts/dragon-heart.svg
    color: red
    rarity: epic
    scope: { color: red }
    bonuses: { attack_speed: 0.2, health: 0.3, mega_crit: 0.002 }

  imp-crown:
    name: Imp Crown
    art: art/artifacts/imp-crown.svg
    color: red
    rarity: rare
    scope: { creature: fire-imp }
    bonuses: { damage: 0.7, area: 0.3 }

  spiked-collar:
    name: Spiked Collar
    art: art/artifacts/spiked-collar.svg
    tags: [crits]
    color: red
    rarity: rare
    scope: { creature: ember-hound }
    bonuses: { crit: 0.35, life_steal: 0.3, health: 0.5 }
