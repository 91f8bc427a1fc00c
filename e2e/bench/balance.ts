// Usage: npm run balance -- [--seed 10000] [--normal 100] [--runs 20] [--jobs N]
// Has bots play Bloodtide on every core, prints each figure beside its target, and exits with 1 if one is missed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { BatchReport } from '../../engine/runs/batch-report.ts';
import type { RunResult } from '../../engine/runs/simulate.ts';
import { median, type Summary } from '../../engine/runs/summary.ts';

const ROLLFORGE = fileURLToPath(new URL('../../tools/rollforge.js', import.meta.url));
/** The game's own deck is Red's. */
const OTHER_DECKS = ['blue-winter', 'green-wildwood', 'white-crusade', 'black-legion'];
const TIMES_TO_KILL = { fodder: [0.5, 1], elite: [3, 5], mini_boss: [15, 30], boss: [60, 120] };

const { values: flags } = parseArgs({
  options: {
    // The pack is tuned on seeds below 1,000, so these are fresh.
    seed: { type: 'string', default: '10000' },
    normal: { type: 'string', default: '100' },
    runs: { type: 'string', default: '20' },
    jobs: { type: 'string' },
  },
});

function simulate(game: string, choices: Record<string, string>): BatchReport {
  const all = { seed: flags.seed, runs: flags.runs, jobs: flags.jobs, ...choices };
  const args = Object.entries(all).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const { status, stdout } = spawnSync(process.execPath, [ROLLFORGE, 'simulate', game, '--json', ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return JSON.parse(stdout);
  console.error(stdout);
  process.exit(status ?? 1);
}

function print(name: string, value: string, target: string, met: boolean): void {
  console.log(`${name.padEnd(44)}${value.padEnd(28)}${target.padEnd(16)}${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

function printWins(name: string, summary: Summary, target: string, meets: (rate: number) => boolean): void {
  const [low, high] = summary.winRateInterval.map((share) => Math.round(share * 100));
  print(name, `${summary.wins} of ${summary.runs} (${low} to ${high}%)`, target, meets(summary.winRate));
}

function printWithin(name: string, value: number | undefined, [low, high]: number[]): void {
  const shown = value === undefined ? 'none' : `${Number(value.toPrecision(3))}`;
  print(name, shown, `${low} to ${high}`, value !== undefined && value >= low && value <= high);
}

function printCount(
  name: string,
  runs: RunResult[],
  target: 'all' | 'some',
  fits: (run: RunResult) => boolean,
): void {
  const count = runs.filter(fits).length;
  print(
    name,
    `${count} of ${runs.length}`,
    target,
    count > 0 && (target === 'some' || count === runs.length),
  );
}

function printPace({ runs, summary }: BatchReport): void {
  for (const [rank, range] of Object.entries(TIMES_TO_KILL)) {
    printWithin(`Seconds to kill: ${rank.replace('_', '-')}`, summary.figures[`ttk_${rank}`], range);
  }
  const winners = runs.filter((run) => run.won);
  const { level, seconds } = summary.winningFigures;
  printWithin(
    'Seconds a level',
    median(runs.map(({ figures }) => figures.seconds / figures.level)),
    [20, 30],
  );
  printWithin('Level at a win', level, [63, 77]);
  printWithin('Minutes to a win', seconds && seconds / 60, [25, 35]);
  printCount('Wins with tier 2 crits', winners, 'all', ({ figures }) => figures.highest_crit >= 2);
  printCount('Wins with tier 3 crits', winners, 'some', ({ figures }) => figures.highest_crit === 3);
}

const siege = (choices: Record<string, string>): Summary => simulate('bloodtide', choices).summary;

console.log(`Seeds from ${flags.seed}. Times and levels are medians; win rates have their 95% intervals.\n`);

const normal = simulate('bloodtide', { difficulty: 'normal', runs: flags.normal });
const usual = normal.summary.winRate;
printWins('Wins on Normal', normal.summary, '35 to 65%', (rate) => rate >= 0.35 && rate <= 0.65);
printPace(normal);
printWins('Wins on Easy', siege({ difficulty: 'easy' }), 'over 80%', (rate) => rate > 0.8);
printWins('Wins on Hard', siege({ difficulty: 'hard' }), 'below Normal', (rate) => rate < usual);
printWins('Wins on Nightmare', siege({ difficulty: 'nightmare' }), 'under 15%', (rate) => rate < 0.15);
for (const difficulty of ['easy', 'normal']) {
  printWins(
    `Wins by the idle bot (${difficulty})`,
    siege({ difficulty, bot: 'idle' }),
    'none',
    (rate) => rate === 0,
  );
}

printWins('Wins on Normal with red-inferno', normal.summary, 'some', (rate) => rate > 0);
for (const deck of OTHER_DECKS) {
  const summary = siege({ difficulty: 'normal', options: JSON.stringify({ deck }) });
  printWins(`Wins on Normal with ${deck}`, summary, 'some', (rate) => rate > 0);
}

const tide = (bot: string): RunResult[] => simulate('tide', { bot }).runs;
printCount(
  'The Tide: greedy lasts three minutes',
  tide('greedy'),
  'all',
  (run) => run.figures.seconds >= 180,
);
printCount('The Tide: idle dies', tide('idle'), 'all', (run) => !run.won);
