import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { rangeFor } from './range.ts';
import { Tuner } from './tuner.ts';

/** Each seed has a luck, and wins if that is below the chance. With `paired`, its luck is the same at every value. */
function tune(chanceAt, { target = 0.4, seed = 1, runs = 100, paired = false, players = 1, ...range } = {}) {
  const player = {
    async run({ value }, runSeed) {
      for (let wait = runSeed % players; wait > 0; wait--) await null;
      const luck = new Random(runSeed, paired ? '' : `${value}`).next();
      return { result: { won: luck < chanceAt(value), hash: `${luck}` } };
    },
  };
  const setup = { target, seed, runs, range: { from: 0, to: 100, step: 0.1, ...range } };
  return new Tuner(setup, (value) => ({ value })).run(Array(players).fill(player));
}

const logistic = (planted, width) => (value) => 1 / (1 + 1.5 * Math.exp((planted - value) / width));
const TRIALS = Number(process.env.TUNER_TRIALS ?? 4);
const repeated = (chanceAt, options, length = TRIALS) =>
  Promise.all(Array.from({ length }, (_, index) => tune(chanceAt, { seed: 1 + index * 1e4, ...options })));

describe('a planted value', () => {
  test.each([
    ['on a gentle rise', logistic(37, 20), {}, 12],
    ['on a steep fall, with luck that follows the seed', logistic(37, -3), { paired: true }, 2],
    ['just under a plateau', (value) => Math.min(0.55, (0.4 * value) / 37), {}, 10],
  ])('is found %s', async (name, chanceAt, options, tolerance) => {
    const tunings = await repeated(chanceAt, options);
    const share = (holds) => tunings.filter(holds).length / tunings.length;
    const covered = share(({ proposal: { interval } }) => interval[0] <= 37 && 37 <= interval[1]);
    const confirmed = share(({ verdict }) => verdict === 'confirmed');
    if (process.env.TUNER_TRIALS) console.log(name, { covered, confirmed });
    expect(covered).toBeGreaterThanOrEqual(0.95);
    expect(confirmed).toBeGreaterThan(0.7);
    expect(share(({ proposal }) => Math.abs(proposal.value - 37) < tolerance)).toBeGreaterThan(0.7);
  });

  test('is confirmed on seeds that chose nothing, whatever the threads', async () => {
    const [one, three] = await Promise.all(
      [1, 3].map((players) => tune(logistic(37, 9), { players, runs: 30 })),
    );
    expect(three).toEqual(one);
    const searched = one.points.reduce((runs, point) => runs + point.runs, 0) - 6 * 30;
    expect(one.confirmation).toMatchObject({ seed: 1 + searched, runs: 60, value: one.proposal.value });
  });

  test('between two whole numbers is not confirmed', async () => {
    const { verdict, proposal } = await tune((value) => Number(value > 6), { step: 1, runs: 20 });
    expect([verdict, proposal]).toEqual(['not-confirmed', { value: 6, interval: [6, 7], open: false }]);
  });
});

test('a number that only reshuffles the dice has no clear effect', async () => {
  const tunings = await repeated(() => 0.4, { runs: 40 }, 100);
  expect(tunings.filter(({ verdict }) => verdict === 'no-clear-effect').length).toBeGreaterThanOrEqual(95);
  expect(tunings[0]).toMatchObject({ identical: false, curve: [] });
  expect(await tune(() => 0.4, { paired: true })).toMatchObject({
    verdict: 'no-clear-effect',
    identical: true,
  });
});

test.each([
  ['out-of-reach', 'too high', (value) => value / 200, 0.8],
  ['out-of-reach', 'too low', (value) => 0.9 - value / 250, 0.2],
  ['uneven', 'on both sides of a hill', (value) => 0.8 - Math.abs(value - 50) / 80, 0.4],
])('the verdict is %s for a target %s', async (verdict, _, chanceAt, target) => {
  const tuning = await tune(chanceAt, { target, paired: true });
  expect([tuning.verdict, tuning.proposal]).toEqual([verdict, undefined]);
});

describe('the range', () => {
  const number = { type: 'number' };
  test.each([
    [20, number, {}, [5, 80, 1]],
    [2, number, {}, [0.5, 8, 0.1]],
    [-8, number, {}, [-32, -2, 1]],
    [0, { ...number, maximum: 1 }, {}, [0, 1, 0.01]],
    [0.3, { ...number, exclusiveMaximum: 1 }, {}, [0.08, 0.99, 0.01]],
    [2, { type: 'integer', minimum: 1, maximum: 5 }, {}, [1, 5, 1]],
    [20, number, { from: 19.5, to: 21 }, [19.5, 21, 0.01]],
    [20, number, { step: 25 }, [25, 75, 25]],
  ])('of %d under %j with %j', (value, schema, chosen, expected) => {
    expect(Object.values(rangeFor(value, schema, chosen))).toEqual(expected);
  });

  test.each([
    [{ from: 0 }, 'cannot be below 1'],
    [{ to: 101 }, 'cannot be above 100'],
    [{ from: 9, to: 3 }, 'must rise'],
    [{ step: 0.5 }, 'must be whole'],
    [{ step: 30 }, 'fewer than two'],
  ])('refuses %j', (chosen, words) => {
    expect(() => rangeFor(10, { type: 'integer', minimum: 1, maximum: 100 }, chosen)).toThrow(words);
  });
});
