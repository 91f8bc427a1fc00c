patches:
  - kind: games
    id: bloodtide:bloodtide
    multiply: { player.health: 1.5 }

  # `where` changes each match once, so an evolved form gets +25% and not +25% for each ancestor.
  - kind: creatures
    where: { role: [melee, support] }
    multiply: { stats.health: 1.25 }

  # The Flame Fiend and the Inferno Demon inherit this cooldown, so they get the change too.
  - kind: creatures
    id: bloodtide:fire-imp
    multiply: { attack.cooldown: 0.9 }

  - kind: enemies
    id: bloodtide:hedge-mage
    disable: true
