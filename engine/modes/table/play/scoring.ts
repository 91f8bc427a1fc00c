import { type Big, big, decimal, maths } from 'rollforge';
import { STAT_BITS } from '../schema/language.ts';
import { type Hand, LIMITS } from '../schema/pieces.ts';
import type { Made, Score } from './events.ts';
import { type HandFigures, type Match, type Pattern, resized, sizeOf } from './patterns.ts';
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
  const { roster } = table;
  const resizedMatcher = roster.matcher ?? matcher.with(hands.map((hand) => patternOf(table, hand)));
  if (!roster.isChangeable('hand_size') && !roster.isChangeable('hand_gap')) roster.matcher = resizedMatcher;
  return resizedMatcher.matchesOf(dice);
}

export const pipsOf = (table: Table, die: Die): number =>
  table.roster.stats & STAT_BITS.pips
    ? maths.clamp(big.toNumber(table.stat('pips', die.value, die)), -MOST_WORTH, MOST_WORTH)
    : die.value;

/** Whether the dice make a hand, best or not. */
export function makes(table: Table, id: string): boolean {
  for (const { hand } of handsMade(table)) if (hand.id === id) return true;
  return false;
}

const NO_MATCH: Match = {
  hand: NO_HAND,
  faces: [],
  sum: 0,
  figures: { of: undefined, points: 0, multiplier: 1 },
};

/** A hand's points and multiplier as they stand. They are worked out again only when they may have changed. */
function figuresOf(table: Table, { hand, figures }: Match, modified: boolean): HandFigures {
  const { state } = table;
  if (!modified && figures.of === state.hands) return figures;
  const { level } = recordOf(state, hand);
  const points = pointsAt(table, hand, level);
  const multiplier = multiplierAt(table, hand, level);
  figures.of = modified ? undefined : state.hands;
  figures.points = points;
  figures.multiplier = multiplier;
  return figures;
}

/** Of the hands that the dice make, the one that is worth most before any ability or item. A tie goes to the one defined later. */
function bestMatch(table: Table): Match {
  const modified = (table.roster.stats & HAND_WORTH) !== 0;
  let best = NO_MATCH;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const found of handsMade(table)) {
    const { points, multiplier } = figuresOf(table, found, modified);
    const worth = (points + found.sum) * multiplier;
    if (worth < bestWorth) continue;
    best = found;
    bestWorth = worth;
  }
  return best;
}

export function bestHand(table: Table): Made {
  const { hand, faces, figures } = bestMatch(table);
  const { points, multiplier } = figures;
  const dice = Array<Die>(faces.length);
  const pips = Array<number>(faces.length);
  let base = points;
  // The hand takes the first dice that show its faces, one die for each.
  let taken = 0;
  let count = 0;
  for (const die of table.state.dice) {
    let at = 0;
    while (at < faces.length && (faces[at] !== die.value || taken & (1 << at))) at++;
    if (at === faces.length) continue;
    taken |= 1 << at;
    dice[count++] = die;
  }
  const modified = table.roster.stats & STAT_BITS.pips;
  for (let at = 0; at < count; at++) {
    pips[at] = modified ? pipsOf(table, dice[at]) : dice[at].value;
    base += pips[at];
  }
  return { hand, dice, pips, points, base, multiplier };
}

/** The best hand's base times its own multiplier. */
export function handWorth(table: Table): number {
  if (table.roster.stats & STAT_BITS.pips) {
    const { base, multiplier } = bestHand(table);
    return base * multiplier;
  }
  const { figures, sum } = bestMatch(table);
  return (figures.points + sum) * figures.multiplier;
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
