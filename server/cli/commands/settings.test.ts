import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { loadWorkspace } from '../../workspace.ts';
import { rollforge } from '../testing.ts';

const page = readFileSync(new URL('../../../docs/mod-settings.md', import.meta.url), 'utf8');
const [declared, patches] = Array.from(page.matchAll(/^```yaml\n(.*?)^```/gms), ([, text]) => text);
const modWith = (yaml) =>
  folderWith({ 'pack.yaml': `${manifest('mine', 'high-roller')}\n${declared}`, 'all.yaml': yaml });

test("the manual's example takes a setting by flag, and refuses a mistyped one", async () => {
  const pack = [modWith(patches)];
  const { stdout } = await rollforge([
    'show',
    'dice',
    'glass',
    '--json',
    '--pack',
    ...pack,
    '--setting',
    'mine.no_glass=true',
  ]);
  expect(JSON.parse(stdout).value.shop_weight).toBe(0);
  const open = (mine) => loadWorkspace({ pack, about: [], setting: { mine } });
  await expect(open({ price: 2 })).rejects.toThrow('did you mean `mine.prices`');
  await expect(open({ prices: 4 })).rejects.toThrow('from 0.5 to 3');
});

test('check tries the values that players can choose', async () => {
  const mod = modWith('patches: [{ kind: dice, id: glas, if: { mood: wild }, set: { price: 1 } }]');
  const { status, stdout } = await rollforge(['check', mod]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/with mood set to wild, .*glas/)]);
});
