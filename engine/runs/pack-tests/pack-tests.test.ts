import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Type from 'typebox';
import { describe, expect, test } from 'vitest';
import pig from '../../../examples/pig/plugin.js';
import { builtInModes } from '../../modes/index.ts';
import { fields } from '../../packs/schema.ts';
import { withoutTests } from '../../packs/strays.ts';
import { folderPack, load, memoryPack, shippedPack } from '../../packs/testing.ts';
import { formatTrace } from '../../rules/trace-text.ts';
import type { AnyMode } from '../mode.ts';
import { formatFailure, runTest } from './run.ts';
import { testerFor } from './testing.ts';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const games = [shippedPack('high-roller'), shippedPack('bloodtide')];
const { suites, results } = await testerFor(builtInModes, ...games);
const mod = (yaml: string, id = 'mod', requires = ['high-roller', 'bloodtide']) =>
  memoryPack({ 'mod.yaml': yaml }, { id, requires });
const stepsOf = (steps: string, game = 'high-roller') =>
  mod(`tests: { one: { game: ${game}, steps: [${steps}] } }`);

describe('the manual', () => {
  const page = readFileSync(fromRoot('docs/testing.md'), 'utf8').replaceAll('\r', '');
  const blocks = (language: string) =>
    Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, code]) => code);
  const [table, siege] = blocks('yaml');

  test('has examples that pass', () => {
    const passed = [table, siege]
      .flatMap((yaml) => results(mod(yaml)))
      .map(({ message, passed }) => message ?? passed);
    expect(passed).toEqual([true, true, true]);
  });

  test('shows a failure and a trace as they are printed', () => {
    const [failure, trace] = blocks('text');
    const [failed] = results(mod(table.replace('bonus == 10', 'bonus == 12'), 'my-mod'));
    expect(`FAIL  ${failed.id}\n${failed.failure && formatFailure(failed.failure)}\n`).toBe(failure);
    const [{ tests, loaded }] = suites(mod(table, 'my-mod'));
    const printed = tests.map((one) => {
      const { id, trace } = runTest(one, loaded, { trace: ['my-mod'] });
      return `ok    ${id}\n${trace && formatTrace(trace, 'round')}\n`;
    });
    expect(printed.join('\n')).toBe(trace);
  });
});

test.each([
  ['expect: money > 0 and rerolls > 9', '`rerolls > 9` does not hold: expected more than 9, got 3'],
  ['expect: won or over', '`won or over` does not hold: expected true, got false'],
  ['score, expect: won', 'expected accepted, got refused: That cannot be done now.'],
  ['refuse: roll', 'expected refused, got accepted'],
  ['lay: [1], expect: won', 'there are 5 dice'],
  ['roll: [1, 1, 1, 1, 7], expect: won', 'die 5, the Normal Die, has no 7'],
  ['seconds: 1, expect: won', 'this game takes turns'],
  ['play: { bot: idle, until: won }', 'the run ended before `won` held'],
  ["expect: figure('nope') == 1", 'the report has no `nope`'],
])('`%s` fails', (steps, message) => {
  const [result] = results(
    mod(`tests: { one: { game: high-roller, scene: { money: 1 }, steps: [${steps}] } }`),
  );
  expect(result.passed).toBe(false);
  expect(result.message).toContain('mod/mod.yaml:1: ');
  expect(result.message).toContain(message);
});

test.each([
  ['{ game: high-roller, steps: [expect: mony > 1] }', 'formula-name'],
  ['{ game: high-roller, steps: [expect: money] }', 'formula-type'],
  ["{ game: high-roller, steps: [expect: scored.hand == 'piar'] }", 'missing-reference'],
  ['{ scene: { items: [nope], money: 1 }, steps: [expect: money > 1] }', 'missing-reference'],
  ['{ game: high-roller, steps: [{ do: [add_mony: 1], expect: won }] }', 'unknown-effect'],
  ['{ game: high-roller, steps: [expct: won] }', 'unknown-field'],
  ['{ game: nope, steps: [expect: won] }', 'missing-reference'],
  ['{ steps: [expect: won] }', 'ambiguous-reference'],
  ['{ game: high-roller, steps: [roll] }', 'invalid-test'],
  ['{ extends: one }', 'extends-cycle'],
  ['{ extends: other }', 'missing-reference'],
  ['[1]', 'wrong-type'],
])('%s is refused at load', (written, code) => {
  const [{ tests, diagnostics }] = suites(mod(`tests: { one: ${written} }`));
  expect(diagnostics).toMatchObject([{ severity: 'error', code, file: 'mod/mod.yaml', line: 1 }]);
  expect(tests).toEqual([]);
});

