import { expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { pairedDifference } from './comparison-statistics.ts';

const RISK = 0.05;
const TRIALS = 100;

const leads = (better, level, worse) => [
  ...Array(better).fill(1),
  ...Array(level).fill(0),
  ...Array(worse).fill(-1),
];

/** In how many experiments an interval ever misses the truth, for someone who looks after every fifth seed. */
function everMissed(better, worse, intervalOf) {
  const random = new Random(1);
  const missed = Array.from({ length: TRIALS }, () => {
    const seen = [];
    while (seen.length < 150) {
      for (let seed = 0; seed < 5; seed++)
        seen.push(random.weighted([worse, 1 - better - worse, better]) - 1);
      const [low, high] = intervalOf(seen);
      if (better - worse < low || better - worse > high) return true;
    }
    return false;
  });
  return missed.filter(Boolean).length;
}

test.each([
  [0.25, 0.25],
  [0.3, 0.05],
])('with %d better and %d worse, watching the interval narrow does not mislead', (better, worse) => {
  expect(everMissed(better, worse, (seen) => pairedDifference(seen, RISK).interval)).toBeLessThanOrEqual(
    RISK * TRIALS,
  );
});

test('an ordinary 95% interval, watched in the same way, does mislead', () => {
  const ordinary = (seen) => {
    const mean = seen.reduce((a, b) => a + b) / seen.length;
    const margin = 1.96 * Math.sqrt(0.5 / seen.length);
    return [mean - margin, mean + margin];
  };
  expect(everMissed(0.25, 0.25, ordinary)).toBeGreaterThan(3 * RISK * TRIALS);
});

test('a few lucky seeds prove nothing, and a dozen in a row do', () => {
  expect(pairedDifference(leads(5, 0, 0), RISK).interval[0]).toBeLessThan(0);
  expect(pairedDifference(leads(12, 0, 0), RISK).interval[0]).toBeGreaterThan(0);
});

test('equal runs narrow the interval round zero, but never to nothing', () => {
  const [few, many] = [20, 2000].map((seeds) => pairedDifference(leads(0, seeds, 0), RISK).interval);
  expect(few[1]).toBeGreaterThan(0.15);
  expect(many[1]).toBeLessThan(0.005);
  expect(many[1]).toBeGreaterThan(0);
  expect(many[0]).toBe(-many[1]);
});

test('it holds at the extremes of no seeds and a great many', () => {
  expect(pairedDifference([], RISK)).toEqual({ better: 0, worse: 0, difference: 0, interval: [-1, 1] });
  const { difference, interval } = pairedDifference(leads(60_000, 0, 40_000), RISK);
  expect(difference).toBe(0.2);
  expect(interval[0]).toBeCloseTo(0.18, 1);
  expect(interval[1]).toBeCloseTo(0.22, 1);
});
