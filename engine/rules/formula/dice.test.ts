import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { roll } from '../../dice/index.ts';
import { compileDice } from './dice.ts';

test.each(['2d6', 'd%', '500d1000', '4d6kh3', '3d2!', '2d6ro<3'])(
  '%s rolls from the seed, as the library does',
  (notation) => {
    const options = { random: new Random(5), maxDice: 500, maxSides: 1000 };
    expect(compileDice(notation)({ random: new Random(5) })).toBe(roll(notation, options).total);
  },
);

test.each([
  ['2d0', 'a die needs at least one side'],
  ['999999999d6', 'a group has at most 1,000 dice'],
])('%s is refused when the pack loads', (notation, reason) => {
  expect(() => compileDice(notation)).toThrow(reason);
});
