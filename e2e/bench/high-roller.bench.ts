// The command line's own runs, timed from outside, and the balance that they show.
import type { Summary } from '../../engine/runs/summary.ts';
import { rollforge } from '../../server/cli/testing.ts';
import type { Benchmark } from './benchmark.ts';

const RUNS = 1000;
/** A build counts if it takes this share of the wins. */
const REAL_BUILD = 0.05;

async function simulate(bot: string): Promise<Summary & { seconds: number }> {
  const started = performance.now();
  const args = [
    'simulate',
    'high-roller',
    '--runs',
    String(RUNS),
    '--seed',
    '1',
    '--bot',
    bot,
    '--jobs',
    '1',
  ];
  const { status, stdout, stderr } = await rollforge([...args, '--json']);
  if (status !== 0) throw new Error(stdout + stderr);
  return { ...JSON.parse(stdout).summary, seconds: (performance.now() - started) / 1000 };
}

const benchmark: Benchmark = async () => {
  const greedy = await simulate('greedy');
  const random = await simulate('random');
  const builds = Object.values(greedy.winningStyles).filter((wins) => wins >= REAL_BUILD * greedy.wins);
  return [
    { name: '1,000 greedy runs on one core', value: greedy.seconds, unit: 's', target: { atMost: 20 } },
    { name: 'greedy wins, not too few', value: 100 * greedy.winRate, unit: '%', target: { atLeast: 15 } },
    { name: 'greedy wins, not too many', value: 100 * greedy.winRate, unit: '%', target: { atMost: 50 } },
    { name: 'random wins', value: 100 * random.winRate, unit: '%', target: { atMost: 2 } },
    {
      name: 'builds with 5% of the wins or more',
      value: builds.length,
      unit: 'builds',
      target: { atLeast: 3 },
    },
  ];
};

export default benchmark;
