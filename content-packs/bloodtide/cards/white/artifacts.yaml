artifacts:
  sun-medallion:
    name: Sun Medallion
    art: art/artifacts/sun-medallion.svg
    color: white
    scope: { color: white }
    bonuses: { damage: 0.25, armor: 0.02 }

  aegis:
    name: Aegis
    description: Each wave begins with a shield of {params.shield%} for you and the army.
    art: art/artifacts/aegis.svg
    color: white
    rarity: epic
    scope: { color: white }
    bonuses: { mega_crit: 0.002 }
    params: { shield: 0.06 }
    rules:
      bulwark:
        when: wave
        do:
          - shield: { who: friends, share: params.shield }

  knights-oath:
    name: Knight's Oath
    art: art/artifacts/knights-oath.svg
    color: white
    rarity: rare
    scope: { creature: squire }
    bonuses: { damage: 0.6, health: 0.4 }
