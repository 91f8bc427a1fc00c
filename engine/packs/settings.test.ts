import { expect, test } from 'vitest';
import { compileValidators } from './compile-validators.ts';
import { loadPacks, PackCache } from './load.ts';
import { loadWithBase } from './test-models.ts';
import { memoryPack } from './testing.ts';

const DECLARED = `
  settings:
    bite: { name: Bite, default: 1, min: 0.5, max: 3 }
    cheap: { name: Cheap, default: false }
    mood: { name: Mood, default: calm, options: [calm, wild, feral] }
`;
const USES = `
  patches:
    - { kind: pets, id: cat, multiply: { stats.bite: $settings.bite }, set: { name: A $settings.mood cat } }
    - { kind: pets, id: cat, if: { cheap: true, mood: [wild, feral] }, set: { price: 1 } }
`;

const { models, packs } = loadWithBase();
const setup = { models, validators: compileValidators(models), cache: new PackCache() };
function load(chosen, yaml = USES, manifest = DECLARED) {
  const mod = memoryPack({ 'all.yaml': yaml }, { requires: ['base'], manifest });
  return loadPacks([packs[0].source, mod], { ...setup, settings: { mod: chosen } });
}
const catOf = ({ content }) => content.modes.zoo.pets['base:cat'];

test('settings stand in values and text, and switch patches, whatever was loaded before', () => {
  expect(catOf(load({}))).toMatchObject({ name: 'A calm cat', stats: { bite: 10 }, price: 4 });
  expect(catOf(load({ bite: 2, cheap: true }))).toMatchObject({ stats: { bite: 20 }, price: 4 });
  expect(catOf(load({ cheap: true, mood: 'feral' }))).toMatchObject({ name: 'A feral cat', price: 1 });
});

test("they are recorded with the pack, and change its digest and no other's", () => {
  const [usual, changed] = [load({}), load({ cheap: true, gone: 1 })].map(({ content }) => content.packs);
  expect(changed[1].settings).toEqual({ bite: 1, cheap: true, mood: 'calm' });
  expect(changed[1].digest).not.toBe(usual[1].digest);
  expect(changed[0]).toEqual(usual[0]);
  expect(usual[0]).not.toHaveProperty('settings');
});

test('a choice that is out of range gives way to the default, with a warning', () => {
  const loaded = load({ bite: 9 });
  expect(loaded.diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('from 0.5 to 3') },
  ]);
  expect(catOf(loaded).stats.bite).toBe(10);
});

test('a pack that declares none keeps such text as it is', () => {
  const loaded = load({}, 'patches: [{ kind: pets, id: cat, set: { name: $settings.x } }]', '');
  expect(catOf(loaded).name).toBe('$settings.x');
});

test.each([
  ['pets: { rex: { extends: cat, name: $settings.mod } }', DECLARED, 'no setting `mod`'],
  [USES.replace('wild,', 'wilt,'), DECLARED, 'can only be one of calm, wild, feral'],
  ['patches: [{ kind: pets, id: cat, if: { cheap: true }, set: { price: 1 } }]', '', 'no setting `cheap`'],
  ['', 'settings: { n: { name: N, default: 1 } }', 'needs `min` and `max`'],
  ['', 'settings: { n: { name: N, default: 5, min: 0, max: 1 } }', 'must be a number from 0 to 1'],
  ['', 'settings: { n: { name: N, default: a } }', 'takes `options`'],
  ['', 'settings: { big-n: { name: N, default: true } }', 'joined by underscores'],
])('a mistake is named: %#', (yaml, manifest, words) => {
  const { ok, diagnostics } = load({}, yaml, manifest);
  expect(ok).toBe(false);
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});
