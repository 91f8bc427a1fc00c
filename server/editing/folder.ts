// File operations that stay inside one pack's folder. They are synchronous, so that no other request can
// come between checking a file and replacing it.
import { randomUUID } from 'node:crypto';
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { UserError } from '../../engine/core/user-error.ts';
import { roleOf } from '../../engine/packs/source.ts';

// Hidden names cover `..` and `.git`. The rest mean something else on Windows.
const UNUSABLE_NAME = /^\.|^$|[. ]$|[\\:*?"<>|\p{Cc}]/u;

/** The real place of `path`, with links followed. It refuses anything that would lie outside `root`. */
export function resolveInside(root: string, path: string): string {
  const names = path.split('/');
  if (names.some((name) => UNUSABLE_NAME.test(name)) || !roleOf(path))
    throw new UserError('bad-path', `"${path}" is not a name for a pack's file.`);
  const top = realpathSync(root);
  return names.reduce((parent, name) => {
    const next = join(parent, name);
    if (!lstatSync(next, { throwIfNoEntry: false })?.isSymbolicLink()) return next;
    const target = statSync(next, { throwIfNoEntry: false }) && realpathSync(next);
    if (target?.startsWith(top + sep)) return target;
    throw new UserError('bad-path', `"${path}" goes through a link that leads out of the pack's folder.`);
  }, top);
}

export function readIfPresent(file: string): Uint8Array<ArrayBuffer> | undefined {
  return statSync(file, { throwIfNoEntry: false }) && new Uint8Array(readFileSync(file));
}

/** A reader, or a crash, sees the old file or the new one and never half of either. */
export function writeAtomically(file: string, bytes: Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  // Hidden, so that neither the loader nor the watcher takes it for content.
  const temporary = join(dirname(file), `.${randomUUID()}.tmp`);
  try {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode;
    writeFileSync(temporary, bytes, { flag: 'wx', flush: true, mode });
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
