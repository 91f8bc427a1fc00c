// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place only the rows in view
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../model/names.ts';
import { overlap } from '../model/patch-steps.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';
import type { Column } from './columns.ts';
import { type Order, type Row, shownCell } from './table.ts';

export const ROW_HEIGHT = 28;
export const HEADER_HEIGHT = 42;

const WIDTHS = {
  number: 64,
  formula: 84,
  switch: 64,
  choice: 96,
  reference: 120,
  asset: 150,
  text: 240,
  data: 240,
};
const LETTER_WIDTH = 7;

export const cellId = (row: number, column: number): string => `ed-cell-${row + 1}-${column}`;

const groupOf = ({ path }: Column): string => path.slice(0, -1).map(labelOf).join(' › ');
const titleOf = ({ path }: Column): string => labelOf(String(path.at(-1)).replace(/^[\w-]+:/, ''));

export function widthOf(column: Column): number {
  if (column.key === 'id' || column.key === 'name') return 160;
  const usual = column.schema['x-color'] ? WIDTHS.choice : WIDTHS[column.type];
  return Math.max(usual, titleOf(column).length * LETTER_WIDTH + 38, groupOf(column).length * 6 + 18);
}

export function Header({
  columns,
  order,
  active,
}: {
  columns: readonly Column[];
  order?: Order;
  active?: number;
}): JSX.Element {
  return (
    <div role="row" class="ed-grid-head" aria-rowindex={1} style={{ height: `${HEADER_HEIGHT}px` }}>
      {columns.map((column, index) => {
        const direction = order?.descending ? 'descending' : 'ascending';
        const isSorted = order?.key === column.key;
        return (
          <div
            role="columnheader"
            key={column.key}
            id={cellId(-1, index)}
            aria-sort={isSorted ? direction : undefined}
            data-active={index === active}
            data-type={column.type}
            title={column.key}
          >
            <small>{groupOf(column)} </small>
            <span>
              {titleOf(column)}
              {isSorted && <Icon name={order.descending ? 'down' : 'up'} />}
            </span>
          </div>
        );
      })}
    </div>
  );
}

interface GridRowProps {
  row: Row;
  index: number;
  columns: readonly Column[];
  /** The columns in view, from the first up to but not including the last. The ids are always in view. */
  from: number;
  to: number;
  /** The selected columns, which are none if `right` is less than `left`. */
  left: number;
  right: number;
  active?: number;
  /** Stands over the active cell. */
  editor?: ComponentChildren;
}

/** It is drawn again only when it changes, so scrolling costs just the rows that come into view. */
export function GridRow({
  row,
  index,
  columns,
  from,
  to,
  left,
  right,
  active,
  editor,
}: GridRowProps): JSX.Element {
  const project = useProject();
  return useMemo(() => {
    const { record } = row;
    const errors = project.checked
      .peek()
      .problems.flatMap(({ severity, about }) =>
        severity === 'error' && about?.id === record.id && about.kind === record.kind ? [about.path] : [],
      );
    return (
      <div
        role="row"
        aria-rowindex={index + 2}
        data-faded={record.abstract || record.disabled}
        style={{ top: `${HEADER_HEIGHT + index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
      >
        {columns.map((column, at) => {
          if (at > 0 && at !== active && (at < from || at >= to)) return null;
          const text = shownCell(row, column);
          const pack =
            at === 0 || column.key === 'extends' ? record.pack : text && record.originOf(column.path)?.pack;
          const cell = {
            role: at === 0 ? ('rowheader' as const) : ('gridcell' as const),
            style: `grid-column: ${at + 1}`,
            'aria-colindex': at + 1,
            'data-editing': (at === active && editor !== undefined) || undefined,
            'aria-selected': at >= left && at <= right,
            'aria-invalid':
              errors.some((path) => at === 0 || (path.length > 0 && overlap(path, column.path))) || undefined,
            'data-active': at === active || undefined,
            'data-origin': pack === project.packId ? 'mine' : pack ? undefined : 'default',
          };
          return (
            <div key={column.key} id={cellId(index, at)} data-type={column.type} {...cell}>
              {at === 0 && <Thumbnail record={record} />}
              {text}
              {at === active && editor}
            </div>
          );
        })}
      </div>
    );
  }, [row, index, columns, from, to, left, right, active, editor]);
}
