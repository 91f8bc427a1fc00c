import { describe, expect, it } from 'vitest';
import { digest } from './digest.ts';
import { Random, seedFromText } from './random.ts';

const draws = (random, count = 8) => Array.from({ length: count }, () => random.below(1000));

describe('the seeded generator', () => {
  it('gives the reference sequence of xoshiro128**', () => {
    const random = Random.restore([1, 2, 3, 4]);
    expect(Array.from({ length: 4 }, () => random.bits() >>> 0)).toEqual([11520, 0, 5927040, 70819200]);
  });

  it('repeats for a seed, and differs by seed and by stream', () => {
    expect(draws(new Random(1))).toEqual(draws(new Random(1)));
    expect(draws(new Random(1))).not.toEqual(draws(new Random(2)));
    expect(draws(new Random(1))).not.toEqual(draws(new Random(1, 'bot')));
  });

  it('carries on from a saved state', () => {
    const random = new Random(5);
    draws(random);
    expect(draws(Random.restore(random.save()))).toEqual(draws(random));
  });

  it('draws by weight, and never a weight of zero', () => {
    const random = new Random(9);
    const counts = [0, 0, 0, 0];
    for (let draw = 0; draw < 8000; draw++) counts[random.weighted([0, 1, 3, 0])]++;
    expect([counts[0], counts[3]]).toEqual([0, 0]);
    expect(counts[2] / 8000).toBeCloseTo(0.75, 1);
    expect(random.weighted([0, 0])).toBe(-1);
  });

  it('reads a typed seed however it is cased or spaced', () => {
    expect(seedFromText(' 42 ')).toBe(42);
    expect(seedFromText('Lucky')).toBe(seedFromText('lucky '));
    expect(seedFromText('lucky')).not.toBe(seedFromText('plucky'));
  });
});

it('digests data whatever the order of its keys', () => {
  expect(digest({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(digest({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(digest({ a: [1, 2] })).not.toBe(digest({ a: [2, 1] }));
});
