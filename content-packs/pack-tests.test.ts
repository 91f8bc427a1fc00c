// Runs the tests that the packs under content-packs/ and examples/ hold.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { builtInModes } from '../engine/modes/index.ts';
import { formatDiagnostics } from '../engine/packs/diagnostic.ts';
import { folderPack } from '../engine/packs/testing.ts';
import { withPlugins } from '../engine/runs/extension.ts';
import { formatFailure, runTest } from '../engine/runs/pack-tests/run.ts';
import type { Suite } from '../engine/runs/pack-tests/suite.ts';
import { testerFor } from '../engine/runs/pack-tests/testing.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const inside = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const packsAt = (folders: string[]) =>
  folders
    .filter((folder) => existsSync(join(root, folder, 'pack.yaml')))
    .map((folder) => folderPack(join(root, folder), folder));

const shipped = packsAt(inside('content-packs'));
const suites: Suite[] = (await testerFor(builtInModes)).suites(...shipped);
for (const starter of packsAt(['content-packs/templates/siege', 'content-packs/templates/table']))
  suites.push(...(await testerFor(builtInModes)).suites(starter));
const withShipped = await testerFor(builtInModes, ...shipped);
const mods = packsAt(inside('content-packs/examples'));
suites.push(...withShipped.suites(...mods));

for (const pack of packsAt(inside('examples').map((folder) => `${folder}/pack`))) {
  const files = ['ts', 'tsx', 'js'].map((ending) => join(root, dirname(pack.label), `plugin.${ending}`));
  if (![...pack.files.values()].some((bytes) => /^tests:/m.test(Buffer.from(bytes).toString()))) continue;
  const plugin = await import(files.find(existsSync) as string);
  suites.push(...(await testerFor(withPlugins(builtInModes, [plugin.default]), ...shipped)).suites(pack));
}

test('the examples have tests', () => {
  expect(suites.map(({ pack }) => pack)).toEqual(expect.arrayContaining(['pig']));
});

describe.each(suites)('$pack', ({ tests, diagnostics, loaded }) => {
  test('has sound tests', () => expect(formatDiagnostics(diagnostics)).toBe(''));

  for (const one of tests) {
    test(one.id, () => {
      const { failure } = runTest(one, loaded);
      expect(failure && formatFailure(failure)).toBeUndefined();
    });
  }
});
