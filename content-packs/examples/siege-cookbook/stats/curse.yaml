# The run's own numbers are stats too.
artifacts:
  cursed-skull:
    name: Cursed Skull
    description: "{params.curse%} more enemies come, and each kill is worth {params.curse%} more."
    params: { curse: 0.5 }
    modifies:
      spawn_rate: { add: params.curse }
      kill_credit: { add: params.curse }

tests:
  curse:
    scene: { cards: [cursed-skull] }
    steps:
      - alone
      - seconds: 5
      - expect: enemies >= 8 # 6 without it
      - quiet
      - place: { enemy: dummy, count: 18 }
      - do: [strike: { piece: horde, slays: true }]
      - ticks: 1
      - expect: level == 2 # which 18 plain kills do not reach
