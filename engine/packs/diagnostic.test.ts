import { describe, expect, test } from 'vitest';
import { formatDiagnostic } from './diagnostic.ts';
import { PACK_LIMITS } from './limits.ts';
import { loadWithBase, placesOf } from './test-models.ts';
import { memoryPack } from './testing.ts';

const pet = (lines) =>
  `pets:\n  a:\n    extends: cat\n${lines.replace(/^/gm, '    ')}\n  b: { extends: a, friends: [a] }\n`;
const rule = (body) => pet(`rules:\n  r: { ${body} }`);
const withFiles = (files) => loadWithBase(memoryPack(files, { requires: ['base'] }));

// `§` marks where the caret belongs.
test.each([
  [pet('§prise: 3'), 'unknown-field', 'did you mean `price`?'],
  [pet('stats: { §bite:3 }'), 'yaml-syntax', 'put a space after the colon'],
  [pet('params: { §bonus:3 }'), 'yaml-syntax', 'put a space after the colon'],
  [pet('fame: §-1e400'), 'out-of-range', 'must be at least 0, but it is -1e400'],
  [pet('appetite: §1e400'), 'out-of-range', 'must be at most 1000, but it is 1e400'],
  [pet('appetite: §"2000"'), 'out-of-range', 'must be at most 1000, but it is 2000'],
  [pet('§"<<": { price: 3 }'), 'unknown-field', 'unknown field `<<`'],
  [pet('§price:3'), 'yaml-syntax', 'put a space after the colon'],
  ['pets: { a: { name: A, §bite: 1 } }', 'unknown-field', 'it belongs under `stats`'],
  ['patches:\n- kind: pets\n  id: cat\n  set:\n    §tags[0]: x', 'unknown-field', '`tags.0`'],
  [pet('params: { bonsu: §3 }'), 'unread-param', 'did you mean `bonus`?'],
  ['patches: [{ kind: pets, id: cat, set: { §params.bonsu: 3 } }]', 'unread-param', 'did you mean `bonus`?'],
  ['colors: { c: { name: C, tint: §purpel } }', 'unknown-color', 'did you mean `purple`?'],
  ['colors: { c: { name: C, tint: §ff0000 } }', 'invalid-value', 'write "#ff0000"'],
  [rule('when: feed, if: pet.id == §cat, do: []'), 'formula-name', 'in single quotes'],
  ['pets: { a: { §nmae: A, stats: { bite: 1 } } }', 'unknown-field', 'did you mean `name`?'],
  ['pets: { a: { §extend: cat } }', 'unknown-field', 'did you mean `extends`?'],
  ['pets: { §a: { name: A }, b: { extends: a } }', 'missing-field', '`stats` is missing'],
  [pet('§stats.bite: 3'), 'unknown-field', 'write `stats: { bite: … }`'],
  ['colors: { c: { name: Dark, §deep red } }', 'unknown-field', 'a comma ends a value'],
  ['pets:\n  a:\n  §name: A\n  stats: { bite: 1 }\n  price: 1', 'wrong-type', 'under its id'],
  [pet('rules:\n  §when: feed\n  do: [grow: 1]'), 'wrong-type', 'this rule has no name'],
  [pet('stats: { bite: §50% }'), 'wrong-type', 'write it as a share: 0.5'],
  [pet('name: §"A\nprice: 1'), 'yaml-syntax', 'never closed'],
  [pet('tags: §[a, [b]\nprice: 1'), 'yaml-syntax', 'never closed'],
  ['colors:\n  c:\n§\u00a0\u00a0\u00a0\u00a0name: C', 'yaml-syntax', 'no-break'],
  [rule('when: feed, do: [grow: §min(1, 2)]'), 'yaml-syntax', 'cuts this formula short'],
  [rule('when: feed, do: [§grow:1]'), 'unknown-effect', 'put a space after the colon'],
  [pet('price:§\u00a03'), 'yaml-syntax', 'no-break'],
  ['§```yaml\ncolors: {}\n```', 'yaml-syntax', 'code fence'],
  [pet('price: §cheap'), 'wrong-type', 'must be a whole number, but it is the text "cheap"'],
  [pet('price: §"3"'), 'wrong-type', 'take the quotes away'],
  [pet('price: §-1'), 'out-of-range', 'at least 0'],
  [pet('stats: { bite: §.nan }'), 'wrong-type', 'must be a number'],
  [pet('tags: §furry'), 'wrong-type', 'must be a list'],
  [pet('size: §larg'), 'invalid-value', 'did you mean `large`?'],
  [pet('home: { x: 1, y: §up }'), 'wrong-type', '`y` must be a number'],
  [pet('§home: [1]'), 'invalid-value', 'the id of one of the pens or a map'],
  [pet('stats:\n  bite: §1,5'), 'decimal-comma', 'write 1.5'],
  [pet('stats: { bite: 1§,5 }'), 'decimal-comma', 'decimal comma'],
  [pet('params:\n  bonus: §0,5'), 'decimal-comma', 'write 0.5'],
  [pet('appetite: day * 1§,5'), 'formula-syntax', 'decimal comma'],
  [pet('color: §rde'), 'missing-reference', 'did you mean `red`?'],
  [pet('color: §yard'), 'missing-reference', '`base:yard` is one of the pens'],
  [pet('color: §bsae:red'), 'missing-reference', 'did you mean `base`?'],
  [pet('friends: [§mammal]'), 'abstract-reference', 'is a template'],
  ['pens: { p: { extends: yard, pets: { §kat: 1 } } }', 'missing-reference', 'did you mean `cat`?'],
  ['pens: { p: { extends: yard, pets: { lion: §0 } } }', 'out-of-range', 'at least 1'],
  ['pets: { a: { extends: §kat }, b: { extends: a } }', 'missing-reference', 'did you mean `cat`?'],
  ['pets: { a: { extends: b }, b: { extends: §a } }', 'extends-cycle', 'mod:a -> mod:b -> mod:a'],
  ['pets: { cat: { extends: §cat } }', 'extends-cycle', 'write its full id'],
  ['pets: { §a: { extends: cat, params: { bonus: null } } }', 'formula-name', 'params.bonus'],
  ['pets: { §Big_Cat: { extends: cat } }', 'invalid-id', 'try `big-cat`'],
  ['pets: { §base:cat: { price: 1 } }', 'invalid-id', 'write a patch'],
  ['pets: { §a: 3 }', 'wrong-type', 'a map of fields'],
  ['§pets: [a]', 'wrong-type', 'a map of ids'],
  ['§- a', 'wrong-type', 'a map of kinds'],
  [
    '§colours: { c: { name: C } }\npets: { a: { extends: cat, color: c } }',
    'unknown-kind',
    'did you mean `colors`?',
  ],
  [pet('price: 1\n§price: 2'), 'duplicate-key', 'at mod/mod.yaml:4 and at mod/mod.yaml:5'],
  [
    'colors: { c: { name: C } }\n---\ncolors: { §c: { name: D } }',
    'duplicate-id',
    'at mod/mod.yaml:1 and at mod/mod.yaml:3',
  ],
  ['colors:\n  c:\n    name: C\n    tint: §#ff0000', 'yaml-syntax', 'put it in quotes: "#ff0000"'],
  ['colors:\n§\tc:\n\t\tname: C', 'tab-indent', 'indented with a tab'],
  ['colors:\n  c:\n    name: §A: B', 'yaml-syntax', 'in quotes'],
  ['colors: { c: { name: §!!js/function "f" } }', 'yaml-syntax', 'no YAML tags'],
  ['colors: { c: §*nothing }', 'yaml-syntax', 'anchor `&nothing`'],
  ['colors: &loop { c: §*loop }', 'yaml-syntax', 'anchor `&loop`'],
  [rule('when: §fead, if: food > 1, do: [grow: food]'), 'unknown-event', 'did you mean `feed`?'],
  [rule('when: §open, do: []'), 'unknown-event', 'never happens to this kind'],
  [rule('§wehn: feed, do: [grow: food]'), 'unknown-field', 'did you mean `when`?'],
  [rule('when: feed, do: [§grwo: 1]'), 'unknown-effect', 'did you mean `grow`?'],
  [rule('when: feed, do: [§purr]'), 'misplaced-effect', 'it works in: sleep'],
  [rule('when: feed, do: [§grow]'), 'wrong-type', 'a number, or a formula'],
  [rule('when: feed, do: [§{ grow: 1, purr: }]'), 'invalid-effect', 'one effect'],
  [rule('when: sleep, do: [grow: 1 + §food]'), 'formula-name', 'unknown name `food`'],
  [rule('when: feed, if: "§food + 1", do: []'), 'formula-type', 'expected true or false'],
  [rule(`when: feed, if: 'pet.id == ''§kat''', do: []`), 'missing-reference', 'did you mean `cat`?'],
  [
    rule('when: feed, do: [repeat: { times: 2, do: [call: { §pett: cat }] }]'),
    'unknown-field',
    'did you mean `pet`?',
  ],
  [pet('appetite: >\n  day +\n  §params.bonsu'), 'formula-name', 'did you mean `params.bonus`?'],
  [pet('params: { per-day: 2 }\nappetite: §params.per-day'), 'formula-syntax', '`per_day`'],
  [pet('appetite: day + §* 2'), 'formula-syntax', ''],
  [pet('art: §art/cat.svg'), 'missing-asset', 'did you mean `base:art/cat.svg`?'],
  [pet('art: §../base/art/cat.svg'), 'unsafe-path', 'leads out of the pack'],
])('%j gives one %s', (marked, code, words) => {
  const lines = marked.slice(0, marked.indexOf('§')).split('\n');
  const loaded = loadWithBase(marked.replace('§', ''));
  expect(placesOf(loaded)).toEqual([`${code} mod/mod.yaml:${lines.length}:${lines.at(-1).length + 1}`]);
  const [{ message, hint }] = loaded.diagnostics;
  expect(`${message} ${hint}`).toContain(words);
});

