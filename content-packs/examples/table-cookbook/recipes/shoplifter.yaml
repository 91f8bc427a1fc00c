# Acts on the shop's wares: takes a copy of one, and pays for it in targets.
items:
  shoplifter:
    name: Shoplifter
    description: Once a shop, take an item for free. Targets rise by 20% for good.
    actions:
      lift:
        if: count(items) < slots.items
        from: where(wares, it.kind == 'items')
        charges: 1
        recharge: shops
        do:
          - copy: { piece: targets }
          - destroy: targets
          - modify: { stat: target, multiply: 1.2 }

tests:
  shoplifter:
    scene: { items: [shoplifter] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - use: { action: lift, targets: first(wares) }
      - expect: [count(items) == 2, "stat('target', 100) == 120"]
