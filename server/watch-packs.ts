import { realpath } from 'node:fs/promises';
import { basename } from 'node:path';
import { watch } from 'chokidar';
import { messageOf } from '../engine/core/user-error.ts';

// Editors save in several steps, and a change is reported once they have finished.
const SETTLE_MS = 60;

/** Calls `onChange` after any file of these folders or zips changes, never twice at once. Resolves to a stop function. */
export async function watchPacks(
  paths: readonly string[],
  onChange: () => void | Promise<void>,
): Promise<() => Promise<void>> {
  const roots = await Promise.all(paths.map((path) => realpath(path).catch(() => path)));
  const isSkipped = (path: string): boolean =>
    !roots.includes(path) && (basename(path).startsWith('.') || basename(path) === 'node_modules');
  const watcher = watch(roots, { ignoreInitial: true, followSymlinks: false, ignored: isSkipped });
  const report = (error: unknown): void =>
    console.error(`A change may have been missed: ${messageOf(error)}`);
  let timer: NodeJS.Timeout | undefined;
  let handling = Promise.resolve();
  watcher.on('error', report).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      handling = handling.then(onChange).catch(report);
    }, SETTLE_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
