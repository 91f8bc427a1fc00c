// CSV files and the clipboard's tab-separated text, as spreadsheets write and read them.
import Papa from 'papaparse';
import { didYouMean } from '../../engine/core/suggest.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { inMebibytes } from '../../engine/packs/limits.ts';
import { decodeText } from '../../engine/packs/text.ts';
import { t } from '../../engine/stage/text.ts';
import { wordsOf } from '../model/problems.ts';
import { cellText } from './cell-text.ts';
import { type Column, columnNamed } from './columns.ts';
import { type Mark, styleOf } from './numbers.ts';
import type { Entries, Line, Remark } from './plan.ts';
import { exactCells, type Row, type Table } from './table.ts';

export const MOST_CSV_BYTES = 16 * 1024 * 1024;
const MOST_TITLE_ROWS = 30;
const DELIMITERS = [',', ';', '\t', '|'];

/**
 * What a spreadsheet would run as a formula gets an apostrophe before it. So does such a text that has apostrophes of
 * its own, which makes taking one away exact. A negative number is harmless.
 */
const GUARDED = /^(?!-\d+([.,]\d+)?(e[-+]?\d+)?$)'*(\s*[-=+@]|[\t\r])/;
const unguarded = (cell: string): string =>
  cell.startsWith("'") && GUARDED.test(cell.slice(1)) ? cell.slice(1) : cell;

export type Block = string[][];

export const blockOf = (rows: readonly Row[], columns: readonly Column[], decimal: Mark): Block =>
  rows.map((row) => exactCells(row, columns).map((value, index) => cellText(value, columns[index], decimal)));

export const writeBlock = (block: Block, delimiter: string): string =>
  Papa.unparse(block, { delimiter, escapeFormulae: GUARDED });

/** With `semicolons` it has decimal commas too, as spreadsheets in much of the world expect. */
export function writeCsv(rows: readonly Row[], columns: readonly Column[], semicolons: boolean): string {
  const block = [columns.map(({ key }) => key), ...blockOf(rows, columns, semicolons ? ',' : '.')];
  return `${writeBlock(block, semicolons ? ';' : ',')}\r\n`;
}

const parsed = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(/\n$/, ''), {
    delimiter,
    newline: '\n',
    preview,
  });

function readBlock(text: string, delimiter: string): Block {
  const { data, errors } = parsed(text, delimiter);
  const [fault] = errors;
  if (fault)
    throw new UserError(
      'bad-csv',
      t('In row {row}, a cell that starts with a quotation mark does not end with one.', {
        row: (fault.row ?? 0) + 1,
      }),
    );
  return data.map((cells) => cells.map(unguarded));
}

/** Text that was not copied from a spreadsheet may have quotation marks of its own. */
export const readClipboard = (text: string): Block =>
  parsed(text, '\t').errors.length > 0 && !/[\t\n]/.test(text) ? [[text]] : readBlock(text, '\t');

export const isHeader = (cells: readonly string[]): boolean =>
  cells.some((cell) => cell.trim().toLowerCase() === 'id');

/** As a spreadsheet names a column: A to Z, then AA. */
const lettersOf = (index: number): string =>
  (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim());

/** A heading that is no field is the author's own column, for notes or sums, unless it looks like a slip for one. */
function readHeader(
  headings: readonly string[],
  row: number,
  body: Block,
  table: Table,
): { columns: (Column | undefined)[]; faults: Remark[]; remarks: Remark[] } {
  const [faults, remarks]: Remark[][] = [[], []];
  const seen = new Set<string>();
  const columns = headings.map((cell, index) => {
    const [heading, at] = [cell.trim(), lettersOf(index) + row];
    const column = heading === '' ? undefined : columnNamed(heading, table.columns, table.schema);
    if (column && !seen.has(column.key)) {
      seen.add(column.key);
      return column;
    }
    const hint = didYouMean(
      heading,
      table.columns.map(({ key }) => key),
    );
    const unknown = t('The {kind} have no field `{heading}`, so this column is left out.', {
      kind: table.kind,
      heading,
    });
    if (column) faults.push({ at, message: t('There is a column `{heading}` already.', { heading }) });
    else if (heading !== '')
      (hint ? faults : remarks).push({ at, message: wordsOf({ message: unknown, hint }) });
    else if (body.some((cells) => isFilled(cells[index])))
      remarks.push({ at, message: t('This column has no heading, so it is left out.') });
    return undefined;
  });
  return { columns, faults, remarks };
}

/** The block's first row with `id` in it is the header, and any above that are a title. Its rows count from `first`. */
export function entriesOf(block: Block, table: Table, usual: Mark, first = 1): Entries {
  const top = block.findIndex(isHeader);
  const body = block.slice(top + 1);
  const { columns, faults, remarks } = readHeader(block[top], top + first, body, table);
  const idIndex = columns.findIndex((column) => column?.key === 'id');
  const lines = body.flatMap((texts, offset): Line[] => {
    const number = top + first + offset + 1;
    const at = lettersOf(idIndex) + number;
    const id = texts[idIndex]?.trim() ?? '';
    if (!texts.some(isFilled)) return [];
    if (texts.slice(columns.length).some(isFilled)) {
      faults.push({
        at,
        id,
        message: t(
          'This row has more cells than there are headings. A cell that holds the separator needs quotation marks.',
        ),
      });
      return [];
    }
    const cells = texts.flatMap((text, index) => {
      const column = columns[index];
      return column && index !== idIndex ? [{ at: lettersOf(index) + number, column, text }] : [];
    });
    return [{ at, id, cells }];
  });
  const numbers = lines.flatMap(({ cells }) =>
    cells.filter(({ column }) => column.type === 'number').map(({ text }) => text),
  );
  return { lines, faults, remarks, style: styleOf(numbers, usual) };
}

export function checkCsvSize(bytes: number): void {
  if (bytes > MOST_CSV_BYTES)
    throw new UserError(
      'limit',
      t('A CSV file may be at most {size}.', { size: inMebibytes(MOST_CSV_BYTES) }),
    );
}

export function readCsv(bytes: Uint8Array, table: Table): Entries {
  checkCsvSize(bytes.length);
  const text = decodeText(bytes);
  if (text.startsWith('PK\x03\x04') || (bytes[0] === 0xd0 && bytes[1] === 0xcf))
    throw new UserError('bad-csv', t('This is a spreadsheet’s own file. Save it as CSV there.'));
  // The separator is the one that sets `id` apart in the header. Counting cells would be misled by a title row.
  const delimiter = DELIMITERS.find((each) => parsed(text, each, MOST_TITLE_ROWS).data.some(isHeader));
  if (!delimiter)
    throw new UserError(
      'bad-csv',
      t('No row of headings with `id` in it was found. Export a CSV to see how one looks.'),
    );
  return entriesOf(readBlock(text, delimiter), table, delimiter === ';' ? ',' : '.');
}
