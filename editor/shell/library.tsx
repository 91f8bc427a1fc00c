import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { nameOf } from '../model/names.ts';
import type { Checked, Project } from '../model/project.ts';
import { TestMark } from '../tests/test-status.tsx';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';
import { sameValue } from '../yaml/path.ts';
import { type LibraryRow, libraryRows } from './library-rows.ts';
import { go, route } from './route.ts';

const ROW_HEIGHT = 28;
const SPARE_ROWS = 6;
const PAUSE_MS = 400;
export const SEARCH_BOX = 'ed-search';

/** The last check, except that it waits for a pause in the typing: listing thousands anew would slow each key. */
function useSettled(project: Project): Checked {
  const checked = project.checked.value;
  const [settled, setSettled] = useState(checked);
  const isTyping = project.draft.typingPlace !== undefined;
  useEffect(() => {
    const timer = setTimeout(setSettled, isTyping ? PAUSE_MS : 0, checked);
    return () => clearTimeout(timer);
  }, [checked]);
  return isTyping ? settled : checked;
}

interface RowProps {
  row: LibraryRow;
  index: number;
  open: boolean;
  active: boolean;
  onChoose(): void;
}

function Row({ row, index, open, active, onChoose }: RowProps): JSX.Element {
  const { record, children, level, note, page } = row;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the tree holds the focus and takes the keys
    <div
      role="treeitem"
      id={`ed-row-${index}`}
      tabIndex={-1}
      aria-level={level}
      aria-expanded={children && open}
      aria-selected={sameValue(page, route.value.page)}
      data-active={active}
      data-faded={record?.disabled || record?.abstract}
      title={record?.id ?? row.label}
      style={{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
      onClick={onChoose}
    >
      {record ? <Thumbnail record={record} /> : <Icon name={children ? (open ? 'down' : 'next') : 'file'} />}
      <span class="ed-ellipsis">{record ? nameOf(record) : row.label}</span>
      {note && <small>{note}</small>}
      {(page?.name === 'test' || row.key === 'tests') && (
        <TestMark id={page?.name === 'test' ? page.id : undefined} />
      )}
    </div>
  );
}

/** Every definition of every pack. Only the rows in view are drawn, so thousands scroll as smoothly as ten. */
export function Library(): JSX.Element {
  const project = useProject();
  const [query, setQuery] = useState('');
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const [activeKey, setActiveKey] = useState<string>();
  const [scrolled, setScrolled] = useState(0);
  const tree = useRef<HTMLDivElement>(null);
  const settled = useSettled(project);
  const roots = useMemo(() => libraryRows(project, query.trim()), [settled, query]);

  const isOpen = (row: LibraryRow): boolean =>
    toggled[row.key + query] ?? (query !== '' || Boolean(row.startsOpen));
  const flatten = (row: LibraryRow): LibraryRow[] =>
    row.children && isOpen(row) ? [row, ...row.children.flatMap(flatten)] : [row];
  const rows = roots.flatMap(flatten);
  const active = Math.max(
    0,
    rows.findIndex(({ key }) => key === activeKey),
  );
  const first = Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - SPARE_ROWS);
  const inView = Array.from(
    { length: Math.ceil(Math.max(innerHeight, screen.height) / ROW_HEIGHT) + SPARE_ROWS },
    (_, offset) => first + offset,
  );
  const drawn = [...new Set([...inView, active])]
    .filter((index) => index < rows.length)
    .sort((a, b) => a - b);

  useLayoutEffect(() => {
    tree.current?.querySelector('[data-active=true]')?.scrollIntoView({ block: 'nearest' });
  }, [activeKey, query]);

  const choose = (row: LibraryRow | undefined): void => {
    setActiveKey(row?.key);
    if (row?.page) go(row.page);
    else if (row) setToggled({ ...toggled, [row.key + query]: !isOpen(row) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[active];
    const moveTo = (index: number) => () => setActiveKey((rows[index] ?? row).key);
    const parent = rows.findLastIndex(({ level }, index) => index < active && level < row.level);
    const action = {
      ArrowDown: moveTo(active + 1),
      ArrowUp: moveTo(active - 1),
      Home: moveTo(0),
      End: moveTo(rows.length - 1),
      ArrowRight: row.children && !isOpen(row) ? () => choose(row) : moveTo(active + 1),
      ArrowLeft: row.children && isOpen(row) ? () => choose(row) : moveTo(parent),
      Enter: () => choose(row),
      ' ': () => choose(row),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') choose(rows.find(({ page }) => page));
    if (event.key === 'ArrowDown') tree.current?.focus();
  };

  return (
    <nav class="ed-library" data-beside-game aria-label={t('Library')}>
      <div class="ed-library-bar">
        <input
          type="search"
          id={SEARCH_BOX}
          aria-label={t('Search all packs')}
          placeholder={t('Search (Ctrl+K)')}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={onSearchKey}
        />
        <button type="button" onClick={() => go({ name: 'start' })}>
          <Icon name="add" />
          {t('New')}
        </button>
      </div>
      {rows.length === 0 ? (
        <p class="ed-empty">{t('Nothing matches.')}</p>
      ) : (
        <div
          class="ed-tree"
          role="tree"
          ref={tree}
          tabIndex={0}
          aria-label={t('Definitions and files')}
          aria-activedescendant={`ed-row-${active}`}
          onKeyDown={onKeyDown}
          onFocusIn={(event) => event.currentTarget.focus({ preventScroll: true })}
          onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
        >
          <div style={{ height: `${rows.length * ROW_HEIGHT}px` }} />
          {drawn.map((index) => (
            <Row
              key={rows[index].key}
              row={rows[index]}
              index={index}
              open={isOpen(rows[index])}
              active={index === active}
              onChoose={() => choose(rows[index])}
            />
          ))}
        </div>
      )}
    </nav>
  );
}
