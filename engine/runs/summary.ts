import type { RunResult } from './simulate.ts';

export interface Summary {
  runs: number;
  wins: number;
  winRate: number;
  /** The 95% Wilson interval of `winRate`. */
  winRateInterval: [low: number, high: number];
  medianProgress: number;
  /** How many runs ended at each wave or round. */
  endings: Record<number, number>;
  /** The median of each of the mode's figures, over all runs that have it and over the winning ones. */
  figures: Record<string, number>;
  winningFigures: Record<string, number>;
  /** How many of the winning runs had each style. */
  winningStyles: Record<string, number>;
}

const Z_95 = 1.959964;

export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const square = Z_95 * Z_95;
  const centre = (successes + square / 2) / (trials + square);
  const margin =
    (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + square / 4)) / (trials + square);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? 0 : sorted[Math.floor(middle)] / 2 + sorted[Math.ceil(middle)] / 2;
}

function tally(keys: readonly (string | number)[]): Record<string, number> {
  const counts = new Map<string | number, number>();
  for (const key of keys.toSorted()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function medianFigures(runs: readonly RunResult[]): Record<string, number> {
  const names = [...new Set(runs.flatMap((run) => Object.keys(run.figures)))].sort();
  return Object.fromEntries(
    names.map((name) => [name, median(runs.flatMap((run) => run.figures[name] ?? []))]),
  );
}

/** It depends only on the set of runs, so batches played apart merge into the very same summary. */
export function summarise(runs: readonly RunResult[]): Summary {
  const winners = runs.filter((run) => run.won);
  return {
    runs: runs.length,
    wins: winners.length,
    winRate: runs.length === 0 ? 0 : winners.length / runs.length,
    winRateInterval: wilsonInterval(winners.length, runs.length),
    medianProgress: median(runs.map((run) => run.progress)),
    endings: tally(runs.map((run) => run.progress)),
    figures: medianFigures(runs),
    winningFigures: medianFigures(winners),
    winningStyles: tally(winners.flatMap((run) => run.style ?? [])),
  };
}
