import * as big from '../../../core/big.ts';
import type { Hand } from '../content/kinds.ts';
import type { Made, Score } from './happening.ts';
import { match, spreadOf } from './patterns.ts';
import { type Die, recordOf } from './state.ts';
import type { Table } from './table.ts';

/** What the dice score when the packs have no hand that they make. */
export const NO_HAND: Hand = {
  id: '',
  name: 'No hand',
  pattern: { any: 0 },
  points: 0,
  multiplier: 1,
  upgrade_points: 0,
  upgrade_multiplier: 0,
  price: 0,
  shop_weight: 0,
};

export const pointsAt = (hand: Hand, level: number): number => hand.points + level * hand.upgrade_points;

export const multiplierAt = (hand: Hand, level: number): number =>
  hand.multiplier + level * hand.upgrade_multiplier;

function diceShowing(faces: readonly number[], pool: readonly Die[]): Die[] {
  const wanted = [...faces];
  return pool.filter((die) => {
    const at = wanted.indexOf(die.value);
    if (at >= 0) wanted[at] = Number.NaN;
    return at >= 0;
  });
}

/** The hand with the highest base times its own multiplier. A tie goes to the one defined later. */
export function bestHand({ state, house }: Table): Made {
  const spread = spreadOf(state.dice);
  let best = { hand: NO_HAND, faces: [] as number[], points: 0, base: 0, multiplier: 1 };
  for (const hand of house.catalog.all('hands')) {
    const faces = match(hand.pattern, spread);
    if (!faces) continue;
    const { level } = recordOf(state, hand);
    const points = pointsAt(hand, level);
    const base = faces.reduce((sum, face) => sum + face, points);
    const multiplier = multiplierAt(hand, level);
    if (best.hand === NO_HAND || base * multiplier >= best.base * best.multiplier)
      best = { hand, faces, points, base, multiplier };
  }
  const { hand, faces, points, base, multiplier } = best;
  return { hand, dice: diceShowing(faces, state.dice), points, base, multiplier };
}

/** Scores the dice as they lie. Rules run for real, so a preview calls this on a fork. */
export function countScore(table: Table): Score {
  const made = bestHand(table);
  const score: Score = { made, bonus: 0, multiplier: made.multiplier, total: 0 };
  table.score = score;
  table.counting = true;
  table.log?.push({ kind: 'hand', made });
  for (const die of table.state.dice) {
    if (!die.silenced) table.fireOwn('score', die);
    table.fireOthers('score_die', die);
  }
  table.fireOthers('score', undefined);
  table.counting = false;
  score.total = big.max(0, big.floor(big.mul(big.add(made.base, score.bonus), score.multiplier)));
  return score;
}
