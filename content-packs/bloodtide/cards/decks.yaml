# A deck is a table of odds, not a pile: five copies in 28 cards is a 5 in 28 chance at every level.
decks:
  red-inferno:
    name: Inferno
    description: Red. Imps, hounds and knights that kill before they can be hurt.
    starting_weapon: ember-staff
    starting_creature: fire-imp
    cards:
      fire-imp: 5
      ember-hound: 5
      inferno-knight: 4
      phoenix: 1
      ember-staff: 2
      flame-sword: 2
      cinder-bow: 1
      molten-core: 4
      imp-crown: 1
      dragon-heart: 1
      heart-amulet: 1
      war-drum: 1

  blue-winter:
    name: Winter
    description: Blue. Slow the horde, freeze it, and pick it apart from afar.
    starting_weapon: frost-wand
    starting_creature: frost-apprentice
    cards:
      frost-apprentice: 5
      storm-wisp: 4
      ice-golem: 4
      siren: 2
      leviathan: 1
      frost-wand: 2
      tide-trident: 2
      storm-orb: 1
      frozen-tear: 4
      winter-grimoire: 1
      storm-glass: 1
      iron-rations: 1
      lucky-coin: 1

  green-wildwood:
    name: Wildwood
    description: Green. A wall of trolls that will not stay hurt, with archers behind.
    starting_weapon: oak-bow
    starting_creature: troll
    cards:
      troll: 5
      elf-archer: 5
      sapling: 4
      hydra: 1
      oak-bow: 2
      thorn-club: 2
      spore-staff: 1
      ancient-seed: 4
      troll-hide: 1
      bramble-mail: 1
      berserker-gauntlets: 1
      heart-amulet: 1

  white-crusade:
    name: Crusade
    description: White. Shields in front, healers beside you, griffins overhead.
    starting_weapon: sun-staff
    starting_creature: squire
    cards:
      squire: 5
      acolyte: 5
      griffin: 4
      seraph: 1
      sun-staff: 2
      holy-mace: 2
      silver-lance: 1
      sun-medallion: 4
      knights-oath: 1
      aegis: 1
      lucky-coin: 1
      war-drum: 1

  black-legion:
    name: Legion
    description: Black. The dead keep coming back, and they bring friends.
    starting_weapon: bone-wand
    starting_creature: cultist
    cards:
      skeleton: 5
      cultist: 5
      vampire-bat: 4
      bone-dragon: 1
      bone-wand: 2
      blood-dagger: 2
      plague-staff: 1
      grave-dust: 4
      bone-charm: 1
      blood-chalice: 1
      lucky-coin: 1
      war-drum: 1

  frostfire:
    name: Frostfire
    description: Red and Blue. Slower to reach mega crits, but hard for the Director to counter.
    starting_weapon: frost-wand
    starting_creature: fire-imp
    cards:
      fire-imp: 4
      frost-apprentice: 4
      ice-golem: 3
      ember-staff: 2
      flame-sword: 2
      frost-wand: 2
      tide-trident: 2
      whetstone: 3
      eagle-feather: 2
      war-drum: 1
      executioners-eye: 1
      heart-amulet: 1
      godslayer-sigil: 1

  void-pact:
    name: Void Pact
    description: Black and colourless. Monstrous power, paid for with your own health.
    starting_weapon: bone-wand
    starting_creature: skeleton
    cards:
      skeleton: 5
      cultist: 3
      void-spawn: 3
      world-eater: 1
      bone-wand: 2
      blood-dagger: 2
      void-shard: 1
      hungry-idol: 1
      void-lens: 1
      heart-amulet: 4
      whetstone: 2
      iron-rations: 1
