# Optional challenges, each for a pick of three. A map places one through its legend.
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
    description: Beat the brigands for your pick of three rare cards.
    guards: { brigand-brute: 2, footman: 3 }
    reward:
      - offer:
          title: The smugglers' hoard
          from: card_pool
          where: it.rarity == 'rare'
          weight: 1 + 3 * it.in_deck

  kennels:
    extends: dungeon
    name: The Kennels
    description: Beat the pack for your pick of three rare creatures, and an artifact.
    guards: { dire-wolf: 2, wolf: 5 }
    reward:
      - offer:
          title: Open one cage
          from: card_pool
          where: it.kind == 'creatures' and it.rarity != 'common'
          weight: 1 + 3 * it.in_deck
      - give_card: { kind: artifacts }

  prison:
    extends: dungeon
    name: The Prison
    description: Beat the jailer to free one of three epic creatures.
    guards: { jailer: 1, shieldbearer: 3 }
    reward:
      - offer:
          title: Free one prisoner
          from: catalog.creatures
          where: (it.rarity == 'epic' or it.rarity == 'legendary') and any(card in card_pool, card.color == it.color)
          weight: 1

  forge:
    extends: dungeon
    name: The Forge
    description: Beat its keepers for your pick of three epic artifacts, and a weapon.
    guards: { juggernaut: 3, magma-elemental: 4 }
    reward:
      - offer:
          title: The masterworks
          from: card_pool
          where: >-
            it.kind == 'artifacts' and (it.rarity == 'epic' or it.rarity == 'legendary')
            and (it.in_deck > 0 or not it.has_tag('pair'))
          weight: 1 + 3 * it.in_deck
      - give_card: { kind: weapons, rarity: rare }

  royal-crypt:
    extends: dungeon
    name: The Royal Crypt
    description: Lay its dead to rest for your pick of three legendary cards.
    guards: { jailer: 1, throne-guard: 2, wraith: 5 }
    reward:
      - offer:
          title: The royal grave goods
          from: card_pool
          where: it.rarity == 'legendary'
          weight: 1 + 3 * it.in_deck

  shrine:
    abstract: true
    type: shrine
    art: art/props/shrine.svg
    radius: 130
    hold: 12

  shrine-of-vigour:
    extends: shrine
    name: Shrine of Vigour
    description: Stand your ground here for +15% health, yours and the army's, or a pact.
    hold: 8
    reward:
      - offer: { title: A blessing or a pact, where: it.id == 'vigour' or it.has_tag('pact') }

  shrine-of-haste:
    extends: shrine
    name: Shrine of Haste
    description: Stand your ground here for +10% move and attack speed, or a pact.
    guards: { cutthroat: 4 }
    reward:
      - offer: { title: A blessing or a pact, where: it.id == 'swiftness' or it.has_tag('pact') }

  shrine-of-fortune:
    extends: shrine
    name: Shrine of Fortune
    description: Stand your ground here for +20% crit chance, or a pact.
    guards: { hedge-mage: 4 }
    reward:
      - offer: { title: A blessing or a pact, where: it.id == 'fortune' or it.has_tag('pact') }

  shrine-of-iron:
    extends: shrine
    name: Shrine of Iron
    description: Stand your ground here for +10% armour, yours and the army's, or a pact.
    guards: { shieldbearer: 5 }
    reward:
      - offer: { title: A blessing or a pact, where: it.id == 'iron' or it.has_tag('pact') }

  shrine-of-wrath:
    extends: shrine
    name: Shrine of Wrath
    description: Stand your ground here for +30% damage, or a pact.
    guards: { mirror-knight: 5 }
    reward:
      - offer: { title: A blessing or a pact, where: it.id == 'wrath' or it.has_tag('pact') }
