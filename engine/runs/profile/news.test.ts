import { expect, test } from 'vitest';
import { EMPTY_PROFILE } from './format.ts';
import { nearestGoals, newsOf, prizesOf } from './news.ts';

const feat = (id, fields = {}) => ({ id, name: id, goal: 10, ...fields });
const plan = {
  history: true,
  bests: { gold: { name: 'Gold' }, time: { name: 'Time', lowest: true } },
  achievements: [feat('a'), feat('b'), feat('c', { unlocks: { decks: ['x'] } }), feat('d', { secret: true })],
};
const run = (ended, gold, time) => ({ ended, seed: 1, won: false, progress: 1, figures: { gold, time } });
const ids = (achievements) => achievements.map(({ id }) => id);

test('the nearest goals come first, an unlock before its equal, and no secret', () => {
  const counts = { a: { one: 1 }, b: { one: 9 }, c: { one: 1 }, d: { one: 9 } };
  expect(ids(nearestGoals({ ...EMPTY_PROFILE, counts }, plan))).toEqual(['b', 'c', 'a']);
  expect(ids(nearestGoals({ ...EMPTY_PROFILE, earned: { c: 5 } }, plan))).toEqual(['a', 'b']);
});

test('of two achievements with one prize, only the first to be earned unlocks it', () => {
  const [one, other] = ['one', 'other'].map((id) => feat(id, { unlocks: { heroes: ['h'] } }));
  const prizes = (earned) =>
    [one, other].map((each) =>
      ids(prizesOf({ ...EMPTY_PROFILE, earned }, { achievements: [one, other] }, each)),
    );
  expect(prizes({})).toEqual([['h'], ['h']]);
  expect(prizes({ other: 1 })).toEqual([[], ['h']]);
  expect(prizes({ one: 2, other: 1 })).toEqual([[], ['h']]);
  expect(prizes({ one: 1, other: 1 })).toEqual([['h'], []]);
});

test('the news is of one run only, on its ending and in the menu after it', () => {
  const runs = { one: run(100, 5, 30), two: run(200, 8, 40) };
  const profile = { ...EMPTY_PROFILE, runs, earned: { a: 100, b: 120, c: 200 } };
  for (const since of [150, undefined]) {
    const { earned, bests } = newsOf(profile, plan, since);
    expect([ids(earned), bests]).toEqual([['c', 'b'], [{ name: 'Gold', value: 8 }]]);
  }
  expect(newsOf(profile, plan, 250)).toEqual({ earned: [], bests: [] });
  expect(newsOf({ ...profile, runs: { one: runs.one } }, plan, 50).bests).toEqual([]);
});
