import { describe, expect, test, vi } from 'vitest';
import { compileValidators } from './compile-validators.ts';
import { findId } from './content.ts';
import { loadPacks, PackCache } from './load.ts';
import { BASE_YAML, base, loadWithBase, MODELS, mod, placesOf } from './test-models.ts';
import { load, memoryPack } from './testing.ts';

const pets = (...mods) => {
  const loaded = loadWithBase(...mods);
  expect(loaded.diagnostics).toEqual([]);
  return loaded.content.modes.zoo.pets;
};
const order = (loaded) => loaded.content.packs.map(({ id }) => id);
const bare = (id, options = {}, files = {}) => memoryPack(files, { id, ...options });

describe('definitions', () => {
  test('are inherited, linked and given their defaults', () => {
    expect(pets()['base:lion']).toEqual({
      id: 'base:lion',
      name: 'Lion',
      color: 'base:red',
      size: 'large',
      price: 4,
      stats: { speed: 2, bite: 50 },
      tags: ['furry'],
      art: 'base:art/cat.svg',
      params: { bonus: 7 },
      rules: { hungry: { when: 'feed', if: "pet.id == 'base:cat'", do: [{ grow: 'food * params.bonus' }] } },
    });
    expect(Object.keys(pets())).toEqual(['base:cat', 'base:kitten', 'base:lion', 'base:dog']);
  });

  test('lists replace, and null drops an inherited key', () => {
    const found = pets('pets: { a: { extends: cat, tags: [bald], color: null, rules: { hungry: null } } }')[
      'mod:a'
    ];
    expect(found).toMatchObject({ tags: ['bald'], rules: {} });
    expect(found.color).toBeUndefined();
    expect(found.rules).toEqual({});
  });

  test('ids that are keys merge however they are spelt', () => {
    const { content } = loadWithBase(
      'pens: { cage: { extends: yard, pets: { base:cat: 5, dog: null, lion: 1 } } }',
    );
    expect(content.modes.zoo.pens['mod:cage'].pets).toEqual({ 'base:cat': 5, 'base:lion': 1 });
  });

  test('an inherited name keeps the meaning that it had where it was written', () => {
    const found = pets(
      'colors: { red: { name: Mine } }\npets: { a: { extends: cat }, b: { extends: cat, color: red } }',
    );
    expect([found['mod:a'].color, found['mod:b'].color]).toEqual(['base:red', 'mod:red']);
  });

  test('effects are linked and filled in at any depth', () => {
    const found = pets(`
      pets:
        a:
          extends: dog
          rules: { r: { when: sleep, do: [purr, repeat: { times: 2d6, do: [call: { pet: cat }] }] } }`);
    expect(found['mod:a'].rules.r.do).toEqual([
      'purr',
      { repeat: { times: '2d6', do: [{ call: { pet: 'base:cat', count: 1 } }] } },
    ]);
  });

  test('each side of a union is linked, and big numbers and numeric names keep their text', () => {
    const found = pets('pets: { a: { extends: dog, home: yard, fame: 1.5e400, name: 1.10 } }')['mod:a'];
    expect(found).toMatchObject({ home: 'base:yard', fame: '1.5e400', name: '1.10' });
  });

  test("a template may leave fields and params to its children, and a mod may use its dependency's art", () => {
    const found = pets(`
      pets:
        t: { abstract: true, appetite: day * params.greed }
        a: { extends: t, name: A, stats: { bite: 1 }, params: { greed: 2 }, art: "base:art/cat.svg" }`);
    expect(found['mod:a'].art).toBe('base:art/cat.svg');
  });

  test('`__proto__` and `constructor` are only keys', () => {
    const found = pets(
      'pets: { constructor: { extends: dog, params: { __proto__: 3 }, appetite: params.__proto__ } }',
    );
    expect(Object.entries(found['mod:constructor'].params)).toEqual([['__proto__', 3]]);
    const attempts = loadWithBase(`
      __proto__: { polluted: { name: X } }
      pets: { a: { extends: dog, __proto__: { polluted: 1 } } }
      patches: [{ kind: pets, id: cat, set: { __proto__.polluted: 1, constructor.prototype.polluted: 1 } }]`);
    expect(attempts.diagnostics.map(({ code }) => code)).toEqual([
      'unknown-kind',
      ...Array(3).fill('unknown-field'),
    ]);
    expect({}.polluted).toBeUndefined();
  });
});

