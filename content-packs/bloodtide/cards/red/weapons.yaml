# A weapon with a `recipe` is made by combining those weapons, and gives at least their affinity.
weapons:
  ember-staff:
    name: Ember Staff
    description: Shoots weak fireballs.
    art: art/weapons/ember-staff.svg
    color: red
    affinity: 10
    stats: { damage: 0.9 }
    attack: { splash: 30, art: art/projectiles/fireball.svg }

  flame-sword:
    name: Flame Sword
    description: Sweeps all who come close.
    art: art/weapons/flame-sword.svg
    color: red
    affinity: 15
    stats: { damage: 1.3 }
    attack: { style: sweep, range: 105, arc: 170 }

  cinder-bow:
    name: Cinder Bow
    description: Looses three burning bolts.
    art: art/weapons/cinder-bow.svg
    tags: [burn]
    color: red
    rarity: rare
    affinity: 15
    stats: { damage: 0.8 }
    attack: { targets: 3, range: 360, cooldown: 1.6, applies: [burn], art: art/projectiles/fireball.svg }

  inferno-blade:
    extends: flame-sword
    name: Inferno Blade
    description: A faster, longer sweep that burns, and a ring of fireballs.
    art: art/weapons/inferno-blade.svg
    rarity: epic
    recipe: { ember-staff: 1, flame-sword: 1 }
    affinity: 35
    stats: { damage: 1.5 }
    attack: { range: 130, cooldown: 0.8, applies: [burn] }
    abilities:
      fire-ring:
        cooldown: 5
        range: 300
        do:
          - volley: { count: 10, spread: 360, speed: 380, range: 320, art: art/projectiles/fireball.svg }

  sunforge:
    extends: inferno-blade
    name: Sunforge
    description: Sweeps a full circle, throws rings of fire and leaves pools of flame.
    art: art/weapons/sunforge.svg
    rarity: legendary
    recipe: { ember-staff: null, flame-sword: null, inferno-blade: 1, cinder-bow: 1 }
    affinity: 60
    stats: { damage: 2.5 }
    attack: { range: 150, arc: 360 }
    abilities:
      sunfall:
        cooldown: 6
        range: 380
        do:
          - blast: { at: foe, radius: 100, lasts: 3 }
