import { commonRules, type ValueType, type Variable, type Variables } from 'rollforge';
import { spreadOf } from '../play/patterns.ts';
import { makes, totalOf } from '../play/scoring.ts';
import {
  activeBoss,
  anteOf,
  type Die,
  isHeld,
  PHASES,
  recordOf,
  roundRulesOf,
  shapeOf,
} from '../play/state.ts';
import type { Table } from '../play/table.ts';

const variable = (
  type: ValueType,
  description: string,
  read: Variable<Table>['read'],
  parameter?: ValueType,
): Variable<Table> => ({ type, description, ...(parameter && { parameters: [parameter] }), read });

function count(dice: readonly Die[], test: (die: Die) => boolean): number {
  let found = 0;
  for (const each of dice) if (test(each)) found++;
  return found;
}

/** The run's plain figures, which are all that an endless target may read. */
export const GAME_VARIABLES: Variables<Table> = {
  money: variable('number', "The player's money.", ({ state }) => state.money),
  best_score: variable('number', "The run's best score so far.", ({ state }) => state.bestScore),
  ante: variable('number', 'The ante, from 1.', ({ state }) => anteOf(state)),
  'round.number': variable(
    'number',
    'The round, from 1, counted over the whole run.',
    ({ state }) => state.round,
  ),
  'round.prize': variable('number', "The round's `prize`.", ({ state }) => roundRulesOf(state).prize),
  'round.boss': variable(
    'boolean',
    'Whether a boss is playing.',
    ({ state }) => activeBoss(state) !== undefined,
  ),
  'round.rolls': variable(
    'number',
    'The rolls so far in this turn, the first included.',
    ({ state }) => state.rolls,
  ),
  rerolls: variable('number', 'The rerolls left in this turn.', ({ state }) => state.rerolls),
  'shop.rerolls': variable(
    'number',
    'How often this shop has been rerolled.',
    ({ state }) => state.shopRerolls,
  ),
  'items.count': variable('number', 'How many items the player holds.', ({ state }) => state.items.length),
  'pool.size': variable('number', 'How many dice the player has.', ({ state: { dice } }) => dice.length),
  'pool.sum': variable('number', 'The sum of all faces showing.', ({ state: { dice } }) =>
    dice.reduce((sum, { value }) => sum + value, 0),
  ),
  'pool.distinct': variable(
    'number',
    'How many different faces are showing.',
    ({ state: { dice } }) => spreadOf(dice).faces.length,
  ),
  'pool.odd': variable('number', 'How many dice show an odd face.', ({ state: { dice } }) =>
    count(dice, ({ value }) => value % 2 !== 0),
  ),
  'pool.showing': variable(
    'number',
    'How many dice show the given face.',
    ({ state: { dice } }, face) => count(dice, ({ value }) => value === face),
    'number',
  ),
  'pool.tagged': variable(
    'number',
    'How many dice have the given tag.',
    ({ state: { dice } }, tag) => count(dice, ({ type }) => type.tags.includes(String(tag))),
    'text',
  ),
};

/** A die's own rules read itself. Other rules have a die in the events about one, and inside `for_dice`. */
const DIE_VARIABLES: Variables<Table> = {
  'die.value': variable('number', 'The face that the die shows.', ({ die }) => die?.value ?? 0),
  'die.level': variable('number', "The die's upgrade level, from 0.", ({ die }) => die?.level ?? 0),
  'die.id': variable(
    'id:dice',
    'Which die it is. A die that extends another has an id of its own.',
    ({ die }) => die?.type.id ?? '',
  ),
  'die.sides': variable('number', 'How many faces the die has.', ({ die }) =>
    die ? shapeOf(die).faces.length : 0,
  ),
  'die.locked': variable(
    'boolean',
    'Whether a reroll would leave the die as it lies.',
    ({ die }) => die !== undefined && isHeld(die),
  ),
  'die.choosable': variable(
    'boolean',
    'Whether the player may pick its face.',
    ({ die }) => die !== undefined && die.choice !== 'none',
  ),
  'die.upgradable': variable(
    'boolean',
    'Whether an upgrade would do anything for it.',
    ({ die }) => die !== undefined && die.level < die.type.topLevel,
  ),
  'die.has_tag': variable(
    'boolean',
    'Whether the die has the given tag.',
    ({ die }, tag) => die?.type.tags.includes(tag as string) ?? false,
    'text',
  ),
};

