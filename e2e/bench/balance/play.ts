// Plays tasks on a pool of threads, and keeps their results in a file so that a long measurement can go in pieces.
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { Tinypool } from 'tinypool';
import type { RunResult } from '../../../engine/runs/simulate.ts';
import { contents, type Task } from './batches.ts';

interface Settings {
  jobs: number;
  /** No run starts after this many. */
  minutes: number;
  keep?: string;
}

/** A kept result counts only for the very same packs. */
export const keyOf = (task: Task): string =>
  JSON.stringify([contents[task.mod].packs.map(({ digest }) => digest), task]);

function keptIn(file: string | undefined): Map<string, RunResult> {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line)));
}

/** The results, by `keyOf`. */
export async function playAll(
  tasks: Task[],
  { jobs, minutes, keep }: Settings,
): Promise<Map<string, RunResult>> {
  const results = keptIn(keep);
  const waiting = tasks.filter((task) => !results.has(keyOf(task)));
  if (waiting.length === 0 || minutes === 0) return results;
  const deadline = Date.now() + minutes * 60_000;
  // Bundled as the product is, since the sources run more slowly through tsx.
  const folder = mkdtempSync(join(tmpdir(), 'rollforge-balance-'));
  const outfile = join(folder, 'player.mjs');
  const entryPoints = [fileURLToPath(new URL('player.ts', import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', target: 'node20', external: ['node:*'] });
  const filename = pathToFileURL(outfile).href;
  const pool = new Tinypool({
    filename,
    minThreads: jobs,
    maxThreads: jobs,
    workerData: contents,
    execArgv: [],
  });
  const feed = async (): Promise<void> => {
    for (let task = waiting.shift(); task && Date.now() < deadline; task = waiting.shift()) {
      const result: RunResult = await pool.run(task);
      results.set(keyOf(task), result);
      if (keep) appendFileSync(keep, `${JSON.stringify([keyOf(task), result])}\n`);
    }
  };
  try {
    await Promise.all(Array.from({ length: jobs }, feed));
    return results;
  } finally {
    await pool.destroy();
    rmSync(folder, { recursive: true });
  }
}
