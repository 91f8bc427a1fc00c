import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { PIG } from '../../../e2e/support/pig.ts';
import { rollforge } from '../testing.ts';

const tune = (...args) => rollforge(['tune', 'pig', ...PIG, '--jobs', '1', ...args]);
const game = (target) =>
  `games:\r\n  piglet:\r\n    extends: pig:pig\r\n    target: ${target} # to be tuned\r\n    name: 'Piglet'\r\n`;

const fieldsOf = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) =>
        fieldsOf(inner, Array.isArray(value) ? path : `${path}.${key}`),
      )
    : [`${path}: ${typeof value}`];

test('it finds a planted value, and with --write changes only that number', async () => {
  const [planted, mod] = [64, 120].map((target) =>
    folderWith({ 'pack.yaml': manifest('mod', 'pig'), 'game.yaml': game(target) }),
  );
  const played = ['simulate', 'piglet', ...PIG, '--pack', planted, '--seed', '900000', '--runs', '3000'];
  const { winRate } = JSON.parse((await rollforge([...played, '--jobs', '1', '--json'])).stdout).summary;

  const flags = ['--target', `${winRate}`, '--runs', '200', '--jobs', '2', '--write', '--json'];
  const { stdout } = await rollforge([
    'tune',
    'piglet',
    'game',
    'piglet',
    'target',
    ...PIG,
    '--pack',
    mod,
    ...flags,
  ]);
  const { verdict, proposal, written, points } = JSON.parse(stdout);
  expect(verdict).toBe('confirmed');
  const frozen = readFileSync(
    new URL('../../../engine/runs/fixtures/tuning-1.json', import.meta.url),
    'utf8',
  );
  expect(fieldsOf(JSON.parse(stdout))).toEqual(expect.arrayContaining(fieldsOf(JSON.parse(frozen))));
  expect(proposal.interval[0]).toBeLessThanOrEqual(64);
  expect(proposal.interval[1]).toBeGreaterThanOrEqual(64);
  expect(proposal.interval[1] - proposal.interval[0]).toBeLessThan(25);
  expect(points.every(({ value }) => Number.isInteger(value))).toBe(true);
  expect(written).toEqual([join(mod, 'game.yaml')]);
  expect(readFileSync(written[0], 'utf8')).toBe(game(proposal.value));
});

test('a number with no effect is said to have none, and nothing is written', async () => {
  const mod = folderWith({ 'pack.yaml': manifest('mod', 'pig') });
  const flags = ['--target', '40%', '--from', '7', '--to', '20', '--runs', '10', '--pack', mod, '--write'];
  const { status, stdout } = await tune('omens', 'ruin', 'params.face', ...flags);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /no clear effect on winning\.\nEvery seed ended exactly alike.*\nNothing was written/,
  );
  expect(readdirSync(mod)).toEqual(['pack.yaml']);
});

test.each([
  [['targt', '--target', '40'], 1, 'did you mean `target`'],
  [['turns', '--target', '40', '--to', '2000'], 1, 'cannot be above 1000'],
  [['turns', '--target', '140%'], 2, 'from 1% to 99%'],
])('%j is refused before any run', async (args, status, words) => {
  expect(await tune('games', 'pig', ...args)).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  });
});
