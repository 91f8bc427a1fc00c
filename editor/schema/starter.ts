import type { Json, JsonObject } from '../../engine/core/json.ts';
import type { Schema } from '../../engine/packs/schema-node.ts';
import { isPropertyKey } from '../../engine/rules/formula/things.ts';
import { painted } from '../previews/map/grid.ts';
import { valueAt, withValue } from '../yaml/path.ts';
import { branchFor, childShape, choicesOf, hasType, type Shape, variablesIn } from './shape.ts';

const MAP_SIDE = 32;

/** Gives the id of some definition of one of these kinds. */
export type AnyId = (kinds: readonly string[]) => string | undefined;

function starterObject(shape: Shape, anyId: AnyId): Json {
  const { required = [], properties = {} } = shape.schema;
  const hasStandIn = (field: Schema): boolean => 'x-fallback' in field && !anyId(field['x-ref'] ?? []);
  const needed = required.filter(
    (key) => properties[key]?.default === undefined && !hasStandIn(properties[key] ?? {}),
  );
  const { 'x-one-of': oneOf = [], minProperties = 0 } = shape.schema;
  const keys = new Set([...oneOf.slice(0, 1), ...needed]);
  for (const key in properties) if (keys.size < minProperties) keys.add(key);
  return Object.fromEntries([...keys].map((key) => [key, starterOf(childShape(shape, key, {}), anyId)]));
}

/** This piece where a piece is wanted, and otherwise a list of the right things. */
function starterSelector(shape: Shape, wanted: string): string {
  const names = Object.entries(variablesIn(shape)).filter(
    ([name, { parameters }]) => !isPropertyKey(name) && !parameters,
  );
  const ofType = (type: string): string | undefined =>
    names.find(([, signature]) => signature.type === type)?.[0];
  const one = wanted === 'list:piece' ? ofType('thing:piece') : undefined;
  return one ?? ofType(wanted === 'entries' ? 'list:piece' : wanted) ?? 'self';
}

function starterNumber(schema: Schema): number {
  const { minimum = 1, maximum = Infinity } = schema;
  const isShare = maximum === 1 && minimum < 1 && hasType(schema, 'number');
  return isShare ? 0.5 : Math.min(Math.max(1, minimum), maximum);
}

/** All floor, with the start, if the legend has one, in the middle. */
function starterMap(legend: Readonly<Record<string, object>>): string[] {
  const characters = Object.keys(legend);
  const start = characters.find((character) => valueAt(legend, [character, 'type']) === 'start');
  const rows = Array.from({ length: MAP_SIDE }, () => characters[0].repeat(MAP_SIDE));
  return start ? painted(rows, [{ x: MAP_SIDE / 2, y: MAP_SIDE / 2 }], start) : rows;
}

/** The simplest value that fits, so that adding a field seldom makes an error. */
export function starterOf(whole: Shape | undefined, anyId: AnyId): Json {
  if (!whole) return null;
  const schema = whole.schema.default === undefined ? branchFor(whole.schema, undefined) : whole.schema;
  const shape = { ...whole, schema };
  const [choice] = choicesOf(shape);
  if (schema.default !== undefined) return schema.default;
  if (choice) return choice.value;
  if (schema['x-ref']) return anyId(schema['x-ref']) ?? '';
  if (schema['x-color']) return '#d9534f';
  if (schema['x-text']) return 'Untitled';
  if (schema.examples) return schema.examples[0];
  const gives = schema['x-formula']?.type;
  if (gives === 'any') return 1;
  if (gives === 'entries' || gives?.startsWith('list:')) return starterSelector(shape, gives);
  if (hasType(schema, 'boolean')) return true;
  if (hasType(schema, 'number') || hasType(schema, 'integer')) return starterNumber(schema);
  if (schema['x-map']) return starterMap(schema['x-map'].legend);
  if (hasType(schema, 'array'))
    return Array.from({ length: schema.minItems ?? 0 }, (_, index) =>
      starterOf(childShape(shape, index, []), anyId),
    );
  if (hasType(schema, 'object')) return starterObject(shape, anyId);
  return schema.pattern ? 'name' : '';
}

/** For a field that is added beside `siblings`. */
export const starterField = (field: Shape, siblings: Json | undefined, anyId: AnyId): Json =>
  field.schema['x-implied']?.((siblings ?? {}) as JsonObject) ?? starterOf(field, anyId);

/** For the end of a list. Numbers repeat the last one or go on counting, and the points of a curve go on rising. */
export function starterItem(item: Shape, items: readonly Json[], anyId: AnyId): Json {
  const [before, last] = [items.at(-2), items.at(-1)];
  const [axis = ''] = item.schema.required ?? [];
  const position = valueAt(last, [axis]);
  if (typeof position === 'number' && Object.values(last ?? {}).every((part) => typeof part !== 'object'))
    return withValue(
      last,
      [axis],
      Math.min(position + 1, item.schema.properties?.[axis].maximum ?? Infinity),
    );
  if (typeof last !== 'number') return starterOf(item, anyId);
  return before === last - 1 ? Math.min(last + 1, item.schema.maximum ?? Infinity) : last;
}

/** An entry for a `do` list: a bare name if the effect needs no arguments. */
export function starterCall(call: Shape, name: string, anyId: AnyId): Json {
  const shape = childShape(call, name, {});
  if (shape?.schema.bare) return name;
  const schema: Schema = shape?.schema ?? {};
  const key = schema['x-ref-keys'] && anyId(schema['x-ref-keys']);
  const args =
    shape && key ? { [key]: starterOf(childShape(shape, key, {}), anyId) } : starterOf(shape, anyId);
  return schema.properties && Object.keys(args ?? {}).length === 0 ? name : { [name]: args };
}
