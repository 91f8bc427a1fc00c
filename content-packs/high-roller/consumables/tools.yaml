# Tools change a die for good. A locked die never changes, so they take loose ones.
consumables:
  tool:
    abstract: true
    color: "#9a6a35"
    tags: [tool]

  chisel:
    extends: tool
    name: Chisel
    description: The lowest face of up to {params.dice} dice becomes a {params.face}, for good.
    art: art/consumables/chisel.svg
    rarity: common
    price: 4
    params: { dice: 2, face: 6 }
    actions:
      carve:
        count: params.dice
        least: 1
        from: where(dice, not it.locked)
        do:
          - for_dice:
              in: targets
              do:
                - reshape:
                    { piece: "first(sorted(where(die.faces, it.weight > 0), it.value))", value: params.face }

  fretsaw:
    extends: tool
    name: Fretsaw
    description: The highest face of up to {params.dice} dice becomes a {params.face}, for good.
    art: art/consumables/fretsaw.svg
    rarity: common
    price: 4
    params: { dice: 2, face: 1 }
    actions:
      shave:
        count: params.dice
        least: 1
        from: where(dice, not it.locked)
        do:
          - for_dice:
              in: targets
              do:
                - reshape:
                    { piece: "last(sorted(where(die.faces, it.weight > 0), it.value))", value: params.face }

  lead-shot:
    extends: tool
    name: Lead Shot
    description: Up to {params.dice} dice are ×{params.factor} as likely to land on the face that they show, for good.
    art: art/consumables/lead-shot.svg
    rarity: common
    price: 4
    params: { dice: 2, factor: 3 }
    actions:
      load:
        if: phase == 'rolled'
        from: where(dice, not it.hidden and it.face.weight > 0)
        count: params.dice
        least: 1
        do:
          - for_dice: { in: targets, do: [reshape: { piece: die.face, weight: it.weight * params.factor }] }

  drill:
    extends: tool
    name: Drill
    description: Up to {params.dice} dice never again land on the face that they show.
    art: art/consumables/drill.svg
    rarity: common
    price: 3
    params: { dice: 3 }
    actions:
      bore:
        if: phase == 'rolled'
        from: where(dice, not it.hidden and it.face.weight > 0)
        count: params.dice
        least: 1
        do:
          - for_dice: { in: targets, do: [reshape: { piece: die.face, weight: 0 }] }

  sun-stencil:
    extends: tool
    name: Sun Stencil
    description: Each odd face of a die goes up by one, for good.
    art: art/consumables/sun-stencil.svg
    rarity: uncommon
    price: 4
    actions:
      paint:
        from: where(dice, not it.locked)
        do:
          - reshape: { piece: targets, value: it.value + it.value % 2 }

  moon-stencil:
    extends: tool
    name: Moon Stencil
    description: Each even face of a die goes down by one, for good.
    art: art/consumables/moon-stencil.svg
    rarity: uncommon
    price: 4
    actions:
      paint:
        from: where(dice, not it.locked)
        do:
          - reshape: { piece: targets, value: it.value - 1 + it.value % 2 }

  yeast:
    extends: tool
    name: Yeast
    description: Every face of a die goes up by {params.step}, for good.
    art: art/consumables/yeast.svg
    rarity: uncommon
    price: 4
    params: { step: 1 }
    actions:
      prove:
        from: where(dice, not it.locked)
        do:
          - reshape: { piece: targets, value: it.value + params.step }

  kiln:
    extends: tool
    name: Kiln
    description: Up to {params.dice} dice become Glass Dice.
    art: art/consumables/kiln.svg
    rarity: uncommon
    price: 6
    params: { dice: 2 }
    actions:
      fire:
        from: where(dice, not it.locked and it.id != 'glass')
        count: params.dice
        least: 1
        do:
          - for_dice: { in: targets, do: [become: glass] }

  whetstone:
    extends: tool
    name: Whetstone
    description: Upgrades each of your dice that gains from it.
    art: art/consumables/whetstone.svg
    rarity: uncommon
    price: 7
    shop_if: any(dice, it.upgradable)
    actions:
      hone:
        if: any(dice, it.upgradable)
        do:
          - upgrade_die: dice

  quicksilver:
    extends: tool
    name: Quicksilver
    description: A die becomes a Mirror Die, an Echo Die or, now and then, a Wild Die.
    art: art/consumables/quicksilver.svg
    rarity: uncommon
    price: 5
    actions:
      dip:
        from: where(dice, not it.locked)
        do:
          - transform:
              piece: targets
              from: random(where(catalog.dice, it.has_tag('tricks')), it.shop_weight)

  plaster-cast:
    extends: tool
    name: Plaster Cast
    description: Pick two dice. The second gives way to a copy of the first, with its faces, upgrades and seal.
    art: art/consumables/plaster-cast.svg
    rarity: rare
    price: 8
    actions:
      mould:
        count: 2
        from: where(dice, not it.locked)
        do:
          - destroy: last(targets)
          - copy: { piece: first(targets), beside: first(targets) }
