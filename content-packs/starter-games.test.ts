import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../e2e/support/folders.ts';
import { rollforge } from '../server/cli/testing.ts';

const json = async (...args) => JSON.parse((await rollforge([...args, '--json'])).stdout);

test.each([
  ['siege', '2'],
  ['table', '8'],
])('`new --template %s` makes a game of its own, which a bot can win', async (template, runs) => {
  const folder = join(folderWith(), 'moon-fair');
  await json('new', folder, '--template', template);
  const report = await json(
    'simulate',
    'moon-fair',
    '--pack',
    folder,
    '--seed',
    '1',
    '--runs',
    runs,
    '--jobs',
    '1',
  );
  expect(report.runs.map(({ won }) => won)).toContain(true);
});
