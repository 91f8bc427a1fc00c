# Pick one of three from a pack: a ware that makes an `offer`. With the tag `pack`, it would join High Roller's own shelf.
choices:
  grab-bag:
    name: Grab Bag
    description: Pick one of three items.
    tags: [bag]
    price: 4
    do: [offer: { title: Grab Bag, from: catalog.items, count: 3, skip: true }]
patches:
  - kind: games
    id: high-roller
    set:
      shop.shelves.bags: { name: Bag, from: "where(catalog.choices, it.has_tag('bag'))" }

tests:
  grab-bag:
    steps:
      - score: [6, 6, 6, 6, 6]
      - buy: grab-bag
      - refuse: next-round
      - pick: 2
      - expect: count(items) == 1
