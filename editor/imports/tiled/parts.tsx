// The controls with which the maker says what the parts of a map mean.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../engine/stage/text.ts';
import type { Paint } from '../../previews/map/paints.ts';
import { groupsOf } from '../../previews/map/palette.tsx';
import type { Meanings } from './meanings.ts';
import { cutOut, type Images } from './picture.ts';
import type { Part } from './read-map.ts';

const TILE_SIDE = 28;
const MOST_TILES = 400;

interface PaintSelectProps {
  label: string;
  paints: readonly Paint[];
  value: Paint | undefined;
  /** What choosing no paint is called, if that may be done. */
  none?: string;
  onChange(paint: Paint | undefined): void;
}

export function PaintSelect({ label, paints, value, none, onChange }: PaintSelectProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value?.key ?? ''}
      onChange={({ currentTarget }) => onChange(paints.find(({ key }) => key === currentTarget.value))}
    >
      {none && <option value="">{none}</option>}
      {groupsOf(paints).map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map(({ key, label: name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

interface PartsProps {
  parts: readonly Part[];
  meanings: Meanings;
}

interface PartTableProps extends PartsProps {
  paints: readonly Paint[];
  hidden: ReadonlySet<Part>;
  onMean(part: Part, paint: Paint | undefined): void;
  onShow(part: Part, shown: boolean): void;
}

export function PartTable({ parts, meanings, paints, hidden, onMean, onShow }: PartTableProps): JSX.Element {
  const sorts = {
    layer: t('Layer'),
    objects: t('Objects'),
    trait: t('Tiles'),
    tile: t('Tile'),
    gaps: t('No tile'),
  };
  return (
    <table class="ed-import-parts">
      <thead>
        <tr>
          <th>{t('In Tiled')}</th>
          <th>{t('In the game')}</th>
          <th>{t('Drawn')}</th>
        </tr>
      </thead>
      <tbody>
        {parts.map((part) => (
          <tr key={part.key}>
            <th scope="row">
              {part.label}
              <small>
                {sorts[part.type]} · {part.count}
              </small>
            </th>
            <td>
              <PaintSelect
                label={t('{name} becomes', { name: part.label })}
                paints={paints}
                value={meanings.get(part)}
                none={part.visible === undefined ? t('Nothing') : t('Only a picture')}
                onChange={(paint) => onMean(part, paint)}
              />
            </td>
            <td>
              {part.visible !== undefined && (
                <input
                  type="checkbox"
                  aria-label={t('Draw {name}', { name: part.label })}
                  checked={!hidden.has(part)}
                  onChange={({ currentTarget }) => onShow(part, currentTarget.checked)}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TilePicture({ part: { cut }, images }: { part: Part; images: Images }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (cut) pen?.drawImage(cutOut(images, cut), 0, 0, TILE_SIDE, TILE_SIDE);
  }, [cut]);
  return <canvas ref={canvas} width={TILE_SIDE} height={TILE_SIDE} />;
}

/** They are one tab stop, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent): void {
  const { previousElementSibling: before, nextElementSibling: after } = event.target as Element;
  const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after }[event.key];
  if (next instanceof HTMLElement) next.focus();
  if (next !== undefined) event.preventDefault();
}

interface TileButtonsProps extends PartsProps {
  images: Images;
  onToggle(part: Part): void;
}

/** The tiles that the map uses, the commonest first. */
export function TileButtons({ parts, meanings, images, onToggle }: TileButtonsProps): JSX.Element {
  const commonest = parts.toSorted((a, b) => b.count - a.count).slice(0, MOST_TILES);
  return (
    <div class="ed-import-tiles" role="toolbar" aria-label={t('Single tiles')} onKeyDown={moveFocus}>
      {commonest.map((part, index) => (
        <button
          type="button"
          key={part.key}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={part.label}
          aria-pressed={meanings.has(part)}
          title={[part.label, meanings.get(part)?.label ?? []].flat().join(': ')}
          onClick={() => onToggle(part)}
        >
          <TilePicture part={part} images={images} />
          {meanings.has(part) && <b aria-hidden="true">{meanings.get(part)?.label[0]}</b>}
        </button>
      ))}
    </div>
  );
}
