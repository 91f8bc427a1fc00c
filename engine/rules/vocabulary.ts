import type { Static, TSchema } from 'typebox';
import type { Big } from '../core/big.ts';
import type { Random } from '../core/random.ts';

/**
 * `id:dice` is the id of a die, and `id:dice|items` that of a die or an item: a quoted name compared with it is looked
 * up and checked like any reference. `thing:piece` is something with properties, and `list:piece` a list of those.
 */
export type ValueType = 'number' | 'boolean' | 'text' | `id:${string}` | `thing:${string}` | `list:${string}`;
export type Value = Big | boolean | string;

/** What a formula may know about a name without running. With `parameters`, the name is a function. */
export interface Signature {
  type: ValueType;
  description: string;
  /** How the editor says it, as in `Wording`. */
  words?: string;
  parameters?: readonly ValueType[];
  /** True for a function that may also be written bare, without its values. */
  optional?: boolean;
  /** For text: the only values it takes, so that a misspelt one is caught at load. */
  choices?: readonly string[];
  /** For a function of text: the only values that it accepts. */
  accepts?: readonly string[];
}

/** Every mode's rule context carries the game's generator, for dice and `chance`. */
export interface RuleContext {
  random: Random;
}

export interface Variable<Context> extends Signature {
  /** A thing is any object, or undefined if it is not there. It must be the same object each time. */
  read(context: Context, ...args: Value[]): Value | object | undefined;
}

export interface Property<Context, Thing> extends Signature {
  read(thing: Thing, context: Context, ...args: Value[]): Value | object | undefined;
}

/**
 * The properties of a type of thing, as entries for a vocabulary's `variables`.
 *
 * @example propertiesOf<Table, Piece>('piece', { price: { type: 'number', description: '', read: (p) => p.price } })
 */
export function propertiesOf<Context, Thing>(
  type: string,
  properties: Readonly<Record<string, Property<Context, Thing>>>,
): Variables<Context> {
  return Object.fromEntries(
    Object.entries(properties).map(([name, { read, ...signature }]): [string, Variable<Context>] => [
      `@${type}.${name}`,
      {
        ...signature,
        read: signature.parameters
          ? (context, thing, ...args) => read(thing as Thing, context, ...args)
          : (context, thing) => read(thing as Thing, context),
      },
    ]),
  );
}

/** Names as they are written in formulas, dots and all: `die.value`, `hand.count`. */
export type Variables<Context> = Readonly<Record<string, Variable<Context>>>;

/** A definition's tunable numbers, which its formulas read as `params.NAME`. */
export type Params = Readonly<Record<string, number | string>>;

/** A formula as a pack writes it. */
export type FormulaSource = string | number | boolean;

/** One entry of a `do` list: an effect's name, and its arguments. An effect without any may be a bare name. */
export type EffectCall = string | Readonly<Record<string, unknown>>;

export interface RuleDefinition {
  when: string;
  if?: FormulaSource;
  do: readonly EffectCall[];
}

export interface EventSpec<Context> {
  description: string;
  /** How the editor says it, as in `Wording`. */
  words?: string;
  /** Readable in this event only, on top of the vocabulary's own. */
  variables?: Variables<Context>;
  /** For an extension's event: another during which it is raised, whose variables and effects it takes too. */
  within?: string;
  /** It announces what is about to happen, which its rules may `prevent`, or change with `set_amount`. */
  before?: boolean;
}

export type Action<Context> = (context: Context) => void;

/** A name that an effect gives to the formulas and effects inside it. */
export interface Local<Context> {
  /** Compiles with the name in scope. */
  compiler: EffectCompiler<Context>;
  /** Runs what that has compiled, with the name standing for `value`. */
  with<Given, Result>(value: unknown, work: (context: Given) => Result, context: Given): Result;
}

/** A place in a definition, and the local names there, from which a rule can go on later. */
export interface Bookmark {
  owner: string;
  path: readonly string[];
  event: string;
  locals: readonly { name: string; type: ValueType; value: unknown }[];
}

