import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withinTimeLimit } from '../../pack-tests.ts';
import { CLI, rollforge } from '../testing.ts';

const ITEMS = `
items:
  loop:
    name: Loop
    description: x
    price: 1
    shop_weight: 0.0001
    rules:
      feeds: { when: earn, do: [add_money: 1] }
      late: { when: round_start, if: round.number == 2 and chance(0.5), do: [add_rerolls: 1] }
      never: { when: score, if: money < 0, do: [add_bonus: 1] }
patches:
  - { kind: games, id: high-roller, set: { targets.0: 1 } }
`;
const testing = (condition: string) => `tests:\n  starts:\n    steps:\n      - expect: ${condition}\n`;

function modWith(condition: string) {
  const folder = mkdtempSync(join(tmpdir(), 'rollforge-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manifest = 'format: 1\nid: mod\nname: Mod\nversion: 1.0.0\nrequires: { high-roller: "*" }\n';
  for (const [name, text] of Object.entries({ pack: manifest, items: ITEMS, tests: testing(condition) }))
    writeFileSync(join(folder, `${name}.yaml`), text);
  return folder;
}

async function json(...args: string[]) {
  const { status, stdout } = await rollforge([...args, '--json']);
  return { status, ...JSON.parse(stdout) };
}

test('`test` exits with 1 for a failure, a mistake, or a name that no test has', async () => {
  const [sound, wrong, misspelt] = ['ante == 1', 'ante == 2', 'antee == 1'].map(modWith);
  expect(await json('test', sound)).toEqual({
    status: 0,
    ok: true,
    tests: [{ id: 'mod:starts', passed: true }],
  });
  expect(await json('test', sound, '--name', 'nope')).toEqual({ status: 1, ok: false, tests: [] });
  expect(await json('test', wrong)).toMatchObject({
    status: 1,
    tests: [{ passed: false, message: expect.stringMatching(/tests.yaml:4: .*expected 2, got 1/) }],
  });
  for (const command of ['test', 'check'])
    expect(await json(command, misspelt)).toMatchObject({
      status: 1,
      diagnostics: [{ code: 'formula-name' }],
    });
});

test('`list`, `show` and `schema` know the kind', async () => {
  const mod = ['--pack', modWith('won')];
  expect((await rollforge(['list', 'tests', ...mod])).stdout).toContain('mod:starts');
  expect(await json('show', 'tests', 'mod:starts', ...mod)).toMatchObject({
    value: { game: 'high-roller:high-roller', steps: [{ expect: 'won' }] },
    history: [{ line: 2 }],
  });
  expect(Object.keys((await json('schema', 'tests')).properties)).toContain('tests');
});

test('`--watch` runs the tests again after a save', async () => {
  const folder = modWith('ante == 2');
  const child = spawn(process.execPath, [CLI, 'test', folder, '--watch']);
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  await vi.waitFor(() => expect(printed).toContain('0 passed, 1 failed.'), 25_000);
  writeFileSync(join(folder, 'tests.yaml'), testing('ante == 1'));
  await vi.waitFor(() => expect(printed).toContain('1 passed, 0 failed.'), 25_000);
});

test('an endless loop is interrupted', () => {
  const loop = () => {
    for (;;);
  };
  expect(() => withinTimeLimit(loop, 0.05)).toThrow('did not return');
});

test('`score --trace` says why a rule did not fire', async () => {
  const { trace } = await json(
    'score',
    'normal=3',
    '--item',
    'loop',
    '--pack',
    modWith('won'),
    '--trace-only',
    'loop',
  );
  expect(trace.entries.map(({ rule, because }) => [rule, because.formula])).toEqual([
    ['late', 'round.number == 2'],
    ['never', 'money < 0'],
  ]);
});

test('stopped chains and idle rules are the same on threads, traced, and merged', async () => {
  const folder = modWith('won');
  const simulate = (...flags: string[]) =>
    json(
      'simulate',
      'high-roller',
      '--pack',
      folder,
      '--bot',
      'idle',
      '--options',
      '{"items":["loop"]}',
      ...flags,
    );
  const whole = await simulate('--runs', '8', '--jobs', '2');
  expect(whole.neverFired).toMatchObject([{ id: 'mod:loop', rule: 'never', line: 11 }]);
  expect(whole.stoppedChains).toMatchObject([{ owners: ['mod:loop'] }]);
  const parts = [await simulate('--trace'), await simulate('--seed', '2', '--runs', '7', '--jobs', '1')];
  const files = parts.map((part, index) => {
    writeFileSync(join(folder, `${index}.json`), JSON.stringify(part));
    return join(folder, `${index}.json`);
  });
  expect(await json('merge', ...files)).toEqual(whole);
});
