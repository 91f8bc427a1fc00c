artifacts:
  ancient-seed:
    name: Ancient Seed
    art: art/artifacts/ancient-seed.svg
    tags: [giants]
    color: green
    scope: { color: green }
    bonuses: { damage: 0.25, health: 0.1 }

  bramble-mail:
    name: Bramble Mail
    description: A green creature that is hurt sometimes bursts with thorns.
    art: art/artifacts/bramble-mail.svg
    color: green
    rarity: epic
    scope: { color: green }
    bonuses: { armor: 0.1, mega_crit: 0.002 }
    params: { odds: 0.1 }
    rules:
      thorns:
        when: hurt
        if: chance(params.odds)
        do:
          - blast: { radius: 90, damage: self.damage * 0.5 }

  troll-hide:
    name: Troll Hide
    art: art/artifacts/troll-hide.svg
    tags: [giants]
    color: green
    rarity: rare
    scope: { creature: troll }
    bonuses: { health: 1 }
