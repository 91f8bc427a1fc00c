import { availableParallelism } from 'node:os';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { cos, sin, TAU } from '../../engine/core/maths.ts';
import { Random } from '../../engine/core/random.ts';
import { startHelpers } from '../../engine/horde/node-helpers.ts';
import { type Figure, median, percentile } from './benchmark.ts';
import { importFrom, ROOT } from './bundle.ts';
import { tideContent } from './crowd/tide.ts';
import type { Tide } from './crowd/tide-player.ts';

const { startTide, bodiesOf, wound } = await importFrom<typeof import('./crowd/tide-player.ts')>(
  ROOT,
  "export * from './e2e/bench/crowd/tide-player.ts';",
);

const COUNT = 100_000;
const LONG_RUN = 10_000;
const PACKED_RADIUS = 500;
const MB = 1e6;

function seek(x: Float32Array, y: Float32Array, targetX: number, targetY: number): void {
  for (let index = 0; index < x.length; index++) {
    const dx = targetX - x[index];
    const dy = targetY - y[index];
    const step = 1.5 / Math.sqrt(dx * dx + dy * dy);
    x[index] += dx * step;
    y[index] += dy * step;
  }
}

/** The least that a tick could do: step each point toward a target. */
function floorFor(count: number): { name: string; value: number } {
  const random = new Random(1);
  const [x, y] = [0, 1].map(() => Float32Array.from({ length: count }, () => random.between(0, 9000)));
  const times = Array.from({ length: 200 }, (_, tick) => {
    const start = performance.now();
    seek(x, y, 4500 + tick, 4500);
    return performance.now() - start;
  });
  return { name: 'the floor', value: median(times) };
}

function settledMemory(): NodeJS.MemoryUsage {
  for (let pass = 0; pass < 3; pass++) gc?.();
  return process.memoryUsage();
}

/** The bytes that `work` allocates on the heap, whether or not they have been collected since. */
function allocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return collected.reduce((sum, bytes) => sum + bytes, grown);
}

function longRun(tide: Tide): Figure[] {
  tide.play(2000);
  const before = settledMemory();
  const times = tide.play(LONG_RUN);
  const { rss } = process.memoryUsage();
  const growth = (settledMemory().heapUsed - before.heapUsed) / MB;
  const { horde, world } = tide.game;
  const bodies = bodiesOf(world);
  const ignore = (): void => {};
  const garbage = (step: () => void): number => {
    const round = (): void => {
      for (let tick = 0; tick < 300; tick++) step();
    };
    round();
    return allocatedBy(round) / 300;
  };
  const middle = { name: 'the median', value: median(times) };
  return [
    {
      name: 'tick at 100,000',
      value: middle.value,
      unit: 'ms',
      peer: floorFor(COUNT),
      target: { atMost: 6 },
    },
    { name: 'its p99', value: percentile(times, 0.99), unit: 'ms', peer: middle, target: { atMost: 2 } },
    { name: 'heap growth over 10,000 ticks', value: growth, unit: 'MB', target: { atMost: 1 } },
    { name: 'resident memory of the whole process', value: rss / MB, unit: 'MB', target: { atMost: 300 } },
    {
      name: 'garbage of a whole tick',
      value: garbage(() => tide.game.step()),
      unit: 'bytes',
      target: { atMost: 0 },
    },
    {
      name: "garbage of the horde's step",
      value: garbage(() => horde.step(bodies, ignore)),
      unit: 'bytes',
    },
  ];
}

/** Crushes the whole horde in round the player, to about fifty times the density that it keeps by itself. */
function packed(tide: Tide): number {
  const { horde, world } = tide.game;
  const random = new Random(2);
  for (let row = horde.rows - 1; row >= 0; row--) {
    const [angle, distance] = [random.between(0, TAU), PACKED_RADIUS * Math.sqrt(random.next())];
    horde.place(row, world.player.x + cos(angle) * distance, world.player.y + sin(angle) * distance);
  }
  return median(tide.play(30));
}

/** Kills half of the horde through the game's own rules. Gives the time of that tick, and of each until they are settled and replaced. */
function massacre(tide: Tide): number[] {
  const { horde, world } = tide.game;
  const goal = world.state.tally.kills + COUNT / 2;
  const start = performance.now();
  for (let row = horde.rows - 1; world.state.tally.kills < goal; row--) {
    if (horde.isAlive(row)) wound(world, row, 1, '', world.creatures[0]);
  }
  const times = [performance.now() - start + tide.play(1)[0]];
  while (horde.count < 0.99 * COUNT || world.state.fallen) {
    if (times.length > 45)
      throw new Error('The dead were not settled and replaced within a second and a half.');
    times.push(tide.play(1)[0]);
  }
  return times;
}

function hardTicks(tide: Tide): Figure[] {
  const peer = { name: 'an ordinary tick', value: median(tide.play(300)) };
  const deaths = Array.from({ length: 5 }, () => {
    tide.play(20);
    return massacre(tide);
  });
  return [
    {
      name: 'tick in which 50,000 die',
      value: median(deaths.map(([first]) => first)),
      unit: 'ms',
      peer,
      target: { atMost: 8 },
    },
    {
      name: 'each tick that settles and replaces them',
      value: median(deaths.flatMap((times) => times.slice(1))),
      unit: 'ms',
      peer,
    },
    {
      name: 'the longest of those',
      value: median(deaths.map((times) => Math.max(...times.slice(1)))),
      unit: 'ms',
      peer,
      target: { atMost: 8 },
    },
    { name: 'their number', value: median(deaths.map(({ length }) => length - 1)), unit: 'ticks' },
    {
      name: 'tick with all packed round the player',
      value: packed(tide),
      unit: 'ms',
      peer,
      target: { atMost: 2.5 },
    },
  ];
}

async function withHelpers(tide: Tide): Promise<Figure> {
  const helpers = Math.min(Math.max(availableParallelism() - 1, 1), 4);
  const alone = median(tide.play(60));
  const stop = await startHelpers(tide.game.horde, helpers);
  const value = median(tide.play(120).subarray(60));
  await stop();
  return {
    name: `tick at 1,000,000, steered on ${helpers + 1} threads`,
    value,
    unit: 'ms',
    peer: { name: 'one thread', value: alone },
  };
}

async function scaling(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const perEnemy: number[] = [];
  for (const count of [10_000, COUNT, 250_000, 1_000_000]) {
    const content = tideContent(count);
    const before = settledMemory().rss;
    const tide = startTide(content);
    const value = median(tide.play(600).subarray(300));
    const label = count.toLocaleString('en');
    perEnemy.push((value * 1e6) / count);
    if (count !== COUNT) figures.push({ name: `tick at ${label}`, value, unit: 'ms', peer: floorFor(count) });
    if (count < 1_000_000) continue;
    const bytes = (settledMemory().rss - before) / count;
    figures.push(
      { name: 'memory for each enemy', value: bytes, unit: 'bytes', target: { atMost: 200 } },
      await withHelpers(tide),
    );
  }
  const growth = (name: string, value: number): Figure => ({
    name: 'cost of an enemy at 1,000,000',
    value: perEnemy[3],
    unit: 'ns',
    peer: { name, value },
    target: { atMost: 1 },
  });
  return [...figures, growth('at 10,000', perEnemy[0]), growth('at 100,000', perEnemy[1])];
}

export default async function horde(): Promise<Figure[]> {
  const tide = startTide(tideContent(COUNT));
  return [...longRun(tide), ...hardTicks(tide), ...(await scaling())];
}
