import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError } from '../../engine/core/user-error.ts';
import type { SiteFiles } from './web-files.ts';

const DIGEST_NAMED = /^(assets|packs)\/[^/]+-[\w-]{8,}\.\w+$/;

async function filesOfEarlierExport(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  if (names.every((name) => name.startsWith('.'))) return [];
  if (!['site.json', 'rollforge.js', 'assets', 'packs'].every((name) => names.includes(name))) {
    throw new UserError(
      'folder-not-empty',
      `${folder} holds other files. Choose a new or empty folder with --out.`,
    );
  }
  const listed = ['assets', 'packs'].map(async (sub) =>
    (await readdir(join(folder, sub))).map((name) => `${sub}/${name}`),
  );
  return (await Promise.all(listed)).flat().filter((path) => DIGEST_NAMED.test(path));
}

/** Writes a site into an empty folder, or over an earlier export, whose outdated scripts and packs it removes. */
export async function writeSite(folder: string, files: SiteFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  const earlier = await filesOfEarlierExport(folder);
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  for (const path of earlier) if (!files.has(path)) await rm(join(folder, path));
}
