import { expect, test } from 'vitest';
import { clausesOf, conditionOf } from './clauses.ts';

const subjects = new Map(
  Object.entries({
    'die.value': { type: 'number' },
    'die.locked': { type: 'boolean' },
    'count(dice)': { type: 'number' },
    chance: { type: 'boolean', parameters: ['number'] },
    phase: { type: 'text' },
  }),
);

test.each([
  ['die.value == 6', ['die.value']],
  ['die.value >= max(1, 2) + 1 and not die.locked', ['die.value', 'die.locked']],
  ['die.value == 1 or die.locked and count(dice) > 2', ['die.value', 'die.locked', 'count(dice)']],
  ['die.value == if(die.locked and die.locked, 1, 2)', ['die.value']],
  ["not chance(min(0.5, 1)) or phase != 'this or that'", ['chance', 'phase']],
  ['(die.locked or die.value > 1) and die.value < {5d10>=8}', [undefined, 'die.value']],
  ['not die.value == 1 and die.valve == 1', [undefined, undefined]],
  ['chance(0.5) == chance(0.5)', [undefined]],
  ['vars.now-or-never > 1', [undefined]],
  ['die.locked and (die.value', [undefined]],
])('%j is said in words where it can be, and comes back as it was', (source, names) => {
  const clauses = clausesOf(source, subjects);
  expect(clauses.map(({ name }) => name)).toEqual(names);
  expect(conditionOf(clauses)).toBe(source);
});
