// Builds dist/node (library and command line) and dist/web (the pages). `--types` adds dist/types.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BUILD_STAMP, ROOT } from './checkout.js';
import { compiledValidators } from './compiled-validators.js';
import { ENTRY_ALIASES } from './entries.js';
import { pages } from './pages.js';
import { playChunks } from './play-chunks.js';
import { pluginModules } from './plugin-modules.js';
import { sharedWorkers } from './shared-workers.js';
import { writeTypes } from './types.js';

const PROGRAMS = {
  cli: { entry: 'server/cli/main.ts' },
  'odds-worker': { entry: 'server/api/odds-worker.ts' },
  'simulate-worker': { entry: 'server/simulation/worker.ts' },
};

const WEB_PAGES = {
  index: { entry: 'engine/site/launcher-page.ts', title: 'Rollforge' },
  editor: { entry: 'editor/main.tsx', title: 'Rollforge editor' },
};

/** @param {Record<string, {entry: string}>} entries */
const inputs = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([name, { entry }]) => [name, join(ROOT, entry)]));

/** @type {import('vite').InlineConfig} */
const shared = {
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: ENTRY_ALIASES },
};

await build({
  ...shared,
  plugins: [compiledValidators(), pluginModules('node')],
  // The parser's Node build reads an environment variable for every token, and prints the token if that is set.
  resolve: {
    alias: [
      ...ENTRY_ALIASES,
      { find: 'yaml', replacement: join(ROOT, 'node_modules/yaml/browser/index.js') },
    ],
  },
  // TypeBox and yaml ship as many small modules, which Node is slow to load. Preact only renders one report.
  ssr: { noExternal: ['typebox', 'yaml', '@exodus/bytes', /preact/] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      input: inputs(PROGRAMS),
      // A flat folder lets any module find the package's root from its own address.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      checks: { pluginTimings: false },
    },
  },
});
chmodSync(join(ROOT, 'dist/node/cli.js'), 0o755);

await build({
  ...shared,
  base: './',
  plugins: [pages(WEB_PAGES), pluginModules('web'), sharedWorkers()],
  build: {
    target: 'es2022',
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: inputs(WEB_PAGES),
      preserveEntrySignatures: 'exports-only',
      output: {
        entryFileNames: ({ name }) => (name === 'rollforge' ? '[name].js' : 'assets/[name]-[hash].js'),
        codeSplitting: { groups: playChunks() },
      },
      checks: { pluginTimings: false },
    },
  },
});

if (process.argv.includes('--types')) writeTypes();
writeFileSync(BUILD_STAMP, '');
