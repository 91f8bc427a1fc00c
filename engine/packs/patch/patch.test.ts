import { describe, expect, test } from 'vitest';
import { loadWithBase, mod, placesOf } from '../test-models.ts';
import { memoryPack } from '../testing.ts';

const patches = (...lines) => `patches:\n${lines.map((line) => `  - { ${line} }\n`).join('')}`;
const onCat = (operations) => `kind: pets, id: cat, ${operations}`;

function zoo(...mods) {
  const loaded = loadWithBase(...mods);
  expect(loaded.diagnostics).toEqual([]);
  return loaded.content.modes.zoo;
}
const each = ({ pets }, read) => Object.values(pets).map(read);
const bites = (...mods) => each(zoo(...mods), (pet) => pet.stats.bite);

describe('operations', () => {
  test.each([
    [
      'set: { name: Tom, stats.bite: 3, color: blue }',
      { name: 'Tom', stats: { bite: 3, speed: 2 }, color: 'base:blue' },
    ],
    ['add: { stats.bite: -1, price: 2 }', { stats: { bite: 9 }, price: 6 }],
    [
      'multiply: { stats: { bite: 1.1 }, params.bonus: 1e400 }',
      { stats: { bite: 11 }, params: { bonus: '7e400' } },
    ],
    [
      'add: { rules.hungry.do.0.grow: 1 }',
      { rules: { hungry: { do: [{ grow: '(food * params.bonus) + 1' }] } } },
    ],
    ['multiply: { price: 1.2 }', { price: 5 }],
    ['add: { stats.bite: 2 }, multiply: { stats.bite: 3 }', { stats: { bite: 36 } }],
    ['multiply: { stats.bite: 3 }, add: { stats.bite: 2 }', { stats: { bite: 32 } }],
    [
      'append: { tags: sly, friends: [dog, lion] }',
      { tags: ['furry', 'sly'], friends: ['base:dog', 'base:lion'] },
    ],
    ['append: { tags: [a, b] }, set: { tags.0: z }, remove: { tags: a }', { tags: ['z', 'b'] }],
    ['append: { tags: a }, unset: tags.0', { tags: ['a'] }],
    [
      'set: { rules.hungry.do.0.grow: 1 }, append: { rules.hungry.do: { grow: 2 } }',
      { rules: { hungry: { do: [{ grow: 1 }, { grow: 2 }] } } },
    ],
    ['set: { appetite: day + 1 }, multiply: { appetite: 2 }', { appetite: '(day + 1) * 2' }],
  ])('%s', (operations, expected) => {
    expect(zoo(patches(onCat(operations))).pets['base:cat']).toMatchObject(expected);
  });

  test('`unset` and `set: null` delete, and a default comes back', () => {
    const lion = zoo(patches('kind: pets, id: lion, unset: [size, rules.hungry], set: { color: null }')).pets[
      'base:lion'
    ];
    expect([lion.size, lion.rules, lion.color]).toEqual(['small', {}, undefined]);
  });

  test('ids in paths and in lists are understood bare or full', () => {
    const { pens, pets } = zoo(
      patches(
        'kind: pens, id: yard, add: { pets.base:cat: 1 }, set: { pets.lion: 2 }, remove: { pets: dog }, append: { pets: { kitten: 1 } }',
        'kind: pets, id: dog, remove: { friends: base:cat }',
      ),
    );
    expect(pens['base:yard'].pets).toEqual({ 'base:cat': 3, 'base:lion': 2, 'base:kitten': 1 });
    expect(pets['base:dog'].friends).toEqual(['base:lion']);
  });

  test('`disable` takes content out of maps, lists, optional fields and effects, but not its descendants', () => {
    const caller =
      'pets: { a: { extends: dog, rules: { r: { when: feed, do: [call: { pet: cat }, grow: 1] } } } }\n';
    const { pets, pens } = zoo(caller + patches(onCat('disable: true')));
    expect(Object.keys(pets)).toEqual(['base:kitten', 'base:lion', 'base:dog', 'mod:a']);
    expect(pens['base:yard']).toEqual({
      id: 'base:yard',
      name: 'Yard',
      color: 'base:red',
      pets: { 'base:dog': 1 },
    });
    expect(pets['mod:a']).toMatchObject({ friends: ['base:lion'], rules: { r: { do: [{ grow: 1 }] } } });
  });
});

