import {
  audioFields,
  bigNumber,
  color,
  type Definition,
  type FormulaSource,
  fields,
  formula,
  gameFields,
  named,
  ref,
  type Static,
  selector,
  Type,
  text,
} from 'rollforge';
import { GAME_VARIABLES } from '../rules/variables.ts';
import { amount, holderFields, LIMITS, RULE_SCOPE, type StartingSet, whole } from './pieces.ts';

const gameFormula = (description: string, fallback: FormulaSource) =>
  formula(description, {}, { default: fallback, ...RULE_SCOPE });

/** A reference that may be left out, for the first of its kind. */
const first = (kind: string, description: string) =>
  ref(kind, `${description} By default, the first.`, { 'x-fallback': 'first' });

/** The size of a pool for which neither the game nor the starting set gives one. */
const USUAL_POOL = 5;

const round = fields({
  name: text('What the round is called.'),
  target_scale: amount("Multiplies the ante's target.", 1),
  prize: whole('The money for winning it, which `payouts` read as `round.prize`.', 0),
  boss: Type.Boolean({ description: "Whether the ante's boss plays in it.", default: false }),
});

const payout = fields({
  name: text('Its line on the receipt.'),
  description: Type.Optional(text('How it is earned, on that line. A formula in braces shows as its value.')),
  amount: formula('How much it pays, rounded down.', {}, RULE_SCOPE),
});

const shelf = fields({
  name: text('What its wares are labelled.'),
  description: Type.Optional(text('What they are for, as a hint when a player first meets them.')),
  from: selector(
    'What it draws from, by their weights: dice, items, consumables, hands or choices.',
    'definition',
    RULE_SCOPE,
  ),
  count: gameFormula('How many it offers.', 1),
  reroll: Type.Boolean({ description: 'Whether new offers replace its wares too.', default: false }),
});

const words = fields(
  {
    score: Type.Optional(text('The button that scores.')),
    reroll: Type.Optional(text('The button that rerolls.')),
    locked: Type.Optional(text('On a die that the player has locked.')),
    seized: Type.Optional(text('On a die that a rule has locked.')),
    bust: Type.Optional(text('When `end_turn` ends a turn.')),
    won: Type.Optional(text('The title when the run is won.')),
    lost: Type.Optional(text('The title when it is lost.')),
  },
  { description: "The game's own words, in place of the usual ones.", default: {} },
);

const shop = fields(
  {
    items: whole('How many items are on offer.', 3, 0, 8),
    dice: whole('How many dice are on offer.', 2, 0, 8),
    hands: whole('How many hand upgrades are on offer.', 2, 0, 8),
    consumables: whole('How many consumables are on offer.', 2, 0, 8),
    shelves: named(shelf, 'More wares, such as lasting upgrades and packs.', { default: {} }),
    die_level: gameFormula('The level at which a die is offered, if upgrades do anything for it.', 0),
    level_price: whole("What each level adds to a die's price. An upgrade costs the die's present price.", 4),
    slot_price: gameFormula('What one more die in the pool costs.', 15),
    reroll_price: gameFormula('What new offers cost.', '2 + shop.rerolls'),
    sell_share: Type.Number({
      description: 'The part of its price that a sale pays.',
      default: 0.5,
      minimum: 0,
      maximum: 1,
    }),
  },
  { description: 'What is sold between rounds.', default: {} },
);

const audio = audioFields(
  {
    roll: 'The dice are thrown.',
    land: 'A die lands.',
    lock: 'A die is locked or unlocked.',
    turn: 'A rule changes a face.',
    boss: 'A boss appears, or locks a die.',
    bonus: 'A face or a bonus is counted. Each is higher than the last.',
    multiply: 'A multiplier is counted. Each is higher than the last.',
    money: 'Money changes hands.',
    pass: 'The target is beaten.',
    miss: 'The target is missed.',
    shatter: 'A die shatters.',
    victory: 'The run is won.',
  },
  { table: 'At the table and in the shop.', boss: 'In a boss round.' },
);

