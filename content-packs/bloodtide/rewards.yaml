# Picks of three. A level is never one: it is a single roll from the deck.
objects:
  chest:
    name: Chest
    description: Holds three cards from your deck. Take one.
    art: art/objects/chest.svg
    radius: 24
    marked: true
    rules:
      open:
        when: touch
        do:
          - offer:
              title: A chest
              from: card_pool
              where: it.rarity != 'legendary' or zone.number > 1
              weight: it.in_deck

effects:
  drop-chest:
    description: Drops a chest a short walk from the player.
    params: { distance: 200 }
    do:
      - announce: A chest has fallen near you.
      - create:
          id: chest
          beside: player
          do: [move: { piece: it, angle: player.facing + 45, distance: params.distance }]

  pick-spoils:
    description: Offers three artifacts of the deck's colours, most often its own.
    do:
      - offer:
          title: The spoils
          from: card_pool
          where: it.kind == 'artifacts' and (it.in_deck > 0 or not it.has_tag('pair'))
          weight: 1 + 6 * it.in_deck

# A shrine offers its own blessing, which is free, beside two pacts, which give more at a cost.
choices:
  blessing: { abstract: true, color: "#5fd04a", tags: [blessing], weight: 1000000 }
  pact: { abstract: true, color: "#ff5a78", tags: [pact] }

  vigour:
    extends: blessing
    name: Blessing of Vigour
    description: +15% health, yours and the army's.
    art: art/boons/vigour.svg
    do: [boost: { bonuses: { health: 0.15, player_health: 0.15 } }]

  swiftness:
    extends: blessing
    name: Blessing of Haste
    description: +10% move and attack speed.
    art: art/boons/haste.svg
    do: [boost: { bonuses: { attack_speed: 0.1, speed: 0.1, player_speed: 0.1 } }]

  fortune:
    extends: blessing
    name: Blessing of Fortune
    description: +20% crit chance.
    art: art/boons/fortune.svg
    do: [boost: { bonuses: { crit: 0.2 } }]

  iron:
    extends: blessing
    name: Blessing of Iron
    description: +10% armour, yours and the army's.
    art: art/boons/iron.svg
    do: [boost: { bonuses: { armor: 0.1, player_armor: 0.1 } }]

  wrath:
    extends: blessing
    name: Blessing of Wrath
    description: +30% damage.
    art: art/boons/wrath.svg
    do: [boost: { bonuses: { damage: 0.3 } }]

  pact-of-glass:
    extends: pact
    name: Pact of Glass
    description: +40% damage, but you have 25% less health.
    art: art/boons/glass.svg
    limit: 2
    do: [boost: { bonuses: { damage: 0.4, player_health: -0.25 } }]

  pact-of-stone:
    extends: pact
    name: Pact of Stone
    description: You gain 25% armour, but walk 12% slower.
    art: art/boons/stone.svg
    limit: 2
    do: [boost: { bonuses: { player_armor: 0.25, player_speed: -0.12 } }]

  pact-of-the-horde:
    extends: pact
    name: Pact of the Horde
    description: 15% more enemies come, and so levels come sooner. Blasts are 20% wider.
    art: art/boons/horde.svg
    limit: 1
    do: [boost: { bonuses: { spawn_rate: 0.15, area: 0.2 } }]

  pact-of-hunger:
    extends: pact
    name: Pact of Hunger
    description: +30% attack speed, but creatures have 30% less health.
    art: art/boons/hunger.svg
    limit: 2
    do: [boost: { bonuses: { attack_speed: 0.3, health: -0.3 } }]

  pact-of-fate:
    extends: pact
    name: Pact of Fate
    description: +0.5% mega crit chance once you have mega crits, but 15% less damage.
    art: art/boons/fate.svg
    limit: 1
    do: [boost: { bonuses: { mega_crit: 0.005, damage: -0.15 } }]

  pact-of-giants:
    extends: pact
    name: Pact of Giants
    description: +35% damage, and creatures have 50% more health, but attacks are 25% slower.
    art: art/boons/giants.svg
    limit: 1
    do: [boost: { bonuses: { damage: 0.35, health: 0.5, attack_speed: -0.25 } }]
