# Artifacts of no colour: first those for the whole army, then those for one role.
artifacts:
  lucky-coin:
    name: Lucky Coin
    art: art/artifacts/lucky-coin.svg
    tags: [crits]
    bonuses: { crit: 0.1 }

  whetstone:
    name: Whetstone
    art: art/artifacts/whetstone.svg
    bonuses: { damage: 0.15 }

  iron-rations:
    name: Iron Rations
    art: art/artifacts/iron-rations.svg
    tags: [giants]
    bonuses: { health: 0.25 }

  winged-boots:
    name: Winged Boots
    art: art/artifacts/winged-boots.svg
    bonuses: { player_speed: 0.08, speed: 0.1 }

  war-drum:
    name: War Drum
    art: art/artifacts/war-drum.svg
    rarity: rare
    bonuses: { attack_speed: 0.15 }

  heart-amulet:
    name: Heart Amulet
    art: art/artifacts/heart-amulet.svg
    rarity: rare
    bonuses: { player_health: 0.15, player_regeneration: 0.001 }

  powder-keg:
    name: Powder Keg
    description: "{params.odds%} of kills end in an explosion."
    art: art/artifacts/powder-keg.svg
    rarity: rare
    params: { odds: 0.04 }
    rules:
      explode:
        when: kill
        if: chance(params.odds)
        do:
          - blast: { at: target, radius: 70, delay: 0.2, damage: self.damage * 0.6 }

  executioners-eye:
    name: Executioner's Eye
    art: art/artifacts/executioners-eye.svg
    tags: [crits]
    rarity: epic
    bonuses: { crit: 0.15, mega_crit: 0.002 }

  thunder-crown:
    name: Thunder Crown
    description: Every {params.seconds} seconds, lightning strikes three foes.
    art: art/artifacts/thunder-crown.svg
    rarity: epic
    params: { seconds: 6, power: 0.2 }
    rules:
      lightning:
        when: second
        if: every(params.seconds) and enemies_near(400) > 0
        do:
          - blast: { at: foe, count: 3, radius: 70, damage: self.damage * params.power, color: "#ffe45c" }

  godslayer-sigil:
    name: Godslayer Sigil
    description: Grants super crits to all who have mega crits.
    art: art/artifacts/godslayer-sigil.svg
    rarity: legendary
    bonuses: { super_crit: 0.00006 }

  berserker-gauntlets:
    name: Berserker Gauntlets
    art: art/artifacts/berserker-gauntlets.svg
    rarity: rare
    scope: { role: melee }
    bonuses: { attack_speed: 0.5 }

  eagle-feather:
    name: Eagle Feather
    art: art/artifacts/eagle-feather.svg
    rarity: rare
    scope: { role: ranged }
    bonuses: { damage: 0.35, range: 0.15 }

  shadow-cloak:
    name: Shadow Cloak
    art: art/artifacts/shadow-cloak.svg
    tags: [crits]
    rarity: rare
    scope: { role: assassin }
    bonuses: { crit: 0.3, armor: 0.15 }

  pilgrims-bell:
    name: Pilgrim's Bell
    art: art/artifacts/pilgrims-bell.svg
    rarity: rare
    scope: { role: support }
    bonuses: { attack_speed: 0.4, area: 0.25 }
