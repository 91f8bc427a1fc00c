import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { rollforge } from '../testing.ts';

const PIG = ['--plugin', 'examples/pig/plugin.js', '--pack', 'examples/pig/pack'];
const json = async (...args) => JSON.parse((await rollforge([...args, '--json'])).stdout);

describe('simulate', () => {
  test('gives the same runs on one thread and on two, and ranges merge into them', async () => {
    const folder = folderWith();
    const whole = await json('simulate', 'pig', '--seed', '5', '--runs', '40', '--jobs', '1', ...PIG);
    expect(whole.runs.map((run) => run.seed)).toEqual(Array.from({ length: 40 }, (_, index) => 5 + index));
    expect(new Set(whole.runs.map((run) => run.hash)).size).toBe(40);

    const files = ['5', '25'].map((seed) => join(folder, `${seed}.json`));
    const first = await json('simulate', 'pig', '--seed', '5', '--runs', '20', '--jobs', '2', ...PIG);
    writeFileSync(files[0], JSON.stringify(first));
    // As PowerShell's `>` saves it.
    const second = { ...whole, runs: whole.runs.slice(20) };
    writeFileSync(files[1], `\uFEFF${JSON.stringify(second, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await json('merge', ...files)).toEqual(whole);
  });

  test('prints a figure past 2^53 as a string, which merges', async () => {
    const rich = 'patches: [{ kind: hands, where: {}, set: { points: 1e15, multiplier: 1e15 } }]';
    const mod = folderWith({ 'pack.yaml': manifest('mod', 'high-roller'), 'a.yaml': rich });
    const report = await json('--pack', mod, 'simulate', 'high-roller', '--bot', 'idle');
    expect(report.summary.figures.best_score).toMatch(/^1[.\d]*e30$/);
    const folder = folderWith({ 'a.json': JSON.stringify(report) });
    expect(await json('merge', join(folder, 'a.json'))).toEqual(report);
  });

  test.each([
    [['high-rollr'], 1, /did you mean `high-roller`/],
    [['high-roller', '--bot', 'clever', '--runs', '2', '--jobs', '2'], 1, /no bot called "clever"/],
    [['high-roller', '--runs', '0'], 2, /whole number from 1/],
    [['high-roller', '--options', '[]'], 2, /JSON object/],
    [['pig', '--plugin', 'nowhere.js'], 1, /nowhere.js does not exist/],
    [['pig', '--plugin', 'tools/chromium.js'], 1, /has no default export/],
  ])('refuses %j plainly', async (args, status, message) => {
    const result = await rollforge(['simulate', ...args]);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

test('replay verifies a recorded run, and without its mode still shows its result and leaves it whole', async () => {
  const folder = folderWith();
  const [{ hash, progress }] = (await json('simulate', 'pig', '--record', folder, ...PIG)).runs;
  const file = join(folder, 'pig-1.replay.json');
  const recorded = readFileSync(file, 'utf8');
  expect(await json('replay', file, ...PIG)).toMatchObject({ status: 'verified', hash, progress });

  const without = await rollforge(['replay', file]);
  expect(without).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/seed 1: (won|lost).*needs the mode "pig"/s),
  });
  expect(readFileSync(file, 'utf8')).toBe(recorded);
});
