import type { JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { resized, rowsOf } from '../previews/map/grid.ts';
import type { ControlProps } from './control.ts';
import { useForm } from './form-model.ts';
import { CommitInput } from './inputs.tsx';

/** A map's size. Its tiles are painted in the preview. */
export function MapSize({ shape: { schema }, path, value }: ControlProps): JSX.Element {
  const form = useForm();
  const rows = rowsOf(value);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const [floor] = Object.keys(schema['x-map']?.legend ?? {});
  const side = (text: string, old: number): number =>
    Math.min(Math.max(Number.parseInt(text, 10) || old, 1), schema.maxItems ?? Infinity);
  return (
    <span class="ed-map-size">
      <CommitInput
        class="ed-number"
        label={t('Map width')}
        value={String(width)}
        onCommit={(text) => form.set(path, resized(rows, side(text, width), height, floor))}
      />
      ×
      <CommitInput
        class="ed-number"
        label={t('Map height')}
        value={String(height)}
        onCommit={(text) => form.set(path, resized(rows, width, side(text, height), floor))}
      />
    </span>
  );
}