describe('selection', () => {
  test('by id reaches the descendants that inherit the field, in any pack', () => {
    const later = mod('pets: { cub: { extends: kitten } }', 'later');
    expect(bites(patches(onCat('multiply: { stats.bite: 2 }')), later)).toEqual([20, 20, 50, 20, 20]);
    const speeds = zoo(patches('kind: pets, id: mammal, add: { stats.speed: 1 }'));
    expect(each(speeds, (pet) => pet.stats.speed)).toEqual([3, 3, 3, 3]);
  });

  test('a descendant keeps its own part of a map that is replaced, and what a patch gave it', () => {
    expect(zoo(patches(onCat('set: { stats: { bite: 1, speed: 9 } }'))).pets['base:lion'].stats).toEqual({
      bite: 50,
      speed: 9,
    });
    expect(
      bites(patches('kind: pets, id: kitten, set: { stats.bite: 1 }', onCat('set: { stats.bite: 7 }'))),
    ).toEqual([7, 1, 50, 20]);
  });

  test.each([
    ['color: red', [20, 20, 100, 20]],
    ['color: base:red, size: small', [20, 20, 50, 20]],
    ['tags: furry', [20, 20, 100, 40]],
    ['name: [Cat, Dog]', [20, 10, 50, 40]],
    ['friends: lion', [10, 10, 50, 40]],
    ['stats: { bite: 50 }', [10, 10, 100, 20]],
    ['', [20, 20, 100, 40]],
  ])('where { %s } changes each match once', (where, expected) => {
    expect(bites(patches(`kind: pets, where: { ${where} }, multiply: { stats.bite: 2 }`))).toEqual(expected);
  });

  test('values shared through an alias are changed once each', () => {
    const shared =
      'pets: { a: { name: A, tags: [x], stats: &s { bite: 1 } }, b: { name: B, tags: [x], stats: *s } }\n';
    expect(
      bites(shared + patches('kind: pets, where: { tags: x }, add: { stats.bite: 1 }')).slice(4),
    ).toEqual([2, 2]);
  });

  test('`where` passes over what lacks the field, and over packs that it does not see', () => {
    const other = mod('pets: { cub: { extends: cat } }', 'other');
    const found = zoo(other, patches('kind: animals, where: {}, add: { params.bonus: 1 }'));
    expect(each(found, (pet) => pet.params?.bonus)).toEqual([8, 8, 8, undefined, 7]);
  });

  test('a patch for an optional pack applies only when it is there', () => {
    const fan = mod(patches('kind: pets, id: extra:a, set: { price: 1 }'), 'fan', 'optional: { extra: "*" }');
    expect(zoo(fan).pets['extra:a']).toBeUndefined();
    expect(zoo(fan, mod('pets: { a: { extends: cat } }', 'extra')).pets['extra:a'].price).toBe(1);
    expect(placesOf(loadWithBase(fan, mod('', 'extra')))).toEqual(['missing-reference fan/mod.yaml:2:23']);
  });
});

describe('two packs that set one path', () => {
  const setter = (id, what, requires = ['base']) =>
    memoryPack({ 'p.yaml': patches(onCat(`set: { ${what} }`)) }, { id, requires });

  test('get one warning naming both, and the later wins', () => {
    const { diagnostics, content, ok } = loadWithBase(setter('one', 'price: 1'), setter('two', 'price: 2'));
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'patch-conflict', file: 'two/p.yaml' }]);
    expect(diagnostics[0].message).toContain('`one` and `two`');
    expect([ok, content.modes.zoo.pets['base:cat'].price]).toEqual([true, 2]);
  });

  test('also when one sets the map that holds it', () => {
    const loaded = loadWithBase(setter('one', 'stats.bite: 1'), setter('two', 'stats: { bite: 2 }'));
    expect(loaded.diagnostics).toMatchObject([{ code: 'patch-conflict' }]);
  });

  test('get none if they agree, or one requires the other', () => {
    zoo(setter('one', 'color: blue'), setter('two', 'color: base:blue'));
    zoo(setter('one', 'price: 1'), setter('two', 'price: 2', ['one']));
  });
});

describe('a patch with `if_patched`', () => {
  const waiting = mod(patches(onCat('if_patched: params.luck, set: { params.luck: 10 }')), 'old');
  const lucks = (...lines) =>
    each(
      zoo(waiting, memoryPack({ 'mod.yaml': patches(...lines) }, { requires: ['base', 'old'] })),
      (pet) => pet.params?.luck,
    );
  const none = undefined;

  test('does nothing while no patch reaches its path', () => {
    expect(lucks(onCat('add: { params.bonus: 1 }'))).toEqual([none, none, none, none]);
  });

  test('applies once, before the first that does', () => {
    const doubling = onCat('multiply: { params.luck: 2 }');
    expect(lucks(doubling, doubling, 'kind: pets, id: lion, add: { params.luck: 1 }')).toEqual([
      40,
      40,
      41,
      none,
    ]);
  });

  test('applies to an heir alone if only that is patched', () => {
    expect(lucks('kind: pets, id: kitten, add: { params.luck: 1 }')).toEqual([none, 11, none, none]);
  });
});

