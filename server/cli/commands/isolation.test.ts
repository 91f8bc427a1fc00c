import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { builtInModes } from '../../../engine/modes/index.ts';
import { contentFor } from '../../../engine/packs/content.ts';
import { contentOf, shippedPack } from '../../../engine/packs/testing.ts';
import { readZip } from '../../../engine/packs/zip.ts';
import { findGame, playRun } from '../../../engine/runs/simulate.ts';
import { loadWorkspace } from '../../workspace.ts';
import { rollforge } from '../testing.ts';

const example = (name) => fileURLToPath(new URL(`../../../content-packs/examples/${name}`, import.meta.url));
const mod = (id, yaml, ...requires) =>
  folderWith({ 'pack.yaml': manifest(id, ...requires), 'all.yaml': yaml });
const flags = (paths) => paths.flatMap((path) => ['--pack', path]);

async function exported(game, packs) {
  const out = folderWith();
  const { status, stderr } = await rollforge(['export', game, '--out', out, ...flags(packs)]);
  expect(status, stderr).toBe(0);
  const site = JSON.parse(readFileSync(join(out, 'site.json'), 'utf8'));
  const sources = site.packs.map(({ url }) => readZip(url, readFileSync(join(out, url))));
  const content = contentOf(builtInModes, ...sources);
  // A player with mods loads the zips, and one without gets what was prepared.
  for (const [id, { url }] of Object.entries(site.prepared.games))
    expect(JSON.parse(readFileSync(join(out, url), 'utf8'))).toEqual(contentFor(content, id));
  return { content, stderr };
}

test('an export plays to the hashes of the workspace that it was balanced in', async () => {
  const packs = [
    ...['five-dice', 'comet-die', 'last-stand'].map(example),
    // This one is left out, and is what makes `coins` load before `gems`.
    mod('dear', 'patches: [{ kind: items, where: {}, add: { price: 50 } }]', 'high-roller', 'coins'),
    mod('gems', 'items: { gem: { name: Gem, price: 1 } }', 'five-dice'),
    mod('coins', 'items: { coin: { name: Coin, price: 1 } }'),
  ];
  const [{ content, stderr }, balanced] = await Promise.all([
    exported('five-dice', packs),
    rollforge(['simulate', 'five-dice', '--runs', '3', '--jobs', '1', '--json', ...flags(packs)]),
  ]);
  const { conditions, runs } = JSON.parse(balanced.stdout);
  expect(content.packs.map(({ id }) => id)).toEqual(['five-dice', 'coins', 'gems']);
  expect(conditions.packs).toEqual(content.packs);
  expect(stderr).toContain('The pack comet-die is left out');
  const { mode, game } = findGame(builtInModes, content, 'five-dice');
  for (const { seed, hash } of runs)
    expect(playRun(mode, content, { setup: { game }, bot: 'greedy' }, seed).result.hash).toBe(hash);
});

test('an export keeps its translations, and an optional pack only if it is needed', async () => {
  const needy = folderWith({
    'pack.yaml': `${manifest('needy', 'high-roller')}optional: { last-stand: '*' }`,
    'all.yaml':
      'dice: { big: { extends: heavy, name: Big } }\nenemies: { cub: { extends: wolf, name: Cub } }',
  });
  const { content } = await exported('high-roller', [...['francais', 'last-stand'].map(example), needy]);
  expect(content.packs.map(({ id }) => id)).toEqual(['high-roller', 'francais', 'last-stand', 'needy']);
});

test('a report that lists every loaded pack merges with one that lists those of its game, unless a mod differs', async () => {
  const folder = folderWith();
  const report = JSON.parse((await rollforge(['simulate', 'high-roller', '--jobs', '1', '--json'])).stdout);
  const write = (name, ...packs) => {
    const { isolated: _, ...conditions } = report.conditions;
    const all = contentOf(builtInModes, ...['bloodtide', 'high-roller', ...packs].map(shippedPack)).packs;
    writeFileSync(
      join(folder, name),
      JSON.stringify({ ...report, conditions: { ...conditions, packs: all } }),
    );
  };
  writeFileSync(join(folder, 'new.json'), JSON.stringify(report));
  write('plain.json');
  write('modded.json', 'examples/comet-die');
  const [plain, modded] = await Promise.all(
    ['plain.json', 'modded.json'].map((name) => rollforge(['merge', 'new.json', name], folder)),
  );
  expect([plain.status, modded.status]).toEqual([0, 1]);
  expect(modded.stderr).toContain('differ in their packs');
});

test('a command loads only the shipped packs that concern it, unless there is a fault to explain', async () => {
  const idsFor = async (about, ...pack) =>
    (await loadWorkspace({ about, pack })).content.packs.map(({ id }) => id);
  expect(await idsFor(['high-roller'])).toEqual(['high-roller']);
  expect(await idsFor([], example('comet-die'))).toEqual(['high-roller', 'comet-die']);
  expect(await idsFor(['tide'])).toEqual(['bloodtide', 'high-roller']);
  const stray = mod('stray', 'dice: { big: { extends: high-roller:normal } }');
  const { loaded } = await loadWorkspace({ about: [], pack: [stray] });
  expect(loaded.diagnostics).toEqual((await loadWorkspace({ pack: [stray] })).loaded.diagnostics);
  expect(loaded.packs).toHaveLength(3);
});
