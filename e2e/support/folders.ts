import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'rollforge-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder holding these files, which goes when the tests end. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = mkdtempSync(join(root, 'pack-'));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** The text of a `pack.yaml`. */
export function manifest(id: string, ...requires: string[]): string {
  const needed = requires.map((pack) => `${pack}: '*'`).join(', ');
  return `format: 1\nid: ${id}\nname: ${id}\nversion: 1.0.0\nrequires: { ${needed} }\n`;
}
