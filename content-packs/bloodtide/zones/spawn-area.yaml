zones:
  spawn-area:
    extends: castle-zone
    name: Spawn Area
    description: Your camp in the woods, and the road east to the castle.
    density: 1
    boss: frost-giant
    objective: { description: Cut down each banner that the raiders plant., kills: 0 }
    look:
      ground: art/tiles/grass.svg
      wall: art/tiles/thicket.svg
      ground_color: "#35492f"
      wall_color: "#16291e"
    legend:
      # Greek letters, because a zone that extends this one inherits its legend.
      α: { enemy: raider-banner, objective: true, wave: 1 }
      β: { enemy: raider-banner, objective: true, wave: 3 }
      γ: { enemy: raider-banner, objective: true, wave: 5 }
      δ: { enemy: raider-banner, objective: true, wave: 7 }
      ε: { enemy: raider-banner, objective: true, wave: 9 }
      D: { site: smugglers-den, ground: art/tiles/dungeon-floor.svg }
      Z: { site: shrine-of-vigour }
    params: { ambushers: 40 }
    rules:
      rat-nests:
        when: wave
        if: zone.wave == 3 or zone.wave == 8
        do:
          - announce: Rats boil out of the ground!
          - spawn:
              {
                enemy: plague-rat,
                count: params.ambushers,
                at: player,
                formation: ring,
                distance: 500,
                scatter: 170,
              }
    map:
      - "################################################"
      - "########......#############..........#c:::::::c#"
      - "#######..f....S..#######........S.f..#:::::::::#"
      - "######....................f..O.......#:::::::::#"
      - "#........f.f..........f..............#::::D::::#"
      - "#............f.O..O..................#:::::::::#"
      - "#..........~.........................#:::::::::#"
      - "#........~~~~~..f........f..#####....#:::::::::#"
      - "#.......~~~~~~~....β........#####....###:::#####"
      - "#....f...~~~~~..........T...#####..............#"
      - "#..........~.............................f.....#"
      - "#...O.f..............O.........T.....δ.......S.#"
      - "#.................M....f.......................#"
      - "#.............M.....o....f.O...................#"
      - "#...........o...m.....................f..f..l..#"
      - "#................................B.............#"
      - "#.S....T.-------------------------------------X#"
      - "#........-------------------------------------X#"
      - "#..T...............P...........................#"
      - "#........................T......f...T..f....l..#"
      - "#.........T..M..T.........α....................#"
      - "#..............................T....εT.........#"
      - "#............T..........f..................f...#"
      - "#.......n.......###.......T..~~~~~...........S.#"
      - "#.....n...n....#####........~~~~~~~..f...f.....#"
      - "#...f.......γ...###........~~~~~~~~~...........#"
      - "#.......Z..............f....~~~~~~~.....T......#"
      - "#.........................T..~~~~~.............#"
      - "#......n..n......f.........................#####"
      - "####....................T....f...........#######"
      - "#####...................................########"
      - "######.......S.......#######.......S.T.#########"
      - "######...........###############.......#########"
      - "################################################"
