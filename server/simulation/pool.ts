import { availableParallelism } from 'node:os';
import type { Content } from '../../engine/packs/content.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import type { RunRecord } from '../../engine/runs/record.ts';
import { checkSimulation, playRun, type RunResult, type Simulation } from '../../engine/runs/simulate.ts';

/** Runs that differ only in their seeds. */
export interface Batch {
  mode: AnyMode;
  /** The files that a worker must load to find the mode. */
  plugins: readonly string[];
  content: Content;
  simulation: Simulation;
  seeds: readonly number[];
  /** How many threads play at once; one for each core if left out. */
  jobs?: number;
  onRun?(result: RunResult): void;
  onReplay?(replay: RunRecord): void;
}

export interface WorkerSetup extends Pick<Batch, 'plugins' | 'content' | 'simulation'> {
  mode: string;
  keepReplays: boolean;
}

export interface Played {
  result: RunResult;
  replay?: RunRecord;
}

function deliver(batch: Batch, { result, replay }: Played): RunResult {
  if (replay) batch.onReplay?.(replay);
  batch.onRun?.(result);
  return result;
}

async function playOnThreads(batch: Batch, threads: number): Promise<RunResult[]> {
  const { Tinypool } = await import('tinypool');
  const { mode, plugins, content, simulation, onReplay } = batch;
  const workerData: WorkerSetup = {
    mode: mode.id,
    plugins,
    content,
    simulation,
    keepReplays: onReplay !== undefined,
  };
  const pool = new Tinypool({
    filename: new URL('simulate-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData,
  });
  const results: RunResult[] = [];
  let next = 0;
  // Seeds are handed out as threads fall idle, so a million of them never wait in a queue.
  const feed = async (): Promise<void> => {
    for (let index = next++; index < batch.seeds.length; index = next++) {
      results[index] = deliver(batch, await pool.run(batch.seeds[index]));
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, feed));
    return results;
  } finally {
    await pool.destroy();
  }
}

/** The results are in the order of the seeds, and the same for any number of jobs. */
export async function playBatch(batch: Batch): Promise<RunResult[]> {
  const { mode, content, simulation, seeds } = batch;
  const threads = Math.min(batch.jobs ?? availableParallelism(), seeds.length);
  if (threads <= 1) return seeds.map((seed) => deliver(batch, playRun(mode, content, simulation, seed)));
  // An error loses its class on the way out of a thread, so the user's mistakes are caught here first.
  checkSimulation(mode, content, simulation);
  return playOnThreads(batch, threads);
}
