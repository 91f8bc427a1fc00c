// Whole runs of High Roller by its bots, in CPU time. `npm run balance:high-roller` measures how they end.
// With ROLLFORGE_PEER set to the folder of another checkout, both engines also play that checkout's pack.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { tableMode } from '../../engine/modes/table/mode.ts';
import type * as testing from '../../engine/packs/testing.ts';
import type { playRun } from '../../engine/runs/simulate.ts';
import { type Benchmark, type Figure, median } from './benchmark.ts';
import { cpuSeconds, importFrom, ROOT } from './bundle.ts';

type Engine = typeof testing & { tableMode: typeof tableMode; playRun: typeof playRun };

/** Plays some seeds, and gives the milliseconds that a run took. */
type Player = (bot: string, firstSeed: number, runs: number) => number;

/** Each engine plays this many runs at a time, by turns, so that a busy machine slows both alike. */
const TURN = 50;
/** The first turns pay for compiling, and are reported apart. */
const TURNS = { warming: 6, measured: 14 };

async function playerOf(root: string, packRoot = root): Promise<Player> {
  // Version 1.0 has the mode in index.ts.
  const file = existsSync(join(root, 'engine/modes/table/mode.ts')) ? 'mode' : 'index';
  const { tableMode, playRun, contentOf, folderPack } = await importFrom<Engine>(
    root,
    `export { tableMode } from './engine/modes/table/${file}.ts';
     export { playRun } from './engine/runs/simulate.ts';
     export * from './engine/packs/testing.ts';`,
  );
  const content = contentOf(
    [tableMode],
    folderPack(join(packRoot, 'content-packs/high-roller'), 'high-roller'),
  );
  return (bot, firstSeed, runs) => {
    const simulation = { setup: { game: 'high-roller:high-roller' }, bot };
    const before = cpuSeconds();
    for (let seed = firstSeed; seed < firstSeed + runs; seed++) playRun(tableMode, content, simulation, seed);
    return (1000 * (cpuSeconds() - before)) / runs;
  };
}

async function againstPeer(peer: string): Promise<Figure[]> {
  const players = [await playerOf(ROOT, peer), await playerOf(peer)];
  const turns = Array.from({ length: TURNS.warming + TURNS.measured }, (_, turn) =>
    players.map((play) => play('greedy', 1 + turn * TURN, TURN)),
  );
  const first = turns.slice(0, TURNS.warming);
  const ranked = turns.slice(TURNS.warming).sort((a, b) => a[1] / a[0] - b[1] / b[0]);
  const figure = (name: string, [ours, theirs]: number[]): Figure => ({
    name,
    value: 1000 / ours,
    unit: 'runs a second',
    peer: { name: 'the peer', value: 1000 / theirs },
  });
  const meanOf = (engine: number): number =>
    first.reduce((sum, turn) => sum + turn[engine], 0) / first.length;
  return [
    { ...figure("greedy on the peer's pack, median", ranked[ranked.length >> 1]), target: { atLeast: 2 } },
    figure('the least lead', ranked[0]),
    figure('the greatest lead', ranked[ranked.length - 1]),
    figure(`a process's first ${TURN * TURNS.warming} runs, which pay for compiling`, [meanOf(0), meanOf(1)]),
  ];
}

const benchmark: Benchmark = async () => {
  const peer = process.env.ROLLFORGE_PEER;
  const compared = peer ? await againstPeer(resolve(peer)) : [];
  const play = await playerOf(ROOT);
  const timed = (bot: string, runs: number): number =>
    median([0, 1, 2, 3].map((turn) => play(bot, 1 + turn * runs, runs)).slice(1));
  return [
    ...compared,
    { name: 'a greedy run', value: timed('greedy', TURN), unit: 'ms', target: { atMost: 20 } },
    { name: 'an expert run', value: timed('expert', TURN / 2), unit: 'ms', target: { atMost: 200 } },
  ];
};

export default benchmark;
