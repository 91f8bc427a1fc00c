import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { SiteFiles } from '../../engine/site/publishing/publication.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** The built pages. Only what is read here can be served, so no request ever becomes a path on disk. */
export async function readWebFiles(): Promise<SiteFiles> {
  const root = join(PACKAGE_ROOT, 'dist', 'web');
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const read = async (path: string): Promise<[string, Uint8Array]> => [
    relative(root, path).replaceAll(sep, '/'),
    await readFile(path),
  ];
  return new Map(await Promise.all(paths.map(read)));
}
