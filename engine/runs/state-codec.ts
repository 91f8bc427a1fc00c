import type { Static, TObject } from 'typebox';
import * as big from '../core/big.ts';
import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import { Random } from '../core/random.ts';
import { UserError } from '../core/user-error.ts';
import { missingContent } from './catalog.ts';
import { schemaFault } from './checking.ts';

/** The keywords of a state's schema that say how a value is stored. */
interface Shape {
  const?: unknown;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  items?: Shape;
  anyOf?: Shape[];
  'x-big'?: true;
  'x-random'?: true;
  'x-ref'?: readonly string[];
  'x-ref-keys'?: readonly string[];
  'x-lenient'?: true;
  'x-definition'?: true;
  'x-stored-as'?: string;
  'x-maybe'?: true;
}

type Fields = Record<string, unknown>;

/** What a codec needs of a catalog. */
interface Finder {
  find(kind: never, id: string): { id: string } | undefined;
}

const storedName = (name: string, shape: Shape): string => shape['x-stored-as'] ?? name;

/** The schema of the save, where it names a field otherwise than the state does. */
function storedShape(shape: Shape): Shape {
  const { properties, required, additionalProperties: entry, items, anyOf } = shape;
  const copy = { ...shape };
  if (properties) {
    const all = Object.entries(properties);
    copy.properties = Object.fromEntries(
      all.map(([name, part]) => [storedName(name, part), storedShape(part)]),
    );
    copy.required = required?.map((name) => storedName(name, properties[name])) ?? [];
  }
  if (typeof entry === 'object') copy.additionalProperties = storedShape(entry);
  if (items) copy.items = storedShape(items);
  if (anyOf) copy.anyOf = anyOf.map(storedShape);
  return copy;
}

/** The objects of a union are told apart by their literal fields. */
const variantOf = (variants: Shape[], value: Fields): Shape | undefined =>
  variants.find(
    ({ properties }) =>
      properties &&
      Object.entries(properties).every(([name, part]) => !('const' in part) || part.const === value[name]),
  );

function encode(shape: Shape, value: unknown): Json {
  const { properties, additionalProperties: entry, items, anyOf } = shape;
  if (shape['x-maybe'] && anyOf) return value === undefined ? null : encode(anyOf[0], value);
  if (shape['x-big']) return big.toJson(value as big.Big) || 0;
  // JSON has no -0, and a run must be the same before and after a save.
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : (value as Json);
  if (shape['x-random']) return (value as Random).save();
  if (shape['x-definition']) return (value as { id: string }).id;
  if (items) return (value as unknown[]).map((item) => encode(items, item));
  const record = value as Fields;
  const variant = anyOf && variantOf(anyOf, record);
  if (variant) return encode(variant, value);
  if (typeof entry === 'object')
    return Object.fromEntries(Object.entries(record).map(([key, held]) => [key, encode(entry, held)]));
  if (!properties) return structuredClone(value) as Json;
  const saved: JsonObject = {};
  for (const name in properties) {
    const part = properties[name];
    if (record[name] !== undefined || part['x-maybe'])
      saved[storedName(name, part)] = encode(part, record[name]);
  }
  return saved;
}

function lookUp(catalog: Finder, shape: Shape, kinds: readonly string[], id: string): { id: string } {
  const found = kinds.map((kind) => catalog.find(kind as never, id)).find(Boolean);
  if (!found && !shape['x-lenient']) throw missingContent(id, kinds);
  return found ?? { id };
}

function decodeIfPresent(shape: Shape, saved: Json, catalog: Finder): unknown {
  try {
    return saved === null ? undefined : decode(shape, saved, catalog);
  } catch (error) {
    if (error instanceof UserError && error.code === 'missing-content') return undefined;
    throw error;
  }
}

function decode(shape: Shape, saved: Json, catalog: Finder): unknown {
  const { properties, additionalProperties: entry, items, anyOf } = shape;
  if (shape['x-maybe'] && anyOf) return decodeIfPresent(anyOf[0], saved, catalog);
  if (shape['x-big']) return big.fromJson(saved as big.BigJson);
  if (shape['x-random']) return Random.restore(saved as number[]);
  if (shape['x-ref']) {
    const found = lookUp(catalog, shape, shape['x-ref'], saved as string);
    return shape['x-definition'] ? found : found.id;
  }
  if (typeof saved !== 'object' || saved === null) return saved;
  if (items) return (saved as Json[]).map((item) => decode(items, item, catalog));
  const record = saved as JsonObject;
  const variant = anyOf && variantOf(anyOf, record);
  if (variant) return decode(variant, saved, catalog);
  if (typeof entry === 'object') {
    const kinds = shape['x-ref-keys'];
    const keyOf = (key: string): string => (kinds ? lookUp(catalog, shape, kinds, key).id : key);
    return Object.fromEntries(
      Object.entries(record).map(([key, held]) => [keyOf(key), decode(entry, held, catalog)]),
    );
  }
  if (!properties) return structuredClone(saved);
  const present = Object.entries(properties).filter(
    ([name, part]) => record[storedName(name, part)] !== undefined,
  );
  return Object.fromEntries(
    present.map(([name, part]) => [name, decode(part, record[storedName(name, part)], catalog)]),
  );
}

/**
 * Turns a game's state into a snapshot and back, guided by one schema, which also gives the state its type.
 * A snapshot holds just what the schema describes, and a `version`: 1 more than the number of `migrations`.
 *
 * @example
 * const schema = fields({ random: stored.random(), score: stored.big(), omen: stored.id('omens') });
 * const codec = new StateCodec(schema, [({ points, ...rest }) => ({ ...rest, score: points })]);
 * const state = codec.restore(codec.save(game.state), catalog);
 */
export class StateCodec<Schema extends TObject> {
  private readonly shape: Shape;
  private readonly migrations: readonly ((snapshot: JsonObject) => JsonObject)[];
  private savedShape: Shape | undefined = undefined;

  /** The first migration turns a snapshot of version 1 into one of version 2, and so on. */
  constructor(schema: Schema, migrations: readonly ((snapshot: JsonObject) => JsonObject)[] = []) {
    this.shape = schema as Shape;
    this.migrations = migrations;
  }

  save(state: Static<Schema>): JsonObject {
    return { version: this.migrations.length + 1, ...(encode(this.shape, state) as JsonObject) };
  }

  /** Throws a UserError if the snapshot is damaged, comes from the future, or needs content that is gone. */
  restore(snapshot: Json, catalog: Finder): Static<Schema> {
    const damaged = (cause: string): UserError =>
      new UserError('damaged-record', `This save is damaged: ${cause}.`);
    const { version, ...body } = isJsonObject(snapshot) ? snapshot : ({} as JsonObject);
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
      throw damaged('it has no `version`');
    if (version > this.migrations.length + 1) {
      const message = 'This save comes from a newer Rollforge. Update Rollforge to open it.';
      throw new UserError('future-format', message);
    }
    const current = this.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), body);
    this.savedShape ??= storedShape(this.shape);
    const fault = schemaFault(this.savedShape, current);
    if (fault) throw damaged(fault);
    return decode(this.shape, current, catalog) as Static<Schema>;
  }
}
