bosses:
  siege-ogre:
    name: Siege Ogre
    description: A walking catapult. His barrages follow your steps, so keep moving.
    art: art/bosses/siege-ogre.svg
    stats: { damage: 720, at_wave: 20, speed: 54, radius: 58, cooldown: 2.5, toughness: 3.85 }
    phases:
      first:
        below: 1
        abilities:
          boulder:
            name: Boulder
            cooldown: 5
            do:
              - blast: { at: player, radius: 105, delay: 1.3, color: "#c9a56a" }
          barrage:
            name: Walking Barrage
            cooldown: 13
            do:
              - repeat:
                  times: 5
                  do:
                    - wait:
                        seconds: 0.55 * index
                        do:
                          - if:
                              test: boss.alive
                              do:
                                - blast:
                                    {
                                      at: player,
                                      radius: 75,
                                      delay: 1,
                                      damage: self.damage * 0.6,
                                      color: "#c9a56a",
                                    }
          backhand:
            name: Backhand
            cooldown: 8
            range: 160
            do:
              - blast: { shape: cone, radius: 190, arc: 170, delay: 1.1, damage: self.damage * 0.7 }
      second:
        name: Sound the Horn
        below: 0.7
        abilities:
          gravel:
            name: Gravel Shot
            cooldown: 7
            do:
              - volley:
                  count: 7
                  spread: 80
                  speed: 230
                  range: 700
                  damage: self.damage * 0.35
                  art: art/projectiles/enemy-stone.svg
          rockslide:
            name: Rockslide
            cooldown: 12
            do:
              - volley:
                  count: 3
                  spread: 120
                  aim: player
                  speed: 150
                  range: 900
                  size: 40
                  pierce: 99
                  damage: self.damage * 0.6
                  art: art/projectiles/enemy-stone.svg
          horn:
            name: War Horn
            cooldown: 18
            do:
              - spawn: { enemy: goblin-runt, count: 50, at: self, scatter: 160 }
              - spawn: { enemy: shieldbearer, count: 2, at: self, scatter: 100 }
      third:
        name: Bombardment
        below: 0.4
        attack_speed: 1.3
        abilities:
          bombardment:
            name: Bombardment
            cooldown: 9
            do:
              - blast:
                  at: random
                  count: 7
                  radius: 90
                  delay: 1.6
                  damage: self.damage * 0.7
                  color: "#c9a56a"
    reward:
      - boost: { bonuses: { area: 0.1 } }
      - announce: "The ogre's powder is yours: +10% area."
