import { sum } from './expression.ts';
import type { Odds } from './odds.ts';

/** The totals `from` to `to`, inclusive. */
export interface Bar {
  from: number;
  to: number;
  probability: number;
  /** The chance of `from` or more. */
  atLeast: number;
}

/** A tail less likely than this would only draw bars of no height. */
const NEGLIGIBLE = 1e-4;

/** The first total past the negligible tail. */
function edge(distribution: Odds['distribution']): number {
  let passed = 0;
  for (const { total, probability } of distribution) {
    passed += probability;
    if (passed >= NEGLIGIBLE) return total;
  }
  return distribution[0].total;
}

/** At most `most` bars. Where one a total would not fit, totals share a bar, and the outer bars take in the tails. */
export function histogram({ min, max, distribution }: Odds, most: number): Bar[] {
  const [low, high] = max - min < most ? [min, max] : [edge(distribution), edge(distribution.toReversed())];
  const width = Math.ceil((high - low + 1) / most);
  const last = Math.floor((high - low) / width);
  const chances = new Array<number>(last + 1).fill(0);
  for (const { total, probability } of distribution) {
    chances[Math.min(Math.max(Math.floor((total - low) / width), 0), last)] += probability;
  }
  return chances.map((probability, index) => ({
    from: index === 0 ? min : low + index * width,
    to: index === last ? max : low + (index + 1) * width - 1,
    probability,
    atLeast: index === 0 ? 1 : sum(chances.slice(index)),
  }));
}

export const barLabel = ({ from, to }: Bar): string => (from === to ? `${from}` : `${from}…${to}`);

/** A chance that is never rounded to certain or to impossible. */
export function formatChance(probability: number): string {
  if (probability === 0 || probability === 1) return `${probability * 100}%`;
  if (probability < 0.0001) return '<0.01%';
  return probability > 0.9999 ? '>99.99%' : `${(probability * 100).toFixed(2)}%`;
}
