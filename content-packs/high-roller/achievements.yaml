achievements:
  break-the-bank:
    name: Break the Bank
    description: Beat The House and win a run.
    art: art/bosses/the-house.svg
    ending: won
    unlocks: { starting_sets: [glass-house, one-shot, shoestring, pea-souper, runaway-prices] }

  hands-off:
    name: Hands Off
    description: Score a full house without rerolling.
    art: art/items/house-keys.svg
    when: turn_end
    if: round.rolls == 1 and hand.contains('full-house')
    unlocks: { items: [starting-pistol] }

  motley-crew:
    name: Motley Crew
    description: Hold five different kinds of dice at once.
    art: art/items/mosaic.svg
    count: count(sort in catalog.dice, any(dice, it.id == sort.id))
    goal: 5
    unlocks: { items: [carnival-mask] }

  one-trick:
    name: One Trick
    description: Upgrade one hand five times in a run.
    art: art/items/ladder.svg
    count: highest(hands, it.level)
    goal: 5
    unlocks: { items: [black-belt] }

  empty-pockets:
    name: Empty Pockets
    description: Beat a boss of ante {params.ante} or later while holding no items.
    art: art/items/feather.svg
    params: { ante: 3 }
    when: round_end
    if: round.boss and round.score >= round.target and ante >= params.ante and items.count == 0
    unlocks: { items: [empty-frame] }

  nest-egg:
    name: Nest Egg
    description: Save up $60.
    art: art/items/piggy-bank.svg
    count: money
    goal: 60
    unlocks: { starting_sets: [trust-fund], items: [midas-glove] }

  butterfingers:
    name: Butterfingers
    description: Shatter ten dice, over any number of runs.
    art: art/dice/glass.svg
    when: shatter
    goal: 10
    across_runs: true
    unlocks: { items: [glue-pot] }

  seventh-heaven:
    name: Seventh Heaven
    description: Score seven of a kind.
    art: art/items/triple-crown.svg
    when: turn_end
    if: hand.contains('seven-of-a-kind')
    secret: true

  top-heavy:
    name: Top Heavy
    description: Score five sixes.
    art: art/items/strongman.svg
    when: turn_end
    if: pool.showing(6) >= 5
    unlocks:
      starting_sets: [heavy-hitters]

  one-or-the-other:
    name: One or the Other
    description: Score ten hands whose faces are all odd or all even, over any number of runs.
    art: art/items/pendulum.svg
    when: turn_end
    if: pool.odd == 0 or pool.odd == pool.size
    goal: 10
    across_runs: true
    unlocks:
      starting_sets: [odd-couple]
      items: [crown-jewels]

  handy:
    name: Handy
    description: Use ten consumables, over any number of runs.
    art: art/consumables/chisel.svg
    when: use
    if: piece.kind == 'consumables'
    goal: 10
    across_runs: true
    unlocks:
      starting_sets: [tinkers-roll]
      items: [apothecary]

  standing-room-only:
    name: Standing Room Only
    description: Hold seven dice.
    art: art/items/spare-tyre.svg
    count: pool.size
    goal: 7
    unlocks:
      starting_sets: [crowded-table]
      items: [spare-tyre]

  team-colours:
    name: Team Colours
    description: Hold four items of one colour.
    art: art/items/ringmaster.svg
    count: highest(one in items, count(items, it.build == one.build))
    goal: 4
    unlocks:
      items: [ringmaster]

  by-a-whisker:
    name: By a Whisker
    description: Beat a target by {params.margin%} or less, with no rerolls left.
    art: art/items/cliffhanger.svg
    when: turn_end
    if: rerolls == 0 and round.score >= round.target and round.score <= round.target * (1 + params.margin)
    params: { margin: 0.05 }
    unlocks:
      items: [cliffhanger, cuckoo-clock]

  small-fry:
    name: Small Fry
    description: Beat a boss of ante {params.ante} or later with a Pair or a High Roll.
    art: art/items/underdog.svg
    when: turn_end
    if: round.boss and ante >= params.ante and hand.size <= 2 and round.score >= round.target
    params: { ante: 2 }
    unlocks:
      items: [underdog]

  charmed-life:
    name: Charmed Life
    description: Have your items get lucky 25 times, over any number of runs.
    art: art/items/ladybird.svg
    when: signal
    if: signal == 'lucky'
    goal: 25
    across_runs: true
    unlocks:
      items: [ladybird]

  six-figures:
    name: Six Figures
    description: Score 100,000 with one hand.
    art: art/items/ouroboros.svg
    count: best_score
    goal: 100000
    unlocks:
      items: [ouroboros]

  small-hours:
    name: Small Hours
    description: Play on to ante 10.
    art: art/items/night-owl.svg
    count: ante
    goal: 10
    unlocks:
      items: [ventriloquist]

  # Each of the first four runs opens one more system.
  first-night:
    name: First Night
    description: Finish a run, and the shop starts to sell packs.
    art: art/shop/curio-box.svg
    ending: any
    unlocks:
      choices: [curio-box, matching-luggage, treasure-chest, party-bag, reading-list, dice-pouch]

  back-for-more:
    name: Back for More
    description: Finish two runs, and you can skip rounds for a reward.
    art: art/items/bindle.svg
    ending: any
    goal: 2
    across_runs: true
    unlocks:
      modifiers:
        [severance, back-room, private-lesson, lost-property, stray-die, bounty, happy-hour, inside-word]
      items: [bindle]

  familiar-face:
    name: Familiar Face
    description: Finish three runs, and the shop starts to sell seals for your dice.
    art: art/shop/writing-case.svg
    ending: any
    goal: 3
    across_runs: true
    unlocks:
      consumables: [coin-wax, ember-wax, twin-wax, moss-wax, sage-wax]
      choices: [writing-case]
      items: [notary]

  part-of-the-furniture:
    name: Part of the Furniture
    description: Finish four runs, and items start to come in editions.
    art: art/marks/starlit.svg
    ending: any
    goal: 4
    across_runs: true
    unlocks:
      modifiers: [enamelled, neon, starlit, minted]
      consumables: [gold-leaf]
      choices: [loupe]
      items: [philosophers-stone]

  fair-and-square:
    name: Fair and Square
    description: Win a run on Normal or harder.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id != 'easy'
    unlocks:
      difficulties: [tin-stake]

  beat-tin:
    name: Tin Soldier
    description: Win a run at the Tin Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'tin-stake'
    unlocks:
      difficulties: [copper-stake]

  beat-copper:
    name: Copper-Bottomed
    description: Win a run at the Copper Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'copper-stake'
    unlocks:
      difficulties: [brass-stake]

  beat-brass:
    name: Bold as Brass
    description: Win a run at the Brass Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'brass-stake'
    unlocks:
      difficulties: [silver-stake]

  beat-silver:
    name: Silver Tongue
    description: Win a run at the Silver Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'silver-stake'
    unlocks:
      difficulties: [gold-stake]

  beat-gold:
    name: Good as Gold
    description: Win a run at the Gold Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'gold-stake'
    unlocks:
      difficulties: [jade-stake]

  beat-jade:
    name: Never Jaded
    description: Win a run at the Jade Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'jade-stake'
    unlocks:
      difficulties: [ruby-stake]

  beat-ruby:
    name: Seeing Red
    description: Win a run at the Ruby Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'ruby-stake'
    unlocks:
      difficulties: [diamond-stake]

  beat-diamond:
    name: High Roller
    description: Win a run at the Diamond Stake.
    art: art/marks/stake.svg
    ending: won
    if: run.difficulty.id == 'diamond-stake'

  beat-glass-house:
    name: No Stones Thrown
    description: Win the Glass House challenge on Normal or harder.
    art: art/items/rose-window.svg
    ending: won
    if: run.starting_set.id == 'glass-house' and run.difficulty.id != 'easy'

  beat-one-shot:
    name: Dead Eye
    description: Win the One Shot challenge on Normal or harder.
    art: art/items/starting-pistol.svg
    ending: won
    if: run.starting_set.id == 'one-shot' and run.difficulty.id != 'easy'

  beat-shoestring:
    name: Travelling Light
    description: Win the Shoestring challenge on Normal or harder.
    art: art/items/knapsack.svg
    ending: won
    if: run.starting_set.id == 'shoestring' and run.difficulty.id != 'easy'

  beat-pea-souper:
    name: Blind Faith
    description: Win the Pea-Souper challenge on Normal or harder.
    art: art/bosses/the-veil.svg
    ending: won
    if: run.starting_set.id == 'pea-souper' and run.difficulty.id != 'easy'

  beat-runaway-prices:
    name: Money No Object
    description: Win the Runaway Prices challenge on Normal or harder.
    art: art/items/price-tag.svg
    ending: won
    if: run.starting_set.id == 'runaway-prices' and run.difficulty.id != 'easy'
