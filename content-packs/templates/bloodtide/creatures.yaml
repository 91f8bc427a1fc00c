# A file lists kinds, then ids, then definitions. A new card turns up in the deck builder by itself.
creatures:
  cinder-wisp:
    extends: bloodtide:fire-imp
    name: Cinder Wisp
    description: Frail, but {params.chance * 100}% of its kills explode.
    art: art/cinder-wisp.svg
    stats: { damage: 4, health: 30 }
    evolves_to: null
    params: { chance: 0.25 }
    rules:
      burst:
        when: kill
        if: chance(params.chance)
        do:
          - blast: { at: target, radius: 90 }
