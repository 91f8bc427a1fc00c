import { expect, test } from 'vitest';
import { signedPercent } from './words.ts';

test('a chance is shown as a number, however small', () => {
  const shown = [0.25, 0.002, 0.0001, 0.00003, -0.00005, 0].map(signedPercent);
  expect(shown).toEqual(['+25%', '+0.2%', '+0.01%', '+0.003%', '−0.005%', '+0%']);
});
