# Version 1.0 gave these rewards outright. A mod that patches into one gets it back, in place of the pick of three.
patches:
  - kind: games
    id: bloodtide
    if_patched: bosses.reward.1.give_card
    set: { bosses.reward.1: { give_card: { kind: artifacts } } }
  - kind: sites
    id: smugglers-den
    if_patched: reward.0.give_card
    set: { reward.0: { give_card: { rarity: rare } } }
  - kind: sites
    id: kennels
    if_patched: reward.0.give_card
    set: { reward.0: { give_card: { kind: creatures, rarity: rare } } }
  - kind: sites
    id: prison
    if_patched: reward.0.give_card
    set: { reward.0: { give_card: { kind: creatures, rarity: epic } } }
  - kind: sites
    id: forge
    if_patched: reward.0.give_card
    set: { reward.0: { give_card: { kind: artifacts, rarity: epic } } }
  - kind: sites
    id: royal-crypt
    if_patched: reward.0.give_card
    set: { reward.0: { give_card: { rarity: legendary } } }
  - kind: sites
    id: shrine-of-vigour
    if_patched: reward.0.boost
    set: { reward.0: { boost: { bonuses: { health: 0.15, player_health: 0.15 } } } }
  - kind: sites
    id: shrine-of-haste
    if_patched: reward.0.boost
    set: { reward.0: { boost: { bonuses: { attack_speed: 0.1, speed: 0.1, player_speed: 0.1 } } } }
  - kind: sites
    id: shrine-of-fortune
    if_patched: reward.0.boost
    set: { reward.0: { boost: { bonuses: { crit: 0.2 } } } }
  - kind: sites
    id: shrine-of-iron
    if_patched: reward.0.boost
    set: { reward.0: { boost: { bonuses: { armor: 0.1, player_armor: 0.1 } } } }
  - kind: sites
    id: shrine-of-wrath
    if_patched: reward.0.boost
    set: { reward.0: { boost: { bonuses: { damage: 0.3 } } } }