test('all faults come in one pass, and a broken file hides only its own names', () => {
  const { diagnostics } = withFiles({
    'a.yaml': 'colors:\n  green: { name: [ }',
    'b.yaml':
      'pets:\n  a: { extends: cat, color: green, price: x, prise: 1 }\n  b: { extends: cat, color: pink }',
    'c.yaml': 'patches: [{ kind: pets, id: nobody, disable: true }]',
  });
  expect(diagnostics.map(({ code, path }) => `${path} ${code}`)).toEqual([
    'a.yaml yaml-syntax',
    'b.yaml wrong-type',
    'b.yaml unknown-field',
    'b.yaml missing-reference',
    'c.yaml missing-reference',
  ]);
  expect(diagnostics[1].about).toEqual({ kind: 'pets', id: 'mod:a', path: ['price'] });
});

test("a mode's own checks run in the same pass, once for all that inherit a mistake", () => {
  const pens =
    'pens:\n  a: { name: A, color: red, pets: {} }\n  b: { extends: a }\n  c: { extends: a, pets: { kat: 1 } }';
  expect(placesOf(withFiles({ 'a.yaml': pens }))).toEqual([
    'empty-pen mod/a.yaml:2:29',
    'missing-reference mod/a.yaml:4:28',
  ]);
});