/** Turns the parts of an effect's arguments into closures, in the scope of the rule that holds them. */
export interface EffectCompiler<Context> {
  /** The definition whose rule this is. */
  readonly owner: { readonly id: string; readonly name?: string };
  /** True while a chain that ran past its budget unwinds. An effect that loops stops when it sees this. */
  readonly stopped: boolean;
  number(source: FormulaSource): (context: Context) => number;
  big(source: FormulaSource): (context: Context) => Big;
  condition(source: FormulaSource | undefined): (context: Context) => boolean;
  /** A formula of any type. */
  value(source: FormulaSource): { run(context: Context): unknown; type: ValueType };
  /** A selector. One thing counts as a list of itself, and `type` is that of an entry. */
  list<Entry = unknown>(source: FormulaSource): { run(context: Context): readonly Entry[]; type: ValueType };
  effects(calls: readonly EffectCall[]): Action<Context>;
  /** The schema must declare the name too, with `binding`. */
  bind(name: string, type: ValueType): Local<Context>;
  /** For an object among the effect's arguments. Call the result while the effect runs. */
  bookmark(part: object): () => Bookmark;
}

export interface Effect<Context, Arguments extends TSchema = TSchema> {
  name: string;
  description: string;
  /** How the editor says it, as in `Wording`. */
  words?: string;
  /** One entry of a `do` list, in YAML, for the reference. */
  example?: string;
  /** The events in which it makes sense; all of them if left out. */
  events?: readonly string[];
  /** It makes sense in just those events that are marked `before`. */
  onlyBefore?: boolean;
  arguments: Arguments;
  compile(args: Static<Arguments>, compiler: EffectCompiler<Context>): Action<Context>;
}

/** All that a mode's rules can say. Validation, completion, the editor and the manual are made from it. */
export interface Vocabulary<Context> {
  variables: Variables<Context>;
  events: Readonly<Record<string, EventSpec<Context>>>;
  effects: readonly Effect<Context>[];
}

/** The plain words in which the editor shows rules, by name. A definition's own `words` come first. */
export interface Wording {
  /** What follows "When": `a die scores`. */
  events?: Readonly<Record<string, string>>;
  /** `the money`, or both sides of a condition: `the die (is/is not) locked`. In a property, `{}` is the thing. */
  variables?: Readonly<Record<string, string>>;
  /** `add {} bonus`, with `{}` for the only argument or `{name}` for a field. `[ for {seconds} seconds]` shows once it is set. */
  effects?: Readonly<Record<string, string>>;
  /** A test's steps, written as effects are. */
  steps?: Readonly<Record<string, string>>;
}

/**
 * Gives a mode its `defineEffect`, which infers each effect's arguments from their schema.
 *
 * @example
 * const defineEffect = effectDefiner<Table>();
 * const gain = defineEffect({
 *   name: 'gain',
 *   description: 'Adds coins.',
 *   arguments: formula('How many.'),
 *   compile(amount, compiler) {
 *     const coins = compiler.number(amount);
 *     return (table) => table.earn(coins(table));
 *   },
 * });
 */
export function effectDefiner<Context>() {
  return <Arguments extends TSchema>(effect: Effect<Context, Arguments>): Effect<Context> =>
    effect as unknown as Effect<Context>;
}

/** The variables that a rule for `event` can read. */
export function variablesOf<Context>(vocabulary: Vocabulary<Context>, event: string): Variables<Context> {
  return { ...vocabulary.variables, ...vocabulary.events[event]?.variables };
}

const effectsByName = new WeakMap<object, Map<string, Effect<never>>>();

/** A vocabulary's effects, by name. */
export function effectsOf({ effects }: Vocabulary<never>): ReadonlyMap<string, Effect<never>> {
  let byName = effectsByName.get(effects);
  if (!byName) {
    byName = new Map(effects.map((effect) => [effect.name, effect]));
    effectsByName.set(effects, byName);
  }
  return byName;
}

/** An effect call's name and arguments; a bare name, or a name with nothing after it, has the arguments `{}`. */
export function splitCall(call: EffectCall): [name: string, args: unknown] {
  if (typeof call === 'string') return [call, {}];
  const [name] = Object.keys(call);
  return [name, call[name] ?? {}];
}
