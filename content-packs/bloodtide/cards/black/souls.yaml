# Souls: curse the horde, tear its souls out, and walk in to gather them.
weapons:
  reaping-hook:
    name: Reaping Hook
    description: Flies out and comes back, and curses all that it cuts.
    art: art/weapons/reaping-hook.svg
    color: black
    tags: [souls]
    affinity: 15
    stats: { damage: 0.9 }
    attack:
      path: return
      range: 300
      speed: 380
      size: 16
      cooldown: 2
      applies: [curse]
      art: art/weapons/reaping-hook.svg

creatures:
  banshee:
    extends: engine
    name: Banshee
    description: Screams at a cursed foe, which drops {params.stacks} Soul for you to gather.
    art: art/creatures/banshee.svg
    color: black
    tags: [souls]
    evolves_to: wailing-queen
    role: ranged
    stats: { damage: 2.2, health: 130, radius: 17 }
    attack: { art: art/projectiles/shadow-bolt.svg }
    params: { seconds: null, radius: 90 }
    abilities:
      scream:
        cooldown: 2.5
        range: 340
        if: any(self.enemies_within(340), it.has('curse'))
        do:
          - for_each:
              in: first(self.enemies_within(340), it.has('curse'))
              do:
                - blast: { beside: it, radius: params.radius, color: "#7dffb0" }
                - create: { id: soul, beside: it, count: params.stacks }

  wailing-queen:
    extends: banshee
    name: Wailing Queen
    description: Tears {params.stacks} Souls from a cursed foe. Her wail curses a crowd.
    art: art/creatures/wailing-queen.svg
    rarity: epic
    evolves_to: null
    stats: { damage: 5.4, health: 340, radius: 23 }
    params: { stacks: 3, radius: 140 }
    abilities:
      wail:
        cooldown: 6
        range: 300
        do:
          - blast: { shape: cone, radius: 320, arc: 60, damage: self.damage * 0.5, applies: [curse] }

artifacts:
  soul-jar:
    extends: payoff
    name: Soul Jar
    description: >-
      The army deals +{params.power%} damage for each Soul; all copies stop at +{params.most%}. From
      {params.threshold} Souls, Souls and hearts fly to you from {params.perk%} farther.
    art: art/artifacts/soul-jar.svg
    color: black
    tags: [souls]
    scope: { color: black }
    params: { power: 0.017, most: 3.7, perk: 1 }
    bonuses: { range: 0.03 }
    modifies:
      damage: { add: "min(params.power * run.stacks('souls'), params.most / self.copies)" }
      pickup_reach: { add: params.perk / self.copies, if: run.stacks('souls') >= params.threshold }

  reapers-due:
    extends: keystone
    name: Reaper's Due
    description: >-
      Each Soul that you gather hunts the horde, for {params.power%} of the army's damage a second.
    art: art/artifacts/reapers-due.svg
    color: black
    tags: [souls]
    scope: { color: black }
    params: { power: 0.08 }
    rules:
      hunt:
        when: signal
        if: signal == 'soul'
        do:
          - volley:
              path: homing
              pierce: 3
              seconds: 2
              damage: self.damage * params.power
              art: art/projectiles/spirit.svg

modifiers:
  souls:
    extends: meter
    name: Soul
    description: Banshees tear it from cursed foes, for you to gather. Soul Jar turns it into damage.
    art: art/artifacts/soul-jar.svg
    color: "#b077ff"

objects:
  soul:
    name: Soul
    description: Gather it, and it is yours for {params.seconds} seconds.
    art: art/objects/soul.svg
    color: "#7dffb0"
    reach: 220
    seconds: 10
    limit: 24
    params: { stacks: 1, seconds: 12 }
    rules:
      gather:
        when: touch
        do:
          - attach: { id: souls, to: run, stacks: params.stacks }
          - wait: { seconds: params.seconds, do: [detach: { id: souls, of: run, stacks: params.stacks }] }
          - signal: { name: soul }
