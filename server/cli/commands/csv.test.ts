import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { rollforge } from '../testing.ts';

test('a CSV goes out, is edited and comes in, but not while it has a bad cell', async () => {
  const text = 'dice:\n  lucky: { extends: heavy, price: 11 } # mine\n';
  const mod = folderWith({ 'pack.yaml': manifest('mine', 'high-roller'), 'dice.yaml': text });
  const file = join(folderWith(), 'dice.csv');
  await rollforge(['csv', 'dice', '--pack', mod, '--only', 'mine', '--semicolons', '--out', file]);
  const csv = readFileSync(file, 'utf8');
  writeFileSync(file, `${csv.replace(';11;', ';12;')}high-roller:glas\r\n`);

  const refused = await rollforge(['csv', 'dice', file, '--into', mod]);
  expect([refused.status, refused.stdout]).toEqual([
    1,
    expect.stringMatching(/price: 11 -> 12\nbad cell A3 .*`glass`/),
  ]);
  expect(readFileSync(join(mod, 'dice.yaml'), 'utf8')).toBe(text);

  const { stdout } = await rollforge(['csv', 'dice', file, '--into', mod, '--skip-bad', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ written: true, files: [join(mod, 'dice.yaml')] });
  expect([readFileSync(join(mod, 'dice.yaml'), 'utf8'), readdirSync(mod).length]).toEqual([
    text.replace('11', '12'),
    2,
  ]);
});
