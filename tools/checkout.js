// Makes a checkout ready to run. It uses only Node itself, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BUILD_STAMP = join(ROOT, 'dist', 'built');
const SOURCES = [
  'engine',
  'editor',
  'server',
  'tools',
  'package.json',
  'content-packs/examples',
  'content-packs/templates',
];

/**
 * Runs a program in the checkout and exits if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function run(program, args, stdio = 'inherit') {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

/** Installs and builds as needed, talking on standard error so that `--json` output stays clean. */
export function ensureBuilt() {
  /** @type {import('node:child_process').StdioOptions} */
  const toStandardError = ['ignore', 2, 2];
  if (!existsSync(join(ROOT, 'node_modules', 'vite'))) {
    console.error('Installing dependencies…');
    // On Windows npm is a batch file, which only the shell can start.
    const [program, ...args] = process.platform === 'win32' ? ['cmd', '/d', '/c', 'npm'] : ['npm'];
    run(program, [...args, 'ci', '--ignore-scripts', '--include=dev'], toStandardError);
  }
  const builtAt = lastChange(BUILD_STAMP);
  if (SOURCES.some((source) => lastChange(join(ROOT, source)) > builtAt)) {
    run(process.execPath, ['tools/build.js'], toStandardError);
  }
}
