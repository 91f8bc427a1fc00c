// Whole runs of Bloodtide by the greedy bot: how fast they go, and whether a long one leaks.
// With ROLLFORGE_PEER set to the folder of another checkout, both engines also play that checkout's pack.
import { resolve } from 'node:path';
import { TICKS_PER_SECOND } from '../../engine/modes/siege/schema/readouts.ts';
import { type Benchmark, type Figure, median } from './benchmark.ts';
import { type Player, playersOf } from './bloodtide/checkout.ts';
import { cpuSeconds, ROOT } from './bundle.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
const SEEDS = [1, 2, 3, 4];
const MEGABYTE = 2 ** 20;

type Start = (seed: number) => Player;

/** Plays one seed to victory in each engine, by turns of a minute, so that a busy machine slows all alike. */
function race(starts: Start[], seed: number): { seconds: number; speed: number }[] {
  const runs = starts.map((start) => ({ ...start(seed), seconds: 0 }));
  for (let until = MINUTE; runs.some(({ game }) => !game.outcome().won); until += MINUTE) {
    if (until > 90 * MINUTE) throw new Error(`The run with seed ${seed} stalled.`);
    for (const run of runs) {
      const before = cpuSeconds();
      run.playUntil(() => run.game.outcome().won || run.game.tick >= until);
      run.seconds += cpuSeconds() - before;
    }
  }
  return runs.map(({ game, seconds }) => ({ seconds, speed: game.tick / TICKS_PER_SECOND / seconds }));
}

function wholeRuns(start: Start): Figure[] {
  const runs = SEEDS.map((seed) => race([start], seed)[0]).slice(1);
  const seconds = median(runs.map((run) => run.seconds));
  const speed = median(runs.map((run) => run.speed));
  return [
    { name: 'a greedy run of all five zones', value: seconds, unit: 's', target: { atMost: 10 } },
    { name: 'its speed', value: speed, unit: 'times real time', target: { atLeast: 100 } },
  ];
}

/** The two engines' runs differ in length, so it is their speeds that are compared. */
async function againstPeer(peer: string): Promise<Figure[]> {
  const starts = [await playersOf(ROOT, peer), await playersOf(peer)];
  const [first, ...rest] = SEEDS.map((seed) => race(starts, seed));
  const ranked = rest.sort((a, b) => a[0].speed / a[1].speed - b[0].speed / b[1].speed);
  const figure = (name: string, [ours, theirs]: typeof first): Figure => ({
    name,
    value: ours.speed,
    unit: 'times real time',
    peer: { name: 'the peer', value: theirs.speed },
  });
  return [
    { ...figure("a run of the peer's pack, median", ranked[ranked.length >> 1]), target: { atLeast: 3 } },
    figure('the least lead', ranked[0]),
    figure('the greatest lead', ranked[ranked.length - 1]),
    figure("a process's first run, which pays for compiling", first),
  ];
}

async function memoryInUse(): Promise<number> {
  // Buffers are released a moment after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MEGABYTE;
}

async function anHour(start: Start): Promise<Figure[]> {
  const { game, playUntil } = start(1);
  playUntil(() => game.tick >= 10 * MINUTE);
  const early = await memoryInUse();
  playUntil(() => game.tick >= 70 * MINUTE);
  const late = await memoryInUse();
  const saved = JSON.stringify(game.snapshot()).length / MEGABYTE;
  return [
    {
      name: 'memory after a further hour of play',
      value: late,
      unit: 'MB',
      peer: { name: 'that at ten minutes', value: early },
      target: { atMost: 1.1 },
    },
    { name: 'its snapshot by then', value: saved, unit: 'MB' },
  ];
}

const benchmark: Benchmark = async () => {
  const peer = process.env.ROLLFORGE_PEER;
  const compared = peer ? await againstPeer(resolve(peer)) : [];
  const start = await playersOf(ROOT);
  return [...compared, ...wholeRuns(start), ...(await anHour(start))];
};

export default benchmark;
