import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubledScores } from '../../../e2e/support/doubled-scores.ts';
import { folderWith, manifest } from '../../../e2e/support/folders.ts';
import { PIG } from '../../../e2e/support/pig.ts';
import { rollforge } from '../testing.ts';

const empty = folderWith({ 'pack.yaml': manifest('empty', 'high-roller') });
const doubled = doubledScores();

const compare = (...args) => rollforge(['compare', 'high-roller', '--bot', 'random', '--jobs', '1', ...args]);

test('a mod that doubles every score is found to make the game easier, in each format', async () => {
  const [csv, html] = ['figures.csv', 'report.html'].map((name) => join(folderWith(), name));
  const { stdout } = await compare('--pack', doubled, '--runs', '50', '--json', '--csv', csv, '--html', html);
  const { verdict, baseline, modded, runs, contributions } = JSON.parse(stdout);
  expect(verdict).toBe('easier');
  expect(modded.summary.medianProgress).toBeGreaterThan(baseline.summary.medianProgress);
  expect(runs).toHaveLength(50);
  expect(readFileSync(csv, 'utf8')).toContain(`win_rate,,,modded,${modded.summary.winRate},`);
  expect(readFileSync(html, 'utf8')).toContain('The mod makes the game easier');
  expect(readFileSync(html, 'utf8')).toContain(contributions[0].name);
});

test("doubled damage in Bloodtide is found to be easier from the runs' openings", async () => {
  const flags = [
    '--pack',
    'e2e/bench/balance/double-damage',
    '--bot',
    'idle',
    '--until-clear',
    '--jobs',
    '1',
  ];
  const { stdout } = await rollforge(['compare', 'bloodtide', ...flags]);
  expect(stdout).toMatch(
    /Early verdict: the mod makes the game easier\.\nSeconds that .* over the first 3 waves/,
  );
});

test('seed ranges merge into the very text of one comparison, unless they overlap', async () => {
  const patch = 'patches: [{ kind: games, id: pig, set: { target: 60 } }]';
  const mod = folderWith({ 'pack.yaml': manifest('short', 'pig'), 'patches.yaml': patch });
  const played = async (seed, runs) =>
    (
      await rollforge([
        'compare',
        'pig',
        ...PIG,
        '--baseline',
        PIG.at(-1),
        '--pack',
        mod,
        '--seed',
        seed,
        '--runs',
        runs,
        '--jobs',
        '1',
        '--json',
      ])
    ).stdout;
  const whole = await played('1', '50');
  const { runs, ...rest } = JSON.parse(whole);
  const folder = folderWith({
    'a.json': JSON.stringify({ ...rest, runs: runs.slice(0, 20) }),
    'b.json': await played('21', '30'),
  });
  expect(rest.verdict).toBe('easier');
  expect((await rollforge(['merge', 'b.json', 'a.json', '--json'], folder)).stdout).toBe(whole);
  expect(await rollforge(['merge', 'a.json', 'a.json'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.json and a.json both hold seed 1 and 19 more.'),
  });
});

test('an empty mod makes no difference', async () => {
  const { status, stdout } = await compare('--pack', empty, '--runs', '12');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^High Roller with no mod that affects it\n/);
  expect(stdout).toContain('No clear difference.\nEvery seed ended exactly alike');
});

test('--baseline puts a mod on the other side, and threads play the runs that simulate does', async () => {
  const runs = ['--bot', 'random', '--seed', '7', '--runs', '2', '--json'];
  const compared = await compare('--pack', empty, '--baseline', doubled, '--jobs', '2', ...runs);
  const simulated = await rollforge(['simulate', 'high-roller', '--pack', doubled, '--jobs', '1', ...runs]);
  expect(JSON.parse(compared.stdout).runs.map(({ seed, baseline }) => [seed, baseline.hash])).toEqual(
    JSON.parse(simulated.stdout).runs.map(({ seed, hash }) => [seed, hash]),
  );
});

test.each([
  [[], 2, '--pack'],
  [
    ['--pack', empty, '--runs', '1000000', '--html', join(empty, 'missing', 'report.html')],
    1,
    'Cannot write',
  ],
])('a mistake is refused before any run', async (args, status, words) => {
  expect(await compare(...args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
