import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInModes } from '../engine/modes/index.ts';
import { contentOf, memoryPack, shippedPack } from '../engine/packs/testing.ts';
import { readZip } from '../engine/packs/zip.ts';

const leavesOf = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]))
    : [{ path, value }];
const at = (value, path) => path.reduce((parent, key) => parent?.[key], value);

test.each(['bloodtide', 'high-roller'])('a mod can patch every value that %s had in 1.0', (pack) => {
  const zip = readFileSync(new URL(`fixtures/pinned-1/${pack}.zip`, import.meta.url));
  const released = leavesOf(contentOf(builtInModes, readZip(pack, zip)).modes);
  const current = contentOf(builtInModes, shippedPack(pack)).modes;
  const patches = released
    .filter(({ path }) => at(current, path) === undefined)
    .map(({ path: [, kind, id, ...path], value }) => ({ kind, id, set: { [path.join('.')]: value } }));
  const mod = memoryPack({ 'patches.yaml': JSON.stringify({ patches }) }, { requires: [pack] });
  const { modes } = contentOf(builtInModes, shippedPack(pack), mod);
  expect(released.length).toBeGreaterThan(500);
  expect(released.filter(({ path }) => at(modes, path) === undefined)).toEqual([]);
});

test("a patch into a shrine's boost changes that shrine alone, from its number in 1.0", () => {
  const patch = '{ kind: sites, where: { type: shrine }, multiply: { reward.0.boost.bonuses.damage: 2 } }';
  const byId = patch.replace('where: { type: shrine }', 'id: shrine-of-wrath');
  const rewardsWith = (line) => {
    const mod = memoryPack({ 'patches.yaml': `patches: [${line}]` }, { requires: ['bloodtide'] });
    const { sites } = contentOf(builtInModes, shippedPack('bloodtide'), mod).modes.siege;
    return ['wrath', 'iron'].map((name) => sites[`bloodtide:shrine-of-${name}`].reward);
  };
  const doubled = [{ boost: { bonuses: { damage: 0.6 } } }];
  expect(rewardsWith(byId)).toEqual([doubled, [{ offer: expect.anything() }]]);
  expect(rewardsWith(patch)[0]).toEqual(doubled);
});
