import type { Command } from 'commander';
import { stringify } from 'yaml';
import type { Json, JsonObject } from '../../../engine/core/json.ts';
import { chooseId } from '../../../engine/packs/content.ts';
import type { DefinitionRecord, HistoryEntry, LoadedPacks } from '../../../engine/packs/loaded.ts';
import { placeOf } from '../../../engine/packs/read/fault.ts';
import { TESTS } from '../../../engine/packs/read/tests.ts';
import { keyOf, toJson } from '../../../engine/packs/read/tree.ts';
import { asSchema } from '../../../engine/packs/schema-node.ts';
import type { PackTest } from '../../../engine/runs/pack-tests/load.ts';
import { testsNamed } from '../../pack-tests.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { findRecord } from '../kind-argument.ts';
import { settingOption } from '../setting-option.ts';

/** With the defaults that follow from other fields, such as a die's `faces`. */
function withImplied(record: DefinitionRecord, { models }: LoadedPacks): JsonObject {
  const value = record.value();
  const { properties = {} } = asSchema(
    models.find(({ id }) => id === record.mode)?.kinds[record.kind].schema ?? {},
  );
  const implied = Object.entries(properties).flatMap(([key, { 'x-implied': imply }]) =>
    imply && !Object.hasOwn(value, key) ? [[key, imply(value)]] : [],
  );
  return { ...value, ...Object.fromEntries(implied) };
}

function historyLines(history: HistoryEntry[]): string[] {
  const whats = history.map(({ op, path }) => (path ? `${op} ${path}` : op));
  const width = Math.max(...whats.map((what) => what.length));
  return history.map(
    ({ pack, file, line }, index) => `#   ${whats[index].padEnd(width)}  ${pack}, ${file}:${line}`,
  );
}

type Shown = Pick<DefinitionRecord, 'id' | 'kind' | 'abstract' | 'disabled'> & {
  value: Json;
  history: HistoryEntry[];
};

function shownDefinition(loaded: LoadedPacks, word: string, name: string): Shown {
  const record = findRecord(loaded, word, name);
  return { ...record, value: withImplied(record, loaded), history: record.history() };
}

function shownTest(tests: readonly PackTest[], name: string): Shown {
  const id = chooseId(name, TESTS, { current: tests.map((test) => test.id), former: {} });
  const { root, game } = tests.find((test) => test.id === id) as PackTest;
  const { pack, file, line } = placeOf(keyOf(root));
  const value = { ...(toJson(root) as JsonObject), game };
  return {
    id,
    kind: TESTS,
    abstract: false,
    disabled: false,
    value,
    history: [{ pack, file, line, op: 'define' }],
  };
}

async function run(word: string, name: string, options: CommonOptions): Promise<void> {
  const workspace = await openWorkspace(options);
  const tests = await testsNamed(word, workspace);
  const { id, kind, abstract, disabled, value, history } = tests
    ? shownTest(tests, name)
    : shownDefinition(workspace.loaded, word, name);
  const flags = { ...(abstract && { abstract }), ...(disabled && { disabled }) };
  const title = `# ${kind} ${id}${abstract ? ' (a template)' : ''}${disabled ? ' (disabled)' : ''}`;
  printResult(options, { id, kind, ...flags, value, history }, () =>
    [title, stringify(value, { lineWidth: 0 }), '# History', ...historyLines(history)].join('\n'),
  );
}

export default function show(command: Command): void {
  command
    .description('print a definition as the game sees it, and who changed what')
    .argument('<kind>', 'such as dice, creatures or cards')
    .argument('<id>', 'a full id, or a bare name')
    .addOption(settingOption())
    .action(run);
}
