import { expect, test } from 'vitest';
import { markThrows, roll } from './roll.ts';

function throwing(expression, faces, mode) {
  const left = [...faces];
  const result = roll(expression, { mode, random: { below: () => left.shift() - 1 } });
  expect(left).toEqual([]);
  return result;
}

test('a roll lists its groups, modifiers and total', () => {
  expect(throwing('2d6 - 1d4-3', [3, 5, 2])).toEqual({
    expression: '2d6 - 1d4-3',
    mode: 'normal',
    groups: [
      { count: 2, sides: 6, sign: 1, rolls: [3, 5], kept: [3, 5], subtotal: 8 },
      { count: 1, sides: 4, sign: -1, rolls: [2], kept: [2], subtotal: -2 },
    ],
    modifiers: [-3],
    total: 3,
  });
});

test.each([
  ['4d6kh3', [5, 1, 6, 3], [5, 6, 3]],
  ['4d6dl1', [5, 1, 6, 3], [5, 6, 3]],
  ['4d6kl2', [5, 1, 6, 3], [1, 3]],
  ['4d6dh', [5, 1, 6, 3], [5, 1, 3]],
  ['2d20kh1', [9, 10], [10]],
  ['2d6ro<3', [2, 1, 3], [1, 3]],
  ['2d6ro<=3', [3, 4, 4], [4, 4]],
  ['2d6ro>5', [6, 6, 5], [6, 5]],
  ['2d6ro>=5', [5, 1, 4], [1, 4]],
  ['2d6ro2', [1, 2, 5], [1, 5]],
  ['2d6!', [6, 6, 1, 4], [6, 6, 1, 4]],
  ['2d6!kh1', [5, 6, 1], [6, 1]],
  ['1d6!ro1', [1, 6, 1], [6, 1]],
  ['1d6!', Array(11).fill(6), Array(11).fill(6)],
])('%s throws %j and keeps %j', (expression, rolls, kept) => {
  const subtotal = kept.reduce((a, b) => a + b);
  expect(throwing(expression, rolls).groups).toMatchObject([{ rolls, kept, subtotal }]);
});

test.each([
  ['advantage', 17],
  ['disadvantage', 4],
])('%s throws its one die twice', (mode, face) => {
  expect(throwing('1d20+5', [4, 17], mode)).toMatchObject({
    mode,
    groups: [{ count: 1, rolls: [4, 17], kept: [face] }],
    total: face + 5,
  });
});

test('a throw that was rerolled is marked as not counting', () => {
  const [group] = throwing('2d6ro1', [1, 1, 4]).groups;
  expect(markThrows(group).map(({ counts }) => counts)).toEqual([false, true, true]);
});

test('a mode given in place of the options is refused', () => {
  expect(() => roll('1d20', 'advantage')).toThrow('{ mode: "advantage" }');
});
