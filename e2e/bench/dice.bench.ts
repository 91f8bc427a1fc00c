import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { CLI } from '../../server/cli/testing.ts';
import { type Figure, median, percentile } from './benchmark.ts';

// The library as it ships, and not as the benchmark's TypeScript loader would rewrite it.
const { odds, roll }: typeof import('../../engine/dice/index.ts') = await import(
  new URL('../../dist/node/dice.js', import.meta.url).href
);

const ROUNDS = 15;
const BATCH_MS = 40;

const fifty = (term: string): string => Array(50).fill(term).join('+');

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function callsPerSecond(work: () => number): number {
  let calls = 0;
  let sum = 0;
  const start = performance.now();
  while (performance.now() - start < BATCH_MS) {
    for (const end = calls + 100; calls < end; calls++) sum += work();
  }
  if (!(sum >= calls)) throw new Error('The rolls did not add up.');
  return (1000 * calls) / (performance.now() - start);
}

/** Takes the two in turns, so that a busy moment on the machine slows both. */
function inTurns(ours: () => number, theirs: () => number): [ours: number, theirs: number] {
  const rounds = Array.from({ length: ROUNDS }, () => [ours(), theirs()]);
  return [median(rounds.map(([first]) => first)), median(rounds.map(([, second]) => second))];
}

function parseAndRoll(expression: string): Figure {
  const [value, peer] = inTurns(
    () => callsPerSecond(() => roll(expression).total),
    () => callsPerSecond(() => new DiceRoll(expression).total),
  );
  return {
    name: `parse and roll ${expression}, no cache`,
    value,
    unit: 'rolls/s',
    peer: { name: 'rpg-dice-roller', value: peer },
    target: { atLeast: 30 },
  };
}

function largestRoll(): Figure {
  // The dice are rigged, so that every one explodes to its cap.
  const random = { below: (bound: number): number => bound - 1 };
  const times = Array.from({ length: 300 }, () => timed(() => roll(fifty('20d20!dl'), { random })));
  const name = 'largest legal roll (50 groups of 20d20!dl, 11,000 throws), 99th percentile';
  return { name, value: percentile(times, 0.99), unit: 'ms', target: { atMost: 10 } };
}

function largestOdds(): Figure {
  const times = Array.from({ length: 5 }, () => timed(() => odds(fifty('20d20'))));
  return { name: 'exact odds of 50 groups of 20d20', value: median(times), unit: 'ms' };
}

function startUp(): Figure {
  const node = (...args: string[]): number => timed(() => execFileSync(process.execPath, args));
  const [value, peer] = inTurns(
    () => node(CLI, 'roll', '2d6'),
    () => node('--eval', ''),
  );
  return {
    name: 'rollforge roll 2d6',
    value,
    unit: 'ms',
    peer: { name: 'starting Node', value: peer },
    target: { atMost: 2 },
  };
}

export default async function measure(): Promise<Figure[]> {
  // The peer's secure engine looks for a global `require`.
  Object.assign(globalThis, { require: createRequire(import.meta.url) });
  NumberGenerator.generator.engine = NumberGenerator.engines.nodeCrypto;
  return [parseAndRoll('1d20+5'), parseAndRoll('2d6+1d4+3'), largestRoll(), largestOdds(), startUp()];
}