describe('modes', () => {
  const racing = bare(
    'racing',
    {},
    { 'r.yaml': 'tracks: { oval: { name: Oval } }\nbosses: { bear: { name: Fast } }' },
  );
  const both = (yaml) =>
    loadWithBase(racing, bare('mod', { requires: ['base', 'racing'] }, { 'm.yaml': yaml }));

  test('are implied by the dependencies, declared, or inherited', () => {
    expect(loadWithBase('bosses: { b: { name: B } }').definition('bosses', 'mod:b').mode).toBe('zoo');
    const { content } = both('bosses: { a: { mode: race, name: A, laps: 2 }, b: { extends: base:bear } }');
    expect(Object.keys(content.modes.race.bosses)).toEqual(['racing:bear', 'mod:a']);
    expect(Object.keys(content.modes.zoo.bosses)).toEqual(['base:bear', 'mod:b']);
  });

  test.each([
    ['bosses: { a: { name: A } }', 'missing-mode'],
    ['bosses: { a: { mode: rase, name: A } }', 'invalid-mode'],
    ['bosses: { a: { mode: race, extends: base:bear } }', 'invalid-mode'],
    ['bosses: { a: { mode: race, name: A, roar: 1 } }', 'unknown-field'],
    ['bosses: { a: { extends: bear } }', 'ambiguous-reference'],
  ])('%s gives %s', (yaml, code) => {
    expect(both(yaml).diagnostics.map((found) => found.code)).toEqual([code]);
  });
});

