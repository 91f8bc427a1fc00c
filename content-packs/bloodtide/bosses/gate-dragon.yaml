bosses:
  gate-dragon:
    name: Gate Dragon
    description: It sets the ground alight until there is nowhere left to stand.
    art: art/bosses/gate-dragon.svg
    stats: { damage: 13000, at_wave: 40, speed: 84, radius: 66, cooldown: 2.2, toughness: 1.55 }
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
