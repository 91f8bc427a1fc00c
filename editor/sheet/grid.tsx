import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { shortcutOf } from '../../engine/stage/ui/shortcut.ts';
import { CellEditor, type Editing } from './cell-editor.tsx';
import type { Column } from './columns.ts';
import { cellId, GridRow, HEADER_HEIGHT, Header, ROW_HEIGHT, widthOf } from './grid-rows.tsx';
import { boundsOf, moved, type Point, pointsIn, type Selection, single } from './selection.ts';
import type { Order, Row } from './table.ts';

const SPARE_ROWS = 4;
/** Scrolling sideways draws the rows again once in this many pixels. */
const SIDE_STEP = 200;

/** What the keys and the pointer can ask for. Each is about the present selection. */
export interface GridActions {
  select(selection: Selection): void;
  sort(column: Column): void;
  open(row: Row): void;
  /** The active cell's text, to edit. */
  text(): string;
  suggestions(): string[];
  /** Says whether it was taken. */
  enter(text: string, points: readonly Point[]): boolean;
  fillDown(): void;
  copy(): string;
  paste(text: string): void;
}

interface GridProps {
  label: string;
  rows: readonly Row[];
  columns: readonly Column[];
  order: Order | undefined;
  selection: Selection;
  describedBy: string;
  actions: GridActions;
}

function pointOf({ target }: Event): Point | undefined {
  const id = (target as HTMLElement).closest('[id^=ed-cell-], .ed-cell-editor')?.id ?? '';
  const [, row, column] = /(\d+)-(\d+)$/.exec(id) ?? [];
  return row === undefined ? undefined : { row: Number(row) - 1, column: Number(column) };
}

