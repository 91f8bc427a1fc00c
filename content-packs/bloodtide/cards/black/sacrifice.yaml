# Sacrifice: raise the dead, and spend them.
weapons:
  grave-bell:
    name: Grave Bell
    description: Tolls up a hunting spirit, and raises one of the dead for {params.seconds} seconds.
    art: art/weapons/grave-bell.svg
    color: black
    tags: [sacrifice]
    affinity: 15
    stats: { damage: 1.3 }
    attack:
      { path: homing, pierce: 2, speed: 300, seconds: 2, cooldown: 1.6, art: art/projectiles/spirit.svg }
    params: { seconds: 12 }
    abilities:
      toll:
        cooldown: 7
        range: 500
        do:
          - summon: { creature: risen, seconds: params.seconds, limit: 2 }

creatures:
  blood-priest:
    extends: engine
    name: Blood Priest
    description: Sacrifices a summon in a burst of blood, for {params.stacks} Offering.
    art: art/creatures/blood-priest.svg
    color: black
    tags: [sacrifice]
    evolves_to: bone-bishop
    role: ranged
    stats: { damage: 2.2, health: 130, radius: 17 }
    attack: { cooldown: 1.1, art: art/projectiles/shadow-bolt.svg }
    params: { stacks: 2, radius: 130, power: 2 }
    abilities:
      sacrifice:
        cooldown: 5
        range: 380
        if: any(creatures, it.summoned)
        do:
          - for_each:
              in: first(creatures, it.summoned)
              do:
                - blast:
                    {
                      beside: it,
                      radius: params.radius,
                      damage: self.damage * params.power,
                      color: "#ff2d4d",
                    }
                - strike: { piece: it, slays: true }
          - attach: { id: offering, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: offering, of: run, stacks: params.stacks }] }

  bone-bishop:
    extends: blood-priest
    name: Bone Bishop
    description: Raises the dead, and sacrifices a summon in a great burst, for {params.stacks} Offering.
    art: art/creatures/bone-bishop.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 5.4, health: 340, radius: 23 }
    params: { stacks: 6, radius: 190 }
    abilities:
      raise-dead: { cooldown: 10, range: 420, do: [summon: { creature: risen, seconds: 12, limit: 2 }] }

artifacts:
  bone-altar:
    extends: payoff
    name: Bone Altar
    description: >-
      The army deals +{params.power%} damage for each Offering; all copies stop at +{params.most%}. From
      {params.threshold} Offerings, the dead return {params.perk%} faster.
    art: art/artifacts/bone-altar.svg
    color: black
    tags: [sacrifice]
    scope: { color: black }
    params: { power: 0.0095, most: 1.55, perk: 1 }
    bonuses: { respawn_speed: 0.1 }
    modifies:
      damage: { add: "min(params.power * run.stacks('offering'), params.most / self.copies)" }
      respawn_speed: { add: params.perk / self.copies, if: run.stacks('offering') >= params.threshold }

  crown-of-thorns:
    extends: keystone
    name: Crown of Thorns
    description: A black creature or summon that dies looses {params.spirits} hunting spirits.
    art: art/artifacts/crown-of-thorns.svg
    color: black
    tags: [sacrifice]
    scope: { color: black }
    params: { spirits: 2, power: 2 }
    rules:
      haunt:
        when: death
        do:
          - volley:
              path: homing
              count: params.spirits
              spread: 360
              pierce: 2
              seconds: 2
              damage: self.damage * params.power
              art: art/projectiles/spirit.svg

modifiers:
  offering:
    extends: meter
    name: Offering
    description: Blood Priests gain it by sacrificing summons. Bone Altar turns it into damage.
    art: art/artifacts/bone-altar.svg
    color: "#b077ff"
