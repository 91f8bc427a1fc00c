# One for each zone, halfway through it, and the keeper of the dungeons.
enemies:
  mini-boss:
    abstract: true
    rank: mini-boss
    stats: { damage: 20, speed: 70, radius: 36, cooldown: 1.4, toughness: 2.8 }
    rules:
      spoils:
        when: death
        do: [drop_health, create: { id: chest }]

  rat-king:
    extends: mini-boss
    name: Rat King
    description: Calls its subjects.
    art: art/enemies/rat-king.svg
    zones: [spawn-area]
    stats: { toughness: 2.2 }
    abilities:
      squeal:
        cooldown: 5
        range: 500
        do:
          - spawn: { enemy: plague-rat, count: 14, at: self, scatter: 80 }

  warg-rider:
    extends: mini-boss
    name: Warg Rider
    description: Fast, and throws a fan of spears.
    art: art/enemies/warg-rider.svg
    zones: [outer-walls]
    stats: { damage: 15, speed: 115 }
    abilities:
      spears:
        cooldown: 4
        range: 380
        do:
          - volley:
              count: 3
              spread: 30
              speed: 280
              range: 480
              damage: self.damage * 0.6
              art: art/projectiles/enemy-arrow.svg

  executioner:
    extends: mini-boss
    name: Executioner
    description: Winds up a terrible swing.
    art: art/enemies/executioner.svg
    zones: [inner-courtyard]
    abilities:
      behead:
        cooldown: 5
        range: 170
        do:
          - blast: { shape: cone, radius: 210, arc: 130, delay: 1.2, damage: self.damage * 1.6 }

  ooze-mother:
    extends: mini-boss
    name: Ooze Mother
    description: Spits pools of slime, and bursts into oozes.
    art: art/enemies/ooze-mother.svg
    zones: [castle-gate]
    stats: { speed: 56, toughness: 2.2 }
    behaviors:
      split: { into: ooze, count: 4 }
    abilities:
      slime:
        cooldown: 5
        range: 450
        do:
          - blast:
              at: player
              radius: 85
              delay: 1.1
              lasts: 4
              damage: self.damage * 0.2
              applies: [chill]
              color: "#a3ad62"

  high-inquisitor:
    extends: mini-boss
    name: High Inquisitor
    description: Rallies the horde and lights pyres under you.
    art: art/enemies/high-inquisitor.svg
    zones: [throne-room]
    stats: { toughness: 5 }
    behaviors:
      command: { status: rally, radius: 260 }
    abilities:
      pyres:
        cooldown: 5
        range: 500
        do:
          - blast: { at: player, count: 3, scatter: 170, radius: 80, delay: 1.2 }

  jailer:
    extends: mini-boss
    name: Jailer
    description: Its chains drag at all who stand near.
    art: art/enemies/jailer.svg
    weight: 0
    stats: { radius: 32, toughness: 1.5 }
    abilities:
      chains:
        cooldown: 6
        range: 160
        do:
          - blast: { radius: 170, delay: 1.2, applies: [frostbite] }
