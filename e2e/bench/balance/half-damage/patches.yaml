patches:
  - { kind: creatures, where: {}, multiply: { stats.damage: 0.5 } }
  - { kind: weapons, where: {}, multiply: { stats.damage: 0.5 } }
