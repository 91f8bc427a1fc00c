// Benchmarks run the engine bundled, as the product is: it is slower through tsx, and two checkouts that were loaded
// from source would both resolve `rollforge` to this one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Bundles a module whose imports are relative to the checkout at `root`, and gives `use` its address while it exists. */
export async function withBundle<Result>(
  root: string,
  contents: string,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'rollforge-bench-'));
  const outfile = join(folder, 'engine.mjs');
  try {
    await build({
      stdin: { contents, resolveDir: root },
      bundle: true,
      format: 'esm',
      target: 'node20',
      external: ['node:*'],
      outfile,
    });
    return await use(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const importFrom = <Module>(root: string, contents: string): Promise<Module> =>
  withBundle(root, contents, (url) => import(url));

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
