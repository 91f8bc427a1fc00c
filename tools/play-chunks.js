import { join } from 'node:path';
import { normalizePath } from 'vite';
import { ROOT } from './checkout.js';

const at = (/** @type {string} */ path) => normalizePath(join(ROOT, path));

/** What these import needs no page, so any worker may load all of a chunk. */
const HEADLESS = {
  run: at('engine/site/sessions/run-worker.ts'),
  siege: at('engine/modes/siege/mode.ts'),
  table: at('engine/modes/table/mode.ts'),
};
const LAUNCHER = at('engine/site/launcher-page.ts');

/**
 * Left to itself, the bundler splits what a game needs into some sixty small files, and a worker fetches them level
 * by level. This joins the modules that the same parts of a game's start import.
 * @returns {import('vite').Rolldown.CodeSplittingGroup[]}
 */
export function playChunks() {
  const roots = Object.entries({ ...HEADLESS, launcher: LAUNCHER });
  /** @type {Set<string>[] | undefined} */
  let imports;
  // A group takes its modules' imports too, so the more widely used go first.
  return roots.map((_, index) => ({
    debugName: `shared by ${index + 1}`,
    priority: index + 1,
    name(id, context) {
      imports ??= roots.map(([, root]) => {
        if (!context.getModuleInfo(root)) throw new Error(`${root} is not in the build.`);
        const found = new Set([root]);
        for (const each of found)
          for (const next of context.getModuleInfo(each)?.importedIds ?? []) found.add(next);
        return found;
      });
      const users = roots.filter((_, at) => imports?.[at].has(id)).map(([name]) => name);
      const fits = users.length === index + 1 && users[0] in HEADLESS && id !== HEADLESS.run;
      return fits ? users.join('-') : null;
    },
  }));
}
