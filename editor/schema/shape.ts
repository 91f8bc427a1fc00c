// What may be written at a place. Forms, completion and hover help all walk the schemas through here.
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import {
  asSchema,
  branchesOf,
  childSchema,
  itemSchema,
  type Schema,
  typesOf,
} from '../../engine/packs/schema-node.ts';
import { FUNCTIONS } from '../../engine/rules/formula/functions.ts';
import { type Effect, type Signature, type Vocabulary, variablesOf } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { type Path, valueAt } from '../yaml/path.ts';

export interface Shape {
  schema: Schema;
  vocabulary?: Vocabulary<never>;
  /** The definition's tunable numbers. */
  params?: JsonObject;
  /** The event whose variables and effects are in reach. */
  event?: string;
  /** The events that a rule here may use; all if absent. */
  events?: readonly string[];
  role?: 'rule' | 'event' | 'call';
}

export interface Choice {
  value: Json;
  description?: string;
}

export const hasType = (schema: Schema, type: string): boolean => typesOf(schema).includes(type);

/** Whether it is a map whose keys the author chooses. */
export const hasEntries = (schema: Schema): boolean =>
  Boolean(schema.patternProperties) || typeof schema.additionalProperties === 'object';

function fits(schema: Schema, value: Json | undefined): boolean {
  if (schema.const !== undefined) return schema.const === value;
  if (Array.isArray(value)) return hasType(schema, 'array');
  if (!isJsonObject(value))
    return hasType(schema, typeof value) || (typeof value === 'number' && hasType(schema, 'integer'));
  const { properties } = schema;
  if (!properties) return hasType(schema, 'object');
  return Object.keys(value).every(
    (key) => key in properties && (properties[key].const ?? value[key]) === value[key],
  );
}

/** A union's branch for this value, or its first. Any other schema is its own only branch. */
export function branchFor(schema: Schema, value: Json | undefined): Schema {
  const branches = branchesOf(schema) ?? [];
  return branches.find((branch) => fits(branch, value)) ?? branches[0] ?? schema;
}

export const effectsIn = ({ vocabulary, event }: Shape): Effect<never>[] =>
  (vocabulary?.effects ?? []).filter(
    ({ events }) => !events || event === undefined || events.includes(event),
  );

/** The shape one step inside `shape`, which holds `value`. */
export function childShape(shape: Shape, step: string | number, value: Json | undefined): Shape | undefined {
  const { role, ...scope } = shape;
  const schema = branchFor(shape.schema, value);
  const within = (inner: Schema | undefined, more: Partial<Shape> = {}): Shape | undefined =>
    inner && { ...scope, schema: inner, ...more };

  if (role === 'call') {
    const effect = shape.vocabulary?.effects.find(({ name }) => name === step);
    return within(effect && asSchema(effect.arguments));
  }
  const list = schema['x-effects'];
  if (list) return within({}, { role: 'call', event: list.event ?? shape.event });
  const named = childSchema(schema, step);
  if (schema['x-rules']) return within(named, { role: 'rule', events: schema['x-rules'].events });
  if (role !== 'rule') return within(named);
  const when = valueAt(value, ['when']);
  return within(
    named,
    step === 'when' ? { role: 'event' } : { event: typeof when === 'string' ? when : undefined },
  );
}

export function shapeAt(shape: Shape | undefined, path: Path, value: Json | undefined): Shape | undefined {
  if (!shape || path.length === 0) return shape;
  return shapeAt(childShape(shape, path[0], value), path.slice(1), valueAt(value, [path[0]]));
}

/** The only values allowed here, or none if they cannot be listed. */
export function choicesOf({ schema, role, vocabulary, events }: Shape): Choice[] {
  if (role === 'event') {
    return Object.entries(vocabulary?.events ?? {})
      .filter(([name]) => !events || events.includes(name))
      .map(([value, { description }]) => ({ value, description }));
  }
  const branches = branchesOf(schema) ?? [];
  if (branches.length > 0 && branches.every((branch) => branch.const !== undefined))
    return branches.map(({ const: value = null, description }) => ({ value, description }));
  return (schema.const === undefined ? (schema.enum ?? []) : [schema.const]).map((value) => ({ value }));
}

/** The variables and parameters that a formula here can read. */
export function variablesIn({ schema, vocabulary, event, params = {} }: Shape): Record<string, Signature> {
  const own = Object.entries(params).map(([name, value]): [string, Signature] => [
    `params.${name}`,
    { type: 'number', description: t('A tunable number, now {value}.', { value: String(value) }) },
  ]);
  return {
    ...Object.fromEntries(own),
    ...(vocabulary && event !== undefined ? variablesOf(vocabulary, event) : {}),
    ...schema['x-formula']?.variables,
  };
}

/** Every name of a formula here: its variables, then the functions that all formulas have. */
export const namesIn = (shape: Shape): Record<string, Signature> => ({
  ...variablesIn(shape),
  ...FUNCTIONS,
  if: {
    type: 'number',
    description: t('The second value when the first is true, or else the third.'),
    parameters: ['boolean', 'number', 'number'],
  },
});

export const takesArguments = (schema: Schema): boolean =>
  !schema.properties || Object.keys(schema.properties).length > 0;

/** The kinds that a field names, as one reference or a list of them. */
export const kindsNamedBy = (schema: Schema): readonly string[] =>
  schema['x-ref'] ?? itemSchema(schema)['x-ref'] ?? [];
