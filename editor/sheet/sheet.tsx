import './sheet.css';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { labelOf, nameOf } from '../model/names.ts';
import { overlap } from '../model/patch-steps.ts';
import { wordsOf } from '../model/problems.ts';
import type { Project } from '../model/project.ts';
import { definitionSubject, type Subject } from '../model/subject.ts';
import { go } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Prose } from '../ui/prose.tsx';
import type { Path } from '../yaml/path.ts';
import { actionsOf, type Verdict, type View } from './actions.tsx';
import { cellText } from './cell-text.ts';
import type { Column } from './columns.ts';
import { Grid } from './grid.tsx';
import { clamped, type Selection, single } from './selection.ts';
import { cellOf, filtered, type Order, type Row, sorted, type Table, tableOf, usedColumns } from './table.ts';
import { Toolbar } from './toolbar.tsx';

export interface SheetProps {
  kind: string;
  mode: string;
}

/** How a sheet is arranged. It is kept while the author visits a form and comes back. */
interface Arrangement {
  query: string;
  pack: string;
  showsEmpty: boolean;
  order?: Order;
  selection: Selection;
}

const START: Arrangement = {
  query: '',
  pack: '',
  showsEmpty: false,
  selection: single({ row: 0, column: 1 }),
};
const arrangements = new WeakMap<Project, Map<string, Arrangement>>();

function useArrangement(key: string): [Arrangement, (change: Partial<Arrangement>) => void] {
  const project = useProject();
  const kept = arrangements.get(project) ?? new Map<string, Arrangement>();
  const [arrangement, setArrangement] = useState(kept.get(key) ?? START);
  arrangements.set(project, kept.set(key, arrangement));
  return [arrangement, (change) => setArrangement((old) => ({ ...old, ...change }))];
}

/** The rows are sorted and filtered only when that is asked for, so one that is edited stays where it is. */
function useRows(table: Table, { query, pack, order }: Arrangement): Row[] {
  const byId = useMemo(() => new Map(table.rows.map((row) => [row.record.id, row])), [table]);
  const everyId = useMemo(() => [...byId.keys()].join(), [byId]);
  const ids = useMemo(() => {
    const ofPack = table.rows.filter(({ record }) => pack === '' || record.pack === pack);
    const found = filtered(ofPack, usedColumns(table.columns, table.rows), query);
    const column = table.columns.find(({ key }) => key === order?.key);
    return (column && order ? sorted(found, column, order.descending) : found).map(({ record }) => record.id);
  }, [everyId, query, pack, order]);
  return useMemo(() => ids.flatMap((id) => byId.get(id) ?? []), [ids, byId]);
}

/** An edit never moves a column from under the cursor: one that is emptied stays, and a new one comes last. */
function useColumns(table: Table, showsEmpty: boolean): Column[] {
  const seen = useMemo(() => new Map<string, Column>(), [showsEmpty]);
  return useMemo(() => {
    for (const column of showsEmpty ? table.columns : usedColumns(table.columns, table.rows))
      seen.set(column.key, column);
    return [...seen.values()];
  }, [table, seen]);
}

