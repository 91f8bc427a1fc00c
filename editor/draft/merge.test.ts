import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from './files.ts';
import { favouring, merged, restored } from './merge.ts';

const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const before = filesOf({ 'a.yaml': 'x: 1\ny: 2\nz: 3\n', 'b.yaml': 'b' });
const after = filesOf({ 'a.yaml': 'y: 2\nz: 3\n' });

test('what was deleted comes back, and later edits stay', () => {
  const files = restored(filesOf({ 'a.yaml': 'y: 2\nz: 30\n', 'c.yaml': 'c' }), before, after);
  expect([...files].map(([path, bytes]) => [path, textOf(bytes)]).sort()).toEqual([
    ['a.yaml', 'x: 1\ny: 2\nz: 30\n'],
    ['b.yaml', 'b'],
    ['c.yaml', 'c'],
  ]);
});

test('what is back already stays as it is', () => {
  expect(restored(before, before, after)).toBe(before);
});

test.each([
  ['a new file of the same name', { 'a.yaml': 'y: 2\nz: 3\n', 'b.yaml': 'new' }, /b.yaml has changed/],
  ['a new key of the same name', { 'a.yaml': 'y: 2\nz: 3\nx: 5\n' }, /a.yaml has changed/],
])('%s is not overwritten', (_what, now, message) => {
  expect(() => restored(filesOf(now), before, after)).toThrow(message);
});

const join = (...texts) => {
  const bytes = merged('a.yaml', ...texts.map((text) => Buffer.from(text)));
  return bytes && textOf(bytes);
};
const IMP = 'imp:\n  damage: 1\n  health: 2\nowl:\n  damage: 3\n';

test.each([
  [
    'neighbouring lines',
    IMP.replace('1', '10'),
    IMP.replace('2', '20'),
    IMP.replace('1', '10').replace('2', '20'),
  ],
  [
    'lines around the other',
    IMP.replace('1', '10').replace('3', '30'),
    IMP.replace('2', '20'),
    IMP.replace(/\d/g, '$&0'),
  ],
  [
    'the same change twice',
    `${IMP}bat: {}\n`.replace('1', '10'),
    `${IMP}bat: {}\n`,
    `${IMP}bat: {}\n`.replace('1', '10'),
  ],
  [
    'a new field and a new definition',
    `${IMP}bat:\n  damage: 4\n`,
    `${IMP}  health: 5\n`,
    `${IMP}  health: 5\nbat:\n  damage: 4\n`,
  ],
  ['one line', IMP.replace('1', '10'), IMP.replace('1', '11'), undefined],
  ['a field added to what the other deleted', `${IMP}  speed: 5\n`, IMP.replace(/owl.*/s, ''), undefined],
])('changes to %s', (_what, one, other, both) => {
  expect([join(IMP, one, other), join(IMP, other, one)]).toEqual([both, both]);
});

test('favouring a side settles only the clashes, and loses no other change', () => {
  const edits = fc.dictionary(fc.constantFrom(...'abcdefgh'), fc.integer({ min: 1, max: 3 }));
  const fileOf = (...changes) =>
    Buffer.from(
      [...'abcdefgh'].map((key) => `${key}: ${key}${Object.assign({}, ...changes)[key] ?? 0}\r\n`).join(''),
    );
  const property = fc.property(edits, edits, (mine, theirs) => {
    const versions = { path: 'a.yaml', base: fileOf(), mine: fileOf(mine), theirs: fileOf(theirs) };
    expect(textOf(favouring('mine', versions))).toBe(textOf(fileOf(theirs, mine)));
    expect(textOf(favouring('theirs', versions))).toBe(textOf(fileOf(mine, theirs)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a line is never joined to another item of a list, or to another line', () => {
  const list = 'patches:\n  - id: a\n  - id: b\n';
  expect(join(list, list.replace('  - id: b\n', ''), `${list}    disable: true\n`)).toBeUndefined();
  expect(join('- a\n', '- a\n- b', '- a\n- c\n')).toBeUndefined();
  expect(join(list, `${list}  - id: c\n`, `${list}  - id: d\n`)).toBe(`${list}  - id: c\n  - id: d\n`);
});
