import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { comparisonHtml } from '../site/comparison/report.tsx';
import { verdictDetail, verdictTitle } from '../site/comparison/wording.ts';
import { Comparer } from './comparer.ts';
import { compare } from './comparison.ts';
import { comparisonCsv } from './comparison-csv.ts';
import { mergeComparisons, readComparison } from './comparison-merge.ts';
import { planComparison } from './comparison-plan.ts';
import { earlyFinding } from './early-verdict.ts';
import { localPlayer } from './players.ts';
import { walkContent, walkMode } from './testing.ts';

const measures = {
  gap: { description: 'Steps to the goal', better: 'lower', read: (walk) => walk.goal - walk.position },
};
const mode = { ...walkMode, gauges: { checkpoints: [3, 6], measures } };
const range = (first, length) => Array.from({ length }, (_, index) => first + index);

function planFor(goal, seeds = range(1, 200)) {
  const loaded = { baseline: walkContent(15), modded: walkContent(goal) };
  return planComparison(mode, loaded, { bot: 'random', setup: { game: 'test:walk' } }, seeds);
}

async function played(plan, options, threads = 1) {
  const comparer = new Comparer(plan, options);
  await comparer.run(Array(threads).fill(localPlayer(mode)));
  return comparer.report();
}

describe('an early verdict', () => {
  const early = { early: true, untilClear: true };

  test.each([
    [10, 'easier'],
    [25, 'harder'],
  ])('on a goal of %d is %s before any run ends, and says what it measured', async (goal, verdict) => {
    const comparison = await played(planFor(goal), early);
    expect(comparison).toMatchObject({ verdict, basis: 'openings', finished: false, runs: [] });
    expect(await played(planFor(goal), early, 5)).toEqual(comparison);
    expect(verdictTitle(comparison)).toBe(`Early verdict: the mod makes the game ${verdict}`);
    expect(verdictDetail(comparison)).toMatch(
      /^Steps to the goal, over the first 3 steps: .* of 1\d seeds.*not wins/,
    );
    expect(comparisonHtml(comparison)).not.toMatch(/NaN|undefined|Win rate/);
    expect(comparisonCsv(comparison)).toContain('opening_mean,gap,"Steps to the goal",modded,');
  });

  test('is not given for a mod that changes nothing, which plays to the last seed', async () => {
    const comparison = await played(planFor(15, range(1, 40)), early);
    expect(comparison).toMatchObject({ verdict: 'no-clear-difference', finished: true, early: undefined });
  });

  const openings = (readings) =>
    range(0, 60).map((seed) => ({ won: false, lost: false, progress: 3, readings: readings(seed) }));

  test('is not given for reshuffled dice, however often one looks', () => {
    const random = new Random(1);
    const noise = () => openings(() => ({ gap: random.next() }));
    const verdicts = range(0, 500).map(
      () => earlyFinding(mode.gauges, 3, { baseline: noise(), modded: noise() }).verdict,
    );
    expect(verdicts.filter(Boolean)).toEqual([]);
  });

  test('is held back by a tiny change, by a gauge that leans the other way, and by runs that die', () => {
    const gauges = { checkpoints: [3], measures: { gap: measures.gap, harm: measures.gap } };
    const baseline = openings(() => ({ gap: 100, harm: 10 }));
    const verdictOn = (modded) => earlyFinding(gauges, 3, { baseline, modded }).verdict;
    const closer = openings(() => ({ gap: 50, harm: 10 }));
    expect(verdictOn(closer)).toBe('easier');
    expect(verdictOn(openings(() => ({ gap: 99, harm: 10 })))).toBeUndefined();
    expect(verdictOn(openings((seed) => ({ gap: 50, harm: seed % 2 ? 10 : 30 })))).toBeUndefined();
    expect(verdictOn(closer.map((opening) => ({ ...opening, lost: true })))).toBe('harder');
  });

  test('gives way as whole runs come in', async () => {
    const plan = planFor(10);
    const finding = (await played(plan, early)).early;
    const runs = (length, won) =>
      range(1, length).map((seed) => ({ seed, won, progress: 9, hash: '', contributions: {}, figures: {} }));
    const after = (length) => {
      const { verdict, basis } = compare(
        plan,
        { baseline: runs(length, true), modded: runs(length, false) },
        finding,
      );
      return `${verdict} by ${basis}`;
    };
    expect([2, 7, 20].map(after)).toEqual([
      'easier by openings',
      'no-clear-difference by runs',
      'harder by runs',
    ]);
  });
});

test('without openings it stops at the same seed on any number of threads', async () => {
  const comparison = await played(planFor(30), { untilClear: true });
  expect(comparison).toMatchObject({ verdict: 'harder', basis: 'runs', finished: false });
  expect(comparison.runs.length).toBeLessThan(60);
  expect(await played(planFor(30), { untilClear: true }, 7)).toEqual(comparison);
});

test('only the side that changed is played again', async () => {
  const earlier = new Comparer(planFor(10, range(1, 8)));
  await earlier.run([localPlayer(mode)]);
  expect(new Comparer(planFor(11, range(1, 10)), { earlier }).expectedRuns).toBe(2 + 10);
});

describe('comparisons of seed ranges', () => {
  const stored = (comparison) => readComparison(JSON.parse(JSON.stringify(comparison)));
  const part = async (first, length, goal = 12) => ({
    name: `from-${first}.json`,
    report: stored(await played(planFor(goal, range(first, length)))),
  });

  test('merge, in any order, into that of the whole', async () => {
    const whole = await played(planFor(12, range(1, 60)));
    expect(whole.verdict).not.toBe('no-clear-difference');
    expect(mergeComparisons([await part(21, 40), await part(1, 20)])).toEqual(whole);
  });

  test('are refused by name if they overlap or differ', async () => {
    const [first, overlapping, other] = [await part(1, 5), await part(3, 5), await part(6, 5, 9)];
    expect(() => mergeComparisons([first, overlapping])).toThrow(
      'from-1.json and from-3.json both hold seed 3 and 2 more.',
    );
    expect(() => mergeComparisons([first, other])).toThrow(
      "from-1.json and from-6.json differ in their modded side's packs.",
    );
  });

  test('are refused if stopped early, damaged or too old', async () => {
    const { report } = await part(1, 2);
    expect(() => stored({ ...report, finished: false })).toThrow('stopped before its last seed');
    expect(() => stored({ ...report, runs: [{ seed: 1 }] })).toThrow('compare --json');
    expect(() => stored({ ...report, simulationVersion: undefined })).toThrow('Rollforge 1.0');
  });

  test('the frozen one still merges', () => {
    const data = JSON.parse(readFileSync(new URL('fixtures/comparison-1.json', import.meta.url), 'utf8'));
    expect(mergeComparisons([{ name: 'frozen', report: readComparison(data) }])).toMatchObject(data);
  });
});