export const PLAIN_VARIABLES: Variables<Table> = {
  ...GAME_VARIABLES,
  ...DIE_VARIABLES,
  phase: {
    type: 'text',
    choices: PHASES,
    description:
      "`'ready'` before a turn's first roll, `'rolled'` after it, `'shop'` between rounds, and at the end `'won'` or `'over'`.",
    read: (table) => table.state.phase,
  },
  'round.turn': variable('number', 'The turn, from 1, within the round.', ({ state }) => state.turn),
  'round.score': variable(
    'number',
    "What the round's finished turns have scored.",
    ({ state }) => state.banked,
  ),
  'round.target': variable('number', 'The score to beat.', (table) => table.target()),
  counter: {
    type: 'number',
    parameters: ['text'],
    optional: true,
    description:
      "Alone, a number that belongs to this rule's die, item or boss; with a name, one kept by `count`. Each starts at 0 and lasts the run.",
    read: (table, name) =>
      name === undefined ? table.self.counter : commonRules.variables.counter.read(table, name),
  },
};

export const HAND_VARIABLES: Variables<Table> = {
  hand: {
    type: 'thing:piece',
    description: 'The hand being scored, as a piece.',
    read: (table) => table.score && table.parts.hand(table.score.made.hand),
  },
  'hand.dice': {
    type: 'list:piece',
    description: 'The dice in the hand, from left to right.',
    read: (table) => table.score?.made.dice ?? [],
  },
  'score.base': variable(
    'number',
    "The hand's points and faces, as they stand.",
    ({ score }) => score?.base ?? 0,
  ),
  'score.bonus': variable('number', 'The bonus so far.', ({ score }) => score?.bonus ?? 0),
  'score.multiplier': variable('number', 'The multiplier so far.', ({ score }) => score?.multiplier ?? 0),
  'score.total': variable('number', 'What those come to.', ({ score, counting }) =>
    score && counting ? totalOf(score.base, score.bonus, score.multiplier) : (score?.total ?? 0),
  ),
  'hand.id': variable('id:hands', 'The hand being scored.', ({ score }) => score?.made.hand.id ?? ''),
  'hand.size': variable(
    'number',
    'How many dice are in the hand.',
    ({ score }) => score?.made.dice.length ?? 0,
  ),
  'hand.level': variable('number', "The hand's upgrades so far.", ({ score, state }) =>
    score ? recordOf(state, score.made.hand).level : 0,
  ),
  'hand.plays': variable(
    'number',
    'How often this hand has been scored in the run. While scoring, this time does not count yet.',
    ({ score, state }) => (score ? recordOf(state, score.made.hand).plays : 0),
  ),
  'hand.contains': variable(
    'boolean',
    'Whether the dice make the given hand, best or not: a full house contains a pair.',
    (table, id) => table.score !== undefined && makes(table, id as string),
    'id:hands',
  ),
};

export const SCORING_VARIABLES: Variables<Table> = {
  ...HAND_VARIABLES,
  'hand.repeated': variable(
    'boolean',
    'Whether the turn before scored the same hand.',
    ({ score, state }) => score !== undefined && state.last?.hand === score.made.hand.id,
  ),
  'die.in_hand': variable(
    'boolean',
    'Whether the die is part of the hand.',
    ({ score, die }) => score !== undefined && die !== undefined && score.made.dice.includes(die),
  ),
};

export const amountVariable = (description: string): Variables<Table> => ({
  amount: { type: 'number', description, read: (table) => table.runtime.pending.amount },
});

export const pieceVariable = (description: string): Variables<Table> => ({
  piece: { type: 'thing:piece', description, read: (table) => table.piece },
});
