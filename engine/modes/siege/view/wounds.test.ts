import { expect, test } from 'vitest';
import { Wounds } from './wounds.ts';

const hurt = (by, amount, key = 0) => ({ type: 'hurt' as const, x: 0, y: 0, key, by, amount });

test('adds up the recent wounds of the player alone, worst first', () => {
  const wounds = new Wounds();
  wounds.note({ tick: 0, events: [hurt('shot', 999)] });
  wounds.note({ tick: 100, events: [hurt('pack:rat', 2), hurt('area', '1e400'), hurt('shot', 50, 7)] });
  wounds.note({ tick: 200, events: [hurt('pack:rat', 3)] });
  expect(wounds.totals()).toEqual([
    { by: 'area', amount: '1e400' },
    { by: 'pack:rat', amount: 5 },
  ]);
});
