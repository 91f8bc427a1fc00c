// All that a map can be painted with: its own legend, and what could be added to that.
import { isJsonObject, type Json, type JsonObject } from '../../../engine/core/json.ts';
import { asSchema, type Schema } from '../../../engine/packs/schema-node.ts';
import type { Brush, KindPreview } from '../../../engine/stage/previews.ts';
import { t } from '../../../engine/stage/text.ts';
import { labelOf, nameOf } from '../../model/names.ts';
import type { Project } from '../../model/project.ts';
import { inReach } from '../../model/reach.ts';
import type { FieldValue } from '../../model/set-fields.ts';
import { freeCharacter, type Rows } from './grid.ts';
import { type MapField, type MapHolder, mapOf } from './map-field.ts';

export interface Paint extends Brush {
  /** It stays the same when the paint joins the legend. */
  key: string;
  /** The heading that it is listed under. */
  group: string;
  /** It places a definition, such as an enemy. */
  places: boolean;
  /** Its entry, if the legend lacks it so far. Its `character` is then a stand-in. */
  spare?: JsonObject;
}

interface Spare {
  tile: JsonObject;
  group: string;
  label?: string;
}

/** Unicode's private use area, which no legend is likely to draw on. */
const STAND_INS = { first: 0xe000, most: 400 };

const entriesOf = (legend: Json | undefined): [string, JsonObject][] =>
  Object.entries(Object(legend) as JsonObject).flatMap(([character, tile]) =>
    isJsonObject(tile) ? [[character, tile] as [string, JsonObject]] : [],
  );

/** The entries of a legend: how to compare them, and which of their fields name a definition. */
function tileSchemaOf(project: Project, holder: MapHolder, legendField: string) {
  const legend = project.fieldsOf(holder).find(([name]) => name === legendField)?.[1];
  const fields: Record<string, Schema> = asSchema(Object(legend?.additionalProperties)).properties ?? {};
  const references = Object.entries(fields).flatMap(([name, { 'x-ref': kinds }]) =>
    kinds ? [{ name, kinds }] : [],
  );
  const plain = (tile: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(tile).filter(([name, value]) => value !== fields[name]?.default));
  return {
    references,
    plain,
    keyOf: (tile: JsonObject): string => JSON.stringify(Object.entries(plain(tile)).sort()),
    places: (tile: JsonObject = {}): boolean => references.some(({ name }) => name in tile),
  };
}

/** The legend's brushes, then the scenery of other maps of this kind, then each definition that a tile can name. */
export function paintsOf(
  project: Project,
  holder: MapHolder,
  offered: KindPreview<never>,
  { legendField = '', brushes }: MapField,
): Paint[] {
  const { references, plain, keyOf, places } = tileSchemaOf(project, holder, legendField);
  const own = new Map(entriesOf(holder.value()[legendField]));
  const mode = project.modeOf(holder)?.id;
  const scenery: Spare[] = inReach(project, legendField ? [holder.kind] : [], mode)
    .flatMap((other) => entriesOf(other.value()[legendField]))
    .flatMap(([, tile]) => (places(tile) ? [] : [{ tile: plain(tile), group: t('Ground and scenery') }]));
  const things: Spare[] = references.flatMap(({ name, kinds }) =>
    inReach(project, kinds, mode)
      .filter(({ abstract, disabled }) => !abstract && !disabled)
      .sort((a, b) => Number(project.owns(b)) - Number(project.owns(a)))
      .map((record) => ({ tile: { [name]: record.id }, group: labelOf(record.kind), label: nameOf(record) })),
  );
  const seen = new Set([...own.values()].map(keyOf));
  const spares = new Map(
    [...scenery, ...things]
      .filter(({ tile }) => !seen.has(keyOf(tile)) && seen.add(keyOf(tile)))
      .slice(0, STAND_INS.most)
      .map((spare, index) => [String.fromCharCode(STAND_INS.first + index), spare]),
  );
  const legend = Object.fromEntries([...spares].map(([character, { tile }]) => [character, tile]));
  const value = { ...holder.value(), [legendField]: legend };
  const drawn = mapOf(project, { kind: holder.kind, mode, value: () => value }, offered)?.brushes ?? [];
  const keys = new Set<string>();
  return [
    ...brushes.map((brush): Paint => {
      const tile = own.get(brush.character);
      const key = tile && !keys.has(keyOf(tile)) ? keyOf(tile) : brush.character;
      keys.add(key);
      return { ...brush, key, group: t('This map'), places: places(tile) };
    }),
    ...drawn.flatMap((brush): Paint[] => {
      const spare = spares.get(brush.character);
      if (!spare) return [];
      const { tile, group, label = brush.label } = spare;
      return [{ ...brush, label, group, key: keyOf(tile), places: places(tile), spare: tile }];
    }),
  ];
}

/** What to write for these rows. Each spare paint in them gets a letter, and an entry in the legend. */
export function mapValues(
  { field, legendField = '' }: MapField,
  rows: Rows,
  paints: readonly Paint[],
): FieldValue[] {
  const values: FieldValue[] = [];
  let text = rows.join('\n');
  const taken = new Set([...text, ...paints.map(({ character }) => character)]);
  for (const { character, spare, label, places } of paints) {
    if (!spare || !text.includes(character)) continue;
    const letter = freeCharacter(taken, places ? label.toUpperCase() : label.toLowerCase());
    taken.add(letter);
    text = text.replaceAll(character, letter);
    values.push([[legendField, letter], spare]);
  }
  return [...values, [[field], text.split('\n')]];
}
