import { expect, test } from 'vitest';
import { boxBetween, lineBetween, painted, regionAt, resized } from './grid.ts';

const EMPTY = ['....', '....', '....'];

test('a slanting wall has no gaps, so a fill stops at it', () => {
  const walled = painted(EMPTY, lineBetween({ x: 3, y: 0 }, { x: 1, y: 2 }), '#');
  expect(painted(walled, regionAt(walled, { x: 0, y: 0 }), '~')).toEqual(['~~~#', '~~##', '~##.']);
});

test('a box may be dragged any way, and past the edge', () => {
  expect(painted(EMPTY, boxBetween({ x: 9, y: 1 }, { x: 2, y: -1 }), '#')).toEqual(['..##', '..##', '....']);
});

test('resizing keeps the top left corner', () => {
  expect(resized(['P#S', '###'], 2, 3, '.')).toEqual(['P#', '##', '..']);
});
