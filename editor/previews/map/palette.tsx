import type { JSX } from 'preact';
import { t } from '../../../engine/stage/text.ts';
import { Picture } from '../../ui/picture.tsx';
import { isMarker } from './drawing.ts';
import type { Paint } from './paints.ts';

export const groupsOf = (paints: readonly Paint[]): [name: string, paints: Paint[]][] =>
  [...new Set(paints.map(({ group }) => group))].map((name) => [
    name,
    paints.filter(({ group }) => group === name),
  ]);

interface PaletteProps {
  paints: readonly Paint[];
  chosen: Paint;
  onChoose(key: string): void;
}

export function Palette({ paints, chosen, onChoose }: PaletteProps): JSX.Element {
  const option = (paint: Paint): JSX.Element => {
    const picture = paint.prop ?? paint.ground;
    return (
      <label key={paint.key} title={paint.spare ? paint.label : `${paint.label} (${paint.character})`}>
        <input type="radio" name="brush" checked={paint === chosen} onChange={() => onChoose(paint.key)} />
        <i aria-hidden="true" style={{ backgroundColor: paint.color }}>
          {picture ? <Picture url={picture} /> : isMarker(paint) && !paint.spare && paint.character}
        </i>
        <span class="ed-ellipsis">{paint.label}</span>
      </label>
    );
  };
  // One flat list, so that a paint keeps the focus as it joins the legend.
  return (
    <div class="ed-palette" role="radiogroup" aria-label={t('Brush')}>
      {groupsOf(paints).flatMap(([name, members], index) => [
        index > 0 && <small key={`group ${name}`}>{name}</small>,
        ...members.map(option),
      ])}
    </div>
  );
}
