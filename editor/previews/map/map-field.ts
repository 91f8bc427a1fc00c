import type { JsonObject } from '../../../engine/core/json.ts';
import type { DefinitionRecord } from '../../../engine/packs/loaded.ts';
import type { Schema } from '../../../engine/packs/schema-node.ts';
import type { Brush, KindPreview } from '../../../engine/stage/previews.ts';
import { labelOf } from '../../model/names.ts';
import type { Project } from '../../model/project.ts';
import { thumbnailProps } from '../offered.ts';

/** A definition with a map, or one that is about to be made. */
export type MapHolder = Pick<DefinitionRecord, 'kind' | 'mode' | 'value'>;

/** A definition's `x-map` field, and what can be painted on it. */
export interface MapField extends NonNullable<Schema['x-map']> {
  field: string;
  /** The most tiles across or down. */
  mostSide: number;
  brushes: readonly Brush[];
}

const COLORS = { floor: '#3a3f35', wall: '#77757f', start: '#72dc9b' };
const USUAL_MOST_SIDE = 256;

export function legendBrushes(legend: Readonly<Record<string, object>>): Brush[] {
  return Object.entries(legend).map(([character, tile], index) => {
    const { type, label, color }: JsonObject = Object(tile);
    const known = (['floor', 'wall', 'start'] as const).find(
      (name) => name === (index === 0 ? 'floor' : type),
    );
    return {
      character,
      type: known ?? 'marker',
      label: String(label ?? labelOf(String(type ?? character))),
      color: String(color ?? (known ? COLORS[known] : `hsl(${index * 137} 75% 72%)`)),
    };
  });
}

export function mapOf(
  project: Project,
  holder: MapHolder,
  offered: KindPreview<never>,
): MapField | undefined {
  for (const [field, { 'x-map': map, maxItems = USUAL_MOST_SIDE }] of project.fieldsOf(holder)) {
    if (!map) continue;
    const brushes =
      offered.brushes?.(thumbnailProps(project, holder)) ??
      legendBrushes({ ...map.legend, ...Object(holder.value()[map.legendField ?? '']) });
    return {
      ...map,
      field,
      mostSide: maxItems,
      brushes: brushes.filter(({ character }) => character.length === 1),
    };
  }
  return undefined;
}
