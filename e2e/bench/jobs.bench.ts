import assert from 'node:assert/strict';
import { rollforge } from '../../server/cli/testing.ts';
import type { Figure } from './benchmark.ts';

const RUNS = 16;

async function simulate(jobs: number): Promise<{ runsPerMinute: number; report: string }> {
  const startedAt = performance.now();
  const { status, stdout, stderr } = await rollforge([
    'simulate',
    'bloodtide',
    `--runs=${RUNS}`,
    `--jobs=${jobs}`,
    '--json',
  ]);
  assert.equal(status, 0, stderr);
  return { runsPerMinute: (RUNS * 60_000) / (performance.now() - startedAt), report: stdout };
}

/** The whole command, start-up included. */
export default async function jobs(): Promise<Figure[]> {
  const one = await simulate(1);
  const two = await simulate(2);
  assert.equal(two.report, one.report, 'The results depend on the number of jobs.');
  return [
    {
      name: `${RUNS} Bloodtide runs with --jobs 2`,
      value: two.runsPerMinute,
      unit: 'runs a minute',
      peer: { name: '--jobs 1', value: one.runsPerMinute },
      target: { atLeast: 1.7 },
    },
  ];
}