test('a rigged roll is heard by rules, and a laid die is not', () => {
  const yaml = `
    items: { till: { name: Till, description: x, price: 1, rules: { r: { when: roll, if: die.value == 6, do: [add_money: 1] } } } }
    tests:
      one:
        scene: { items: [till], money: 0 }
        steps: [lay: [6, 6, 6, 6, 6], expect: money == 0, roll: [6, 6, 1, 2, 3], expect: [money == 2, face(3) == 1]]`;
  expect(results(mod(yaml))).toEqual([{ id: 'mod:one', passed: true }]);
});

test('a quiet field stays empty, where another fills', () => {
  const passes = (first: string) =>
    results(stepsOf(`${first}, alone, seconds: 20, expect: enemies == 0`, 'bloodtide'))[0].passed;
  expect([passes('quiet'), passes('ticks: 0')]).toEqual([true, false]);
});

test("one mod's patches do not reach another's tests", () => {
  const hostile = mod('patches: [{ kind: games, id: high-roller, set: { rerolls: 9 } }]', 'other');
  expect(results(stepsOf('expect: rerolls < 9'), hostile)).toEqual([{ id: 'mod:one', passed: true }]);
});

test('tests, sound or not, change no content and no digest', () => {
  const die = 'dice: { big: { extends: normal } }\n';
  const contentOf = (files: Record<string, string>) => {
    const loaded = load(builtInModes, games[0], memoryPack(files, { requires: ['high-roller'] }));
    expect(loaded.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return JSON.stringify(loaded.content);
  };
  const plain = contentOf({ 'a.yaml': die });
  expect(contentOf({ 'a.yaml': `${die}tests: { one: { steps: [expect: nope] } }` })).toBe(plain);
  expect(contentOf({ 'a.yaml': die, 'b.yaml': '# Mine\r\n\r\ntests:\r\n  one: { steps: [' })).toBe(plain);
  expect(contentOf({ 'a.yaml': die, 'b.yaml': '---\ntests: {}' })).toBe(plain);
  const { files } = memoryPack({ 'a.yaml': `tests: {}\n${die}`, 'b.yaml': 'tests:\n  one: {}' });
  expect([...withoutTests(files).keys()]).toEqual(['pack.yaml', 'a.yaml']);
});

describe('a plugin', () => {
  const pack = folderPack(fromRoot('examples/pig/pack'));

  test('keeps a `tests` kind of its own', async () => {
    const own = { singular: 'test', description: '', schema: fields({ steps: Type.Array(Type.String()) }) };
    const mode = { ...pig, kinds: { ...pig.kinds, tests: own } } as AnyMode;
    const exam = mod('tests: { exam: { steps: [read, write] } }', 'mod', ['pig']);
    expect(Object.keys(load([mode], pack, exam).content.modes.pig.tests)).toEqual(['mod:exam']);
    const passed = (await testerFor([mode])).results(pack, exam).map(({ passed }) => passed);
    expect(passed).toEqual([true, true]);
  });

  test('whose game never ends fails a test, and does not hang it', async () => {
    const endless = mod(
      `games: { long: { extends: pig, turns: 1000 } }
tests: { one: { steps: [play: { bot: stubborn, until: won }] } }`,
      'mod',
      ['pig'],
    );
    const mode = { ...pig, bots: { stubborn: { create: (game) => () => [game.state.turn-- && 'hold'] } } };
    const [{ message }] = (await testerFor([mode as AnyMode], pack)).results(endless);
    expect(message).toContain('108000 ticks or turns passed before `won` held');
  });
});
