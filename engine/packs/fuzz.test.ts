import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { formatDiagnostic } from './diagnostic.ts';
import { translate } from './locale.ts';
import { BASE_YAML, base, loadWithBase, mod } from './test-models.ts';
import { memoryPack } from './testing.ts';
import { decodeText } from './text.ts';
import { readZip, writeZip } from './zip.ts';

const SEEDED = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

const PATCHES = `patches:
  - { kind: pets, id: base:cat, set: { rules.hungry.do.0.grow: 2, home: yard }, multiply: { stats.bite: 2 } }
  - { kind: animals, where: { color: base:red }, append: { friends: dog }, remove: { tags: furry }, unset: [art] }
  - { kind: pens, id: base:yard, add: { pets.base:cat: 1 } }
  - { kind: pets, id: base:dog, disable: true }
`;
const FILES = {
  'pack.yaml': `${decodeText(mod('').files.get('pack.yaml'))}optional: { x: "*" }\nrenamed: { pets: { pup: dog } }\n`,
  'mod.yaml': BASE_YAML.replace('art/', 'base:art/') + PATCHES,
  'locale/fr.yaml': 'interface: { "Day {n}": "Jour {n}" }\npets: { base:cat: { name: Chat } }\n',
};
const WORDS = [
  ...new Set(
    `${Object.values(FILES)} __proto__ constructor toString length mode 0 -1 a.b`.match(/[\w.:-]*\w/g),
  ),
];

const UNMODDED = loadWithBase().content;

/** Whatever a mod holds: no throw, an error exactly when it is left out, and the game untouched if it is. */
function expectSound(source) {
  const loaded = loadWithBase(source);
  expect(loaded.packs.map((pack) => pack.loaded)).toEqual([true, loaded.ok]);
  if (!loaded.ok) expect(loaded.content).toEqual(UNMODDED);
  for (const diagnostic of loaded.diagnostics) {
    expect(diagnostic.line >= 1 && diagnostic.column >= 1).toBe(true);
    expect(formatDiagnostic(diagnostic)).not.toMatch(/undefined|\[object /);
  }
  for (const record of loaded.definitions()) JSON.stringify([record.value(), record.history()]);
  JSON.stringify([loaded.references(), translate(loaded, 'fr')]);
  expect(Object.keys(Object.prototype)).toEqual([]);
}

const file = fc.constantFrom('pack.yaml', 'mod.yaml', 'mod.yaml', 'mod.yaml', 'locale/fr.yaml');
const word = fc.constantFrom(...WORDS);
const scalar = fc.oneof(word, word, fc.constantFrom(null, true, 0, -1, 2.5, 1e308, ''));
const value = fc.oneof(
  scalar,
  scalar,
  fc.array(scalar, { maxLength: 2 }),
  fc.dictionary(word, scalar, { maxKeys: 2 }),
);

function slotsOf(data) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...slotsOf(data[key])]);
}

test('the pack that is mutated below is itself sound', () => {
  expect(loadWithBase(memoryPack(FILES)).diagnostics).toEqual([]);
});

test('any damage to the text', () => {
  const junk = fc.oneof(
    word,
    fc.constantFrom(...'\t\n\r\0:,-?#&*!|>%@[]{}"\' ', '\n---\n', '<<: ', '&a ', '*a', '\ud800'),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
  const splice = (text, [at, length, put]) =>
    text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
  fc.assert(
    fc.property(file, edits, (path, chosen) =>
      expectSound(memoryPack({ ...FILES, [path]: chosen.reduce(splice, FILES[path]) })),
    ),
    SEEDED,
  );
});

test('any value under any key', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.option(word, { freq: 2 }), value), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(file, edits, (path, chosen) => {
      const data = parse(FILES[path]);
      const slots = slotsOf(data);
      for (const [index, otherKey, put] of chosen) {
        const [holder, key] = slots[index % slots.length];
        const name = Array.isArray(holder) ? key : (otherKey ?? key);
        Object.defineProperty(holder, name, { value: put, enumerable: true, configurable: true });
      }
      expectSound(memoryPack({ ...FILES, [path]: stringify(data) }));
    }),
    SEEDED,
  );
});

test('any patch', () => {
  const paths = [
    'name',
    'color',
    'stats',
    'stats.bite',
    'tags',
    'tags.0',
    'friends',
    'friends.1',
    'params',
    'home',
    'home.x',
  ];
  const path = fc.oneof(
    word,
    fc.constantFrom(...paths, 'pets', 'pets.cat', 'star', 'rules.hungry.do', 'rules.hungry.do.0.grow'),
  );
  const byPath = fc.dictionary(path, value, { minKeys: 1, maxKeys: 1 });
  const target = fc.oneof(
    fc.constantFrom(...['mammal', 'cat', 'dog'].map((id) => ({ kind: 'pets', id })), {
      kind: 'pens',
      id: 'yard',
    }),
    fc.record({
      kind: fc.constantFrom('animals', 'pens', 'bosses'),
      where: fc.oneof(fc.constant({}), byPath),
    }),
  );
  const operation = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.dictionary(fc.constantFrom('set', 'append', 'remove'), byPath, {
        minKeys: 1,
        maxKeys: 1,
      }),
    },
    fc.dictionary(fc.constantFrom('add', 'multiply'), fc.dictionary(path, fc.integer(), { maxKeys: 1 }), {
      maxKeys: 1,
    }),
    fc.record({ unset: path }),
    fc.constant({ disable: true }),
  );
  const patches = fc.array(fc.tuple(target, operation), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(patches, (chosen) =>
      expectSound(mod(stringify({ patches: chosen.map((parts) => Object.assign({}, ...parts)) }))),
    ),
    SEEDED,
  );
});

test('any damage to a zip gives its files unharmed, or a problem', () => {
  const zip = writeZip(base.files);
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) => {
      const { files } = readZip('base.zip', zip.with(at, byte));
      for (const bytes of files.values()) expect([...base.files.values()]).toContainEqual(bytes);
    }),
    SEEDED,
  );
});
