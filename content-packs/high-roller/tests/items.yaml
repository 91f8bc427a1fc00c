# A huge target with more turns keeps a round going. On Easy, a missed target ends it without any pay.
tests:
  matchmaker:
    scene: { items: [matchmaker] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 2 * 6

  house-keys:
    scene: { items: [house-keys] }
    steps:
      - score: [6, 6, 1, 1, 2]
      - expect: scored.multiplier == 2 * 2

  triple-crown:
    scene: { items: [triple-crown] }
    steps:
      - score: [6, 6, 6, 1, 2]
      - expect: scored.multiplier == 3 * 1.75

  the-mob:
    scene: { items: [the-mob] }
    steps:
      - score: [6, 6, 6, 6, 1]
      - expect: scored.multiplier == 5 * 2.5

  choir:
    scene: { items: [choir] }
    steps:
      - score: [6, 6, 6, 1, 1]
      - expect: scored.multiplier == 4 + 3 * 1

  lodestone:
    scene: { items: [lodestone] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - roll: [4, 4, 4, 1, 2]
      - expect: pool.showing(4) == 3
      - roll: [4, 4, 4, 1, 2]
      - expect: pool.showing(4) == 4

  family-tree:
    scene: { items: [family-tree] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 1, 1]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 + 1.5

  rubber-stamp:
    scene: { items: [rubber-stamp] }
    steps:
      - score: [6, 6, 6, 6, 1]
      - expect: last(first(dice).faces).weight == 1.6
      - expect: not last(dice).reshaped

  beehive:
    scene: { items: [beehive] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 6, 6]
      - score: [6, 6, 6, 1, 1]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 2 * 0.15)

  dominoes:
    scene: { items: [dominoes] }
    steps:
      - score: [6, 6, 6, 6, 1]
      - expect: scored.base == 40 + 2 * 24

  ladder:
    scene: { items: [ladder] }
    steps:
      - score: [1, 2, 3, 4, 6]
      - expect: scored.multiplier == 3 * 3

  marathon:
    scene: { items: [marathon] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [1, 2, 3, 4, 6]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.2 + 0.25)

  compass:
    scene: { items: [compass], money: 0 }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [1, 2, 3, 4, 6]
      - expect: scored.bonus == 35
      - expect: money == 2

  prism:
    scene: { items: [prism] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.35 ^ 2

  xylophone:
    scene: { items: [xylophone] }
    steps:
      - score: [1, 2, 3, 4, 6]
      - expect: scored.multiplier == 3 + 4 * 2

  signpost:
    scene: { items: [signpost] }
    steps:
      - do: [reshape: { piece: dice, weight: "if(it.value == 5, 1, 0)" }]
      - roll: [1, 2, 3, 4, 4]
      - expect: pool.distinct == 5

  rope-bridge:
    scene: { items: [rope-bridge] }
    steps:
      - score: [1, 2, 4, 5, 6]
      - expect: scored.hand == 'large-straight'

  express-lift:
    scene: { items: [express-lift] }
    steps:
      - score: [1, 2, 3, 4, 4]
      - expect: scored.hand == 'large-straight'

  summit-flag:
    scene: { items: [summit-flag] }
    steps:
      - score: [1, 2, 3, 4, 5]
      - expect: scored.multiplier == 4 * 2.5
      - expect: sum(hands, it.level) == 1

  feather:
    scene: { items: [feather] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 2 * 8

  snake-eyes:
    scene: { items: [snake-eyes] }
    steps:
      - score: [1, 1, 2, 4, 6]
      - expect: scored.multiplier == 2 * 1.5 ^ 2

  tortoise:
    scene: { items: [tortoise] }
    steps:
      - score: [1, 1, 1, 2, 4]
      - expect: scored.multiplier == 3 * 3

  anchor:
    scene: { items: [anchor] }
    steps:
      - roll: [6, 6, 2, 3, 4]
      - expect: pool.showing(1) == 2

  field-mouse:
    scene: { items: [field-mouse] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 1.5

  ant-farm:
    scene: { items: [ant-farm] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 12 + 2 * 2

  slingshot:
    scene: { items: [slingshot] }
    steps:
      - score: [2, 2, 4, 5, 6]
      - expect: scored.base == 10 + 2 * 4

  bonsai:
    scene: { items: [bonsai] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: count(one in dice, last(one.faces).value == 1) == 1

  acorn:
    scene: { items: [acorn] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [1, 1, 2, 2, 3]
      - score: [1, 1, 2, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 0.3)

  loaded-dice:
    scene: { items: [loaded-dice] }
    steps:
      - do: [reshape: { piece: dice, weight: "if(it.value == 1, 1, 0)" }]
      - send: roll
      - expect: pool.sum > 5

  top-hat:
    scene: { items: [top-hat] }
    steps:
      - score: [6, 5, 1, 2, 4]
      - expect: scored.bonus == 2 * 10

  laurels:
    scene: { items: [laurels] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.35 ^ 2

  horseshoe:
    scene: { items: [horseshoe] }
    steps:
      - roll: [1, 1, 2, 3, 4]
      - expect: pool.showing(6) == 2

  tide-mark:
    scene: { items: [tide-mark] }
    steps:
      - score: [6, 6, 6, 4, 4]
      - expect: scored.multiplier == 4 + 4 * 1.5

  balloon:
    scene: { items: [balloon] }
    steps:
      - roll: [5, 5, 1, 2, 3]
      - use: { action: lift, targets: first(dice) }
      - expect: face(1) == 6
      - use: { action: lift, targets: "at(dice, 2)", refused: true }

  strongman:
    scene: { items: [strongman] }
    steps:
      - score: [6, 6, 6, 4, 4]
      - expect: scored.multiplier == 4 * 2.5

  bass-drum:
    scene: { items: [bass-drum] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 10 + 2 * 12

  skyscraper:
    scene: { items: [skyscraper] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 3 * 0.05)

  odd-sock:
    scene: { items: [odd-sock] }
    steps:
      - score: [6, 6, 1, 3, 5]
      - expect: scored.multiplier == 2 * 1.2 ^ 3

  even-keel:
    scene: { items: [even-keel] }
    steps:
      - score: [6, 6, 1, 3, 5]
      - expect: scored.multiplier == 2 * 1.2 ^ 2

  scales:
    scene: { items: [scales] }
    steps:
      - score: [6, 6, 2, 2, 4]
      - expect: scored.multiplier == 2 * 2.5

  dinner-bell:
    scene: { items: [dinner-bell], dice: [odd] }
    steps:
      - score: [1, 6, 6, 2, 4]
      - expect: scored.multiplier == 2 * 1.15

  polisher:
    scene: { items: [polisher], dice: [odd] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: first(dice).level == 1

  tuning-fork:
    scene: { items: [tuning-fork], dice: [odd, even, odd] }
    steps:
      - score: [1, 6, 6, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 5

  sheepdog:
    scene: { items: [sheepdog], dice: [odd, odd, odd, even, even] }
    steps:
      - send: roll
      - expect: pool.odd == 3
      - send: reroll
      - expect: pool.odd == 3
      - send: reroll
      - expect: pool.odd == 3

  yin-yang:
    scene: { items: [yin-yang] }
    steps:
      - roll: [1, 3, 2, 4, 6]
      - use: { action: turn, targets: "take(dice, 2)" }
      - expect: pool.odd == 0

  pendulum:
    scene: { items: [pendulum] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [1, 1, 3, 3, 5]
      - score: [1, 1, 3, 3, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.2 + 0.25)

  crown-jewels:
    scene: { items: [crown-jewels], dice: [odd, even] }
    steps:
      - do: [upgrade_die: dice]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.4 ^ 2

  insurance:
    scene: { items: [insurance], dice: [glass, glass] }
    steps:
      - do: [for_dice: { where: die.id == 'glass', do: [shatter: normal] }]
      - expect: pool.tagged('glass') == 1

  furnace:
    scene: { items: [furnace], dice: [glass, glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.6 ^ 2

  mosaic:
    scene: { items: [mosaic], dice: [glass], money: 0 }
    steps:
      - do: [for_dice: { where: die.id == 'glass', do: [shatter: normal] }]
      - expect: money == 3
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1 + 0.5)

  encore:
    scene: { items: [encore], dice: [glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 3 * 10

  blowpipe:
    scene: { items: [blowpipe] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: pool.tagged('glass') == 1

  chandelier:
    scene: { items: [chandelier], dice: [glass, glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 2.5

  toffee-hammer:
    scene: { items: [toffee-hammer], dice: [glass] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - roll: [6, 6, 1, 2, 4]
      - use: { action: strike, targets: first(dice) }
      - send: score
      - expect: scored.multiplier == 2 * 3
      - expect: pool.tagged('glass') == 0
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2

  glue-pot:
    scene: { items: [glue-pot], dice: [glass] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - do: [for_dice: { where: die.id == 'glass', do: [shatter: normal] }]
      - expect: pool.tagged('glass') == 1

  rose-window:
    scene: { items: [rose-window], dice: [glass, glass] }
    steps:
      - do: [modify: { stat: chance, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 2 * 0.1)

  piggy-bank:
    difficulty: easy
    scene: { items: [piggy-bank], money: 10 }
    steps:
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 2 * 5 + 2

  gold-tooth:
    scene: { items: [gold-tooth], money: 0 }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [4, 4, 4, 5, 1]
      - expect: money == 3 * 1

  bankroll:
    scene: { items: [bankroll], money: 0 }
    steps:
      - do: [add_money: 30]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 2

  tip-jar:
    scene: { items: [tip-jar] }
    steps:
      - do: [add_money: 1, add_money: 1]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 2 * 2

  loan-shark:
    scene: { items: [loan-shark] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - do: [add_money: -100]
      - score: [6, 6, 1, 2, 4]
      - expect: money == -15
      - expect: scored.multiplier == 2 + 5

  golden-goose:
    scene: { items: [golden-goose] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: first(items).sell_value == floor(first(items).price / 2) + 3

  strongbox:
    scene: { items: [strongbox], money: 0 }
    steps:
      - do: [add_money: 3 * 5 + 1]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 3

  shopping-bag:
    scene: { items: [shopping-bag] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - send: reroll-shop
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.2 + 0.12)

  brown-envelope:
    scene: { items: [brown-envelope], money: 10 }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - use: slip
      - expect: rerolls == 4
      - expect: money == 10 - 2

  midas-glove:
    scene: { items: [midas-glove], money: 0 }
    steps:
      - do: [add_money: 2, add_money: 2]
      - expect: money == 4 + 2 * 1

  jester:
    scene: { items: [jester] }
    steps:
      - expect: count(dice, it.choosable) == 1

  magic-hat:
    scene: { items: [magic-hat], dice: [mirror, echo] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.35 ^ 2

  kaleidoscope:
    scene: { items: [kaleidoscope], dice: [mirror, echo, mirror] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 3.5

  wand:
    scene: { items: [wand], dice: [mirror] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 12
      - expect: first(dice).price == floor(8 * (1 - 0.5))

  dove:
    scene: { items: [dove] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 6, 6, 6]
      - expect: pool.tagged('tricks') == 1

  looking-glass:
    scene: { items: [looking-glass], dice: [mirror, echo, mirror] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 2

  parrot:
    scene: { items: [parrot], dice: [echo, echo] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 + 2 * 0.5

  marionette:
    scene: { items: [marionette], dice: [echo] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 10 + 3 * 6

  carnival-mask:
    scene: { items: [carnival-mask], dice: [echo, mirror, light] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.6 ^ 2

  ouroboros:
    scene: { items: [ouroboros] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 10 + 12 + 19

  dice-cup:
    scene: { items: [dice-cup] }
    steps:
      - expect: rerolls == 3 + 1

  hourglass:
    scene: { items: [hourglass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.4 ^ 3

  snowball:
    scene: { items: [snowball] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.07 ^ 2

  stopwatch:
    scene: { items: [stopwatch] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 + 2 * 2

  espresso:
    scene: { items: [espresso] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 3 * 15

  rooster:
    scene: { items: [rooster] }
    steps:
      - do: [reshape: { piece: dice, weight: "if(it.value == 6, 1, 0)" }]
      - roll: [6, 6, 1, 2, 4]
      - expect: pool.showing(6) == 5

  rain-check:
    scene: { items: [rain-check] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - send: next-round
      - expect: rerolls == 3 + min(3, 2)

  starting-pistol:
    scene: { items: [starting-pistol] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 3.5
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2

  bindle:
    scene: { items: [bindle], money: 0 }
    steps:
      - do: [end_round: skipped]
      - expect: money == 2
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.4 + 0.35)

  battery:
    scene: { items: [battery] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 3 * 0.06)

  last-call:
    scene: { items: [last-call] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 * 1.75

  grindstone:
    scene: { items: [grindstone] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 + 2 * 1.25

  night-owl:
    difficulty: easy
    scene: { items: [night-owl], money: 10 }
    steps:
      - expect: rerolls == 3 + 2
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 10 - 2

  water-mill:
    scene: { items: [water-mill] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.bonus == 10 + 2 * 2

  boomerang:
    scene: { items: [boomerang] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - expect: rerolls == 3

  pressure-cooker:
    scene: { items: [pressure-cooker] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 * 1.22 ^ 2

  cliffhanger:
    scene: { items: [cliffhanger] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - send: { type: lock, die: 0 }
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - expect: scored.multiplier == 2 * 1.4 ^ 4

  blacksmith:
    scene: { items: [blacksmith] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - do: [modify: { stat: rerolls, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - roll: [6, 6, 1, 2, 4]
      - send: score
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 0.35)

  cuckoo-clock:
    scene: { items: [cuckoo-clock] }
    steps:
      - score: [1, 1, 2, 4, 6]
      - expect: phase == 'ready'
      - expect: round.turn == 2
      - expect: round.score == 24

  metronome:
    scene: { items: [metronome] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1 + 0.5)
      - score: [6, 6, 6, 1, 2]
      - expect: scored.multiplier == 3

  telescope:
    scene: { items: [telescope] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 6, 6, 6]
      - expect: sum(hands, it.level) == 1

  diploma:
    scene: { items: [diploma] }
    steps:
      - do: [upgrade_hand: { of: "first(hands, it.id == 'pair')", by: 2 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 3 * 12

  tally:
    scene: { items: [tally] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 1.25

  passport:
    scene: { items: [passport] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 0.75

  bookworm:
    scene: { items: [bookworm] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.kind == 'hands') == 2 + 1
      - expect: first(hands).price == 5 - 2

  mortarboard:
    scene: { items: [mortarboard] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 6, 6, 6]
      - do: [create: { id: pair, beside: first(wares) }]
      - buy: pair
      - expect: sum(hands, it.level) == 2

  trophy-cup:
    scene: { items: [trophy-cup], boss: the-miser }
    steps:
      - score: [6, 6, 6, 6, 6]
      - expect: sum(hands, it.level) == 2

  black-belt:
    scene: { items: [black-belt] }
    steps:
      - do: [upgrade_hand: { of: "first(hands, it.id == 'pair')", by: 2 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 4 * 1.18 ^ 2

  alley-cat:
    scene: { items: [alley-cat] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 3 * 2

  wheelbarrow:
    scene: { items: [wheelbarrow] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 7 * 4

  bottle-cap:
    scene: { items: [bottle-cap], money: 0 }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 3 * 1

  scarecrow:
    scene: { items: [scarecrow] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.5 ^ 3

  lone-wolf:
    scene: { items: [lone-wolf] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 4.5
      - score: [6, 6, 6, 1, 2]
      - expect: scored.multiplier == 3

  raccoon:
    scene: { items: [raccoon] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.base == 22 + 7

  compost:
    scene: { items: [compost] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.2 + 3 * 0.06)

  underdog:
    scene: { items: [underdog] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 1, 2]
      - score: [6, 6, 1, 2, 4]
      - expect: sum(hands, it.level) == 2

  spare-tyre:
    scene: { items: [spare-tyre] }
    steps:
      - expect: count(dice) == 6
      - score: [6, 6, 6, 6, 6, 6]
      - expect: count(dice) == 5

  rabbits-foot:
    scene: { items: [rabbits-foot] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 3

  scratch-card:
    scene: { items: [scratch-card] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 5 * 3

  wishing-well:
    difficulty: easy
    scene: { items: [wishing-well], money: 0 }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - expect: money == 10

  fortune-cookie:
    scene: { items: [fortune-cookie] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - do: [modify: { stat: chance, multiply: 0, for: { turns: 1 } }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 0
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 50 + 10

  clover:
    scene: { items: [clover] }
    steps:
      - expect: all(range(1, 40), chance(1 / 2))

  one-armed-bandit:
    scene: { items: [one-armed-bandit] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.7 ^ 2

  lucky-number:
    scene: { items: [lucky-number] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 6, 2, 4]
      - expect: scored.multiplier == 3 * 3.5
      - score: [6, 6, 6, 2, 5]
      - expect: scored.multiplier == 3

  shooting-star:
    scene: { items: [shooting-star] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - send: roll
      - expect: all(dice, it.choosable)

  ladybird:
    difficulty: easy
    scene: { items: [ladybird, wishing-well] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - do: [modify: { stat: target, add: 99999 }]
      - score: [6, 6, 1, 2, 4]
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.3 + 0.08)

  knapsack:
    scene: { items: [knapsack], consumables: [chisel, chisel] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: slots.consumables == 2 + 1
      - expect: scored.multiplier == 2 + 2 * 1.5

  price-tag:
    scene: { items: [price-tag], round: 4, consumables: [chisel] }
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - score: [6, 6, 6, 6, 6]
      - expect: count(wares, it.kind == 'consumables') == 2 + 1
      - expect: first(consumables).price == first(consumables).definition.price - 2

  firework:
    scene: { items: [firework], consumables: [second-wind] }
    steps:
      - do: [modify: { stat: target, multiply: 0 }]
      - roll: [6, 6, 1, 2, 4]
      - use: breathe
      - send: score
      - expect: scored.multiplier == 2 * 2.5
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2

  vending-machine:
    scene: { items: [vending-machine] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - score: [6, 6, 6, 6, 6]
      - expect: count(consumables) == 1

  pack-mule:
    scene: { items: [pack-mule], consumables: [chisel, chisel] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.4 ^ 2

  refill:
    scene: { items: [refill], consumables: [second-wind] }
    steps:
      - do: [modify: { stat: chance, add: 1 }]
      - roll: [6, 6, 1, 2, 4]
      - use: breathe
      - expect: count(consumables) == 1

  sculptor:
    scene: { items: [sculptor], consumables: [chisel] }
    steps:
      - use: { action: carve, targets: first(dice) }
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.3

  notary:
    scene: { items: [notary] }
    steps:
      - do: [attach: { id: coin-seal, to: "take(dice, 2)" }]
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.45 ^ 2

  apothecary:
    scene: { items: [apothecary], consumables: [second-wind] }
    steps:
      - roll: [6, 6, 1, 2, 4]
      - use: breathe
      - send: score
      - expect: scored.multiplier == 2 * (1.3 + 0.15)

  guardian-angel:
    scene: { items: [guardian-angel] }
    steps:
      - score: [1, 1, 2, 4, 6]
      - expect: phase == 'shop'
      - expect: count(items) == 0

  auctioneer:
    scene: { items: [insurance, auctioneer] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 0.6 * first(items).sell_value

  revolving-door:
    scene: { items: [insurance, revolving-door] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - send: { type: sell-item, item: 0 }
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 + 1

  abacus:
    scene: { items: [abacus], dice: [glass, glass] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + floor(20 / 8)

  megaphone:
    scene: { items: [dice-cup, megaphone] }
    steps:
      - expect: rerolls == 3 + 2

  palette:
    scene: { items: [palette, insurance, blowpipe] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 + 2 * 1.25

  empty-frame:
    scene: { items: [empty-frame, insurance] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.45 ^ 3

  piranha:
    scene: { items: [piranha, insurance] }
    steps:
      - score: [6, 6, 6, 6, 6]
      - use: { action: feed, targets: last(items) }
      - expect: count(items) == 1
      - send: next-round
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * (1.2 + 0.4)

  ringmaster:
    scene: { items: [dice-cup, insurance, ringmaster, blowpipe] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.multiplier == 2 * 1.5 ^ 2

  forger:
    scene: { items: [snowball, forger] }
    steps:
      - do: [modify: { stat: target, add: 99999 }, modify: { stat: turns, add: 9 }]
      - score: [6, 6, 1, 2, 4]
      - score: [6, 6, 1, 2, 4]
      - expect: first(items).counter == 2
      - expect: scored.multiplier == 2 * 1.07 ^ 4

  ventriloquist:
    scene: { items: [top-hat, insurance, ventriloquist] }
    steps:
      - score: [6, 6, 1, 2, 4]
      - expect: scored.bonus == 2 * 2 * 10

  philosophers-stone:
    scene: { items: [philosophers-stone, insurance], boss: the-miser }
    steps:
      - do: [attach: { id: minted, to: last(items) }]
      - score: [6, 6, 6, 6, 6]
      - expect: scored.multiplier == 6 * 1.4
      - expect: count(first(items).modifiers) == 1
