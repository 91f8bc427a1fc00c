# One card for each pair of colours. It pays for the lesser of the two affinities, and joins a plan of each.
artifacts:
  # Each copy gives `power` for each point. All copies together give at most `most`.
  pair:
    abstract: true
    rarity: epic
    params: { power: 0.018, most: 6 }

  steam-kettle:
    extends: pair
    name: Steam Kettle
    description: >-
      +{params.power%} damage for each point of Red or Blue affinity, whichever is less. All copies stop at
      +{params.most%}. {params.odds%} of foes that die both burning and chilled burst into steam.
    art: art/artifacts/steam-kettle.svg
    color: red
    tags: [pair, burn, shatter]
    params: { power: 0.029, most: 6.5, odds: 0.25 }
    modifies:
      damage: { add: "min(params.power * min(affinity('red'), affinity('blue')), params.most / self.copies)" }
    rules:
      steam:
        when: kill
        if: chance(params.odds) and target.has('burn') and target.has('chill')
        do:
          - blast: { at: target, radius: 90, delay: 0.2, color: "#e8fbff" }

  burning-briar:
    extends: pair
    name: Burning Briar
    description: >-
      +{params.power%} damage for each point of Green or Red affinity, whichever is less. All copies stop at
      +{params.most%}. {params.odds%} of poisoned foes leave a patch of fire as they die.
    art: art/artifacts/burning-briar.svg
    color: green
    tags: [pair, burn, garden]
    params: { odds: 0.03 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('green'), affinity('red')), params.most / self.copies)" }
    rules:
      kindle:
        when: kill
        if: chance(params.odds) and target.has('poison')
        do:
          - blast: { at: target, radius: 70, lasts: 1.5, damage: self.damage * 0.4, applies: [burn] }

  sunfire-banner:
    extends: pair
    name: Sunfire Banner
    description: >-
      +{params.power%} damage for each point of White or Red affinity, whichever is less. All copies stop at
      +{params.most%}. A red creature that is healed gains Haste.
    art: art/artifacts/sunfire-banner.svg
    color: white
    tags: [pair, overheal, crits]
    modifies:
      damage:
        { add: "min(params.power * min(affinity('white'), affinity('red')), params.most / self.copies)" }
    rules:
      zeal: { when: before_heal, if: actor.color == 'red', do: [buff: { who: self, status: haste }] }

  funeral-pyre:
    extends: pair
    name: Funeral Pyre
    description: >-
      +{params.power%} damage for each point of Red or Black affinity, whichever is less. All copies stop at
      +{params.most%}. A creature or summon that dies leaves a patch of fire.
    art: art/artifacts/funeral-pyre.svg
    color: red
    tags: [pair, burn, sacrifice]
    modifies:
      damage:
        { add: "min(params.power * min(affinity('red'), affinity('black')), params.most / self.copies)" }
    rules:
      pyre:
        when: death
        do:
          - blast: { radius: 90, lasts: 1.5, damage: self.damage * 0.5, applies: [burn] }

  tidal-lotus:
    extends: pair
    name: Tidal Lotus
    description: >-
      +{params.power%} damage for each point of Blue or Green affinity, whichever is less. All copies stop
      at +{params.most%}. {params.odds%} of green hits on a chilled foe root all round it.
    art: art/artifacts/tidal-lotus.svg
    color: blue
    tags: [pair, shatter, giants]
    params: { odds: 0.1 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('blue'), affinity('green')), params.most / self.copies)" }
    rules:
      root:
        when: hit
        if: chance(params.odds) and actor.color == 'green' and target.has('chill')
        do:
          - blast: { at: target, radius: 90, damage: self.damage * 0.5, applies: [roots] }

  frost-mirror:
    extends: pair
    name: Frost Mirror
    description: >-
      +{params.power%} damage for each point of White or Blue affinity, whichever is less. All copies stop
      at +{params.most%}. {params.odds%} of blows on a white creature chill all round it.
    art: art/artifacts/frost-mirror.svg
    color: white
    tags: [pair, shatter, tokens]
    params: { odds: 0.15 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('white'), affinity('blue')), params.most / self.copies)" }
    rules:
      glare:
        when: hurt
        if: chance(params.odds) and actor.color == 'white'
        do:
          - blast: { radius: 110, damage: self.damage * 0.5, applies: [chill], color: "#9fd8ff" }

  drowned-lantern:
    extends: pair
    name: Drowned Lantern
    description: >-
      +{params.power%} damage for each point of Blue or Black affinity, whichever is less. All copies stop
      at +{params.most%}. {params.odds%} of chilled foes rise to fight for you as they die.
    art: art/artifacts/drowned-lantern.svg
    color: blue
    tags: [pair, shatter, sacrifice]
    params: { odds: 0.02 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('blue'), affinity('black')), params.most / self.copies)" }
    rules:
      raise:
        when: kill
        if: chance(params.odds) and target.has('chill')
        do:
          - summon: { creature: risen, seconds: 10, limit: 1 }

  tree-of-life:
    extends: pair
    name: Tree of Life
    description: >-
      +{params.power%} damage for each point of Green or White affinity, whichever is less. All copies stop
      at +{params.most%}. {params.odds%} of summons plant a Thornspitter as they come.
    art: art/artifacts/tree-of-life.svg
    color: green
    tags: [pair, garden, tokens]
    params: { odds: 0.25 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('green'), affinity('white')), params.most / self.copies)" }
    rules:
      plant:
        when: spawn
        if: actor.summoned and chance(params.odds)
        do: [create: { id: thornspitter }]

  rot-cap:
    extends: pair
    name: Rot Cap
    description: >-
      +{params.power%} damage for each point of Black or Green affinity, whichever is less. All copies stop
      at +{params.most%}. A creature or summon that dies leaves a Puffball.
    art: art/artifacts/rot-cap.svg
    color: black
    tags: [pair, garden, sacrifice]
    modifies:
      damage:
        { add: "min(params.power * min(affinity('black'), affinity('green')), params.most / self.copies)" }
    rules:
      sprout: { when: death, do: [create: { id: puffball }] }

  scales-of-dusk:
    extends: pair
    name: Scales of Dusk
    description: >-
      +{params.power%} damage for each point of Black or White affinity, whichever is less. All copies stop
      at +{params.most%}. A creature or summon that dies heals the others by {params.heal%}.
    art: art/artifacts/scales-of-dusk.svg
    color: black
    tags: [pair, overheal, sacrifice]
    params: { heal: 0.02 }
    modifies:
      damage:
        { add: "min(params.power * min(affinity('black'), affinity('white')), params.most / self.copies)" }
    rules:
      toll:
        when: death
        do:
          - as: { piece: creatures, do: [heal: { share: params.heal }] }