describe('packs', () => {
  test('load after their dependencies, and otherwise in the order given', () => {
    const packs = [
      bare('c', { requires: ['b'] }),
      bare('z'),
      bare('b', { manifest: 'optional: { a: "*", x: "*" }' }),
      bare('a'),
    ];
    expect(order(load(MODELS, ...packs))).toEqual(['a', 'b', 'c', 'z']);
  });

  test('may name each other as optional', () => {
    const loaded = load(
      MODELS,
      bare('a', { manifest: 'optional: { b: "*" }' }),
      bare('b', { manifest: 'optional: { a: "*" }' }),
    );
    expect([loaded.ok, order(loaded)]).toEqual([true, ['b', 'a']]);
  });

  test('read their files by code point, and skip hidden ones, art and locale', () => {
    const paths = ['😀.yaml', 'ｚ.yml', 'b/a.yaml', 'b.YAML', 'Z.yaml'];
    const files = Object.fromEntries(
      paths.map((path, index) => [path, `tracks: { t${index}: { name: T } }`]),
    );
    const junk = { '.git/x.yaml': '[', 'a/._b.yaml': '[', 'art/x.yaml': '[', 'notes.txt': '[' };
    const { content } = load(MODELS, bare('p', {}, { ...files, ...junk }));
    expect(Object.keys(content.modes.race.tracks)).toEqual(['p:t4', 'p:t3', 'p:t2', 'p:t1', 'p:t0']);
  });

  test('see what they require through others, and nothing else', () => {
    const user = (requires) => bare('user', { requires }, { 'u.yaml': 'pets: { a: { extends: base:cat } }' });
    expect(loadWithBase(mod(''), user(['mod'])).ok).toBe(true);
    expect(loadWithBase(user([])).diagnostics).toMatchObject([
      { code: 'missing-reference', hint: 'add `base` to `requires` in pack.yaml' },
    ]);
  });

  test.each([
    [
      'missing-dependency',
      [bare('a', { requires: ['gone'] }, { 'a.yaml': 'bosses: { b: { extends: x } }' })],
    ],
    ['dependency-version', [bare('a', { manifest: 'optional: { base: ^2.0.0 }' })]],
    ['pack-conflict', [bare('a', { manifest: 'conflicts: { base: "<2" }' })]],
    [
      'pack-conflict',
      [bare('a', { manifest: 'conflicts: { b: "*" }' }), bare('b', { manifest: 'conflicts: { a: "*" }' })],
    ],
    ['dependency-cycle', [bare('a', { requires: ['b'] }), bare('b', { requires: ['a'] })]],
    ['duplicate-pack', [bare('base')]],
    ['newer-format', [bare('a', {}, { 'pack.yaml': 'format: 2\nid: a\nwings: 2', 'a.yaml': 'planes: {}' })]],
    ['invalid-id', [bare('My_Mod')]],
    ['invalid-version', [bare('a', {}, { 'pack.yaml': 'format: 1\nid: a\nname: A\nversion: soon' })]],
    ['invalid-version', [bare('a', { manifest: 'optional: { base: }' })]],
    [
      'unknown-field',
      [
        bare(
          'a',
          {},
          {
            'pack.yaml': 'format: 1\nid: a\nname: A\nversion: 1\nrequire: { base: ^1 }',
            'a.yaml': 'pets: { a: { extends: cat } }',
          },
        ),
      ],
    ],
    ['missing-manifest', [{ label: 'a', files: new Map() }]],
  ])('%s is one error, and the rest still load', (code, packs) => {
    const loaded = loadWithBase(...packs, mod('', 'fine'));
    expect(loaded.diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ code }]);
    expect(order(loaded)).toEqual(expect.arrayContaining(['base', 'fine']));
  });

  test('a conflict with another version is none', () => {
    expect(loadWithBase(bare('a', { manifest: 'conflicts: { base: "<1" }' })).ok).toBe(true);
  });

  test('a broken one takes out its patches and its dependents, but stays open to inspection', () => {
    const broken = mod(
      'pets: { a: { extends: cat, prise: 1 } }\npatches: [{ kind: pets, id: cat, set: { price: 9 } }]',
    );
    const loaded = loadWithBase(
      broken,
      bare('needs', { requires: ['mod'] }),
      bare('likes', { manifest: 'optional: { mod: "*" }' }),
    );
    expect(order(loaded)).toEqual(['base', 'likes']);
    expect(loaded.content.modes.zoo.pets['base:cat'].price).toBe(4);
    expect(loaded.packs.map(({ reason }) => reason)).toEqual([
      undefined,
      'Unknown field `prise`.',
      '`needs` is not loaded, because it requires `mod`, which is not.',
      undefined,
    ]);
    expect(loaded.definition('pets', 'mod:a').value()).toMatchObject({
      name: 'Cat',
      color: 'base:red',
      prise: 1,
    });
  });

  test("a lint's error falls on the mod that caused it, not on the game", () => {
    const crowd = mod('bosses: { a: { name: A }, b: { name: B }, c: { name: C } }', 'crowd');
    const loaded = loadWithBase(mod('', 'before'), crowd, mod('', 'after'));
    expect(placesOf(loaded)).toEqual(['too-many-bosses crowd/pack.yaml:1:1']);
    expect(order(loaded)).toEqual(['base', 'before', 'after']);
  });

  test('renamed ids are still found by mods and saves', () => {
    const renamer = mod(
      'pets: { wolf: { extends: dog } }',
      'mod',
      'renamed: { pets: { pup: hound, hound: wolf } }',
    );
    const user = bare(
      'user',
      { requires: ['mod'] },
      { 'u.yaml': 'pets: { a: { extends: mod:pup, friends: [hound] } }' },
    );
    const { content } = loadWithBase(renamer, user);
    expect(content.modes.zoo.pets['user:a'].friends).toEqual(['mod:wolf']);
    expect(findId(content, 'pets', 'mod:pup')).toBe('mod:wolf');
    expect(placesOf(loadWithBase(mod('', 'mod', 'renamed: { pets: { a: b } }')))).toEqual([
      'invalid-rename mod/pack.yaml:6:20',
    ]);
  });

  test('have a digest that follows their data, not their layout', () => {
    const digest = (yaml) => loadWithBase(yaml).content.packs[1].digest;
    expect(digest('colors: { a: { name: A } }')).toBe(
      digest('# Colours\r\ncolors:\r\n  a:\r\n    name: "A"\r\n'),
    );
    expect(digest('colors: { a: { name: A } }')).not.toBe(digest('colors: { a: { name: B } }'));
  });
});

