import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtInModes } from '../../engine/modes/index.ts';
import { encodeText } from '../../engine/packs/text.ts';
import { textOf } from '../draft/files.ts';
import { formOf, projectWith } from '../model/testing.ts';
import { workedOut } from './arithmetic.ts';
import { readClipboard, readCsv, writeBlock, writeCsv } from './csv.ts';
import { numberOf, styleOf } from './numbers.ts';
import { placeOf, planOf } from './plan.ts';
import { filtered, sorted, tableOf, usedColumns } from './table.ts';

const OWN = `# Mine
dice:
  lucky: # the good one
    extends: heavy
    price: 11 # was 12

  luckier: { extends: lucky, name: "=SUM(1;2)" }
  third:
    extends: &base glass
    name: '007'
  fourth:
    extends: *base
`;
const mod = (files = {}) => projectWith({ 'a.yaml': OWN, ...files }, ['high-roller']);
const diceOf = (project) => tableOf(project.loaded, 'dice', 'table');
const csvOf = (table, semicolons) => writeCsv(table.rows, usedColumns(table.columns, table.rows), semicolons);
const importing = (project, text, table = diceOf(project)) =>
  planOf(project, table, readCsv(encodeText(text), table));
const fileOf = ({ files }, path) => textOf(files.get(path));
const faultsOf = ({ faults }) => faults.map((fault) => `${placeOf(fault)}: ${fault.message}`);

test('a round trip of every kind changes nothing, with commas or with semicolons', () => {
  const project = projectWith({ 'a.yaml': OWN });
  const tables = builtInModes.flatMap(({ id, kinds }) =>
    Object.keys(kinds).map((kind) => tableOf(project.loaded, kind, id)),
  );
  for (const [index, table] of tables.entries()) {
    const { files, ...rest } = importing(project, csvOf(table, index % 2 === 0), table);
    expect(rest, table.kind).toEqual({ created: [], changes: [], faults: [], remarks: [] });
    expect(files).toBe(project.draft.files.value);
  }
});

test('a row that is copied under a new id makes an equal definition', () => {
  const project = mod();
  const table = diceOf(project);
  const rows = table.rows.filter(({ record }) => record.id === 'high-roller:glass');
  const plan = importing(project, csvOf({ ...table, rows }, true).replace('high-roller:glass;', 'copy;'));
  const { loaded } = project.trial(plan.files);
  expect([plan.created, plan.faults]).toEqual([['mod:copy'], []]);
  expect(loaded.definition('dice', 'mod:copy').value()).toEqual(rows[0].record.value());
});

test.each([['\n'], ['\r\n']])('many cells are written just as the forms write them, with %j', (lineBreak) => {
  const patches =
    '\ufeffpatches:\n  # First\n  - kind: dice\n    id: glass # breaks\n    set: { price: 1 }\n';
  const files = {
    'a.yaml': encodeText(OWN.replaceAll('\n', lineBreak)),
    'patches.yaml': encodeText(patches.replaceAll('\n', lineBreak)),
  };
  const [project, byForms] = [mod(files), mod(files)];
  const ids = [
    'high-roller:glass',
    'high-roller:heavy',
    'high-roller:mirror',
    'mod:lucky',
    'mod:luckier',
    'mod:third',
    'mod:fourth',
  ];
  const plan = importing(
    project,
    ['id,price,name', ...ids.map((id, index) => `${id},${40 + index},1.${index}0`)].join('\n'),
  );
  for (const [index, id] of ids.entries()) {
    formOf(byForms, 'dice', id).set(['price'], 40 + index);
    formOf(byForms, 'dice', id).set(['name'], `1.${index}0`);
  }
  for (const path of ['a.yaml', 'patches.yaml'])
    expect(fileOf(plan, path)).toBe(textOf(byForms.draft.files.value.get(path)));
  expect(plan.changes).toHaveLength(14);
});

test('an heir gets only what it would not inherit, and keeps what its row says', () => {
  const project = mod();
  expect(fileOf(importing(project, 'id,price\nluckier,20\nlucky,20'), 'a.yaml')).toBe(
    OWN.replace('11', '20'),
  );
  const kept = importing(project, 'id,price\nluckier,11\nlucky,20');
  expect(kept.changes).toContainEqual({ id: 'mod:luckier', field: 'price', from: '11', to: '11' });
  expect(parse(fileOf(kept, 'a.yaml')).dice.luckier.price).toBe(11);
});

test('a file as a spreadsheet saves it: a title, semicolons, decimal commas and its own headings', () => {
  const plan = importing(
    mod(),
    '\ufeffDice, second pass\r\n;;\r\nName;ID;Shop weight;params.Extra;extends;My notes\r\nTRUE;Fresh;1,25;1.500;Glass Die;Too good?\r\n;;;;\r\n',
  );
  expect([plan.faults, plan.remarks]).toMatchObject([[], [{ at: 'F3' }]]);
  expect(parse(fileOf(plan, 'dice/fresh.yaml')).dice).toEqual({
    fresh: { extends: 'high-roller:glass', name: 'TRUE', shop_weight: 1.25, params: { Extra: 1500 } },
  });
});

