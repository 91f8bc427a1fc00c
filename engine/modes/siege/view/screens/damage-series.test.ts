import { expect, test } from 'vitest';
import { damageSeries } from './damage-series.ts';

const summary = {
  highestCrit: 3 as const,
  biggestHit: '1e400',
  damage: { early: 90, late: '3e400', minor: '1e400', tiny: 10, idle: 0 },
  timeline: [
    { seconds: 25, wave: 1, damage: { early: 90, tiny: 10 } },
    { seconds: 50, wave: 2, damage: {} },
    { seconds: 75, wave: 3, damage: { late: '3e400', minor: '1e400' } },
  ],
};

test('keeps the card that carried the early run, and shares stay finite past 1e308', () => {
  const [late, early, rest, ...none] = damageSeries(summary, 2);
  expect(late).toEqual({ id: 'late', total: '3e400', share: 0.75, shares: [0, 0, 0.75] });
  expect(early).toMatchObject({ id: 'early', shares: [0.9, 0, 0] });
  expect(rest).toEqual({ id: undefined, total: '1e400', share: 0.25, shares: [0.1, 0, 0.25] });
  expect(none).toEqual([]);
});

test('names a card that came late and dealt most of the damage', () => {
  const early = Array.from({ length: 8 }, (_, wave) => ({ seconds: wave, wave, damage: { a: 3, b: 2 } }));
  const timeline = [...early, { seconds: 9, wave: 9, damage: { late: 1000 } }];
  const series = damageSeries({ ...summary, damage: { a: 24, b: 16, late: 1000 }, timeline }, 2);
  expect(series.map(({ id }) => id)).toEqual(['late', 'a', undefined]);
});
