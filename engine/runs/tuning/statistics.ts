import { lerp } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';

/** The runs at one value, on the seeds from `seed` up. Those with the same `seed` are paired. */
export interface Sample {
  value: number;
  seed: number;
  won: readonly boolean[];
}

/** Which way the win rate goes as the number rises. */
export type Direction = 1 | -1;

export interface CurvePoint {
  value: number;
  winRate: number;
}

interface Count {
  value: number;
  runs: number;
  wins: number;
}

/** Each of the two tests of an effect takes a 1% risk of seeing one that is not there. */
const Z_OF_EFFECT = 2.575829;
const RESAMPLES = 400;
const TAIL = 0.025;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** By how many standard errors a weighted sum of each seed's wins is above zero. The weights are centred first. */
function contrast(paired: readonly Sample[], weights: readonly number[]): number {
  const mean = sum(weights) / weights.length;
  const scores = paired[0].won.map((_, run) => {
    // Counted from the first value's outcome, so that a seed that never changes scores exactly 0.
    const first = Number(paired[0].won[run]);
    return sum(paired.map(({ won }, at) => (weights[at] - mean) * (Number(won[run]) - first)));
  });
  return sum(scores) / (Math.sqrt(sum(scores.map((score) => score * score))) || 1);
}

/** What paired samples, in rising order of value, clearly show: a trend, a hill or a valley, or nothing. */
export function effectIn(paired: readonly Sample[]): Direction | 'uneven' | undefined {
  const offsets = paired.map((_, at) => at - (paired.length - 1) / 2);
  const trend = contrast(paired, offsets);
  if (Math.abs(trend) > Z_OF_EFFECT) return trend > 0 ? 1 : -1;
  const squares = offsets.map((offset) => offset * offset);
  return Math.abs(contrast(paired, squares)) > Z_OF_EFFECT ? 'uneven' : undefined;
}

/**
 * Centred isotonic regression (Oron and Flournoy): neighbours that go against the direction are pooled into one point
 * at their mean value. It assumes no shape, since a game's curves have steps and plateaus.
 */
function fit(counts: readonly Count[], direction: Direction): CurvePoint[] {
  const totals = new Map<number, { runs: number; wins: number }>();
  for (const count of counts) {
    const { runs = 0, wins = 0 } = totals.get(count.value) ?? {};
    totals.set(count.value, { runs: runs + count.runs, wins: wins + count.wins });
  }
  const pools: Count[] = [];
  for (const [value, total] of [...totals].sort(([a], [b]) => a - b)) {
    let pool = { ...total, value };
    for (let last = pools.at(-1); last; last = pools.at(-1)) {
      if (direction * (pool.wins / pool.runs - last.wins / last.runs) >= 0) break;
      const runs = pool.runs + last.runs;
      pool = { runs, wins: pool.wins + last.wins, value: lerp(last.value, pool.value, pool.runs / runs) };
      pools.pop();
    }
    pools.push(pool);
  }
  return pools.map(({ value, wins, runs }) => ({ value, winRate: wins / runs }));
}

const countsOf = (samples: readonly Sample[]): Count[] =>
  samples.map(({ value, won }) => ({ value, runs: won.length, wins: won.filter(Boolean).length }));

export const curveOf = (samples: readonly Sample[], direction: Direction): CurvePoint[] =>
  fit(countsOf(samples), direction);

/** The value at which the curve meets the target; infinite, on that side, if it does not. */
function crossing(counts: readonly Count[], direction: Direction, target: number): number {
  const curve = fit(counts, direction);
  const past = curve.findIndex(({ winRate }) => direction * (winRate - target) > 0);
  if (past <= 0) return past === 0 ? -Infinity : Infinity;
  const [before, after] = [curve[past - 1], curve[past]];
  return lerp(before.value, after.value, (target - before.winRate) / (after.winRate - before.winRate));
}

function resampled(samples: readonly Sample[], random: Random): Count[] {
  const draws = new Map<number, number[]>();
  return samples.map(({ value, seed, won }) => {
    const runs = draws.get(seed) ?? won.map(() => random.below(won.length));
    draws.set(seed, runs);
    return { value, runs: runs.length, wins: runs.reduce((wins, run) => (won[run] ? wins + 1 : wins), 0) };
  });
}

/**
 * Where the win rate meets the target, with a 95% bootstrap interval over the seeds. Nothing is known between two
 * values that were played, so the interval is widened to such values. A place outside them all is infinite.
 */
export function estimate(
  samples: readonly Sample[],
  direction: Direction,
  target: number,
): { value: number; interval: [low: number, high: number] } {
  const random = new Random(1, 'bootstrap');
  const value = crossing(countsOf(samples), direction, target);
  const crossings = Float64Array.from({ length: RESAMPLES }, () =>
    crossing(resampled(samples, random), direction, target),
  ).sort();
  const tail = Math.floor(RESAMPLES * TAIL);
  const [low, high] = [Math.min(value, crossings[tail]), Math.max(value, crossings[RESAMPLES - 1 - tail])];
  const played = samples.map((sample) => sample.value);
  return {
    value,
    interval: [
      low === Infinity ? low : Math.max(...played.filter((each) => each <= low)),
      high === -Infinity ? high : Math.min(...played.filter((each) => each >= high)),
    ],
  };
}
