import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { dataOf, removeAndPrune, removeAt, renameAt, setAt, swapAt } from './edit.ts';
import { plainText, withPlainText } from './lines.ts';
import { valueAt, withValue } from './path.ts';

const SAMPLE = `# Dice
dice:
  lucky:   # the good one
    name: "Lucky Die"
    weights: [1, 1,  5]
    stats: { damage: 5, health: 9 }
    blurb: >-
      Rolls high.
    rules:
      - when: score   # always
        if: die.value == 6
      - when: roll

  plain:
    name:
`;
const lucky = (...path) => ['dice', 'lucky', ...path];

describe.each([
  ['LF', (text) => text],
  ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['no final line break', (text) => text.replace(/\n$/, '')],
])('with %s', (_name, saved) => {
  test.each([
    ['keeps quotes', (text) => setAt(text, lucky('name'), 'Lady'), '"Lucky Die"', '"Lady"'],
    ['sets a list item', (text) => setAt(text, lucky('weights', 2), 7), ',  5]', ',  7]'],
    ['sets a whole list item by item', (text) => setAt(text, lucky('weights'), [2, 1, 5]), '[1,', '[2,'],
    [
      'quotes inside braces',
      (text) => setAt(text, lucky('stats', 'damage'), 'min(1, 2)'),
      ': 5,',
      ': "min(1, 2)",',
    ],
    ['adds to a flow map', (text) => setAt(text, lucky('stats', 'speed'), 2), '9 }', '9, speed: 2 }'],
    ['keeps a block scalar', (text) => setAt(text, lucky('blurb'), 'Rolls low.'), 'high', 'low'],
    [
      'fills an empty value',
      (text) => setAt(text, ['dice', 'plain', 'name'], 'true'),
      'name:\n',
      'name: "true"\n',
    ],
    ['makes parents', (text) => setAt(text, lucky('a', 'b'), [1]), 'roll\n', 'roll\n    a:\n      b: [1]\n'],
    [
      'adds a block item',
      (text) => setAt(text, lucky('rules', 2), { a: 1, b: 2 }),
      'roll\n',
      'roll\n      - a: 1\n        b: 2\n',
    ],
    [
      'spaces a new entry like the others',
      (text) => setAt(text, ['dice', 'odd'], 1),
      'name:\n',
      'name:\n\n  odd: 1\n',
    ],
    ['removes from a flow list', (text) => removeAt(text, lucky('weights', 2)), ',  5]', ']'],
    ['removes a line', (text) => removeAt(text, lucky('name')), '    name: "Lucky Die"\n', ''],
    ['removes the last entry', (text) => removeAt(text, ['dice', 'plain']), '\n  plain:\n    name:\n', ''],
    ['leaves an empty map', (text) => removeAt(text, ['dice', 'plain', 'name']), '\n    name:\n', ' {}\n'],
    [
      'prunes what is left empty',
      (text) => removeAndPrune(text, lucky('rules', 1, 'when'), 2),
      '      - when: roll\n',
      '',
    ],
    ['renames a key', (text) => renameAt(text, lucky(), 'lady'), 'lucky:', 'lady:'],
    ['swaps flow items', (text) => swapAt(text, lucky('weights'), 1), '1,  5', '5,  1'],
    [
      'swaps block items with their comments',
      (text) => swapAt(text, lucky('rules'), 0),
      /( +- when: score.*\n.*\n)(.*\n)/,
      '$2$1',
    ],
    ['changes nothing for the same value', (text) => setAt(text, [], parse(SAMPLE)), '', ''],
  ])('%s', (_what, edit, before, after) => {
    expect(edit(saved(SAMPLE))).toBe(saved(SAMPLE.replace(before, after)));
  });
});

test('starts a file that holds only comments', () => {
  expect(setAt('# Mine', ['dice', 'a'], { name: 'A' })).toBe('# Mine\ndice:\n  a:\n    name: A\n');
});

test('finds its way in a file of several documents', () => {
  const text = 'dice:\n  a: 1\npatches: [x]\n---\ndice:\n  b: 2\npatches: [y]\n';
  expect(setAt(text, ['dice', 'a'], 5)).toBe(text.replace('1', '5'));
  expect(setAt(text, ['patches', 1], 'z')).toBe(text.replace('y', 'z'));
  expect(setAt(text, ['dice', 'c'], 3)).toBe(text.replace('2', '2\n  c: 3'));
});

test('refuses broken text and a name that is taken', () => {
  expect(() => setAt('a: [1', ['a'], 2)).toThrow(/not valid YAML/);
  expect(() => renameAt('a: 1\nb: 2', ['a'], 'b')).toThrow(/already a "b"/);
});

