import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../engine/core/user-error.ts';
import { isHidden } from '../../engine/packs/source.ts';
import { decodeText } from '../../engine/packs/text.ts';
import type { SiteManifest } from '../../engine/site/manifest.ts';
import type { SiteFiles } from '../../engine/site/publishing/publication.ts';
import { writeWhole } from '../cli/write-whole.ts';

/** Lists the files that exports wrote in this folder. No others are ever deleted. */
const RECORD = '.rollforge-export.json';
const SITE_PATH = /^((assets|packs)\/)?\w[^/\\:]*$/;

/** The paths that one of our JSON files lists; nothing if it is absent or damaged. */
function listedIn<Data>(file: string, paths: (data: Data) => string[]): string[] | undefined {
  try {
    return paths(JSON.parse(decodeText(readFileSync(file)))).filter((path) => path.match(SITE_PATH));
  } catch {
    return undefined;
  }
}

function writtenEarlier(folder: string): string[] {
  const earlier =
    listedIn(join(folder, RECORD), ({ files }: { files: string[] }) => files) ??
    // The exports of Rollforge 1.0 have no record, and only these files are known to be theirs.
    listedIn(join(folder, 'site.json'), ({ packs, plugins, validators }: SiteManifest) => [
      ...packs.map(({ url }) => url),
      ...plugins,
      validators,
    ]);
  if (earlier || !existsSync(folder) || readdirSync(folder).every(isHidden)) return earlier ?? [];
  throw new UserError(
    'folder-not-empty',
    `${folder} holds other files. Choose a new or empty folder with --out.`,
  );
}

/** Writes a site into an empty folder, or over an earlier export, whose outdated files it removes. */
export function writeSite(folder: string, files: SiteFiles): void {
  const outdated = writtenEarlier(folder).filter((path) => !files.has(path));
  const record = (paths: string[]): void =>
    writeWhole(join(folder, RECORD), `${JSON.stringify({ format: 1, files: paths.sort() }, null, 2)}\n`);
  // The record comes first, so that an interrupted export can be repeated.
  record([...outdated, ...files.keys()]);
  // The pages and site.json come last, so that they never name a file that is not there yet.
  const byDepth = [...files].sort(([a], [b]) => Number(b.includes('/')) - Number(a.includes('/')));
  for (const [path, bytes] of byDepth) writeWhole(join(folder, path), bytes);
  for (const path of outdated) rmSync(join(folder, path), { force: true });
  record([...files.keys()]);
}
