# A patch changes another pack's content without copying it. This one deals the new card into a deck.
patches:
  - kind: decks
    id: bloodtide:red-inferno
    set: { cards.cinder-wisp: 3 }
