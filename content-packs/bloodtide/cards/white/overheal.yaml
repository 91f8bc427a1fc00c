# Overheal: heal those who are whole, and spend what is left over.
weapons:
  halo-ring:
    name: Halo Ring
    description: Two halos circle you, and heal your creatures by {params.heal%}.
    art: art/weapons/halo-ring.svg
    color: white
    tags: [overheal]
    affinity: 15
    stats: { damage: 0.6 }
    attack:
      path: orbit
      shots: 2
      spread: 360
      range: 100
      size: 14
      speed: 280
      seconds: 4
      cooldown: 4
      art: art/weapons/halo-ring.svg
    params: { heal: 0.02 }
    abilities:
      mend:
        cooldown: 5
        do:
          - as: { piece: creatures, do: [heal: { share: params.heal }] }

creatures:
  unicorn:
    extends: engine
    name: Unicorn
    description: Healed past full health, it looses the rest as a ray of light, for {params.stacks} Radiance.
    art: art/creatures/unicorn.svg
    color: white
    tags: [overheal]
    evolves_to: alicorn
    role: support
    stats: { damage: 3, health: 170, radius: 19, regeneration: 0.03 }
    params: { width: 60 }
    rules:
      store: { when: before_heal, if: self.health + amount > 1, do: [add: { spare-heals: 1 }] }
    abilities:
      ray:
        cooldown: 2.5
        range: 380
        if: var('spare-heals') > 0
        do:
          - add: { spare-heals: -1 }
          - blast: { shape: line, radius: 400, width: params.width }
          - attach: { id: radiance, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: radiance, of: run, stacks: params.stacks }] }

  alicorn:
    extends: unicorn
    name: Alicorn
    description: Looses spare healing as a broad ray, for {params.stacks} Radiance, and blesses its friends.
    art: art/creatures/alicorn.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 7.6, health: 430, radius: 25 }
    attack: { range: 130 }
    params: { stacks: 3, width: 120 }
    abilities:
      bless:
        cooldown: 10
        range: 380
        do:
          - buff: { who: friends, radius: 160, status: blessing }

artifacts:
  sun-reliquary:
    extends: payoff
    name: Sun Reliquary
    description: >-
      The army deals +{params.power%} damage for each Radiance; all copies stop at +{params.most%}. From
      {params.threshold} Radiance, creatures have +{params.perk%} armour.
    art: art/artifacts/sun-reliquary.svg
    color: white
    tags: [overheal]
    scope: { color: white }
    params: { power: 0.0103, most: 1.8, perk: 0.2 }
    bonuses: { armor: 0.02 }
    modifies:
      damage: { add: "min(params.power * run.stacks('radiance'), params.most / self.copies)" }
      armor: { add: params.perk / self.copies, if: run.stacks('radiance') >= params.threshold }

  holy-grail:
    extends: keystone
    name: Holy Grail
    description: A white creature that is healed past full health gains a shield of {params.shield%}.
    art: art/artifacts/holy-grail.svg
    color: white
    tags: [overheal]
    scope: { color: white }
    params: { shield: 0.2 }
    rules:
      overflow:
        when: before_heal
        if: self.health + amount > 1
        do:
          - shield: { who: self, share: params.shield }

modifiers:
  radiance:
    extends: meter
    name: Radiance
    description: Unicorns gain it from healing that they do not need. Sun Reliquary turns it into damage.
    art: art/artifacts/sun-reliquary.svg
    color: "#ffe9a8"

variables:
  spare-heals: { of: piece, max: 3 }
