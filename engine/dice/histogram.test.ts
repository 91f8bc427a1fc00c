import { expect, test } from 'vitest';
import { formatChance, histogram } from './histogram.ts';
import { odds } from './odds.ts';

test('each total has its own bar where they fit', () => {
  expect(histogram(odds('1d4-2'), 4)).toEqual(
    [-1, 0, 1, 2].map((total) => ({ from: total, to: total, probability: 0.25, atLeast: (3 - total) / 4 })),
  );
});

test.each(['20d20', '3d6!', '1d4-2d20!', '1d1'])('the bars of %s cover every total once', (expression) => {
  const result = odds(expression);
  const bars = histogram(result, 30);
  expect(bars.length).toBeLessThanOrEqual(30);
  expect([...bars.map(({ from }) => from), result.max + 1]).toEqual([
    result.min,
    ...bars.map(({ to }) => to + 1),
  ]);
  expect(bars.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
});

test('a chance is never rounded to certain or to impossible', () => {
  expect([0, 1e-9, 1 / 6, 0.999999, 1].map(formatChance)).toEqual([
    '0%',
    '<0.01%',
    '16.67%',
    '>99.99%',
    '100%',
  ]);
});
