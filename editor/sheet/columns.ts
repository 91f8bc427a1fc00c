// A kind's schema as the columns of a sheet.
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { branchesOf, childSchema, type Schema, typesOf } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import { choicesOf, hasEntries } from '../schema/shape.ts';
import { type Path, valueAt } from '../yaml/path.ts';

/** A `data` cell holds a list or a map, as one line of YAML. */
export type CellType = 'number' | 'formula' | 'switch' | 'choice' | 'reference' | 'asset' | 'text' | 'data';

export interface Column {
  /** Its path with dots, as a patch would write it. */
  key: string;
  path: Path;
  schema: Schema;
  type: CellType;
}

/** A map with more names than this, in all rows together, would be a desert of columns. It gets one. */
const MOST_SPREAD = 24;
const DEEPEST = 3;
const MOST_SAMPLED = 200;

function typeOf(schema: Schema): CellType {
  const [type, other] = typesOf(schema);
  if (schema['x-formula']) return other ? 'formula' : 'text';
  if (schema['x-ref']) return 'reference';
  if (schema['x-asset']) return 'asset';
  if (choicesOf({ schema }).length > 0) return 'choice';
  if (schema['x-big']) return 'number';
  if (other || branchesOf(schema)) return 'data';
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'boolean') return 'switch';
  return type === 'string' ? 'text' : 'data';
}

const columnOf = (path: Path, schema: Schema): Column => ({
  key: path.join('.'),
  path,
  schema,
  type: typeOf(schema),
});

function spread(schema: Schema, path: Path, values: readonly Json[]): Column[] {
  const inner = (key: string): Column[] => spread(childSchema(schema, key) ?? {}, [...path, key], values);
  if (schema.properties && path.length < DEEPEST) return Object.keys(schema.properties).flatMap(inner);
  if (!hasEntries(schema) || typeOf(childSchema(schema, 'any') ?? {}) === 'data')
    return [columnOf(path, schema)];
  const names = new Set<string>();
  for (const value of values) {
    const map = valueAt(value, path);
    if (isJsonObject(map)) for (const name in map) names.add(name);
  }
  const fits = names.size > 0 && names.size <= MOST_SPREAD && ![...names].some((name) => /[.\s]/.test(name));
  return fits ? [...names].flatMap(inner) : [columnOf(path, schema)];
}

/** What is compared from row to row comes first, then what few rows have, and what is long comes last. */
function rankOf({ key, path, type }: Column, sample: readonly Json[]): number {
  if (key === 'name') return 0;
  if (key === 'extends') return 1;
  const isCommon = sample.filter((value) => valueAt(value, path) !== undefined).length * 2 >= sample.length;
  return { text: 4, asset: 5, data: 6 }[type as string] ?? (isCommon ? 2 : 3);
}

/** The id, and then every field. `values` say which names its maps have. */
export function columnsOf(kind: string, schema: Schema, values: readonly Json[]): Column[] {
  const parent = columnOf(['extends'], { 'x-ref': [kind], description: t('What it is based on.') });
  const sample = values.slice(0, MOST_SAMPLED);
  const fields = [parent, ...spread(schema, [], values)]
    .map((column) => ({ column, rank: rankOf(column, sample) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ column }) => column);
  return [columnOf(['id'], { 'x-ref': [kind], description: t('Enter opens its form.') }), ...fields];
}

/** By a heading as a person may write it. Any path through the schema's maps will do, such as that of a new param. */
export function columnNamed(heading: string, columns: readonly Column[], schema: Schema): Column | undefined {
  const loose = (key: string): string => key.toLowerCase().replace(/[\s_.-]+/g, ' ');
  const known =
    columns.find(({ key }) => key === heading) ?? columns.find(({ key }) => loose(key) === loose(heading));
  const path = heading.split('.');
  const found = path.reduce<Schema | undefined>(
    (outer, key) => (outer && !outer.items && key !== '' ? childSchema(outer, key) : undefined),
    schema,
  );
  return known ?? (found && columnOf(path, found));
}