test.each([
  [onCat('set: { prise: 1 }'), 'error unknown-field', 'prise', 'did you mean `price`?'],
  [onCat('set: { price: cheap }'), 'error wrong-type', 'cheap'],
  [onCat('set: { color: green }'), 'error missing-reference', 'green'],
  [onCat('set: { tags.3: x }'), 'error patch-path', 'tags.3'],
  [onCat('set: { rules.hungry.if: fod > 1 }'), 'error formula-name', 'fod', 'did you mean `food`?'],
  [onCat('multiply: { stats.bite: -1 }, set: { name: Tom }'), 'error out-of-range', 'stats.bite'],
  [onCat('set: { rules.hungri.if: food > 1 }'), 'error patch-path', 'rules.hungri', 'did you mean `hungry`?'],
  [
    onCat('set: { stats: { speed: 3 } }'),
    'error missing-field',
    'stats',
    expect.stringContaining('dotted path'),
  ],
  [onCat('append: { params: bonus }'), 'error patch-type', 'params', 'write `params: { name: value }`'],
  [
    'kind: pets, where: { id: cat }, disable: true',
    'error unknown-field',
    'id:',
    expect.stringContaining('in place of'),
  ],
  [onCat('add: { price: 0.5 }'), 'error wrong-type', 'price'],
  [onCat('multiply: { name: 2 }'), 'error patch-type', 'name'],
  [onCat('multiply: { fame: 2 }'), 'error patch-path', 'fame'],
  [onCat('multiply: { price: twice }'), 'error wrong-type', 'twice'],
  [onCat('append: { price: 1 }'), 'error patch-type', 'price'],
  [onCat('unset: name'), 'error missing-field', 'name'],
  [onCat('unset: params.bonus'), 'error formula-name', 'params.bonus'],
  [onCat('unset: fame'), 'warning patch-path', 'fame'],
  [onCat('remove: { tags: fury }'), 'warning patch-path', 'tags', 'did you mean `furry`?'],
  [onCat('sett: { price: 1 }'), 'error unknown-field', 'sett', 'did you mean `set`?'],
  [onCat('where: {}, disable: true'), 'error invalid-patch', '{ kind'],
  ['kind: pets, id: cat', 'error invalid-patch', '{ kind'],
  ['kind: pet, id: cat, disable: true', 'error unknown-kind', 'pet,', 'did you mean `pets`?'],
  [
    'kind: pets, id: base:kat, disable: true',
    'error missing-reference',
    'base:kat',
    'did you mean `base:cat`?',
  ],
  ['kind: pets, id: mammal, disable: true', 'error invalid-patch', 'disable'],
  ['kind: colors, id: red, disable: true', 'error disabled-reference', 'disable'],
  ['kind: pets, where: {}, disable: true', 'error empty-pen', 'disable'],
  [
    'kind: pets, where: { colour: red }, disable: true',
    'error unknown-field',
    'colour',
    'did you mean `color`?',
  ],
  ['kind: pets, where: { color: rad }, disable: true', 'warning no-match', 'where', 'did you mean `red`?'],
  ['kind: pets, where: {}, add: { stats.bite: -99 }', 'error out-of-range', 'stats.bite'],
])('{ %s } gives one %s, at the patch', (patch, expected, at, hint) => {
  const { diagnostics, packs } = loadWithBase(patches(patch));
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual([expected]);
  const [{ file, excerpt, column }] = diagnostics;
  expect([file, excerpt.slice(column - 1, column - 1 + at.length)]).toEqual(['mod/mod.yaml', at]);
  if (hint) expect(diagnostics[0].hint).toEqual(hint);
  expect(packs[0].loaded).toBe(true);
});

test('of several patches to one value, the one that broke it is blamed', () => {
  const adding = (id, amount) => mod(patches(onCat(`add: { stats.bite: ${amount} }`)), id);
  const loaded = loadWithBase(adding('one', 1), adding('two', -50), adding('three', 1));
  expect(loaded.diagnostics.map(({ file }) => file)).toEqual(['two/mod.yaml']);
  expect(loaded.content.modes.zoo.pets['base:cat'].stats.bite).toBe(12);
});
