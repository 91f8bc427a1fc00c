import { expect, it } from 'vitest';
import { rollforge } from '../testing.ts';

it('prints a score as JSON, with items and a boss', async () => {
  const dice = ['normal=3', 'glass@2=3', 'high-roller:odd=5'];
  const { status, stdout } = await rollforge([
    'score',
    ...dice,
    '--item',
    'furnace',
    '--boss',
    'the-purist',
    '--json',
  ]);
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { hand: 'high-roller:pair', base: 16, bonus: 25, multiplier: expect.closeTo(2 * 1.6 * 0.8), total: 104 },
  ]);
});

it('shows people each step', async () => {
  const { stdout } = await rollforge(['score', 'normal=3', 'glass=3']);
  expect(stdout).toBe('Pair: 10 + 3 + 3 = 16, ×2\n  Glass Die: +10\n(16 + 10) × 2 = 52\n');
});

it('refuses a face that the die does not have', async () => {
  expect(await rollforge(['score', 'normal=9'])).toMatchObject({
    status: 1,
    stderr: '"normal=9": the faces of the Normal Die are 1, 2, 3, 4, 5, 6.\n',
  });
});
