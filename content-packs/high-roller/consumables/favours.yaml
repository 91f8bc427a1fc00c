# Favours give money, items and upgrades.
consumables:
  favour:
    abstract: true
    color: "#6d7f2e"
    tags: [favour]

  dividend:
    extends: favour
    name: Dividend
    description: Pays ${params.money}, and $1 for every ${params.step} that you hold, up to ${params.cap} in all.
    art: art/consumables/dividend.svg
    rarity: common
    price: 4
    params: { money: 3, step: 3, cap: 14 }
    actions:
      cash:
        do:
          - add_money: min(params.cap, params.money + max(0, money) / params.step)

  crib-sheet:
    extends: favour
    name: Crib Sheet
    description: Upgrades the hand that you have scored most, {params.levels} times.
    art: art/consumables/crib-sheet.svg
    rarity: uncommon
    price: 7
    params: { levels: 2 }
    actions:
      revise:
        if: any(hands, it.plays > 0)
        do:
          - upgrade_hand: { of: "last(sorted(hands, it.plays))", by: params.levels }

  lucky-dip:
    extends: favour
    name: Lucky Dip
    description: Gives you a random item, if you have room.
    art: art/consumables/lucky-dip.svg
    rarity: common
    price: 4
    actions:
      dip:
        if: count(items) < slots.items
        do:
          - create: { from: "random(catalog.items, it.shop_weight)" }

  change-of-shift:
    extends: favour
    name: Change of Shift
    description: Before its round, swaps this ante's boss for another. The last boss stays.
    art: art/consumables/change-of-shift.svg
    rarity: common
    price: 3
    actions:
      swap:
        if: not round.boss and boss.definition.shop_weight > 0
        do:
          - create: { from: "random(where(catalog.bosses, it != boss.definition), it.shop_weight)" }

  gold-leaf:
    extends: favour
    name: Gold Leaf
    description: Gives a random edition to an item that has none.
    art: art/consumables/gold-leaf.svg
    rarity: rare
    price: 7
    actions:
      gild:
        from: where(one in items, not any(one.modifiers, it.has_tag('edition')))
        do:
          - attach: { from: "where(catalog.modifiers, it.has_tag('edition'))", to: targets }

  solvent:
    extends: favour
    name: Solvent
    description: An item is no longer Welded, Flimsy or Leased.
    art: art/consumables/solvent.svg
    rarity: common
    price: 4
    shop_if: any(one in items, any(one.modifiers, it.has_tag('burden')))
    actions:
      dissolve:
        from: where(one in items, any(one.modifiers, it.has_tag('burden')))
        do:
          - detach: { tag: burden, of: targets }
