# An `offer` holds the game up until it is answered. Put this rule in the game itself to have it in every run.
artifacts:
  tome-of-paths:
    name: Tome of Paths
    description: Each level also offers a pick of three.
    rules:
      study:
        when: level_up
        do:
          - offer: { title: Choose a path, where: it.has_tag('path'), count: 3, rerolls: 1, banishes: 1 }

choices:
  might: { name: Might, description: +20% damage., tags: [path], do: [modify: { stat: damage, add: 0.2 }] }
  haste:
    {
      name: Haste,
      description: +15% attack speed.,
      tags: [path],
      do: [modify: { stat: attack_speed, add: 0.15 }],
    }
  reach: { name: Reach, description: +20% range., tags: [path], do: [modify: { stat: range, add: 0.2 }] }
  plenty:
    {
      name: Plenty,
      description: One more shot.,
      tags: [path],
      limit: 2,
      do: [modify: { stat: shots, add: 1 }],
    }

tests:
  pick-of-three:
    scene: { cards: [tome-of-paths] }
    steps:
      - do: [add_kills: 25]
      - ticks: 1
      - send: reroll-offer
      - send: { type: banish, option: 0 }
      - refuse: skip
      - pick: 1
      - expect: taken('might') + taken('haste') + taken('reach') + taken('plenty') == 1
