bosses:
  black-marshal:
    name: Black Marshal
    description: The castle's champion. Step aside from his charge, between his lancers, and inside his whirlwind.
    art: art/bosses/black-marshal.svg
    stats: { damage: 3500, at_wave: 30, speed: 84, radius: 52, cooldown: 2, toughness: 4.05 }
    phases:
      first:
        below: 1
        abilities:
          charge:
            name: Charge
            cooldown: 6
            range: 500
            do:
              - blast: { shape: line, radius: 560, width: 110, delay: 1.1 }
              - leap: { distance: 30 }
              - let:
                  name: way
                  be: self.angle_to(target)
                  do:
                    - move: { distance: 0, seconds: 1.1 }
                    - wait:
                        { seconds: 1.1, do: [move: { piece: boss, angle: way, distance: 300, seconds: 0.3 }] }
          lancers:
            name: Ride Them Down
            cooldown: 14
            do:
              - let:
                  name: way
                  be: 90 * 1d4
                  do:
                    - spawn:
                        enemy: lancer
                        count: 5
                        at: player
                        formation: line
                        angle: way + 180
                        distance: 420
                        width: 840
                        do:
                          - blast:
                              beside: it
                              shape: line
                              angle: way
                              radius: 900
                              width: 80
                              delay: 1.4
                              damage: self.damage * 0.7
                          - move: { piece: it, distance: 0, seconds: 1.2 }
                          - wait:
                              {
                                seconds: 1.2,
                                do: [move: { piece: it, angle: way, distance: 900, seconds: 0.6 }],
                              }
                          - wait: { seconds: 1.9, do: [destroy: it] }
          cleave:
            name: Cleave
            cooldown: 7
            range: 170
            do:
              - blast: { shape: cone, radius: 220, arc: 140, delay: 1.1, damage: self.damage * 0.8 }
      second:
        name: To Me, Knights
        below: 0.7
        do:
          - spawn: { enemy: patrol-knight, count: 2, at: self, scatter: 140 }
        abilities:
          whirlwind:
            name: Whirlwind
            cooldown: 10
            range: 380
            do:
              - blast: { shape: ring, radius: 360, width: 130, delay: 1.5, damage: self.damage * 0.8 }
          muster:
            name: Muster
            cooldown: 20
            do:
              - spawn: { enemy: banner-captain, count: 1, at: self, scatter: 120 }
              - spawn: { enemy: archer, count: 3, at: self, scatter: 160 }
      third:
        name: No Quarter
        below: 0.4
        attack_speed: 1.35
        do:
          - call: { effect: closing-ring, with: { count: 64 } }
        abilities:
          arrow-storm:
            name: Arrow Storm
            cooldown: 9
            do:
              - blast:
                  at: player
                  count: 6
                  scatter: 260
                  radius: 75
                  delay: 1.3
                  lasts: 2
                  damage: self.damage * 0.2
    reward:
      - boost: { bonuses: { attack_speed: 0.1 } }
      - announce: "The marshal's banner is yours: +10% attack speed."
