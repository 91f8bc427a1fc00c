difficulties:
  easy:
    name: Easy
    description: Slower waves, a gentle Director, and nothing sent to counter your colour.
    health: 0.4
    damage: 0.3
    spawn_rate: 0.9
    director: 0.4
    mercy: 1.4
    counters: 0
    ability_speed: 0.75

  normal:
    name: Normal
    description: The siege as it is meant to be fought.

  hard:
    name: Hard
    description: Enemies lead their shots and cut off your escape. The Director presses harder and counters more.
    health: 1.45
    damage: 1.15
    elites: 1.4
    director: 1.5
    mercy: 0.7
    counters: 1.5
    early_waves: 2
    flanking: 0.25
    aim: 0.5
    ability_speed: 1.1

  nightmare:
    name: Nightmare
    description: Elites everywhere, new enemies five waves early, and a Director that hunts your build.
    health: 2.4
    damage: 1.4
    elites: 3
    director: 2
    mercy: 0.3
    counters: 2.5
    early_waves: 5
    flanking: 0.5
    aim: 0.9
    ability_speed: 1.25
