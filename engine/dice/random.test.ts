import { createCipheriv } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { roll } from './index.ts';
import { bufferedRandom } from './random.ts';

// Chi-squared values that a fair source passes one time in twenty, by sides; and one time in 10^12, for a d20.
const FIVE_PERCENT = { 4: 7.815, 6: 11.07, 20: 30.144 };
const ONE_IN_A_TRILLION = 99;

/** A fixed stream of cryptographic bytes, which takes the system's place so that a test at 5% cannot flake. */
function keyedBytes() {
  const cipher = createCipheriv('aes-128-ctr', Buffer.alloc(16, 1), Buffer.alloc(16));
  return (words) => new Uint8Array(words.buffer).set(cipher.update(Buffer.alloc(words.byteLength)));
}

function chiSquared(sides, options, chanceOf = () => 1 / sides) {
  const rolls = 10_000;
  const counts = Array(sides).fill(0);
  for (let done = 0; done < rolls; done++) counts[roll(`1d${sides}`, options).total - 1]++;
  const expected = counts.map((_, index) => rolls * chanceOf(index + 1));
  return counts.reduce((sum, count, index) => sum + (count - expected[index]) ** 2 / expected[index], 0);
}

/** A fair source fails one batch in twenty at p > 0.05, so the verdict rests on 20 batches: 16 must pass. */
function fits(sides, options, chanceOf) {
  const batches = Array.from({ length: 20 }, () => chiSquared(sides, options, chanceOf));
  return batches.filter((value) => value < FIVE_PERCENT[sides]).length >= 16;
}

test.each([4, 6, 20])('a d%i is uniform over 10,000 rolls', (sides) => {
  expect(fits(sides, { random: bufferedRandom(keyedBytes()) })).toBe(true);
});

test.each([
  ['advantage', (face) => (2 * face - 1) / 400],
  ['disadvantage', (face) => (41 - 2 * face) / 400],
])('%s follows its distribution, which a normal roll does not', (mode, chanceOf) => {
  const random = bufferedRandom(keyedBytes());
  expect(fits(20, { mode, random }, chanceOf)).toBe(true);
  expect(chiSquared(20, { random }, chanceOf)).toBeGreaterThan(ONE_IN_A_TRILLION);
});

test('a generator with the modulo bias of one byte fails', () => {
  const fair = bufferedRandom(keyedBytes());
  expect(fits(20, { random: { below: (bound) => fair.below(256) % bound } })).toBe(false);
});

test('one die says nothing of the next', () => {
  const random = bufferedRandom(keyedBytes());
  expect(fits(20, { random: { below: () => random.below(4) * 5 + random.below(5) } })).toBe(true);
});

test("by default the dice draw on the system's secure generator, and are uniform", () => {
  const system = vi.spyOn(crypto, 'getRandomValues');
  expect(chiSquared(20, {})).toBeLessThan(ONE_IN_A_TRILLION);
  expect(system).toHaveBeenCalled();
  system.mockRestore();
});

test('a draw from the incomplete last run is thrown away', () => {
  // 2^31 is 8 past a multiple of 20, so the top 8 draws would favour the faces 1 to 8.
  const draws = [2 ** 31 - 1, 2 ** 31 - 8, 2 ** 31 - 9];
  const random = bufferedRandom((words) => words.set(draws.map((draw) => draw * 2)));
  expect(random.below(20)).toBe(19);
});
