# Three copies of a creature may combine into its `evolves_to`. Each form extends the one before it,
# so it keeps that one's abilities and lists only what it gains.
creatures:
  fire-imp:
    name: Fire Imp
    description: Throws fireballs that burst.
    art: art/creatures/fire-imp.svg
    tags: [burn]
    color: red
    role: ranged
    stats: { damage: 1.8, health: 69, radius: 14 }
    attack: { cooldown: 0.9, splash: 34, art: art/projectiles/fireball.svg }
    evolves_to: flame-fiend

  flame-fiend:
    extends: fire-imp
    name: Flame Fiend
    description: Its fireballs burst wider and set foes alight.
    art: art/creatures/flame-fiend.svg
    rarity: rare
    stats: { damage: 4.5, health: 150, radius: 18 }
    attack: { splash: 56, applies: [burn] }
    evolves_to: inferno-demon

  inferno-demon:
    extends: flame-fiend
    name: Inferno Demon
    description: Burning fireballs, and a rain of {params.meteors} meteors.
    art: art/creatures/inferno-demon.svg
    rarity: epic
    stats: { damage: 11, health: 350, radius: 25, mega_crit: 0.002 }
    evolves_to: null
    params: { meteors: 3 }
    abilities:
      meteors:
        cooldown: 5
        range: 420
        do:
          - blast: { at: foe, count: params.meteors, radius: 90, delay: 0.4, applies: [burn] }

  ember-hound:
    name: Ember Hound
    description: Runs down archers and healers with quick bites.
    art: art/creatures/ember-hound.svg
    tags: [crits]
    color: red
    role: assassin
    stats: { damage: 1.3, health: 100, radius: 16, crit: 0.15 }
    evolves_to: hellhound-alpha

  hellhound-alpha:
    extends: ember-hound
    name: Hellhound Alpha
    description: Its bite burns, and it breathes fire.
    art: art/creatures/hellhound-alpha.svg
    rarity: rare
    stats: { damage: 3.1, health: 240, radius: 20 }
    attack: { applies: [burn] }
    evolves_to: cerberus
    abilities:
      fire-breath:
        cooldown: 3
        range: 130
        do:
          - blast: { shape: cone, radius: 160, arc: 60, applies: [burn] }

  cerberus:
    extends: hellhound-alpha
    name: Cerberus
    description: Breathes fire, and bites three foes at once.
    art: art/creatures/cerberus.svg
    rarity: epic
    stats: { damage: 7.2, health: 550, radius: 25, crit: 0.3, mega_crit: 0.002 }
    attack: { targets: 3, range: 56 }
    evolves_to: null

  inferno-knight:
    name: Inferno Knight
    description: Holds the front with a wide, heavy swing.
    art: art/creatures/inferno-knight.svg
    color: red
    role: melee
    rarity: rare
    stats: { damage: 2.9, health: 220, radius: 18, armor: 0.15 }
    attack: { range: 62, arc: 140, cooldown: 1.1 }
    evolves_to: inferno-warlord

  inferno-warlord:
    extends: inferno-knight
    name: Inferno Warlord
    description: Its war cry makes the army attack faster.
    art: art/creatures/inferno-warlord.svg
    rarity: epic
    stats: { damage: 6.7, health: 520, radius: 21, crit: 0.25, mega_crit: 0.002 }
    attack: { range: 76, arc: 180 }
    evolves_to: inferno-titan
    abilities:
      war-cry:
        cooldown: 7
        range: 300
        do:
          - buff: { who: friends, radius: 260, status: haste }

  inferno-titan:
    extends: inferno-warlord
    name: Inferno Titan
    description: War cries, and eruptions that hurl the horde back. Can land super crits.
    art: art/creatures/inferno-titan.svg
    rarity: legendary
    stats: { damage: 17.5, health: 1200, radius: 29, super_crit: 0.0002 }
    attack: { range: 92 }
    evolves_to: null
    abilities:
      eruption:
        cooldown: 4
        range: 150
        do:
          - blast: { radius: 170, knockback: 60, applies: [burn] }

  phoenix:
    name: Phoenix
    description: Circles you in flame and mends the army. It explodes when it dies, and soon returns.
    art: art/creatures/phoenix.svg
    tags: [burn]
    color: red
    role: support
    rarity: legendary
    stats: { damage: 6.3, health: 280, radius: 22 }
    attack: { range: 150, applies: [burn] }
    respawn: 5
    params: { heal: 0.02, explosion: 6 }
    abilities:
      warmth:
        cooldown: 6
        do:
          - heal: { who: friends, radius: 220, share: params.heal }
    rules:
      pyre:
        when: death
        do:
          - blast: { radius: 260, damage: self.damage * params.explosion, knockback: 90 }
