# A deck is a table of odds, not a pile: five copies in 30 cards is a 5 in 30 chance at every level.
# Mods patch and extend the decks of version 1.0, so each of those keeps its cards, and grows no larger.
decks:
  red-inferno:
    name: Inferno
    description: >-
      Red, burn. Set the horde alight. Salamanders spread the fire for Heat, and Bellows turn Heat into
      damage.
    starting_weapon: ember-staff
    starting_creature: fire-imp
    cards:
      fire-imp: 4
      ember-hound: 3
      inferno-knight: 2
      salamander: 3
      phoenix: 1
      fire-wheel: 2
      ember-staff: 1
      flame-sword: 1
      cinder-bow: 1
      molten-core: 2
      bellows: 2
      everflame: 1
      imp-crown: 1
      dragon-heart: 1
      heart-amulet: 1
      war-drum: 1

  red-rampage:
    name: Rampage
    description: >-
      Red, crits. Axes raise the army's crit chance. Berserkers crit for Rage, and War Paint turns Rage into
      damage.
    starting_weapon: whirling-axe
    starting_creature: fire-imp
    cards:
      fire-imp: 3
      ember-hound: 4
      inferno-knight: 4
      berserker: 3
      phoenix: 1
      whirling-axe: 3
      ember-staff: 1
      flame-sword: 1
      cinder-bow: 1
      molten-core: 1
      war-paint: 2
      crimson-helm: 1
      dragon-heart: 1
      heart-amulet: 1

  blue-winter:
    name: Winter
    description: >-
      Blue, shatter. Chill the horde. Yetis shatter it for Rime, and Ice Picks turn Rime into damage.
    starting_weapon: frost-wand
    starting_creature: frost-apprentice
    cards:
      frost-apprentice: 4
      storm-wisp: 3
      ice-golem: 2
      yeti: 3
      siren: 1
      leviathan: 1
      icicle-lance: 2
      frost-wand: 1
      tide-trident: 1
      storm-orb: 1
      frozen-tear: 2
      ice-pick: 2
      heart-of-winter: 1
      winter-grimoire: 1
      storm-glass: 1
      iron-rations: 1
      lucky-coin: 1

  blue-tempest:
    name: Tempest
    description: >-
      Blue, storm. Carry many weapons. Storm Smiths call lightning for Charge, and Lightning Rods turn it
      into damage.
    starting_weapon: spark-coil
    starting_creature: frost-apprentice
    cards:
      storm-wisp: 5
      frost-apprentice: 3
      ice-golem: 2
      storm-smith: 3
      leviathan: 1
      spark-coil: 4
      frost-wand: 1
      tide-trident: 1
      storm-orb: 1
      frozen-tear: 2
      lightning-rod: 2
      eye-of-the-storm: 1
      storm-glass: 1
      heart-amulet: 1

  green-wildwood:
    name: Wildwood
    description: >-
      Green, giants. Pile on health. Great Bears split the earth for Might, and Giant's Draughts turn Might
      into damage.
    starting_weapon: oak-bow
    starting_creature: troll
    cards:
      troll: 4
      elf-archer: 4
      sapling: 1
      great-bear: 3
      hydra: 1
      mossy-boulder: 2
      oak-bow: 1
      thorn-club: 1
      spore-staff: 1
      ancient-seed: 2
      giants-draught: 2
      world-tree: 1
      troll-hide: 1
      bramble-mail: 1
      berserker-gauntlets: 1
      heart-amulet: 1

  green-garden:
    name: Garden
    description: >-
      Green, garden. Fight among your plants. Druids burst them for Bloom, and Golden Sickles turn Bloom
      into damage.
    starting_weapon: seed-pouch
    starting_creature: elf-archer
    cards:
      elf-archer: 5
      troll: 4
      sapling: 1
      druid: 3
      hydra: 1
      seed-pouch: 3
      oak-bow: 1
      thorn-club: 1
      spore-staff: 1
      ancient-seed: 3
      golden-sickle: 2
      mother-spore: 1
      bramble-mail: 1
      heart-amulet: 1
      war-drum: 1

  white-crusade:
    name: Crusade
    description: >-
      White, overheal. Heal those who are whole. Unicorns spend the rest for Radiance, and Sun Reliquaries
      turn it into damage.
    starting_weapon: sun-staff
    starting_creature: squire
    cards:
      acolyte: 4
      squire: 4
      griffin: 1
      unicorn: 3
      seraph: 1
      halo-ring: 2
      sun-staff: 1
      holy-mace: 1
      silver-lance: 1
      sun-medallion: 2
      sun-reliquary: 2
      holy-grail: 1
      knights-oath: 1
      aegis: 1
      lucky-coin: 1
      war-drum: 1

  white-muster:
    name: Muster
    description: >-
      White, tokens. Horns call Recruits. Standard Bearers lead them for Morale, and Battle Standards turn
      Morale into damage.
    starting_weapon: war-horn
    starting_creature: acolyte
    cards:
      squire: 5
      acolyte: 4
      griffin: 2
      standard-bearer: 3
      seraph: 1
      war-horn: 3
      sun-staff: 1
      holy-mace: 1
      silver-lance: 1
      sun-medallion: 3
      battle-standard: 2
      royal-charter: 1
      aegis: 1
      war-drum: 1

  black-legion:
    name: Legion
    description: >-
      Black, sacrifice. Raise the dead. Blood Priests spend them for Offerings, and Bone Altars turn those
      into damage.
    starting_weapon: bone-wand
    starting_creature: cultist
    cards:
      cultist: 4
      skeleton: 4
      vampire-bat: 1
      blood-priest: 3
      bone-dragon: 1
      grave-bell: 2
      bone-wand: 1
      blood-dagger: 1
      plague-staff: 1
      grave-dust: 2
      bone-altar: 2
      crown-of-thorns: 1
      bone-charm: 1
      blood-chalice: 1
      lucky-coin: 1
      war-drum: 1

  black-harvest:
    name: Harvest
    description: >-
      Black, souls. Curse the horde. Banshees tear out Souls for you to gather, and Soul Jars turn them into
      damage.
    starting_weapon: reaping-hook
    starting_creature: cultist
    cards:
      cultist: 4
      skeleton: 4
      vampire-bat: 3
      banshee: 3
      bone-dragon: 1
      reaping-hook: 3
      bone-wand: 1
      blood-dagger: 1
      plague-staff: 1
      grave-dust: 3
      soul-jar: 2
      reapers-due: 1
      blood-chalice: 1
      heart-amulet: 1

  frostfire:
    name: Frostfire
    description: >-
      Red and Blue. Keep both affinities high, and Steam Kettles turn the lesser into damage. It is hard for
      the Director to counter.
    starting_weapon: frost-wand
    starting_creature: fire-imp
    cards:
      fire-imp: 4
      frost-apprentice: 4
      ice-golem: 3
      fire-wheel: 2
      ember-staff: 1
      flame-sword: 1
      icicle-lance: 2
      frost-wand: 1
      tide-trident: 1
      steam-kettle: 2
      whetstone: 2
      eagle-feather: 1
      war-drum: 1
      executioners-eye: 1
      heart-amulet: 1
      godslayer-sigil: 1

  void-pact:
    name: Void Pact
    description: >-
      Black and colourless. Sacrifice the dead to feed monsters whose power is paid for with your own
      health.
    starting_weapon: bone-wand
    starting_creature: skeleton
    cards:
      skeleton: 2
      cultist: 2
      blood-priest: 2
      void-spawn: 3
      world-eater: 1
      grave-bell: 2
      bone-wand: 1
      blood-dagger: 1
      void-shard: 1
      grave-dust: 2
      bone-altar: 2
      hungry-idol: 1
      void-lens: 1
      heart-amulet: 3
      whetstone: 1
      iron-rations: 1