function KindSelect({ kind, mode }: SheetProps): JSX.Element {
  const project = useProject();
  const choose = (value: string): void => {
    const [chosenMode, chosenKind] = value.split(' ');
    go({ name: 'sheet', kind: chosenKind, mode: chosenMode });
  };
  return (
    <select
      class="ed-sheet-kind"
      aria-label={t('Kind')}
      value={`${mode} ${kind}`}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {project.site.modes.map(({ id, kinds }) => (
        <optgroup key={id} label={project.candidates(['games'], id).map(nameOf).join(', ') || labelOf(id)}>
          {Object.keys(kinds)
            .sort()
            .map((each) => (
              <option key={each} value={`${id} ${each}`}>
                {labelOf(each)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** The active cell in full: its value, who set it, and what its field means. */
function CellLine({ view, subject }: { view: View; subject: Subject | undefined }): JSX.Element {
  const { project, rows, columns, selection, notes } = view;
  const [record, column] = [rows[selection.active.row]?.record, columns[selection.active.column]];
  const isHere = ({ path }: { path: Path }): boolean =>
    column.key === 'id' || (path.length > 0 && overlap(path, column.path));
  const problem = project.checked.value.problems.find(
    ({ about }) => about && about.id === record?.id && about.kind === record.kind && isHere(about),
  );
  const words = problem ? wordsOf(problem) : notes.find(isHere)?.message;
  return (
    <div>
      <p class="ed-ellipsis">
        <b>{column.key}</b>{' '}
        <code>{record && subject && cellText(cellOf(record, subject.value, column), column)}</code>
      </p>
      <p class="ed-ellipsis muted">
        <Prose
          text={
            words ??
            [column.schema.description, subject?.originOf(column.path)?.detail].filter(Boolean).join(' ')
          }
        />
      </p>
    </div>
  );
}

function KindSheet({ kind, mode }: SheetProps): JSX.Element {
  const project = useProject();
  const { loaded } = project;
  const [arrangement, arrange] = useArrangement(`${mode} ${kind}`);
  const { query, pack, showsEmpty, order } = arrangement;
  const [verdict, tell] = useState<Verdict>();
  const [created, setCreated] = useState<{ id: string }>();
  const [box, hint] = [useRef<HTMLDivElement>(null), useId()];
  const table = useMemo(() => tableOf(loaded, kind, mode), [loaded]);
  const rows = useRows(table, arrangement);
  const columns = useColumns(table, showsEmpty);
  const size = { rows: rows.length, columns: columns.length };
  const selection = {
    active: clamped(arrangement.selection.active, size),
    corner: clamped(arrangement.selection.corner, size),
  };
  const record = rows[selection.active.row]?.record;
  const subject = useMemo(() => record && definitionSubject(project, record), [record]);
  const notes = useMemo(() => subject?.notes?.() ?? [], [subject]);
  const select = (next: Selection): void => arrange({ selection: next });
  const view: View = { project, table, rows, columns, selection, notes, select, tell };
  const sort = ({ key }: Column): void =>
    arrange({
      order: order?.key === key && order.descending ? undefined : { key, descending: order?.key === key },
    });
  const refilter = (change: Partial<Arrangement>): void =>
    arrange({ ...change, selection: single({ ...selection.active, row: 0 }) });
  const focusGrid = (): void => box.current?.querySelector<HTMLElement>('[role=grid]')?.focus();

  useLayoutEffect(() => {
    const row = rows.findIndex((each) => each.record.id === created?.id);
    if (row < 0) return;
    select(single({ row, column: 1 }));
    focusGrid();
  }, [created]);

  const packs = useMemo(
    () => [...new Set([project.packId, ...table.rows.map((row) => row.record.pack)])],
    [table],
  );
  return (
    <div class="ed-sheet-body" ref={box}>
      <div class="ed-sheet-bar">
        <input
          type="search"
          aria-label={t('Filter')}
          placeholder={t('Filter: words, or price>5')}
          value={query}
          onInput={(event) => refilter({ query: event.currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && focusGrid()}
        />
        <select
          aria-label={t('Pack')}
          value={pack}
          onChange={(event) => refilter({ pack: event.currentTarget.value })}
        >
          <option value="">{t('All packs')}</option>
          {packs.map((id) => (
            <option key={id} value={id}>
              {project.packName(id)}
            </option>
          ))}
        </select>
        <label>
          <input type="checkbox" checked={showsEmpty} onChange={() => arrange({ showsEmpty: !showsEmpty })} />
          {t('Empty columns')}
        </label>
        <Toolbar
          view={view}
          onCreated={(id) => {
            arrange({ query: '', pack: pack && project.packId });
            setCreated({ id });
          }}
        />
      </div>
      <Grid
        label={labelOf(kind)}
        rows={rows}
        columns={columns}
        order={order}
        selection={selection}
        describedBy={hint}
        actions={{ ...actionsOf(view), sort }}
      />
      <div class="ed-sheet-foot">
        <CellLine view={view} subject={subject} />
        <div class="muted">
          <p>{t('{shown} of {all} rows', { shown: rows.length, all: table.rows.length })}</p>
          <p id={hint}>{t('Ctrl+Enter fills the selection; *=1.1 scales it. Esc, Tab leaves.')}</p>
        </div>
        <div role="status">
          {verdict && (
            <p class={verdict.severity ? 'ed-problem' : 'ed-note'} data-severity={verdict.severity}>
              <Prose text={verdict.message} />
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

export function Sheet({ kind, mode }: SheetProps): JSX.Element {
  return (
    <div class="ed-page ed-sheet" data-beside-game>
      <h1 class="visually-hidden">{labelOf(kind)}</h1>
      <KindSelect kind={kind} mode={mode} />
      <KindSheet key={`${mode} ${kind}`} kind={kind} mode={mode} />
    </div>
  );
}
