// Usage: npm run balance:high-roller -- [--seed 100000] [--runs 1000] [--stake-runs 300] [--jobs N] [--keep FILE] [--minutes N]
// Has bots play High Roller, prints each figure beside its target, and exits with 1 if one is missed. With --keep, runs
// are kept in a file as they end, so that a measurement that --minutes has cut short can go on later.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Tinypool } from 'tinypool';
import { tableMode } from '../../../engine/modes/table/mode.ts';
import { catalogOf } from '../../../engine/modes/table/schema/catalog.ts';
import { bareName } from '../../../engine/packs/content.ts';
import { contentOf, shippedPack } from '../../../engine/packs/testing.ts';
import { wilsonInterval } from '../../../engine/runs/summary.ts';
import { ROOT, withBundle } from '../bundle.ts';
import type { Played, Task } from './player.ts';

const GAME = 'high-roller:high-roller';
/** A starting set is tried on this many seeds at most, until it wins. */
const TRIES = 60;
const LAST_ROUND_OF_ANTE_ONE = 3;

const { values: flags } = parseArgs({
  options: {
    // The pack is tuned on seeds below 10,000, so these are fresh.
    seed: { type: 'string', default: '100000' },
    runs: { type: 'string', default: '1000' },
    'stake-runs': { type: 'string', default: '300' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    minutes: { type: 'string', default: '1000000' },
    keep: { type: 'string' },
  },
});

const [firstSeed, runs, stakeRuns, jobs, minutes] = (
  ['seed', 'runs', 'stake-runs', 'jobs', 'minutes'] as const
).map((flag) => {
  const least = flag === 'seed' || flag === 'minutes' ? 0 : 1;
  if (/^\d+$/.test(flags[flag]) && Number(flags[flag]) >= least) return Number(flags[flag]);
  console.error(`--${flag} takes a whole number from ${least}.`);
  return process.exit(2);
});

const content = contentOf([tableMode], shippedPack('high-roller'));
const catalog = catalogOf(content, GAME);
const stakes = catalog.all('difficulties').filter(({ id }) => id.endsWith('-stake'));
const deadline = Date.now() + minutes * 60_000;

/** A kept run counts only for the very same pack. */
const keyOf = (task: Task): string => JSON.stringify([content.packs[0].digest, task]);
const keptLines = flags.keep && existsSync(flags.keep) ? readFileSync(flags.keep, 'utf8').split('\n') : [];
const known = new Map<string, Played>(keptLines.filter(Boolean).map((line) => JSON.parse(line)));

const tasksOf = (bot: string, count: number, setup: Partial<Task> = {}): Task[] =>
  Array.from({ length: count }, (_, at) => ({ game: GAME, bot, seed: firstSeed + at, ...setup }));

const resultsOf = (tasks: Task[]): Played[] => tasks.flatMap((task) => known.get(keyOf(task)) ?? []);

const batches = {
  expert: tasksOf('expert', runs),
  greedy: tasksOf('greedy', runs),
  idle: tasksOf('idle', runs),
  random: tasksOf('random', runs),
};
const stakeBatches = stakes.map(({ id }) => tasksOf('expert', stakeRuns, { difficulty: id }));
const starts = [
  ...catalog.all('starting_sets').map(({ id, name }) => ({ name, setup: { options: { starting_set: id } } })),
  { name: 'A first run, with nothing unlocked', setup: { unlocked: [] } },
].map(({ name, setup }) => ({ name, tasks: tasksOf('expert', TRIES, setup) }));

async function playAll(filename: string): Promise<void> {
  const pool = new Tinypool({
    filename,
    minThreads: jobs,
    maxThreads: jobs,
    workerData: content,
    execArgv: [],
  });
  const play = async (task: Task): Promise<Played | undefined> => {
    const key = keyOf(task);
    if (!known.has(key) && Date.now() < deadline) {
      known.set(key, await pool.run(task));
      if (flags.keep) appendFileSync(flags.keep, `${JSON.stringify([key, known.get(key)])}\n`);
    }
    return known.get(key);
  };
  const untilWon = async (tasks: Task[]): Promise<void> => {
    for (const task of tasks) if ((await play(task))?.won) return;
  };
  // The stakes go seed by seed, so that they have the same seeds wherever they are cut short.
  const bySeed = stakeBatches.flat().sort((a, b) => a.seed - b.seed);
  const waiting = [
    ...starts.map(
      ({ tasks }) =>
        () =>
          untilWon(tasks),
    ),
    ...[...Object.values(batches).flat(), ...bySeed].map((task) => () => play(task)),
  ].values();
  const feed = async (): Promise<void> => {
    for (const work of waiting) await work();
  };
  await Promise.all(Array.from({ length: jobs }, feed)).finally(() => pool.destroy());
}

function print(name: string, value: string, target = '', met = true): void {
  console.log(
    `${name.padEnd(48)}${value.padEnd(36)}${target.padEnd(20)}${target && (met ? 'met' : 'MISSED')}`.trimEnd(),
  );
  if (!met) process.exitCode = 1;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const isWon = ({ won }: Played): boolean => won;

/** Prints how many of some runs pass a test, and gives their share. */
function printShare(
  name: string,
  all: Played[],
  test: (run: Played) => boolean,
  target = '',
  meets = (_: number) => true,
): number {
  const count = all.filter(test).length;
  const share = count / all.length;
  const [low, high] = wilsonInterval(count, all.length).map((bound) => Math.round(100 * bound));
  const shown =
    all.length > 0 ? `${count} of ${all.length}, ${percent(share)} (${low} to ${high})` : 'not measured';
  print(name, shown, target, meets(share));
  return share;
}

/** From the commonest to the rarest, each with its share of the runs. */
function sharesOf(all: Played[], namesOf: (run: Played) => string[]): [name: string, share: number][] {
  const counts = new Map<string, number>();
  for (const run of all)
    for (const name of new Set(namesOf(run))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => [bareName(name), count / all.length]);
}

const listed = (shares: [string, number][]): string =>
  shares.map(([name, share]) => `${name} ${percent(share)}`).join(', ');

function printWins(): void {
  const greedy = printShare(
    'greedy wins',
    resultsOf(batches.greedy),
    isWon,
    '15 to 50%',
    (rate) => rate >= 0.15 && rate <= 0.5,
  );
  printShare(
    'expert wins',
    resultsOf(batches.expert),
    isWon,
    'greedy + 20 points',
    (rate) => rate >= greedy + 0.2,
  );
  for (const bot of ['random', 'idle'] as const)
    printShare(`${bot} wins`, resultsOf(batches[bot]), isWon, 'under 2%', (rate) => rate < 0.02);
}

function printStakes(): void {
  const count = Math.min(...stakeBatches.map((tasks) => resultsOf(tasks).length));
  let before = printShare('expert wins with no stake', resultsOf(tasksOf('expert', count)), isWon);
  for (const [at, { name }] of stakes.entries()) {
    const falls = (rate: number): boolean => rate < before && rate > 0;
    before = printShare(
      `  ${name}`,
      resultsOf(stakeBatches[at].slice(0, count)),
      isWon,
      'fewer, but some',
      falls,
    );
  }
}

function printBuilds(): void {
  const all = resultsOf(batches.expert);
  const wins = all.filter(isWon);
  const builds = sharesOf(wins, ({ build }) => (build ? [build] : []));
  const real = builds.filter(([, share]) => share >= 0.05).length;
  print("Builds with 5% of expert's wins", String(real), 'at least 8', real >= 8);
  console.log(`  ${listed(builds)}`);
  const items = sharesOf(wins, (run) => run.items);
  print(
    'The item held at the end of most wins',
    listed(items.slice(0, 1)),
    'at most 35%',
    items[0]?.[1] <= 0.35,
  );
  console.log(`  ${listed(items.slice(1, 8))}`);
  const bought = new Map(sharesOf(all, (run) => run.bought));
  for (const kind of ['items', 'consumables', 'choices', 'dice'] as const) {
    const names = catalog
      .all(kind)
      .flatMap(({ id }) => (id === catalog.get('games', GAME).plain_die ? [] : bareName(id)));
    const never = names.filter((name) => !bought.has(name));
    const shown = `${never.length} of ${names.length}`;
    if (kind === 'items') print('Never bought: items', shown, 'none', never.length === 0);
    else print(`Never bought: ${kind}`, shown);
    const rare = names.flatMap((name): [string, number][] =>
      (bought.get(name) ?? 0) < 0.005 ? [[name, bought.get(name) ?? 0]] : [],
    );
    if (rare.length > 0) console.log(`  in under 0.5% of runs: ${listed(rare)}`);
  }
}

function printFirstAnte(): void {
  const passes = ({ progress }: Played): boolean => progress > LAST_ROUND_OF_ANTE_ONE;
  const unaided = (run: Played): boolean =>
    passes(run) && (run.firstReroll === 0 || run.firstReroll > LAST_ROUND_OF_ANTE_ONE);
  printShare('Ante 1 falls to first rolls, buying nothing', resultsOf(batches.idle), passes);
  printShare("  with greedy's purchases", resultsOf(batches.greedy), unaided);
  printShare('Ante 1 falls to expert', resultsOf(batches.expert), passes);
}

function printStarts(): void {
  for (const { name, tasks } of starts) {
    const at = tasks.findIndex((task) => known.get(keyOf(task))?.won);
    print(
      name,
      at < 0 ? `no win in ${resultsOf(tasks).length}` : `won at try ${at + 1}`,
      'can be won',
      at >= 0,
    );
  }
}

if (minutes > 0)
  await withBundle(ROOT, "export { default } from './e2e/bench/high-roller/player.ts';", playAll);
console.log(`Seeds from ${firstSeed}. Shares have their 95% intervals.`);
for (const section of [printWins, printStakes, printBuilds, printFirstAnte, printStarts]) {
  console.log();
  section();
}
