import { availableParallelism } from 'node:os';
import type { AnyMode } from '../../engine/runs/mode.ts';
import {
  type Job,
  localPlayer,
  type Player,
  remotePlayer,
  shareOut,
  type Variant,
} from '../../engine/runs/players.ts';
import type { RunRecord } from '../../engine/runs/record.ts';
import { checkSimulation, type RunResult } from '../../engine/runs/simulate.ts';
import { type BuiltPlugins, buildPlugins } from '../plugins/load.ts';

export interface Threads {
  mode: AnyMode;
  /** The files that a worker must load to find the mode. */
  plugins: readonly string[];
  /** How many threads play at once; one for each core if left out. */
  jobs?: number;
}

export interface WorkerSetup {
  plugins: BuiltPlugins;
  mode: string;
}

/**
 * Keeps up to `most` threads for all of `work`, since a new one spends seconds on compiling the game. An error loses
 * its class on the way out of a thread, so find the user's mistakes with `checkSimulation` first.
 */
export async function withPlayers<T>(
  { mode, plugins, jobs = availableParallelism() }: Threads,
  most: number,
  work: (players: Player[]) => Promise<T>,
): Promise<T> {
  const length = Math.min(jobs, most);
  if (length <= 1) return work([localPlayer(mode)]);
  const { Tinypool } = await import('tinypool');
  const workerData: WorkerSetup = { mode: mode.id, plugins: await buildPlugins(plugins) };
  const filename = new URL('simulate-worker.js', import.meta.url).href;
  // A pool for each thread, so that it is known which variants that thread has been sent.
  const pools = Array.from(
    { length },
    () => new Tinypool({ filename, minThreads: 1, maxThreads: 1, workerData }),
  );
  try {
    return await work(pools.map((pool) => remotePlayer((call) => pool.run(call))));
  } finally {
    await Promise.all(pools.map((pool) => pool.destroy()));
  }
}

/** A run for each seed. */
export interface Batch extends Threads {
  variant: Variant;
  seeds: readonly number[];
  /** Gets the `ruleKey` of each rule that fires. */
  fired?: Set<string>;
  onRun?(result: RunResult): void;
  onReplay?(replay: RunRecord): void;
}

/** The results, in the order of the seeds. They are the same for any number of jobs. */
export async function playBatch(batch: Batch): Promise<RunResult[]> {
  const { mode, variant, seeds } = batch;
  checkSimulation(mode, variant.content, variant.simulation);
  const extras = { replay: batch.onReplay !== undefined, fired: batch.fired !== undefined };
  const results: RunResult[] = [];
  function* jobs(): Generator<Job> {
    for (const [index, seed] of seeds.entries()) {
      yield async (player) => {
        const { result, replay, fired = [] } = await player.run(variant, seed, extras);
        for (const key of fired) batch.fired?.add(key);
        if (replay) batch.onReplay?.(replay);
        batch.onRun?.(result);
        results[index] = result;
      };
    }
  }
  await withPlayers(batch, seeds.length, (players) => shareOut(players, jobs()));
  return results;
}
