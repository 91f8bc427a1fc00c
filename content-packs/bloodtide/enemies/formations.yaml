# Rings that close on the player, and flocks that cross the field. Zones and bosses `call` them.
enemies:
  shield-wall:
    extends: shieldbearer
    name: Shield Wall
    description: Closes in as a ring. Cut a way out before it shuts.
    rank: swarm
    weight: 0
    behaviors: { shield: null }
    stats: { damage: 3.5, speed: 36, radius: 15, toughness: 4 }

  flock-crow:
    extends: carrion-crow
    name: Storm Crow
    description: Crosses the field with its flock. Step out of the marked lane.
    weight: 0
    behaviors: { flank: null }
    stats: { damage: 2.5, toughness: 2 }

  lancer:
    extends: warg-rider
    name: Lancer
    description: Rides down one lane, and is gone.
    rank: swarm
    weight: 0
    abilities: null
    rules: null
    stats: { damage: 4, radius: 24, toughness: 30 }

effects:
  closing-ring:
    description: A wall of shields appears round the player, and walks inward.
    params: { count: 48, radius: 430 }
    do:
      - spawn:
          { enemy: shield-wall, count: params.count, at: player, formation: ring, distance: params.radius }

  crossing-flock:
    description: A lane is marked through the player, and a flock sweeps along it.
    params: { count: 30, warning: 1.5, length: 1150, seconds: 3.5 }
    do:
      # The first bird finds open ground, and the rest gather round it.
      - spawn:
          enemy: flock-crow
          at: player
          angle: 1d360
          distance: 500
          scatter: 160
          do:
            - let:
                name: way
                be: it.angle_to(player)
                do:
                  - as:
                      piece: it
                      do:
                        - blast:
                            shape: line
                            angle: way
                            radius: params.length
                            width: 190
                            delay: params.warning
                            damage: 0
                            color: "#8f7fb8"
                  - spawn:
                      enemy: flock-crow
                      count: params.count
                      beside: it
                      scatter: 90
                      do:
                        - move: { piece: it, distance: 0, seconds: params.warning }
                        - wait:
                            seconds: params.warning
                            do:
                              - move:
                                  { piece: it, angle: way, distance: params.length, seconds: params.seconds }
                              - wait: { seconds: params.seconds, do: [destroy: it] }
