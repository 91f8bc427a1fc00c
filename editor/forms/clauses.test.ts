import { expect, test } from 'vitest';
import { clausesOf, conditionOf } from './clauses.ts';

const variables = { 'die.value': { type: 'number' }, 'die.locked': { type: 'boolean' } };

test.each(['die.value == 6', 'die.value >= max(1, 2) + 1 and not die.locked', 'die.value < '])(
  '%j comes back from its rows as it was',
  (source) => {
    expect(conditionOf(clausesOf(source, variables))).toBe(source);
  },
);

test.each([
  'die.value == 1 or die.locked',
  'die.value == if(die.locked and die.locked, 1, 2)',
  'chance(0.5)',
  'die.valve == 1',
])('%j stays a formula', (source) => {
  expect(clausesOf(source, variables)).toBeUndefined();
});
