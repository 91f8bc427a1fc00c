enemies:
  scrapling:
    name: Scrapling
    art: art/cog.svg
    zones: [foundry] # without this, it would join the waves of every zone
    stats: { damage: 4, speed: 80, radius: 13 }

bosses:
  the-furnace:
    name: The Furnace
    description: Pours molten brass where you stand.
    art: art/furnace.svg
    stats: { damage: 130, at_wave: 10, speed: 40, radius: 60, cooldown: 2.5 }
    phases:
      stoked:
        below: 1
        abilities:
          pour:
            name: Pour
            cooldown: 6
            do:
              - blast:
                  {
                    at: player,
                    radius: 90,
                    delay: 1.3,
                    lasts: 3,
                    damage: self.damage * 0.2,
                    color: "#ff9a2e",
                  }
      meltdown:
        name: Meltdown
        below: 0.5
        attack_speed: 1.3
        do:
          - spawn: { enemy: scrapling, count: 12, at: self, scatter: 150 }

zones:
  foundry:
    extends: bloodtide:zone # the template whose legend has `^` lava, `=` planks, `I` pillar, `o` barrel, `i` brazier
    name: The Foundry
    description: Channels of molten metal part the floor.
    boss: the-furnace
    look:
      ground: bloodtide:art/tiles/flagstones.svg
      wall: bloodtide:art/tiles/iron-wall.svg
      ground_color: "#4b3f36"
    map:
      - "################################"
      - "#S.........^^......^^.........S#"
      - "#..o.......^^..i...^^......o...#"
      - "#..........==......==..........#"
      - "#....I.....==......==.....I....#"
      - "#..........==......==..........#"
      - "#..........^^......^^..........#"
      - "#..i........................i..#"
      - "#..............................#"
      - "#...P...................B......#"
      - "#..............................#"
      - "#..i........................i..#"
      - "#..........^^......^^..........#"
      - "#..........==......==..........#"
      - "#....I.....==......==.....I....#"
      - "#..........==......==..........#"
      - "#..o.......^^..i...^^......o...#"
      - "#S.........^^......^^.........S#"
      - "################################"

# A game of its own in the launcher. To lengthen Bloodtide instead, patch it with `append: { zones: foundry }`.
games:
  brassworks:
    extends: bloodtide:bloodtide
    name: Brassworks
    description: Ten waves in the Foundry, with an army of clockwork.
    zones: [foundry]
    deck: clockwork
