import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { messageOf } from '../engine/core/user-error.ts';
import type { Diagnostic } from '../engine/packs/diagnostic.ts';
import { PACK_LIMITS } from '../engine/packs/limits.ts';
import {
  fileError,
  isHidden,
  missingManifest,
  type PackSource,
  roleOf,
  sizeRefusal,
} from '../engine/packs/source.ts';
import { readZip } from '../engine/packs/zip.ts';

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const refused = (label: string, problem: Diagnostic): PackSource => ({
  label,
  files: new Map(),
  problems: [problem],
});

function unreadable(label: string, path: string | undefined, error: unknown): Diagnostic {
  const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  const message = missing ? 'there is no such folder or file' : `this cannot be read: ${messageOf(error)}`;
  return fileError(label, path, { code: 'unreadable', message });
}

interface FoundFile {
  real: string;
  stats: Stats;
}

/** Some file systems tell the time of a change only to this. */
const COARSEST_CLOCK_MS = 2000;

/** By real path. Whoever still holds a file's bytes gets the very same ones while the file is unchanged. */
const lastRead = new Map<string, { stamp?: string; bytes: WeakRef<Uint8Array> }>();

function bytesOf({ real, stats: { ino, size, mtimeMs, ctimeMs } }: FoundFile): Uint8Array {
  const stamp = [ino, size, mtimeMs, ctimeMs].join();
  const last = lastRead.get(real);
  const known = last?.bytes.deref();
  if (known && last?.stamp === stamp) return known;
  const isSettled = Date.now() - Math.max(mtimeMs, ctimeMs) > COARSEST_CLOCK_MS;
  const read = readFileSync(real);
  const bytes = known && read.equals(known) ? known : read;
  lastRead.set(real, { stamp: isSettled ? stamp : undefined, bytes: new WeakRef(bytes) });
  return bytes;
}

/** Lists a pack's files without reading them, and stops as soon as it is past a limit. */
class FolderWalk {
  /** Each path in the pack, to where the file really is. */
  readonly found = new Map<string, FoundFile>();
  readonly problems: Diagnostic[] = [];
  refusal: Diagnostic | undefined;
  private readonly label: string;
  private readonly root: string;
  private files = 0;
  private bytes = 0;

  constructor(label: string) {
    this.label = label;
    this.root = realpathSync(label);
    this.folder(this.root, '', [this.root]);
  }

  private folder(real: string, prefix: string, above: string[]): void {
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const { name } = entry;
      if (this.refusal) return;
      if (isHidden(name)) continue;
      try {
        this.item(
          entry.isSymbolicLink() ? realpathSync(join(real, name)) : join(real, name),
          prefix + name,
          above,
        );
      } catch (error) {
        if (roleOf(prefix + name) || (error as NodeJS.ErrnoException).code === 'EACCES')
          this.problems.push(unreadable(this.label, prefix + name, error));
      }
    }
  }

  private item(real: string, path: string, above: string[]): void {
    const stats = statSync(real);
    const wanted = stats.isFile() && roleOf(path) !== undefined;
    // Folders count too, or links between them could multiply without end.
    this.files++;
    if (wanted) this.bytes += stats.size;
    this.refusal = sizeRefusal(this.label, this.files, this.bytes);
    if (!wanted && !stats.isDirectory()) return;
    if (!isInside(this.root, real)) {
      const fault = {
        code: 'unsafe-path',
        message: 'this link leads out of the pack',
        hint: 'copy the file in',
      };
      this.problems.push(fileError(this.label, path, fault));
    } else if (wanted) {
      this.found.set(path, { real, stats });
    } else if (!above.includes(real)) {
      this.folder(real, `${path}/`, [...above, real]);
    }
  }
}

function manifestBelow(folder: string): string | undefined {
  const has = (name: string): boolean =>
    statSync(join(folder, name, 'pack.yaml'), { throwIfNoEntry: false }) !== undefined;
  const inner = readdirSync(folder, { withFileTypes: true }).find(
    (item) => item.isDirectory() && has(item.name),
  );
  return inner && `${inner.name}/pack.yaml`;
}

/** A pack's own files, and nothing else that lies in its folder. What goes wrong is put in `problems`. */
export function readFolder(folder: string): PackSource {
  try {
    if (!readdirSync(folder).some((name) => roleOf(name) === 'manifest'))
      return refused(folder, missingManifest(folder, manifestBelow(folder)));
    const { found, problems, refusal } = new FolderWalk(folder);
    if (refusal) return refused(folder, refusal);
    const files = new Map(Array.from(found, ([path, file]) => [path, bytesOf(file)]));
    return { label: folder, files, problems };
  } catch (error) {
    return refused(folder, unreadable(folder, undefined, error));
  }
}

/** A pack from a folder or a zip. */
export function readPackAt(path: string): PackSource {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return readFolder(path);
    if (!stats.isFile() || /\.ya?ml$/i.test(path)) {
      const fault = {
        code: 'unreadable',
        message: 'a pack is a folder or a zip',
        hint: 'name the folder that holds pack.yaml',
      };
      return refused(path, fileError(path, undefined, fault));
    }
    // A zip's own records come on top of what it holds.
    const refusal = sizeRefusal(path, 0, stats.size - PACK_LIMITS.files * 1024);
    return refusal ? refused(path, refusal) : readZip(path, readFileSync(path));
  } catch (error) {
    return refused(path, unreadable(path, undefined, error));
  }
}
