// What the grid's keys do to the mod.
import { grouped } from '../../engine/core/grouped.ts';
import type { Json } from '../../engine/core/json.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName } from '../../engine/packs/content.ts';
import { t } from '../../engine/stage/text.ts';
import type { Note } from '../model/notes.ts';
import type { Project } from '../model/project.ts';
import { choicesOf } from '../schema/shape.ts';
import { go, pageOf } from '../shell/route.ts';
import { openModal } from '../ui/modal.tsx';
import { samePath } from '../yaml/path.ts';
import { workedOut } from './arithmetic.ts';
import { cellText } from './cell-text.ts';
import type { Column } from './columns.ts';
import { blockOf, entriesOf, isHeader, readClipboard, writeBlock } from './csv.ts';
import type { GridActions } from './grid.tsx';
import { type Mark, type NumberStyle, styleOf } from './numbers.ts';
import { type Entries, placeOf, planOf, type Remark } from './plan.ts';
import { PlanDialog } from './plan-dialog.tsx';
import { boundsOf, type Point, pointsIn, type Selection } from './selection.ts';
import { exactCells, type Row, type Table } from './table.ts';

const MOST_SUGGESTED = 300;

/** The one that the author's spreadsheet most likely uses too. */
export const localMark = (): Mark => ((0.5).toLocaleString().includes(',') ? ',' : '.');

/** What the sheet says under the grid after a change. */
export interface Verdict {
  severity?: 'error';
  message: string;
}

export interface View {
  project: Project;
  table: Table;
  rows: readonly Row[];
  columns: readonly Column[];
  selection: Selection;
  /** Those on the active row. */
  notes: readonly Note[];
  select(selection: Selection): void;
  tell(verdict: Verdict | undefined): void;
}

type Filling = [point: Point, text: string][];

const said = (remark: Remark): string =>
  [placeOf({ ...remark, id: remark.id && bareName(remark.id) }), remark.message].filter(Boolean).join(': ');

function telling({ tell }: View, work: () => boolean): boolean {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell({ severity: 'error', message: error.message });
    return false;
  }
}

/** One undo step. If only some cells are bad, the author decides whether to go on without them. */
export const enterAll = (view: View, entries: Entries, label: string): boolean =>
  telling(view, () => {
    const { project, table, tell } = view;
    const plan = planOf(project, table, entries);
    const [[fault], [remark]] = [plan.faults, plan.remarks];
    if (fault && plan.changes.length === 0) throw new UserError('bad-cell', said(fault));
    tell(remark && { message: said(remark) });
    if (!fault) return project.edit(label, () => plan.files);
    openModal(<PlanDialog title={label} table={table} entries={entries} />);
    return true;
  });

function fill(view: View, filling: Filling, label: string, style: NumberStyle = { decimal: '.' }): boolean {
  const { rows, columns, tell } = view;
  const byRow = grouped(
    filling.filter(([{ column }]) => column > 0),
    ([{ row }]) => row,
  );
  const lines = Array.from(byRow, ([row, cells]) => ({
    id: rows[row].record.id,
    cells: cells.map(([{ column }, text]) => ({ column: columns[column], text })),
  }));
  if (lines.length === 0) tell({ message: t('To rename or delete a definition, press Enter for its form.') });
  return lines.length > 0 && enterAll(view, { lines, style }, label);
}

function paste(view: View, text: string): boolean {
  if (text === '') return false;
  const { table, rows, columns, selection, select } = view;
  const { top, bottom, left, right } = boundsOf(selection);
  const block = readClipboard(text);
  // Rows that bring their ids go by those, wherever they are pasted, and may be new.
  const hasHeader = block.length > 1 && block.slice(0, 3).some(isHeader);
  if (hasHeader || left === 0) {
    const entries = hasHeader
      ? entriesOf(block, table, localMark())
      : entriesOf([columns.map(({ key }) => key), ...block], table, localMark(), 0);
    openModal(<PlanDialog title={t('Paste')} table={table} entries={entries} />);
    return true;
  }
  const [height, width] = [block.length, block.reduce((most, cells) => Math.max(most, cells.length), 0)];
  const repeats = bottom >= top && (bottom - top + 1) % height === 0 && (right - left + 1) % width === 0;
  const corner = repeats
    ? { row: bottom, column: right }
    : { row: top + height - 1, column: left + width - 1 };
  if (corner.row >= rows.length || corner.column >= columns.length)
    throw new UserError(
      'too-large',
      t(
        '{height} by {width} cells do not fit here. To add rows, paste them with their ids into the first column.',
        { height, width },
      ),
    );
  const area = { active: { row: top, column: left }, corner };
  const filling = pointsIn(area).flatMap((point): Filling => {
    const cell = block[(point.row - top) % height][(point.column - left) % width];
    return cell === undefined ? [] : [[point, cell]];
  });
  const numbers = filling.flatMap(([{ column }, cell]) => (columns[column].type === 'number' ? [cell] : []));
  select(area);
  return fill(view, filling, t('Paste'), styleOf(numbers, localMark()));
}

export function actionsOf(view: View): Omit<GridActions, 'sort'> {
  const { project, table, rows, columns, selection, notes, select } = view;
  const { active } = selection;
  const { top, bottom, left, right } = boundsOf(selection);
  const valueAt = ({ row, column }: Point): Json | undefined => exactCells(rows[row], [columns[column]])[0];
  return {
    select,
    open: ({ record }) => go(pageOf(record)),
    text() {
      const column = columns[active.column];
      return cellText(
        notes.find(({ path }) => samePath(path, column.path))?.written ?? valueAt(active),
        column,
      );
    },
    suggestions() {
      const { type, schema } = columns[active.column];
      if (type === 'switch') return ['true', 'false'];
      const named = project.candidates(schema['x-ref'] ?? [], table.mode).slice(0, MOST_SUGGESTED);
      return [
        ...choicesOf({ schema }).map(({ value }) => String(value)),
        ...new Set(named.map(({ id }) => bareName(id))),
      ];
    },
    enter: (typed, points) =>
      points.length > 0 &&
      telling(view, () => {
        const filling = points.flatMap((point): Filling => {
          const result = workedOut(
            typed,
            columns[point.column],
            typed.includes('=') ? valueAt(point) : undefined,
          );
          return result === undefined ? [] : [[point, result]];
        });
        const count = filling.length;
        if (count === 0) throw new UserError('bad-cell', t('There is no number here to work from.'));
        return fill(view, filling, count > 1 ? t('Change {count} cells', { count }) : t('Change a cell'));
      }),
    fillDown() {
      const from = top === bottom ? top - 1 : top;
      if (from < 0) return;
      const [source] = blockOf([rows[from]], columns, '.');
      const below = pointsIn(selection).filter(({ row }) => row > from);
      fill(
        view,
        below.map((point) => [point, source[point.column]]),
        t('Fill down'),
      );
    },
    copy: () =>
      writeBlock(blockOf(rows.slice(top, bottom + 1), columns.slice(left, right + 1), localMark()), '\t'),
    paste: (text) => void telling(view, () => paste(view, text)),
  };
}