test('each bad cell is named, and the rest goes in', () => {
  const rows = [
    'id,price,pirce,max_upgrade,extends',
    'lucky,cheap,1,2,',
    'glass,-5,,2,',
    'high-roller:glas,1,,,',
    'lucky,1,,,',
    'no id!,1,,,',
    'nameless,1,,,',
    'third,1,5,,,x',
    'heavy,,,,glass',
  ];
  const plan = importing(mod(), rows.join('\n'));
  expect(faultsOf(plan)).toEqual(
    [
      /^C1: .*`price`/,
      /^A8 third: .*more cells/,
      /^B2 lucky price: `cheap` is not a number/,
      /^B3 glass price: .*-5/,
      /^A4 .*`glass`/,
      /^A5 lucky: .*A2/,
      /^A6 .*`no-id`/,
      /^A7 nameless: .*`name`/,
      /^E9 heavy extends: A patch/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(plan.changes.map(({ id, field, to }) => [id, field, to])).toEqual([
    ['mod:lucky', 'max_upgrade', '2'],
    ['high-roller:glass', 'max_upgrade', '2'],
  ]);
});

test('an empty cell takes back what the mod says, null removes, and a map changes entry by entry', () => {
  const plan = importing(
    mod(),
    'id,price,tags,rules.fortune\nlucky,,,\nglass,,null,"{when: score, do: [add_bonus: 1]}"',
  );
  expect(parse(fileOf(plan, 'a.yaml')).dice.lucky).toEqual({ extends: 'heavy' });
  expect(parse(fileOf(plan, 'patches.yaml')).patches).toEqual([
    {
      kind: 'dice',
      id: 'high-roller:glass',
      unset: ['tags'],
      set: { 'rules.fortune.do': [{ add_bonus: 1 }] },
    },
  ]);
  expect(plan.remarks.at(-1).message).toMatch(/^Empty cells that keep/);
});

test('a cell that a patch then changes says so', () => {
  const project = mod({ 'z.yaml': 'patches: [{ kind: dice, where: {}, add: { price: 1 } }]' });
  expect(importing(project, 'id,price\nlucky,20').remarks).toMatchObject([
    { at: 'B2', message: expect.stringMatching(/z.yaml, line 1 adds.*`21`/) },
  ]);
});

test('what a spreadsheet would run is guarded, and comes back as it was', () => {
  const texts = [
    '=1+1',
    '+2 bonus',
    '-x',
    '@a',
    ' =1',
    "'=1",
    "''+",
    "'tis",
    "'-5",
    '-5',
    '-1,5',
    'a\tb',
    'two\nlines',
    '"quoted"',
  ];
  const written = writeBlock([texts], '\t');
  expect(written).toMatch(/^"'=1\+1"\t"'\+2 bonus"\t"'-x"\t"'@a"\t"' =1".*\t-5\t-1,5\t/);
  expect(readClipboard(`${written}\r\n`)).toEqual([texts]);
});

test.each([
  ['name,price\na,1', /`id`/],
  ['id,name\nlucky,"open', /row 2/],
  ['PK\x03\x04', /Save it as CSV/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readCsv(encodeText(text), { columns: [] })).toThrow(cause);
});

describe('a number', () => {
  test.each([
    ['1,5', 1.5],
    ['-0,125', -0.125],
    ['1.234,5', 1234.5],
    ['1,234.5', 1234.5],
    ['1\u202f234', 1234],
    ['1,234,567', 1234567],
    ['7 %', 0.07],
    ['1.125', 1.125],
    ['1E+21', 1e21],
    ['1,5E+400', '1.5e400'],
    ['\u22123', -3],
    ['1.2.3', undefined],
    ['$5', undefined],
    ['-', undefined],
  ])('%s is %s', (text, value) => expect(numberOf(text, { decimal: '.' })).toBe(value));

  test('that can be read in two ways is settled by its neighbours or its cell, or refused', () => {
    expect(() => numberOf('1,500', styleOf(['3'], '.'))).toThrow('Write `1500` or `1,5000`');
    expect([['2.5'], ['2,5']].map((beside) => numberOf('1,500', styleOf(beside, '.')))).toEqual([1500, 1.5]);
    expect(numberOf('1,500', { decimal: '.' }, 1500)).toBe(1500);
    expect(numberOf('0.333333333333333', { decimal: '.' }, 1 / 3)).toBe(1 / 3);
  });
});

test('rows are filtered by words and tests, and sorted with empty cells last', () => {
  const { rows, columns } = diceOf(
    mod({ 'b.yaml': 'dice: { a: { name: A, price: 100 }, b: { name: B, price: 90, params: { x: 1 } } }' }),
  );
  const ids = (some) => some.map(({ record }) => record.id);
  const dear = filtered(rows, columns, 'price >= 90');
  expect(
    ids(
      sorted(
        dear,
        columns.find(({ key }) => key === 'price'),
        false,
      ),
    ),
  ).toEqual(['mod:b', 'mod:a']);
  expect(
    ids(
      sorted(
        dear,
        columns.find(({ key }) => key === 'extends'),
        true,
      ),
    ),
  ).toEqual(['mod:a', 'mod:b']);
  expect(ids(filtered(rows, columns, 'LUCK price=11 extends!=heavy'))).toEqual(['mod:luckier']);
});

test('arithmetic scales a number, rounds a whole one, and leaves text alone', () => {
  const column = (type, schemaType) => ({ type, schema: { type: schemaType } });
  expect([
    workedOut('*=1.1', column('number', 'number'), 10),
    workedOut('/= 2', column('number', 'integer'), 5),
    workedOut('+=1', column('number', 'number'), undefined),
    workedOut('1+=1', column('text', 'string'), 'a'),
  ]).toEqual(['11', '3', undefined, '1+=1']);
});
