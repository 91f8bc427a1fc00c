statuses:
  cracked: { name: Cracked, tint: "#d8f1ff", seconds: 600, bonuses: { armor: -1 } }

# A blast with a `delay` is telegraphed for that long. Each phase keeps the abilities of those before it.
bosses:
  frost-giant:
    name: Frost Giant
    description: Winter itself bars the road to the castle. Stand between the arms of his snowflakes.
    art: art/bosses/frost-giant.svg
    stats: { damage: 150, at_wave: 10, speed: 58, radius: 56, cooldown: 3.5, toughness: 1.65 }
    phases:
      first:
        below: 1
        abilities:
          slam:
            name: Slam
            cooldown: 15
            range: 200
            do:
              - blast: { shape: cone, radius: 180, arc: 70, delay: 1.5, slays: true }
          ice-breath:
            name: Ice Breath
            cooldown: 8
            range: 340
            do:
              - blast:
                  shape: cone
                  radius: 380
                  arc: 45
                  delay: 1
                  damage: self.damage * 0.2
                  applies: [frostbite]
                  color: "#8fd6f7"
          wolves:
            name: Call of the Pack
            cooldown: 20
            do:
              - spawn: { enemy: ice-wolf, count: 4, at: self, scatter: 110 }
      second:
        name: Ground Freeze
        below: 0.7
        do:
          - announce: His ice cracks. He takes double damage!
          - buff: { who: self, status: cracked }
        abilities:
          ground-freeze:
            name: Ground Freeze
            cooldown: 9
            do:
              - blast:
                  at: random
                  count: 4
                  radius: 80
                  delay: 1.2
                  lasts: 6
                  damage: self.damage * 0.06
                  applies: [frostbite]
                  color: "#8fd6f7"
          snowflake:
            name: Snowflake
            cooldown: 12
            do:
              - let:
                  name: way
                  be: self.angle_to(player)
                  do:
                    - repeat:
                        times: 2
                        do:
                          - wait:
                              seconds: 1.3 * index - 1.2
                              do:
                                - blast:
                                    beside: boss
                                    shape: line
                                    count: 6
                                    angle: way + 30 * (index - 1)
                                    radius: 620
                                    width: 56
                                    delay: 1.2
                                    damage: self.damage * 0.6
                                    color: "#8fd6f7"
      third:
        name: Blizzard
        below: 0.4
        attack_speed: 1.3
        abilities:
          blizzard:
            name: Blizzard
            cooldown: 10
            do:
              - blast: { at: player, radius: 900, damage: 0, applies: [chill], color: "#e8fbff" }
              - volley:
                  count: 16
                  spread: 360
                  speed: 190
                  range: 800
                  damage: self.damage * 0.2
                  art: art/projectiles/enemy-ice.svg
              - volley:
                  count: 16
                  spread: 360
                  angle: self.angle_to(target) + 11
                  speed: 120
                  range: 800
                  damage: self.damage * 0.2
                  art: art/projectiles/enemy-ice.svg
    reward:
      - boost: { bonuses: { player_health: 0.1 } }
      - announce: "The giant's heart is yours: +10% health."
