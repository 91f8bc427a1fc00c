// What may be written at a place. Forms, completion and hover help all walk the schemas through here.

import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { boundNames } from '../../engine/packs/check/bindings.ts';
import {
  asSchema,
  branchesOf,
  childSchema,
  itemSchema,
  propertyOf,
  type Schema,
  typesOf,
} from '../../engine/packs/schema-node.ts';
import { type Effect, type Signature, type Vocabulary, variablesOf } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { type Path, valueAt } from '../yaml/path.ts';

/** What one entry of a `do` list, or of a test's steps, may be. */
export type Callable = Pick<Effect<never>, 'name' | 'description' | 'words' | 'events'> & {
  arguments: object;
};

export interface Shape {
  schema: Schema & {
    /** On a list and on its items: these stand in place of the mode's effects. */
    calls?: readonly Callable[];
    /** On an effect's argument: the effect may also stand without it. */
    bare?: boolean;
    /** On a text: a change counts only once the box is left. */
    commits?: boolean;
    /** On a map: no made-up key would do, so a new entry asks for one with these words. */
    asks?: string;
  };
  vocabulary?: Vocabulary<never>;
  /** The definition's tunable numbers. */
  params?: JsonObject;
  /** The event whose variables and effects are in reach; empty for a rule's, outside any event. */
  event?: string;
  /** The names that the effects round it give, such as `it`. */
  locals?: Readonly<Record<string, Signature>>;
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

const callablesOf = ({ schema, vocabulary }: Shape): readonly Callable[] =>
  schema.calls ?? vocabulary?.effects ?? [];

export const effectsIn = (shape: Shape): Callable[] =>
  callablesOf(shape).filter(({ events }) => !events || !shape.event || events.includes(shape.event));

export const effectNamed = (call: Shape, name: string | number): Callable | undefined =>
  callablesOf(call).find((effect) => effect.name === name);

/** An effect that may also stand bare shows just the argument that it otherwise takes. */
function argumentsOf(effect: Callable): Shape['schema'] {
  const schema = asSchema(effect.arguments);
  const taking = branchesOf(schema)?.filter(takesArguments);
  return taking?.length === 1 ? { ...taking[0], description: schema.description, bare: true } : schema;
}

/** The event and the names that an object gives to one of its fields. */
function scopeInside(shape: Shape, schema: Schema, step: string, value: Json | undefined): Partial<Shape> {
  const field = shape.role === 'rule' ? 'when' : schema['x-event-field'];
  if (step === field) return { role: 'event' };
  const opens = field !== undefined || schema['x-rule-scope'];
  const own = field === undefined ? '' : String(valueAt(value, [field]) ?? '');
  const scope = opens ? { event: own, locals: undefined } : { event: shape.event, locals: shape.locals };
  if (!schema['x-binds']) return scope;
  const names = { variables: variablesIn({ ...shape, ...scope }), params: [] };
  const written = (key: string): Json | undefined =>
    valueAt(value, [key]) ?? propertyOf(schema, key)?.default;
  const given = boundNames(schema, written, names).flatMap(({ name, type, fields }): [string, Signature][] =>
    type && fields.includes(step)
      ? [[name, { type, description: t('Given by the effect or field round this.') }]]
      : [],
  );
  return { ...scope, locals: { ...scope.locals, ...Object.fromEntries(given) } };
}

/** The shape one step inside `shape`, which holds `value`. */
export function childShape(shape: Shape, step: string | number, value: Json | undefined): Shape | undefined {
  const { role, ...scope } = shape;
  const schema = branchFor(shape.schema, value);
  const within = (inner: Shape['schema'] | undefined, more: Partial<Shape> = {}): Shape | undefined =>
    inner && { ...scope, schema: inner, ...more };

  if (role === 'call') {
    const effect = effectNamed(shape, step);
    return within(effect && argumentsOf(effect));
  }
  if (shape.schema.calls) return within({ calls: shape.schema.calls }, { role: 'call' });
  const list = schema['x-effects'];
  if (list) return within({}, { role: 'call', event: list.event ?? shape.event ?? '' });
  const named = childSchema(schema, step);
  if (schema['x-rules']) return within(named, { role: 'rule', events: schema['x-rules'].events });
  return within(named, scopeInside(shape, schema, String(step), value));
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

/** The variables and parameters that a formula here can read, and the properties of things. */
export function variablesIn(shape: Shape): Record<string, Signature> {
  const { schema, vocabulary, locals, params = {} } = shape;
  const event = schema['x-formula'] && schema['x-rule-scope'] ? '' : shape.event;
  const own = Object.entries(params).map(([name, value]): [string, Signature] => [
    `params.${name}`,
    { type: 'number', description: t('A tunable number, now {value}.', { value: String(value) }) },
  ]);
  return {
    ...Object.fromEntries(own),
    ...(vocabulary && event !== undefined ? variablesOf(vocabulary, event) : {}),
    ...locals,
    ...schema['x-formula']?.variables,
  };
}

export const takesArguments = (schema: Schema): boolean =>
  !schema.properties || Object.keys(schema.properties).length > 0;

/** The kinds that a field names, as one reference or a list of them. */
export const kindsNamedBy = (schema: Schema): readonly string[] =>
  schema['x-ref'] ?? itemSchema(schema)['x-ref'] ?? [];