export const gameSchema = fields({
  ...gameFields,
  starting_set: first('starting_sets', 'The set that a run starts with, unless the player picks another.'),
  difficulty: first('difficulties', 'The difficulty, unless the player picks another.'),
  plain_die: first(
    'dice',
    'The die that fills a new or emptied slot. It is free, so it is never bought or sold.',
  ),
  min_dice: Type.Optional(
    Type.Integer({
      description: `A starting set with fewer dice is filled up with plain ones. Left out, only an empty set is, to ${USUAL_POOL}.`,
      minimum: 1,
      maximum: LIMITS.pool,
      'x-implied': () => 1,
    }),
  ),
  max_dice: whole('The largest pool.', 7, 1, LIMITS.pool),
  max_items: whole('How many items a player may hold.', 5, 0, LIMITS.items),
  max_consumables: whole('How many consumables a player may hold.', 2, 0, LIMITS.items),
  turns: whole(
    'How often the player may score in a round. The scores add up towards its target.',
    1,
    1,
    LIMITS.turns,
  ),
  rerolls: whole(
    `The rerolls in each turn. At ${LIMITS.rerolls} they are not counted on screen.`,
    3,
    0,
    LIMITS.rerolls,
  ),
  targets: Type.Array(bigNumber('A score.'), {
    description: "Each ante's score to beat. Winning the last ante wins the run.",
    default: [20, 35, 60, 100, 160, 250],
    minItems: 1,
  }),
  endless_scale: formula("In endless play, multiplies the last ante's target.", GAME_VARIABLES, {
    default: 'max(1.5, 1.5 ^ (ante - 6))',
  }),
  rounds: Type.Array(round, {
    description: 'The rounds of an ante, in order.',
    default: [{ name: 'Round', prize: 6, boss: true }],
    minItems: 1,
    maxItems: 12,
  }),
  final_boss: Type.Optional(ref('bosses', 'The boss of the last ante.')),
  payouts: named(payout, 'What winning a round pays. All are worked out before any is paid.', {
    default: {
      prize: { name: 'Prize', amount: 'round.prize' },
      rerolls: { name: 'Unused rerolls', amount: 'rerolls' },
    },
  }),
  shop,
  words,
  help: Type.Optional(
    Type.Array(text('A sentence or two.'), {
      description: "How to play, in place of the usual hints. The first entry is the first turn's hint.",
    }),
  ),
  felt: color('The colour of the table.', { default: '#17614a' }),
  ...audio,
  ...holderFields(),
});

export type TableRules = Definition<Static<typeof gameSchema>>;

/** How many dice a run with this set begins with. */
export function poolSizeOf({ min_dice, max_dice }: TableRules, { dice }: StartingSet): number {
  return Math.max(dice.length, min_dice ?? (dice.length > 0 ? 1 : Math.min(USUAL_POOL, max_dice)));
}

export const optionsSchema = fields({
  starting_set: Type.Optional(ref('starting_sets', 'The set to start with.', { 'x-playtest': true })),
  round: Type.Optional(
    Type.Integer({ description: 'The round to start at.', default: 1, minimum: 1, maximum: 9999 }),
  ),
  boss: Type.Optional(
    ref('bosses', "A boss to meet at once, in the boss round of that round's ante.", { 'x-playtest': true }),
  ),
  dice: Type.Optional(
    Type.Array(ref('dice', 'A die.'), {
      description: "Dice that take the place of the set's first ones.",
      maxItems: LIMITS.pool,
      'x-playtest': true,
    }),
  ),
  items: Type.Optional(
    Type.Array(ref('items', 'An item.'), {
      description: "Items to hold besides the set's own.",
      maxItems: LIMITS.items,
      'x-playtest': true,
    }),
  ),
  consumables: Type.Optional(
    Type.Array(ref('consumables', 'A consumable.'), {
      description: "Consumables to hold besides the set's own.",
      maxItems: LIMITS.items,
      'x-playtest': true,
    }),
  ),
  money: Type.Optional(
    Type.Integer({
      description: "Money to start with, in place of the set's.",
      minimum: 0,
      maximum: LIMITS.money,
    }),
  ),
});

export type TableOptions = Static<typeof optionsSchema>;
