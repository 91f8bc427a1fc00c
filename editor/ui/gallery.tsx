import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { nameOf } from '../model/names.ts';
import type { Project } from '../model/project.ts';
import { Thumbnail } from './thumbnail.tsx';

const MOST_SHOWN = 240;

export interface Tile {
  id: string;
  label: string;
  note?: string;
  /** More for the search to find. */
  keywords?: string;
  picture?: ComponentChildren;
}

export function tilesOf(project: Project, records: readonly DefinitionRecord[]): Tile[] {
  const mineFirst = records.toSorted((a, b) => Number(project.owns(b)) - Number(project.owns(a)));
  return mineFirst.map((record) => ({
    id: record.id,
    label: nameOf(record),
    note: record.abstract ? t('template') : project.packName(record.pack),
    picture: <Thumbnail record={record} />,
  }));
}

export function matches(query: string, ...texts: string[]): boolean {
  const haystack = texts.join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** The tiles are one tab stop, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const grid = event.currentTarget;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const tiles = [...grid.children] as HTMLElement[];
  tiles[tiles.indexOf(event.target as HTMLElement) + step]?.focus();
}

interface GalleryProps {
  label: string;
  tiles: readonly Tile[];
  chosen?: string;
  /** Shown beside the search box. */
  children?: ComponentChildren;
  onChoose(id: string): void;
}

export function Gallery({ label, tiles, chosen, children, onChoose }: GalleryProps): JSX.Element {
  const [query, setQuery] = useState('');
  const isExact = ({ label, id }: Tile): number =>
    Number([label.toLowerCase(), id.replaceAll('_', ' ')].includes(query.trim().toLowerCase()));
  const found = tiles
    .filter((tile) => matches(query, tile.label, tile.id, tile.keywords ?? ''))
    .sort((a, b) => isExact(b) - isExact(a));
  const shown = found.slice(0, MOST_SHOWN);
  const stop = shown.find(({ id }) => id === chosen) ?? shown[0];
  return (
    <div class="ed-gallery">
      <div class="ed-gallery-bar">
        <input
          type="search"
          data-autofocus
          aria-label={t('Search')}
          placeholder={t('Search')}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (shown[0]) onChoose(shown[0].id);
          }}
        />
        {children}
      </div>
      {shown.length > 0 && (
        <div class="ed-tiles" role="listbox" aria-label={label} onKeyDown={moveFocus}>
          {shown.map((tile) => (
            <button
              type="button"
              role="option"
              key={tile.id}
              title={tile.id}
              aria-selected={tile.id === chosen}
              tabIndex={tile === stop ? 0 : -1}
              onClick={() => onChoose(tile.id)}
            >
              {tile.picture}
              <span>{tile.label}</span>
              {tile.note && <small>{tile.note}</small>}
            </button>
          ))}
        </div>
      )}
      {found.length === 0 && <p class="ed-empty">{t('Nothing here yet.')}</p>}
      {found.length > shown.length && (
        <p class="muted">{t('Search to see the other {count}.', { count: found.length - shown.length })}</p>
      )}
    </div>
  );
}
