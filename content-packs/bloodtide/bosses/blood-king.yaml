bosses:
  blood-king:
    name: The Blood King
    description: The source of the tide. Walk with the hands of his clock, and between the rings of blood.
    art: art/bosses/blood-king.svg
    stats: { damage: 40000, at_wave: 50, speed: 78, radius: 62, cooldown: 2, toughness: 8.3 }
    phases:
      first:
        below: 1
        abilities:
          lance:
            name: Blood Lance
            cooldown: 5
            do:
              - blast: { shape: line, radius: 720, width: 90, delay: 1.1 }
          crown:
            name: Crown of Thorns
            cooldown: 7
            do:
              - volley:
                  count: 22
                  spread: 360
                  speed: 200
                  range: 800
                  damage: self.damage * 0.35
                  art: art/projectiles/enemy-blood.svg
          clock:
            name: The Red Hour
            cooldown: 16
            do:
              - let:
                  name: way
                  be: self.angle_to(player)
                  do:
                    - repeat:
                        times: 5
                        do:
                          - wait:
                              seconds: 0.7 * index
                              do:
                                - blast:
                                    beside: boss
                                    shape: line
                                    count: 3
                                    angle: way + 20 * (index - 2)
                                    radius: 760
                                    width: 54
                                    delay: 1.1
                                    damage: self.damage * 0.6
                                    color: "#e0244a"
      second:
        name: The Court Rises
        below: 0.7
        do:
          - spawn: { enemy: throne-guard, count: 2, at: self, scatter: 150 }
        abilities:
          court:
            name: Summon the Court
            cooldown: 16
            do:
              - spawn:
                  { enemy: blood-thrall, count: 70, at: player, formation: ring, distance: 460, scatter: 30 }
              - spawn: { enemy: wraith, count: 2, at: self, scatter: 160 }
          sentence:
            name: Death Sentence
            cooldown: 13
            do:
              - blast: { at: target, radius: 120, delay: 1.6, slays: true }
      third:
        name: Bloodtide
        below: 0.4
        attack_speed: 1.35
        abilities:
          hunger:
            name: Hungering Blood
            cooldown: 14
            do:
              - volley:
                  count: 5
                  spread: 360
                  path: homing
                  speed: 130
                  seconds: 7
                  size: 14
                  damage: self.damage * 0.4
                  art: art/projectiles/enemy-blood.svg
          bloodtide:
            name: Bloodtide
            cooldown: 11
            do:
              - blast: { shape: ring, radius: 260, width: 110, delay: 1.3, damage: self.damage * 0.7 }
              - blast: { shape: ring, radius: 500, width: 110, delay: 2, damage: self.damage * 0.7 }
              - blast: { at: random, count: 4, radius: 90, delay: 1.3, lasts: 6, damage: self.damage * 0.12 }
    reward:
      - give_card: { rarity: legendary }