describe('tools can ask', () => {
  const yaml = `
    pets:
      tiger: { extends: "base:lion", friends: [dog], rules: { hungry: { if: "pet.id != 'dog'" } } }
    patches:
      - { kind: pets, id: cat, multiply: { stats.speed: 2 } }
      - { kind: pens, where: { star: cat }, set: { pets.dog: 3 } }`;

  test('for the history and origin of a value', () => {
    const tiger = loadWithBase(yaml).definition('pets', 'mod:tiger');
    expect(
      tiger.history().map(({ op, pack, line, path }) => [op, pack, line, path].join(' ').trim()),
    ).toEqual([
      'inherit base 5',
      'inherit base 9',
      'inherit base 23',
      'define mod 2',
      'multiply mod 4 stats.speed',
    ]);
    expect(tiger.originOf(['stats', 'bite'])).toMatchObject({ file: 'base/base.yaml', line: 23 });
    expect(tiger.originOf(['stats', 'speed'])).toMatchObject({ pack: 'mod', line: 4 });
    expect(tiger.originOf(['price'])).toBeUndefined();
    expect(tiger.value().rules.hungry.if).toBe("pet.id != 'dog'");
  });

  test('for every mention of an id, to the character', () => {
    const source = mod(yaml);
    const text = new TextDecoder().decode(source.files.get('mod.yaml'));
    const found = loadWithBase(source)
      .references()
      .filter(({ place }) => place.pack === 'mod');
    found.sort((a, b) => a.place.start - b.place.start);
    expect(found.map(({ place, id, from }) => [text.slice(place.start, place.end), id, from?.id])).toEqual([
      ['base:lion', 'base:lion', 'mod:tiger'],
      ['dog', 'base:dog', 'mod:tiger'],
      ['dog', 'base:dog', 'mod:tiger'],
      ['cat', 'base:cat', undefined],
      ['cat', 'base:cat', undefined],
      ['dog', 'base:dog', undefined],
    ]);
  });

  test('for an asset', () => {
    expect(loadWithBase().asset('base:art/cat.svg').mediaType).toBe('image/svg+xml');
    expect(loadWithBase().asset('base:base.yaml')).toBeUndefined();
  });
});

test('a cache reuses what did not change, and never changes the outcome', () => {
  const options = { models: MODELS, validators: compileValidators(MODELS) };
  const cache = new PackCache();
  const user = mod('pets: { a: { extends: lion, friends: [dog] } }\nbosses: { b: { name: B } }');
  const edited = (from, to) =>
    memoryPack({ 'base.yaml': BASE_YAML.replaceAll(from, to), 'art/cat.svg': '<svg/>' }, { id: 'base' });
  const steps = [
    base,
    edited('bite: 50', 'bite: 51'),
    edited('dog', 'hound'),
    edited('  dog: {', '  dog: { abstract: true,'),
    edited('pets:', 'pets: ['),
    base,
  ];
  const results = steps.map((step) => {
    const [cached, fresh] = [{ cache }, {}].map((extra) => loadPacks([step, user], { ...options, ...extra }));
    expect([cached.content, cached.diagnostics]).toEqual([fresh.content, fresh.diagnostics]);
    return cached.content.modes.zoo;
  });
  expect(results[1].pets['mod:a'].stats.bite).toBe(51);
  expect(results[1].bosses['mod:b']).toBe(results[0].bosses['mod:b']);
});

test('a cache spares an untouched mode its lints, and follows each change to a patch', () => {
  const lint = vi.fn(() => []);
  const models = [MODELS[0], { ...MODELS[1], lints: [lint] }];
  const options = { models, validators: compileValidators(models) };
  const cache = new PackCache();
  const patches = `patches:
    - { kind: pets, id: cat, append: { friends: dog }, multiply: { stats.bite: 2 } }
    - { kind: bosses, id: ace, add: { laps: 1 } }`;
  const steps = [
    [{}, 1],
    [{ 'pets.yaml': 'pets: { a: { extends: cat, price: 2 } }' }, 0],
    [{ 'pets.yaml': 'pets: { dog: { extends: cat } }' }, 0],
    [{ 'patches.yaml': patches.replace('2', '3').replace('1', '5') }, 1],
    [{ 'more.yaml': 'patches: [{ kind: pens, id: yard, set: { pets.dog: 9 } }]' }, 1],
    [{ 'more.yaml': 'patches: [{ kind: pens, id: yard, set: { pets.dog: 2 } }]' }, 0],
    [{ 'more.yaml': 'patches: [{ kind: pets, id: dog, disable: true }]' }, 0],
  ];
  for (const [files, linted] of steps) {
    const always = {
      'pets.yaml': 'pets: { a: { extends: cat } }',
      'race.yaml': 'bosses: { ace: { mode: race, name: Ace, laps: 1 } }',
      'patches.yaml': patches,
    };
    const packs = [base, memoryPack({ ...always, ...files }, { requires: ['base'] })];
    const fresh = loadPacks(packs, options);
    lint.mockClear();
    const cached = loadPacks(packs, { ...options, cache });
    expect([cached.ok, cached.content, cached.diagnostics]).toEqual([true, fresh.content, fresh.diagnostics]);
    expect(lint).toHaveBeenCalledTimes(linted);
  }
});
