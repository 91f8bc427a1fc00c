import assert from 'node:assert/strict';
import { rollforge } from '../../server/cli/testing.ts';
import type { Figure } from './benchmark.ts';

const RUNS = 16;

async function simulate(jobs: number, runs = RUNS, seed = 1): Promise<{ ms: number; report: string }> {
  const startedAt = performance.now();
  const { status, stdout, stderr } = await rollforge([
    'simulate',
    'bloodtide',
    `--runs=${runs}`,
    `--seed=${seed}`,
    `--jobs=${jobs}`,
    '--json',
  ]);
  assert.equal(status, 0, stderr);
  return { ms: performance.now() - startedAt, report: stdout };
}

const runsPerMinute = (ms: number): number => (RUNS * 60_000) / ms;

/** The whole command, start-up included. */
export default async function jobs(): Promise<Figure[]> {
  const one = await simulate(1);
  const two = await simulate(2);
  assert.equal(two.report, one.report, 'The results depend on the number of jobs.');
  const halves = await Promise.all([1, 1 + RUNS / 2].map((seed) => simulate(1, RUNS / 2, seed)));
  const peer = { name: '--jobs 1', value: runsPerMinute(one.ms) };
  return [
    {
      name: `${RUNS} Bloodtide runs with --jobs 2`,
      value: runsPerMinute(two.ms),
      unit: 'runs a minute',
      peer,
      target: { atLeast: 1.7 },
    },
    {
      // They share nothing, so this shows what the machine's second core is worth.
      name: 'the same runs in two separate commands at once',
      value: runsPerMinute((halves[0].ms + halves[1].ms) / 2),
      unit: 'runs a minute',
      peer,
    },
  ];
}