/** Only the cells in view are drawn, so thousands of rows scroll as smoothly as ten. */
export function Grid({
  label,
  rows,
  columns,
  order,
  selection,
  describedBy,
  actions,
}: GridProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [scrolledLeft, setScrolledLeft] = useState(0);
  const [editing, setEditing] = useState<Editing>();
  const gesture = useRef({ escaped: false, dragging: false, tappedActive: false }).current;
  const { active, corner } = selection;
  const size = { rows: rows.length, columns: columns.length };
  const widths = useMemo(() => columns.map(widthOf), [columns]);
  const starts = useMemo(
    () => widths.map((_, index) => widths.slice(0, index).reduce((sum, width) => sum + width, 0)),
    [widths],
  );
  const columnAt = (x: number): number => starts.findLastIndex((start) => start <= x);
  const move = (key: string, ctrl = false, shift = false): Selection | undefined =>
    moved(
      selection,
      key,
      { ctrl, shift },
      size,
      Math.floor((box.current?.clientHeight ?? 0) / ROW_HEIGHT) - 2,
    );

  // The header and the ids stay put, and cover what scrolls under them.
  const shown = editing ? active : corner;
  useLayoutEffect(() => {
    const grid = box.current;
    if (!grid) return;
    const within = (now: number, least: number, most: number): number => Math.min(Math.max(now, least), most);
    const [x, y] = [starts[shown.column], shown.row * ROW_HEIGHT];
    grid.scrollLeft = within(grid.scrollLeft, x + widths[shown.column] - grid.clientWidth, x - widths[0]);
    if (shown.row >= 0)
      grid.scrollTop = within(grid.scrollTop, y + ROW_HEIGHT + HEADER_HEIGHT - grid.clientHeight, y);
  }, [shown.row, shown.column, editing]);

  // A browser sends these to the page, unless the focus is in a text box.
  useLayoutEffect(() => {
    const onClipboard = (event: ClipboardEvent): void => {
      if (document.activeElement !== box.current) return;
      event.preventDefault();
      if (event.type === 'paste') actions.paste(event.clipboardData?.getData('text/plain') ?? '');
      else event.clipboardData?.setData('text/plain', actions.copy());
      if (event.type === 'cut') actions.enter('', pointsIn(selection));
    };
    const types = ['copy', 'cut', 'paste'] as const;
    for (const type of types) document.addEventListener(type, onClipboard);
    return () => {
      for (const type of types) document.removeEventListener(type, onClipboard);
    };
  });

  const activate = (): void => {
    if (active.row < 0) actions.sort(columns[active.column]);
    else if (active.column === 0) actions.open(rows[active.row]);
    else setEditing({ text: actions.text(), replacing: false });
  };
  const stopEditing = (): void => {
    if (box.current?.contains(document.activeElement)) box.current.focus({ preventScroll: true });
    setEditing(undefined);
  };
  const onEnter = (text: string, then = ''): boolean => {
    const isAsItWas = then !== 'all' && !editing?.replacing && text === editing?.text;
    if (!isAsItWas && !actions.enter(text, then === 'all' ? pointsIn(selection) : [active])) return false;
    stopEditing();
    const next = move(then);
    if (next && next.active.row >= 0) actions.select(next);
    return true;
  };

  /** What a key does, if anything. */
  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const { key, shiftKey, altKey } = event;
    // AltGr, which types letters, counts as both.
    const ctrl = (event.ctrlKey && !altKey) || event.metaKey;
    const isInBody = active.row >= 0;
    const next = key === 'Tab' ? move(shiftKey ? 'ArrowLeft' : 'ArrowRight') : move(key, ctrl, shiftKey);
    if (key === 'Tab' && (gesture.escaped || next?.active.column === active.column)) return undefined;
    if (next && !altKey) return () => actions.select(next);
    if (key === 'Escape') return () => actions.select(single(active));
    if (ctrl && shortcutOf(event) === 'a')
      return () =>
        actions.select({
          active: { row: size.rows - 1, column: size.columns - 1 },
          corner: { row: 0, column: 0 },
        });
    if (ctrl) return shortcutOf(event) === 'd' && isInBody ? actions.fillDown : undefined;
    if (key === 'Enter' || key === 'F2' || (key === ' ' && !isInBody)) return activate;
    if (key === 'Delete' || key === 'Backspace') return () => actions.enter('', pointsIn(selection));
    if (!isInBody || active.column === 0) return undefined;
    if (key === ' ' && columns[active.column].type === 'switch')
      return () => actions.enter(String(actions.text() !== 'true'), pointsIn(selection));
    if (key === 'Dead' || key === 'Process') return () => setEditing({ text: '', replacing: true });
    return [...key].length === 1 ? () => setEditing({ text: key, replacing: true }) : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = event.target === box.current ? actionOf(event) : undefined;
    if (event.key !== 'Shift') gesture.escaped = event.key === 'Escape';
    if (!action) return;
    event.preventDefault();
    action();
  };
  const reach = (point: Point, extending: boolean): void =>
    actions.select(
      extending && active.row >= 0 && point.row >= 0 ? { active, corner: point } : single(point),
    );
  const onMouseDown = (event: MouseEvent): void => {
    const point = pointOf(event);
    if (!point || event.button !== 0) return;
    // This enters a cell that is being edited, while it is still the active one.
    box.current?.focus({ preventScroll: true });
    gesture.dragging = point.row >= 0;
    gesture.tappedActive &&= point.row === active.row && point.column === active.column;
    reach(point, event.shiftKey);
  };
  const onMouseOver = (event: MouseEvent): void => {
    const point = pointOf(event);
    gesture.dragging &&= event.buttons === 1;
    if (gesture.dragging && point && point.row >= 0) reach(point, true);
  };
  const onClick = (event: MouseEvent): void => {
    const point = pointOf(event);
    gesture.dragging = false;
    if (point && (point.row < 0 || gesture.tappedActive || event.detail === 2)) activate();
  };

  const { top, bottom, left, right } = boundsOf(selection);
  const inView = Array.from(
    { length: Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS },
    (_, offset) => first - SPARE_ROWS + offset,
  );
  const drawn = [...new Set([...inView, active.row])]
    .filter((index) => index >= 0 && index < rows.length)
    .sort((a, b) => a - b);
  const [from, to] = [columnAt(scrolledLeft - SIDE_STEP), columnAt(scrolledLeft + innerWidth) + 1];
  const heading = active.row < 0 ? active.column : undefined;
  const header = useMemo(
    () => <Header columns={columns} order={order} active={heading} />,
    [columns, order, heading],
  );
  const editor = editing && (
    <CellEditor
      {...editing}
      label={columns[active.column].key}
      suggestions={actions.suggestions()}
      onEnter={onEnter}
      onCancel={stopEditing}
    />
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot place only the rows in view
    // biome-ignore lint/a11y/useKeyWithMouseEvents: Shift and the arrows select as dragging does
    <div
      role="grid"
      class="ed-grid"
      ref={box}
      tabIndex={0}
      aria-label={label}
      aria-describedby={describedBy}
      aria-multiselectable
      aria-colcount={columns.length}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={cellId(active.row, active.column)}
      style={{
        '--columns': widths.map((width) => `${width}px`).join(' '),
        '--height': `${rows.length * ROW_HEIGHT}px`,
      }}
      data-empty={rows.length === 0 ? t('Nothing matches.') : undefined}
      onScroll={({ currentTarget: { scrollTop, scrollLeft } }) => {
        setFirst(Math.floor(scrollTop / ROW_HEIGHT));
        setScrolledLeft(Math.ceil(scrollLeft / SIDE_STEP) * SIDE_STEP);
      }}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        gesture.tappedActive = event.pointerType === 'touch';
      }}
      onMouseDown={onMouseDown}
      onMouseOver={onMouseOver}
      onClick={onClick}
    >
      {header}
      {drawn.map((index) => {
        const [isSelected, isActive] = [index >= top && index <= bottom, index === active.row];
        return (
          <GridRow
            key={rows[index].record.id}
            row={rows[index]}
            index={index}
            columns={columns}
            from={from}
            to={to}
            left={isSelected ? left : 0}
            right={isSelected ? right : -1}
            active={isActive ? active.column : undefined}
            editor={isActive ? editor : undefined}
          />
        );
      })}
    </div>
  );
}