describe('anchors', () => {
  const text = 'a: &base\n  x: 1\n  y: 2\nb: *base\nc:\n  <<: *base\n';
  test('an edit at the anchor reaches its aliases', () => {
    expect(setAt(text, ['a', 'x'], 5)).toBe(text.replace('x: 1', 'x: 5'));
  });
  test('an edit through an alias or a merge leaves the anchor alone', () => {
    expect(setAt(text, ['b', 'x'], 5)).toBe(text.replace('b: *base', 'b:\n  x: 5\n  y: 2'));
    expect(setAt(text, ['c', 'x'], 5)).toBe(`${text}  x: 5\n`);
  });
  test('aliases outlive their anchor', () => {
    expect(parse(removeAt(text, ['a']), { merge: true })).toEqual({ b: { x: 1, y: 2 }, c: { x: 1, y: 2 } });
  });
});

describe('reads a text as the loader does', () => {
  test.each([
    ['a number past 1e308', 'a: 1e400', { a: '1e400' }],
    [
      'keys that look like other values',
      '007: a\n7: b\n1e3: c\nnull: d',
      { '007': 'a', 7: 'b', '1e3': 'c', null: 'd' },
    ],
    ['an older YAML version', '%YAML 1.1\n---\na: [no, 010]', { a: ['no', 10] }],
    ['two merges', 'a: { <<: { x: 1 }, <<: { y: 2 } }', { a: { x: 1, y: 2 } }],
    ['a much-used anchor', `a: &a 1\nb: [${'*a,'.repeat(200)}]`, { a: 1, b: Array(200).fill(1) }],
    ['an alias inside its own anchor', 'a: &a { b: *a }', undefined],
  ])('%s', (_what, text, data) => {
    expect(dataOf(text)).toEqual(data);
  });
  test('and so edits the definition `007`, and keeps a big number that it must write again', () => {
    expect(setAt('007: { x: 1 }', ['007', 'x'], 2)).toBe('007: { x: 2 }');
    expect(removeAt('a: &a [1e400]\nb: *a', ['a'])).toBe('b: ["1e400"]');
  });
});

describe('any edit of any document', () => {
  const word = fc.oneof(
    fc.string({ maxLength: 6 }),
    fc.constantFrom('a', 'b', 'null', '1', 'a: b', '# c', 'two\nlines', 'end\n', '- x', 'p:q', '---'),
  );
  const key = word.filter((name) => name !== '<<' && name !== '__proto__');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const pathsOf = (value, path = []) => [
    path,
    ...(value && typeof value === 'object' ? Object.keys(value) : []).flatMap((name) =>
      pathsOf(value[name], [...path, Array.isArray(value) ? Number(name) : name]),
    ),
  ];
  const style = fc.record({
    collectionStyle: fc.constantFrom('any', 'flow'),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(30, 0),
  });

  test('gives the expected data and keeps the text around it', () => {
    const edits = fc.property(
      json,
      style,
      fc.boolean(),
      fc.nat(),
      fc.option(json, { nil: undefined }),
      fc.option(key),
      (inner, options, crlf, pick, value, added) => {
        const data = { top: { inner, other: 1 } };
        const lines = `first:   'kept' # 1\n${stringify(data, options).replace(/^\{\s*|\s*\}\s*$/g, (brace) => (options.collectionStyle === 'flow' ? '' : brace))}\nlast:   [ kept ] # 2\n`;
        const text = crlf ? lines.replaceAll('\n', '\r\n') : lines;
        const paths = pathsOf(inner, ['top', 'inner']);
        const target = paths[pick % paths.length];
        const old = valueAt(data, target);
        const path =
          added === null || value === undefined
            ? target
            : [...target, Array.isArray(old) ? old.length : added];

        const edited = value === undefined ? removeAt(text, path) : setAt(text, path, value);
        expect(parse(edited)).toEqual(withValue(parse(text), path, value));
        expect(plainText(edited)).toMatch(/^first: {3}'kept' # 1\n[\s\S]*\nlast: {3}\[ kept \] # 2\n$/);
        if (crlf) expect(edited).not.toMatch(/(?<!\r)\n/);
      },
    );
    fc.assert(edits, { seed: 7, numRuns: 300 });
  });
});

test('typing in the plain text keeps the mark and every line break, even mixed ones', () => {
  expect(withPlainText('\uFEFFa: 1\r\nb: 2\nc: 3\r\n', 'a: 1\nb: 2\nc: 4\nd: 5\n')).toBe(
    '\uFEFFa: 1\r\nb: 2\nc: 4\r\nd: 5\r\n',
  );
});
