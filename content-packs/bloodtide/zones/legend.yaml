# The characters that every map here may use, besides `.` floor, `#` wall, P start, S spawn, B boss and X exit.
zones:
  zone:
    abstract: true
    legend:
      # Other ground
      "-": { ground: art/tiles/road.svg }
      "=": { ground: art/tiles/planks.svg }
      "+": { ground: art/tiles/carpet.svg }
      ":": { ground: art/tiles/dungeon-floor.svg }
      ",": { ground: art/tiles/grass.svg }
      "~": { type: wall, ground: art/tiles/water.svg }
      "^": { type: wall, ground: art/tiles/lava.svg }
      "%": { type: wall, ground: art/tiles/thicket.svg }
      # Things that block
      T: { type: wall, art: art/props/pine.svg, size: 2.4 }
      Y: { type: wall, art: art/props/dead-tree.svg, size: 2 }
      O: { type: wall, art: art/props/rock.svg, size: 1.3 }
      M: { type: wall, art: art/props/tent.svg, size: 2 }
      W: { type: wall, art: art/props/stakes.svg, size: 1.25 }
      U: { type: wall, art: art/props/statue.svg, size: 2 }
      F: { type: wall, art: art/props/fountain.svg, size: 2.2 }
      I: { type: wall, art: art/props/pillar.svg, size: 2 }
      H: { type: wall, art: art/props/throne.svg, size: 2.4 }
      # Scenery that does not
      f: { art: art/props/flowers.svg, size: 0.7 }
      b: { art: art/props/bones.svg, size: 0.7 }
      o: { art: art/props/barrel.svg, size: 0.8 }
      n: { art: art/props/grave.svg, size: 0.9 }
      m: { art: art/props/campfire.svg, size: 0.9 }
      i: { art: art/props/brazier.svg, size: 1.1 }
      l: { art: art/props/banner.svg, size: 1.6 }
      c: { art: art/props/cage.svg, size: 1.1, ground: art/tiles/dungeon-floor.svg }

  # What every zone of the castle sends besides its waves: by its own wave, a flock or a closing ring.
  castle-zone:
    extends: zone
    abstract: true
    rules:
      flock:
        when: second
        if: floor(wave_seconds) == 12 and (zone.wave == 2 or zone.wave == 4 or zone.wave == 7 or zone.wave == 9)
        do:
          - repeat:
              times: if(zone.wave < 7, 1, 1 + min(2, floor(zone.number / 2)))
              do:
                - wait:
                    seconds: 1.5 * index
                    do: [call: { effect: crossing-flock, with: { count: "20 + 6 * min(zone.number, 5)" } }]
      ring:
        when: wave
        if: zone.wave == 6 or zone.wave == 9
        do:
          - announce: A ring of shields closes in!
          - call: { effect: closing-ring, with: { count: "36 + 10 * min(zone.number, 5)" } }
