import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as rollforge from './index.ts';

test('the guide to plugins lists exactly what the package exports', () => {
  const guide = readFileSync(new URL('../docs/plugins.md', import.meta.url), 'utf8');
  const rows = guide.split('## What `rollforge` exports')[1].match(/^\|.*/gm);
  const listed = rows.join().match(/(?<=`)[\w.]+(?=`)/g);
  const { big, maths, ...plain } = rollforge;
  const members = Object.entries({ big, maths }).flatMap(([name, group]) => [name, ...Object.keys(group)]);
  expect(listed.sort()).toEqual([...Object.keys(plain), ...members].sort());
});
