import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { blockOf, checkCsvSize, readCsv, writeCsv } from '../../../editor/sheet/csv.ts';
import { type Entries, type Plan, placeOf, planOf, type Remark } from '../../../editor/sheet/plan.ts';
import { type Table, tableOf, usedColumns } from '../../../editor/sheet/table.ts';
import { BYTE_ORDER_MARK } from '../../../editor/yaml/lines.ts';
import { guessOrList } from '../../../engine/core/suggest.ts';
import { UserError } from '../../../engine/core/user-error.ts';
import type { LoadedPacks } from '../../../engine/packs/loaded.ts';
import { openMod } from '../../editing/open-mod.ts';
import { openWorkspace } from '../../workspace.ts';
import { type CommonOptions, printResult } from '../command.ts';
import { explainFileError } from '../file-error.ts';
import { kindsNamed } from '../kind-argument.ts';
import { checkOutputPath } from '../output-path.ts';
import { writeWhole } from '../write-whole.ts';

interface Options extends CommonOptions {
  mode?: string;
  out?: string;
  only?: string;
  semicolons?: boolean;
  into?: string;
  dryRun?: boolean;
  skipBad?: boolean;
}

function tableNamed(word: string, loaded: LoadedPacks, { mode }: Options): Table {
  const [kind, ...others] = kindsNamed(word, loaded.models);
  if (others.length > 0)
    throw new UserError(
      'unknown-kind',
      `A CSV holds one kind. Choose one of: ${[kind, ...others].join(', ')}.`,
    );
  const modes = loaded.models.flatMap(({ id, kinds }) => (Object.hasOwn(kinds, kind) ? [id] : []));
  if (mode === undefined ? modes.length > 1 : !modes.includes(mode))
    throw new UserError(
      'missing-mode',
      `Say whose ${kind} you mean: ${modes.map((id) => `--mode ${id}`).join(' or ')}.`,
    );
  return tableOf(loaded, kind, mode ?? modes[0]);
}

async function write(word: string, options: Options): Promise<void> {
  const { out, only, semicolons = false } = options;
  const { loaded, inputs } = await openWorkspace(options);
  const table = tableNamed(word, loaded, options);
  const packs = loaded.content.packs.map(({ id }) => id);
  if (only !== undefined && !packs.includes(only))
    throw new UserError('unknown-pack', `There is no pack "${only}"; ${guessOrList(only, packs)}`);
  const rows = table.rows.filter(({ record }) => (only ?? record.pack) === record.pack);
  const columns = usedColumns(table.columns, rows);
  if (out === undefined) {
    const result = options.json && {
      columns: columns.map(({ key }) => key),
      rows: blockOf(rows, columns, '.'),
    };
    return printResult(options, result, () =>
      writeCsv(rows, columns, semicolons).replaceAll('\r\n', '\n').slice(0, -1),
    );
  }
  checkOutputPath(out, inputs);
  // Without the mark, Excel takes the file for Windows-1252.
  writeWhole(out, BYTE_ORDER_MARK + writeCsv(rows, columns, semicolons));
  printResult(options, { file: out, rows: rows.length }, () => `Wrote ${out}: ${rows.length} ${table.kind}.`);
}

async function entriesIn(file: string, table: Table): Promise<Entries> {
  try {
    checkCsvSize((await stat(file)).size);
    return readCsv(await readFile(file), table);
  } catch (error) {
    if (error instanceof UserError) throw new UserError(error.code, `${file}: ${error.message}`);
    throw explainFileError(error, 'read', file);
  }
}

function planLines({ created, changes, faults, remarks }: Plan): string[] {
  const line = (sort: string) => (remark: Remark) =>
    `${[sort, placeOf(remark)].join(' ').trim()}: ${remark.message}`;
  return [
    ...created.map((id) => `${id}: new`),
    ...changes.map(
      ({ id, field, from, to }) =>
        `${id} ${field}: ${from === to ? `stays ${to}` : `${from || '(nothing)'} -> ${to || '(nothing)'}`}`,
    ),
    ...remarks.map(line('note')),
    ...faults.map(line('bad cell')),
  ];
}

async function read(word: string, file: string, folder: string, options: Options): Promise<void> {
  const { project, changedIn, save } = await openMod(folder, options);
  const table = tableNamed(word, project.loaded, options);
  const plan = planOf(project, table, await entriesIn(file, table));
  const { files, ...report } = plan;
  const paths = changedIn(files).map((path) => join(folder, path));
  const isRefused = plan.faults.length > 0 && !options.skipBad;
  const written = !isRefused && !options.dryRun && paths.length > 0;
  if (written) save(files);
  if (isRefused) process.exitCode = 1;
  let verdict =
    paths.length === 0 ? 'Nothing changes.' : `${written ? 'Wrote' : 'Would write'} ${paths.join(', ')}.`;
  if (isRefused) verdict = 'Nothing was written. Mend the bad cells, or leave them out with --skip-bad.';
  printResult(options, { ...report, files: paths, written }, () => [...planLines(plan), verdict].join('\n'));
}

export default function csv(command: Command): void {
  command
    .description('write one kind as CSV, or read a CSV into a mod as the smallest edits and patches')
    .argument('<kind>', 'such as creatures or dice')
    .argument('[file]', 'the CSV to read; without it, one is written')
    .option('--mode <id>', 'whose kind, where several modes have it')
    .option('--out <file>', 'write it there, rather than print it')
    .option('--only <pack>', "write only this pack's definitions")
    .option('--semicolons', 'write semicolons and decimal commas')
    .option('--into <folder>', 'the mod to change')
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--skip-bad', 'leave bad cells out, and read the rest')
    .action((word: string, file: string | undefined, options: Options) => {
      const { into, dryRun, skipBad, out, only, semicolons } = options;
      if (file === undefined) {
        if (into || dryRun || skipBad) command.error('error: name the CSV to read, after the kind');
        return write(word, options);
      }
      if (into === undefined)
        return command.error(`error: give --into FOLDER to read ${file}, or --out ${file} to write it`);
      if (out || only || semicolons)
        command.error('error: --out, --only and --semicolons are for writing a CSV');
      return read(word, file, into, options);
    });
}
