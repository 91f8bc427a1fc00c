patches:
  - { kind: creatures, where: {}, multiply: { stats.damage: 2 } }
  - { kind: weapons, where: {}, multiply: { stats.damage: 2 } }
