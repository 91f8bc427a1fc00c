# Crits: raise the chance, and make each one count for the whole army.
weapons:
  whirling-axe:
    name: Whirling Axe
    description: >-
      Flies out and comes back. The army gains +{params.crit%} crit chance for the rest of the run.
    art: art/weapons/whirling-axe.svg
    color: red
    tags: [crits]
    affinity: 15
    stats: { damage: 1 }
    attack: { path: return, range: 280, speed: 400, size: 14, cooldown: 2, art: art/weapons/whirling-axe.svg }
    params: { crit: 0.05 }
    rules:
      whet: { when: gain, do: [modify: { stat: crit, add: params.crit }] }

creatures:
  berserker:
    extends: engine
    name: Berserker
    description: Each of its crits is a whirlwind, and gives {params.stacks} Rage.
    art: art/creatures/berserker.svg
    color: red
    tags: [crits]
    evolves_to: warbringer
    role: melee
    stats: { damage: 1.4, health: 230, radius: 17 }
    attack: { range: 62, cooldown: 0.7 }
    params: { radius: 110 }
    rules:
      whirlwind:
        when: hit
        if: hit.tier > 0
        do:
          - blast: { radius: params.radius }
          - attach: { id: rage, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: rage, of: run, stacks: params.stacks }] }

  warbringer:
    extends: berserker
    name: Warbringer
    description: Leaps into the fight. Each of its crits is a whirlwind, and gives {params.stacks} Rage.
    art: art/creatures/warbringer.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 3.5, health: 580, radius: 23, armor: 0.15 }
    attack: { range: 80 }
    params: { stacks: 3, radius: 160 }
    abilities:
      charge:
        cooldown: 4
        range: 240
        do:
          - leap: { distance: 180 }
          - blast: { radius: 100, knockback: 40 }

artifacts:
  war-paint:
    extends: payoff
    name: War Paint
    description: >-
      The army deals +{params.power%} damage for each Rage; all copies stop at +{params.most%}. From
      {params.threshold} Rage, it has +{params.perk%} crit chance.
    art: art/artifacts/war-paint.svg
    color: red
    tags: [crits]
    scope: { color: red }
    params: { power: 0.0095, most: 1.5, perk: 0.15 }
    bonuses: { crit: 0.04 }
    modifies:
      damage: { add: "min(params.power * run.stacks('rage'), params.most / self.copies)" }
      crit: { add: params.perk / self.copies, if: run.stacks('rage') >= params.threshold }

  crimson-helm:
    extends: keystone
    name: Crimson Helm
    description: "{params.odds%} of crits hurl an axe that comes back."
    art: art/artifacts/crimson-helm.svg
    color: red
    tags: [crits]
    scope: { color: red }
    params: { odds: 0.12 }
    rules:
      hurl:
        when: hit
        if: hit.tier > 0 and chance(params.odds)
        do:
          - volley: { path: return, range: 260, speed: 420, size: 14, art: art/weapons/whirling-axe.svg }

modifiers:
  rage:
    extends: meter
    name: Rage
    description: Berserkers gain it from their crits. War Paint turns it into damage.
    art: art/artifacts/war-paint.svg
    color: "#ff5a3c"
