bosses:
  gate-dragon:
    name: Gate Dragon
    description: It sets the ground alight. Run ahead of its sweeping breath, and slip through the spirals.
    art: art/bosses/gate-dragon.svg
    stats: { damage: 13000, at_wave: 40, speed: 84, radius: 66, cooldown: 2.2, toughness: 3.8 }
    phases:
      first:
        below: 1
        abilities:
          breath:
            name: Dragonfire
            cooldown: 7
            range: 420
            do:
              - blast:
                  shape: cone
                  radius: 460
                  arc: 45
                  delay: 1.3
                  lasts: 2
                  damage: self.damage * 0.35
                  color: "#ff7a26"
          sweep:
            name: Sweeping Flame
            cooldown: 15
            range: 520
            do:
              - let:
                  name: way
                  be: self.angle_to(player)
                  do:
                    - repeat:
                        times: 6
                        do:
                          - wait:
                              seconds: 0.45 * index
                              do:
                                - blast:
                                    beside: boss
                                    shape: cone
                                    angle: way + 30 * (index - 3)
                                    arc: 24
                                    radius: 480
                                    delay: 1.3
                                    damage: self.damage * 0.6
                                    color: "#ff7a26"
          tail:
            name: Tail Sweep
            cooldown: 9
            range: 160
            do:
              - blast: { radius: 200, delay: 1.2, damage: self.damage * 0.8 }
      second:
        name: Molten Brood
        below: 0.7
        abilities:
          embers:
            name: Ember Spit
            cooldown: 4.5
            do:
              - volley:
                  count: 13
                  spread: 110
                  speed: 240
                  range: 750
                  damage: self.damage * 0.35
                  art: art/projectiles/enemy-fire.svg
          spiral:
            name: Cinder Spiral
            cooldown: 13
            do:
              - repeat:
                  times: 10
                  do:
                    - wait:
                        seconds: 0.3 * index
                        do:
                          - volley:
                              beside: boss
                              count: 4
                              spread: 360
                              angle: 13 * index
                              speed: 170
                              range: 700
                              pierce: 2
                              damage: self.damage * 0.3
                              art: art/projectiles/enemy-fire.svg
          brood:
            name: Brood
            cooldown: 20
            do:
              - spawn: { enemy: magma-elemental, count: 4, at: self, scatter: 150 }
      third:
        name: Firestorm
        below: 0.4
        attack_speed: 1.3
        abilities:
          firestorm:
            name: Firestorm
            cooldown: 9
            do:
              - blast:
                  at: random
                  count: 6
                  radius: 95
                  delay: 1.3
                  lasts: 7
                  damage: self.damage * 0.15
                  color: "#ff7a26"
    reward:
      - boost: { bonuses: { mega_crit: 0.03 } }
      - announce: "The dragon's hoard is yours: +3% mega crit chance."
