// The parts of the schemas that depend on what a mode's extensions have registered.
import {
  choice,
  condition,
  formula,
  ruleFields,
  type Signature,
  type TProperties,
  type TSchema,
  type TSchemaOptions,
  Type,
} from 'rollforge';
import { RUN_LISTENERS } from './names.ts';

type Described = Readonly<Record<string, { description: string; settings?: TProperties }>>;

/** What the schemas need to know of a registry. */
export interface Registered {
  variables: Readonly<Record<string, Signature & { personal?: boolean }>>;
  events: Readonly<Record<string, { heardBy?: readonly string[] }>>;
  behaviors: Described;
  styles: Described;
  shapes: Described;
  paths: Described;
}

const NOTHING: Registered = { variables: {}, events: {}, behaviors: {}, styles: {}, shapes: {}, paths: {} };

/** A schema that `completed` builds again for each mode. Until then it has the right type, and lists nothing. */
export const fromRegistry = <Schema extends TSchema>(build: (registry: Registered) => Schema): Schema =>
  Object.assign(build(NOTHING), { 'x-build': build });

/** A copy in which each part made by `fromRegistry` is built for this registry. All else is shared. */
export function completed<Value>(
  value: Value,
  registry: Registered,
  built = new Map<unknown, object>(),
): Value {
  if (typeof value !== 'object' || value === null) return value;
  const whole = value as Record<string, unknown>;
  if (typeof whole['x-build'] === 'function') {
    const { 'x-build': build, ...rest } = whole;
    if (!built.has(build)) built.set(build, completed(whole['x-build'](registry), registry, built));
    return { ...rest, ...built.get(build) } as Value;
  }
  // Schemas share most of their parts.
  if (built.has(value)) return built.get(value) as Value;
  let copy: Value | undefined;
  for (const key in value) {
    const part = completed(value[key], registry, built);
    if (part === value[key]) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Value;
    copy[key] = part;
  }
  built.set(value, copy ?? value);
  return copy ?? value;
}

const runVariables = ({ variables }: Registered): Registered['variables'] =>
  Object.fromEntries(Object.entries(variables).filter(([, variable]) => !variable.personal));

/** A formula that stands outside any rule, and reads the run's variables. */
export const runFormula = (description: string, options?: TSchemaOptions) =>
  fromRegistry((registry) => formula(description, runVariables(registry), options));

export const runCondition = (description: string) =>
  fromRegistry((registry) => condition(description, runVariables(registry)));

/** The `params` and `rules` of a kind, with the events that it hears. */
export function rulesOf(kind: string) {
  const heard = ({ events }: Registered): string[] =>
    Object.keys(events).filter((event) => (events[event].heardBy ?? RUN_LISTENERS).includes(kind));
  const rules = fromRegistry((registry) => ruleFields(heard(registry)).rules);
  return { params: ruleFields().params, rules };
}

/** The name of one of these parts. */
export function oneOf(parts: Described) {
  const meanings = Object.entries(parts).map(([name, { description }]) => `\`${name}\`: ${description}`);
  return choice(Object.keys(parts), meanings.join(' '));
}

export const optionalEach = (properties: TProperties): TProperties =>
  Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, Type.Optional(schema)]));
