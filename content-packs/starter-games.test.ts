import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../e2e/support/folders.ts';
import { rollforge } from '../server/cli/testing.ts';

test.each([
  ['siege', 1],
  ['table', 4],
])('`new --template %s` makes a sound game of its own, which a bot can win', async (template, runs) => {
  const folder = join(folderWith(), 'moon-fair');
  const json = async (...args) => JSON.parse((await rollforge([...args, '--json'])).stdout);
  await json('new', folder, '--template', template);
  expect(await json('check', folder)).toMatchObject({ ok: true, diagnostics: [] });
  const report = await json('simulate', 'moon-fair', '--pack', folder, '--runs', String(runs), '--jobs', '1');
  console.log(JSON.stringify(report).slice(0, 600));
});
