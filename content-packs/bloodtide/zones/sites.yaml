# Optional challenges. A map places one through its legend.
sites:
  dungeon:
    abstract: true
    type: dungeon
    art: art/props/chest.svg
    radius: 150
    toughness: 1.25

  smugglers-den:
    extends: dungeon
    name: Smugglers' Den
    description: Beat the brigands for a rare card.
    guards: { brigand-brute: 2, footman: 3 }
    reward:
      - give_card: { rarity: rare }

  kennels:
    extends: dungeon
    name: The Kennels
    description: Beat the pack for a rare creature and an artifact.
    guards: { dire-wolf: 2, wolf: 5 }
    reward:
      - give_card: { kind: creatures, rarity: rare }
      - give_card: { kind: artifacts }

  prison:
    extends: dungeon
    name: The Prison
    description: Beat the jailer to free an epic creature.
    guards: { jailer: 1, shieldbearer: 3 }
    reward:
      - give_card: { kind: creatures, rarity: epic }

  forge:
    extends: dungeon
    name: The Forge
    description: Beat its keepers for an epic artifact and a weapon.
    guards: { juggernaut: 3, magma-elemental: 4 }
    reward:
      - give_card: { kind: artifacts, rarity: epic }
      - give_card: { kind: weapons, rarity: rare }

  royal-crypt:
    extends: dungeon
    name: The Royal Crypt
    description: Lay its dead to rest for a legendary card.
    guards: { jailer: 1, throne-guard: 2, wraith: 5 }
    reward:
      - give_card: { rarity: legendary }

  shrine:
    abstract: true
    type: shrine
    art: art/props/shrine.svg
    radius: 130
    hold: 12

  shrine-of-vigour:
    extends: shrine
    name: Shrine of Vigour
    description: Stand your ground here for +15% health, yours and the army's.
    hold: 8
    reward:
      - boost: { bonuses: { health: 0.15, player_health: 0.15 } }

  shrine-of-haste:
    extends: shrine
    name: Shrine of Haste
    description: Stand your ground here for +10% move and attack speed.
    guards: { cutthroat: 4 }
    reward:
      - boost: { bonuses: { attack_speed: 0.1, speed: 0.1, player_speed: 0.1 } }

  shrine-of-fortune:
    extends: shrine
    name: Shrine of Fortune
    description: Stand your ground here for +20% crit chance.
    guards: { hedge-mage: 4 }
    reward:
      - boost: { bonuses: { crit: 0.2 } }

  shrine-of-iron:
    extends: shrine
    name: Shrine of Iron
    description: Stand your ground here for +10% armour, yours and the army's.
    guards: { shieldbearer: 5 }
    reward:
      - boost: { bonuses: { armor: 0.1, player_armor: 0.1 } }

  shrine-of-wrath:
    extends: shrine
    name: Shrine of Wrath
    description: Stand your ground here for +30% damage.
    guards: { mirror-knight: 5 }
    reward:
      - boost: { bonuses: { damage: 0.3 } }
