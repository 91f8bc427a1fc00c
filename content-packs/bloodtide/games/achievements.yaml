# The menu suggests these in order, so those within a first run's reach come first.
achievements:
  # Each hero is earned by playing as that hero would.
  not-one-step-back:
    name: Not One Step Back
    description: Stand still for 10 seconds, and have {params.foes} foes close by at the end of it.
    art: art/actions/ballista.svg
    params: { foes: 30 }
    if: player.still >= 10 and enemies_near(300) >= params.foes
    unlocks: { heroes: [castellan] }

  close-call:
    name: Close Call
    description: Slay a boss or a mini-boss with less than {params.health%} of your health.
    art: art/actions/blood-nova.svg
    params: { health: 0.35 }
    when: kill
    if: player.health < params.health and (target.rank == 'boss' or target.rank == 'mini-boss')
    unlocks: { heroes: [blood-witch] }

  treasure-hunter:
    name: Treasure Hunter
    description: Open 15 chests, over any number of runs.
    art: art/objects/chest.svg
    when: touch
    if: actor.id == 'chest'
    goal: 15
    across_runs: true
    unlocks: { heroes: [gambler] }

  # Running a colour's first plan opens its second.
  white-heat:
    name: White Heat
    description: Have 15 Heat at once.
    art: art/artifacts/bellows.svg
    count: run.stacks('heat')
    goal: 15
    unlocks:
      decks: [red-rampage]
      weapons: [whirling-axe]
      creatures: [berserker, warbringer]
      artifacts: [war-paint, crimson-helm]

  deep-winter:
    name: Deep Winter
    description: Have 15 Rime at once.
    art: art/artifacts/ice-pick.svg
    count: run.stacks('rime')
    goal: 15
    unlocks:
      decks: [blue-tempest]
      weapons: [spark-coil]
      creatures: [storm-smith, thunder-forger]
      artifacts: [lightning-rod, eye-of-the-storm]

  earthshaker:
    name: Earthshaker
    description: Have 15 Might at once.
    art: art/artifacts/giants-draught.svg
    count: run.stacks('might')
    goal: 15
    unlocks:
      decks: [green-garden]
      weapons: [seed-pouch]
      creatures: [druid, archdruid]
      artifacts: [golden-sickle, mother-spore]

  cup-runs-over:
    name: The Cup Runs Over
    description: Have 15 Radiance at once.
    art: art/artifacts/sun-reliquary.svg
    count: run.stacks('radiance')
    goal: 15
    unlocks:
      decks: [white-muster]
      weapons: [war-horn]
      creatures: [standard-bearer, lord-banneret]
      artifacts: [battle-standard, royal-charter]

  high-mass:
    name: High Mass
    description: Have 15 Offerings at once.
    art: art/artifacts/bone-altar.svg
    count: run.stacks('offering')
    goal: 15
    unlocks:
      decks: [black-harvest]
      weapons: [reaping-hook]
      creatures: [banshee, wailing-queen]
      artifacts: [soul-jar, reapers-due]

  # Running its second opens cards for decks of two colours.
  seeing-red:
    name: Seeing Red
    description: Have 25 Rage at once.
    art: art/artifacts/war-paint.svg
    count: run.stacks('rage')
    goal: 25
    unlocks: { artifacts: [burning-briar, sunfire-banner] }

  overcharged:
    name: Overcharged
    description: Have 25 Charge at once.
    art: art/artifacts/lightning-rod.svg
    count: run.stacks('charge')
    goal: 25
    unlocks: { artifacts: [tidal-lotus, frost-mirror] }

  full-bloom:
    name: Full Bloom
    description: Have 25 Bloom at once.
    art: art/artifacts/golden-sickle.svg
    count: run.stacks('bloom')
    goal: 25
    unlocks: { artifacts: [tree-of-life, rot-cap] }

  grand-army:
    name: Grand Army
    description: Have 25 Morale at once.
    art: art/artifacts/battle-standard.svg
    count: run.stacks('morale')
    goal: 25
    unlocks: { artifacts: [scales-of-dusk, sunfire-banner] }

  ferryman:
    name: Ferryman
    description: Have 25 Souls at once.
    art: art/artifacts/soul-jar.svg
    count: run.stacks('souls')
    goal: 25
    unlocks: { artifacts: [funeral-pyre, drowned-lantern] }

  # Feats.
  kingslayer:
    name: Kingslayer
    description: Slay the Blood King and win a run.
    art: art/bosses/blood-king.svg
    ending: won
    unlocks: { heroes: [chronomancer] }

  devotion:
    name: Devotion
    description: Reach 100 affinity in one colour.
    art: art/artifacts/sun-medallion.svg
    count: max(affinity('red'), affinity('blue'), affinity('green'), affinity('white'), affinity('black'))
    goal: 100

  three-banners:
    name: Three Banners
    description: Have {params.affinity} affinity in three colours at once.
    art: art/artifacts/war-drum.svg
    params: { affinity: 26 }
    count: >-
      if(affinity('red') >= params.affinity, 1, 0) + if(affinity('blue') >= params.affinity, 1, 0)
      + if(affinity('green') >= params.affinity, 1, 0) + if(affinity('white') >= params.affinity, 1, 0)
      + if(affinity('black') >= params.affinity, 1, 0)
    goal: 3
    unlocks: { artifacts: [burning-briar, tidal-lotus, tree-of-life] }

  chosen-few:
    name: The Chosen Few
    description: Slay a boss with an army of {params.most} creatures or fewer.
    art: art/artifacts/knights-oath.svg
    params: { most: 2 }
    when: kill
    if: target.rank == 'boss' and army.size <= params.most

  untouched:
    name: Untouched
    description: From wave {params.wave} on, go 120 seconds without being hurt.
    art: art/artifacts/winged-boots.svg
    params: { wave: 20 }
    if: wave >= params.wave
    count: floor(player.unhurt)
    goal: 120
    unlocks: { heroes: [chronomancer] }

  god-killer:
    name: God Killer
    description: Land a crit of the third tier.
    art: art/artifacts/godslayer-sigil.svg
    if: highest_crit == 3

  bloodlines:
    name: Bloodlines
    description: Evolve creatures or combine weapons 50 times, over any number of runs.
    art: art/creatures/inferno-demon.svg
    count: army.evolutions
    goal: 50
    across_runs: true

  red-harvest:
    name: Red Harvest
    description: Kill 100,000 enemies, over any number of runs.
    art: art/artifacts/blood-chalice.svg
    count: kills
    goal: 100000
    across_runs: true
