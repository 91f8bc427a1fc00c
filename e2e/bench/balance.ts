// Usage: npm run balance -- [PART...] [--seed 70000] [--runs N] [--jobs N] [--keep FILE] [--minutes N]
// Has bots play Bloodtide, prints each figure beside its target, and exits with 1 if one is missed.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type Batch, taskOf } from './balance/batches.ts';
import { PARTS } from './balance/parts.ts';
import { keyOf, playAll } from './balance/play.ts';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // The pack is tuned on seeds below 70,000, so these are fresh.
    seed: { type: 'string', default: '70000' },
    runs: { type: 'string' },
    jobs: { type: 'string' },
    keep: { type: 'string' },
    minutes: { type: 'string' },
  },
});

function numberOf(
  flag: 'seed' | 'runs' | 'jobs' | 'minutes',
  least: number,
  usual = Number.POSITIVE_INFINITY,
): number {
  const value = Number(flags[flag] ?? usual);
  return value >= least && value === Math.floor(value)
    ? value
    : refuse(`--${flag} takes a whole number, ${least} or more.`);
}

const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) =>
  Object.hasOwn(PARTS, name)
    ? PARTS[name]
    : refuse(`There is no part called "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`),
);
const first = numberOf('seed', 0);
const tasksOf = (batch: Batch) =>
  Array.from({ length: Math.min(batch.runs, numberOf('runs', 1)) }, (_, index) =>
    taskOf(batch, first + index),
  );

// Seed by seed, so that a measurement that is cut short has as many runs in each batch.
const tasks = [...new Set(parts.flatMap(({ batches }) => batches))]
  .flatMap(tasksOf)
  .sort((a, b) => a.seed - b.seed);
const results = await playAll(tasks, {
  jobs: numberOf('jobs', 1, availableParallelism()),
  minutes: numberOf('minutes', 0),
  keep: flags.keep,
});
const runsOf = (batch: Batch) => tasksOf(batch).flatMap((task) => results.get(keyOf(task)) ?? []);

console.log(`Seeds from ${first}. Times, levels and damage are medians; 95% intervals are in brackets.`);
for (const part of parts) {
  console.log();
  for (const { name, value, target, met } of part.rows(runsOf)) {
    console.log(`${name.padEnd(42)}${value.padEnd(30)}${target.padEnd(22)}${met ? 'met' : 'MISSED'}`);
    if (!met) process.exitCode = 1;
  }
}
const left = tasks.filter((task) => !results.has(keyOf(task))).length;
if (left > 0) {
  console.log(`\n${left} of ${tasks.length} runs are still to play.`);
  process.exitCode = 1;
}
