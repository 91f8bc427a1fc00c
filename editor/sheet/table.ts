// All the definitions of one kind, as rows and columns.
import type { Json, JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord, LoadedPacks } from '../../engine/packs/loaded.ts';
import { asSchema, type Schema } from '../../engine/packs/schema-node.ts';
import { valueAt } from '../yaml/path.ts';
import { type Column, columnsOf } from './columns.ts';

export interface Row {
  record: DefinitionRecord;
  /** For showing, sorting and searching. It is at hand, but the ids in its formulas may be spelt out. */
  quick: JsonObject;
}

export interface Table {
  kind: string;
  mode: string;
  schema: Schema;
  rows: Row[];
  columns: Column[];
}

export function tableOf(loaded: LoadedPacks, kind: string, mode: string): Table {
  const schema = asSchema(loaded.models.find(({ id }) => id === mode)?.kinds[kind]?.schema ?? {});
  // The content lacks the patches of a pack that has an error.
  const finished = loaded.ok ? loaded.content.modes[mode]?.[kind] : undefined;
  const rows = loaded
    .definitions(kind)
    .filter((record) => record.kind === kind && record.mode === mode)
    .map((record) => ({
      record,
      quick: (finished?.[record.id] as JsonObject | undefined) ?? record.value(),
    }));
  return {
    kind,
    mode,
    schema,
    rows,
    columns: columnsOf(
      kind,
      schema,
      rows.map(({ quick }) => quick),
    ),
  };
}

export function cellOf(record: DefinitionRecord, value: JsonObject, { key, path }: Column): Json | undefined {
  if (key === 'id') return record.id;
  return key === 'extends' ? record.parent : valueAt(value, path);
}

export const quickCell = ({ record, quick }: Row, column: Column): Json | undefined =>
  cellOf(record, quick, column);

export function exactCells({ record }: Row, columns: readonly Column[]): (Json | undefined)[] {
  const value = record.value();
  return columns.map((column) => cellOf(record, value, column));
}

export const usedColumns = (columns: readonly Column[], rows: readonly Row[]): Column[] =>
  columns.filter(
    (column) =>
      ['id', 'extends', 'name'].includes(column.key) ||
      rows.some((row) => quickCell(row, column) !== undefined),
  );

/** In short, for the eye: without packs, folders and quotes. */
export function shownCell(row: Row, column: Column): string {
  const value = quickCell(row, column);
  if (typeof value === 'object')
    return JSON.stringify(value)
      .replace(/"([\w-]+:(?=\w))?/g, '')
      .replace(/[,:]/g, '$& ')
      .replace(/^\[(.*)\]$/, '$1');
  const text = String(value ?? '');
  if (column.type === 'asset') return text.slice(text.lastIndexOf('/') + 1);
  return column.type === 'reference' ? bareName(text) : text;
}

export interface Order {
  key: string;
  descending: boolean;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Numbers come before text, and empty cells last either way. */
export function sorted(rows: readonly Row[], column: Column, descending: boolean): Row[] {
  const keyed = rows.map((row) => {
    const text = shownCell(row, column);
    return { row, text, number: Number(text) };
  });
  const compare = (a: (typeof keyed)[0], b: (typeof keyed)[0]): number =>
    Number(Number.isNaN(a.number)) - Number(Number.isNaN(b.number)) ||
    a.number - b.number ||
    collator.compare(a.text, b.text);
  return keyed
    .sort(
      (a, b) => Number(a.text === '') - Number(b.text === '') || (descending ? compare(b, a) : compare(a, b)),
    )
    .map(({ row }) => row);
}

const COMPARISONS: Record<string, (cell: string, wanted: string) => boolean> = {
  '=': (cell, wanted) =>
    cell === wanted ||
    cell.split(', ').includes(wanted) ||
    (cell !== '' && Number(cell) === Number.parseFloat(wanted)),
  '!=': (cell, wanted) => !COMPARISONS['='](cell, wanted),
  '<': (cell, wanted) => Number.parseFloat(cell) < Number(wanted),
  '>': (cell, wanted) => Number.parseFloat(cell) > Number(wanted),
  '<=': (cell, wanted) => Number.parseFloat(cell) <= Number(wanted),
  '>=': (cell, wanted) => Number.parseFloat(cell) >= Number(wanted),
};

/** The rows that fit every term: a word anywhere in the row, or a test of one column, such as `damage>10`. */
export function filtered(rows: readonly Row[], columns: readonly Column[], query: string): Row[] {
  const terms = query
    .toLowerCase()
    .replace(/\s*([<>!]?=|[<>])\s*/g, '$1')
    .split(/\s+/)
    .filter(Boolean);
  const tests = terms.map((term) => {
    const [, name, sign, wanted] = /^([\w.:-]+)([<>!]?=|[<>])(.*)$/.exec(term) ?? [];
    const column =
      columns.find(({ key }) => key === name) ?? columns.find(({ key }) => key.endsWith(`.${name}`));
    const text = (row: Row, of: Column): string => shownCell(row, of).toLowerCase();
    const searched = columns.filter(({ type }) => type !== 'number' && type !== 'switch');
    return column
      ? (row: Row) => COMPARISONS[sign](text(row, column), wanted)
      : (row: Row) => searched.some((each) => text(row, each).includes(term));
  });
  return rows.filter((row) => tests.every((test) => test(row)));
}