test('a diagnostic is printed with its line and a caret, and cannot drive the terminal', () => {
  const [diagnostic] = loadWithBase(pet('prise: "\\e[2J" # \u001b[2J')).diagnostics;
  expect(formatDiagnostic(diagnostic).split('\n')).toEqual([
    'mod/mod.yaml:4:5: error: unknown field `prise` [unknown-field]',
    '  4 |     prise: "\\e[2J" #  [2J',
    '    |     ^',
    '  hint: did you mean `price`?',
  ]);
});

describe('art', () => {
  test('in the wrong letter case is named as such', () => {
    expect(
      withFiles({ 'a.yaml': pet('art: art/Owl.svg'), 'art/owl.svg': '<svg/>' }).diagnostics,
    ).toMatchObject([
      { code: 'asset-case', message: '`art/Owl.svg` differs in letter case from the file `art/owl.svg`' },
    ]);
  });

  test('is found however its accents are encoded', () => {
    const loaded = withFiles({ 'a.yaml': pet('art: art\\é.svg'), 'art/e\u0301.svg': '<svg/>' });
    expect(loaded.asset(loaded.content.modes.zoo.pets['mod:a'].art)).toBeDefined();
  });

  test.each([
    '<script>alert(1)</script>',
    '<g onload="x()"/>',
    '<a href="javascript:x()"/>',
    '<foreignObject/>',
  ])('may not hold %s', (inside) => {
    expect(withFiles({ 'art/x.svg': `<svg>\n${inside}</svg>` }).diagnostics).toMatchObject([
      { code: 'unsafe-svg', line: 2 },
    ]);
  });
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
const stairs = (count) => Array.from({ length: count }, (_, depth) => `${' '.repeat(depth)}a:`).join('\n');
const heirs = Array.from({ length: 1000 }, (_, n) => `  p${n}: { extends: p }\n`);
const chain = Array.from({ length: 500 }, (_, n) => `  c${n + 1}: { extends: c${n} }`);

test.each([
  ['aliases', { 'a.yaml': ['a0: &a0 ha', ...laughs].join('\n') }],
  ['nest', { 'a.yaml': `a: ${'['.repeat(500_000)}` }],
  ['nest', { 'a.yaml': `a: ${'{a: '.repeat(200_000)}` }],
  ['nest', { 'a.yaml': stairs(100) }],
  [
    'inherited',
    { 'a.yaml': `pets:\n  p: { extends: dog, tags: [${'a,'.repeat(5000)}] }\n${heirs.join('')}` },
  ],
  [
    'patches',
    {
      'a.yaml': `patches: [&p { kind: pets, id: dog, add: { price: 0 } }${', *p'.repeat(PACK_LIMITS.operations)}]`,
    },
  ],
  [
    'changes',
    {
      'a.yaml': `pets:\n  p: { extends: dog }\n${heirs.join('')}patches: [&p { kind: pets, id: p, add: { price: 0 } }${', *p'.repeat(200)}]`,
    },
  ],
  ['ancestors', { 'a.yaml': ['colors:', '  c0: { name: C }', ...chain].join('\n') }],
  ['a YAML file', { 'a.yaml': new Uint8Array(PACK_LIMITS.yamlFileBytes + 1) }],
  ['unzipped', { 'art/a.png': new Uint8Array(PACK_LIMITS.packBytes + 1) }],
  [
    'files',
    Object.fromEntries(
      Array.from({ length: PACK_LIMITS.files }, (_, n) => [`art/${n}.png`, new Uint8Array()]),
    ),
  ],
])('past the limit on %s, a pack is refused', (word, files) => {
  expect(withFiles(files).diagnostics).toMatchObject([
    { code: 'limit', message: expect.stringContaining(word) },
  ]);
});
