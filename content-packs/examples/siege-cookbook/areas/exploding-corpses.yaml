# An artifact hears the kills of the whole army. A kill by the blast sets off another.
artifacts:
  grave-powder:
    name: Grave Powder
    description: The slain burst for {params.share%} of their health.
    params: { share: 0.5 }
    rules:
      burst:
        when: kill
        do:
          - blast: { at: target, radius: 80, damage: target.max_health * params.share }

tests:
  exploding-corpses:
    scene: { cards: [sling, grave-powder] }
    steps:
      - quiet
      - alone
      - place: { enemy: dummy, distance: 50, health: 2 }
      - place: { enemy: dummy, distance: 120, health: 1000 }
      - seconds: 2.9
      - expect: [not placed.alive(1), placed.lost(2) == 21] # the burst, and two more shots
