import { describe, expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { pairedDifference } from './comparison-statistics.ts';

const leads = (better, level, worse) => [
  ...Array(better).fill(1),
  ...Array(level).fill(0),
  ...Array(worse).fill(-1),
];
const misses = ([low, high], truth) => truth < low || truth > high;

describe('under way', () => {
  /** In how many of 100 experiments an interval ever misses, for someone who looks after every fifth seed. */
  function everMissed(better, worse, finished) {
    const random = new Random(1);
    const missed = Array.from({ length: 100 }, () => {
      const seen = [];
      while (seen.length < (finished ? 1000 : 150)) {
        for (let seed = 0; seed < 5; seed++)
          seen.push(random.weighted([worse, 1 - better - worse, better]) - 1);
        if (misses(pairedDifference(seen, finished).interval, better - worse)) return true;
      }
      return false;
    });
    return missed.filter(Boolean).length;
  }

  test.each([
    [0.25, 0.25],
    [0.3, 0.05],
  ])('with %d better and %d worse, watching the interval narrow does not mislead', (better, worse) => {
    expect(everMissed(better, worse, false)).toBeLessThanOrEqual(1);
  });

  test('the interval for the finish, watched in the same way, would mislead', () => {
    expect(everMissed(0.25, 0.25, true)).toBeGreaterThan(5);
  });

  test('eight lucky seeds prove nothing, and fifteen do', () => {
    expect(pairedDifference(leads(8, 0, 0), false).interval[0]).toBeLessThan(0);
    expect(pairedDifference(leads(15, 0, 0), false).interval[0]).toBeGreaterThan(0);
  });
});

describe('at the finish', () => {
  const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));

  test.each([5, 12, 40])(
    'over every outcome of %i seeds, the interval misses at most 2% of the time',
    (seeds) => {
      for (const [up, down] of [
        [0.5, 0.5],
        [0.25, 0.25],
        [0.03, 0.03],
        [0.3, 0.05],
        [0.1, 0],
        [0.05, 0.9],
      ]) {
        let risk = 0;
        for (let better = 0; better <= seeds; better++) {
          for (let worse = 0; better + worse <= seeds; worse++) {
            const level = seeds - better - worse;
            if (!misses(pairedDifference(leads(better, level, worse), true).interval, up - down)) continue;
            const ways = factorial(seeds) / factorial(better) / factorial(level) / factorial(worse);
            risk += ways * up ** better * (1 - up - down) ** level * down ** worse;
          }
        }
        expect(risk).toBeLessThanOrEqual(0.02);
      }
    },
  );

  test('less evidence is needed than under way', () => {
    expect(pairedDifference(leads(19, 16, 5), false).interval[0]).toBeLessThan(0);
    expect(pairedDifference(leads(19, 16, 5), true).interval[0]).toBeGreaterThan(0);
  });
});

describe.each([false, true])('with finished %s', (finished) => {
  test('equal runs narrow the interval round zero, but never to nothing', () => {
    const [few, many] = [20, 2000].map((seeds) => pairedDifference(leads(0, seeds, 0), finished).interval);
    expect(few[1]).toBeGreaterThan(0.15);
    expect(many[1]).toBeLessThan(0.005);
    expect(many[1]).toBeGreaterThan(0);
    expect(many[0]).toBe(-many[1]);
  });

  test('it holds for no seeds and for a great many', () => {
    expect(pairedDifference([], finished)).toEqual({ better: 0, worse: 0, difference: 0, interval: [-1, 1] });
    const { difference, interval } = pairedDifference(leads(60_000, 0, 40_000), finished);
    expect(difference).toBe(0.2);
    expect(interval.map((end) => Math.sign(end - 0.2))).toEqual([-1, 1]);
    expect(interval[1] - interval[0]).toBeLessThan(0.05);
  });
});
