import { type Big, big, decimal, maths } from 'rollforge';
import { STAT_BITS } from '../schema/language.ts';
import { type Hand, LIMITS } from '../schema/pieces.ts';
import type { Made, Score } from './events.ts';
import { type Match, type Pattern, resized, sizeOf } from './patterns.ts';
import { type Die, recordOf } from './state.ts';
import type { Table } from './table.ts';

/** What the dice score when the packs have no hand that they make. */
const NO_HAND: Hand = {
  id: '',
  name: 'No hand',
  pattern: { any: 0 },
  points: 0,
  multiplier: 1,
  upgrade_points: 0,
  upgrade_multiplier: 0,
  price: 0,
  shop_weight: 0,
  tags: [],
};

const MOST_WORTH = 1e100;
const HAND_WORTH = STAT_BITS.hand_points | STAT_BITS.hand_multiplier;
const HAND_SHAPE = STAT_BITS.hand_size | STAT_BITS.hand_gap;

function handStat(table: Table, stat: 'hand_points' | 'hand_multiplier', hand: Hand, base: number): number {
  if (!(table.roster.stats & HAND_WORTH)) return base;
  return maths.clamp(big.toNumber(table.stat(stat, base, table.parts.hand(hand))), 0, MOST_WORTH);
}

const atLevel = (first: number, step: number, level: number): number =>
  Number.isInteger(first) && Number.isInteger(step)
    ? first + level * step
    : big.toNumber(decimal.add(first, decimal.mul(level, step)));

export const pointsAt = (table: Table, hand: Hand, level: number): number =>
  handStat(table, 'hand_points', hand, atLevel(hand.points, hand.upgrade_points, level));

export const multiplierAt = (table: Table, hand: Hand, level: number): number =>
  handStat(table, 'hand_multiplier', hand, atLevel(hand.multiplier, hand.upgrade_multiplier, level));

/** A hand's pattern as rules have changed it. */
export function patternOf(table: Table, hand: Hand): Pattern {
  const { pattern } = hand;
  const piece = table.parts.hand(hand);
  const size = table.wholeStat('hand_size', sizeOf(pattern), LIMITS.pool + 1, piece);
  return resized(
    pattern,
    size,
    pattern.run ? table.wholeStat('hand_gap', pattern.gap ?? 0, LIMITS.faceValue, piece) : 0,
  );
}

/** Every hand that the dice make. */
export function handsMade(
  table: Table,
  dice: readonly { value: number }[] = table.state.dice,
): readonly Match[] {
  const { hands, matcher } = table.rules;
  if (!(table.roster.stats & HAND_SHAPE)) return matcher.matchesOf(dice);
  return matcher.with(hands.map((hand) => patternOf(table, hand))).matchesOf(dice);
}

export const pipsOf = (table: Table, die: Die): number =>
  table.roster.stats & STAT_BITS.pips
    ? maths.clamp(big.toNumber(table.stat('pips', die.value, die)), -MOST_WORTH, MOST_WORTH)
    : die.value;

/** The first dice that show these faces, one die for each. */
function diceShowing(faces: readonly number[], pool: readonly Die[]): Die[] {
  const dice: Die[] = [];
  let taken = 0;
  for (const die of pool) {
    let at = 0;
    while (at < faces.length && (faces[at] !== die.value || taken & (1 << at))) at++;
    if (at === faces.length) continue;
    taken |= 1 << at;
    dice.push(die);
  }
  return dice;
}

const NO_MATCH: Match = { hand: NO_HAND, faces: [], sum: 0 };

/** The hand that is worth most before any ability or item. A tie goes to the one defined later. */
export function bestHand(table: Table): Made {
  const { state } = table;
  let best = NO_MATCH;
  let points = 0;
  let multiplier = 1;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const found of handsMade(table)) {
    const { level } = recordOf(state, found.hand);
    const itsPoints = pointsAt(table, found.hand, level);
    const itsMultiplier = multiplierAt(table, found.hand, level);
    const worth = (itsPoints + found.sum) * itsMultiplier;
    if (worth < bestWorth) continue;
    best = found;
    points = itsPoints;
    multiplier = itsMultiplier;
    bestWorth = worth;
  }
  const dice = diceShowing(best.faces, state.dice);
  const pips = dice.map((die) => pipsOf(table, die));
  let base = points;
  for (const each of pips) base += each;
  return { hand: best.hand, dice, pips, points, base, multiplier };
}

export const totalOf = (base: Big, bonus: Big, multiplier: Big): Big =>
  big.floor(big.max(0, decimal.mul(decimal.add(base, bonus), multiplier)));

/** Scores the dice as they lie. Rules run for real, so a preview calls this on a fork. */
export function countScore(table: Table): Score {
  const made = bestHand(table);
  const score: Score = { made, base: made.base, bonus: 0, multiplier: made.multiplier, total: 0 };
  table.score = score;
  table.counting = true;
  table.log?.push({ kind: 'hand', made });
  table.scoreDice(table.state.dice);
  table.fireOthers('score', undefined);
  table.fireOthers('after_score', undefined);
  table.counting = false;
  table.counted = score;
  const total = totalOf(score.base, score.bonus, score.multiplier);
  score.total = total;
  const left = table.before('total', total) ?? 0;
  if (left !== total) score.total = big.floor(big.max(0, left));
  return score;
}
