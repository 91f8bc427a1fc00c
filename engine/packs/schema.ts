// The building blocks of a kind's schema. Each `x-` keyword tells the loader what to check and link in
// that field, and the editor which control to show for it.
import Type, {
  type TObject,
  type TObjectOptions,
  type TProperties,
  type TSchema,
  type TSchemaOptions,
} from 'typebox';
import type { BigJson } from '../core/big.ts';
import type { Json, JsonObject } from '../core/json.ts';
import type { WantedType } from '../rules/formula/check.ts';
import type { EffectCall, FormulaSource, Signature, ValueType } from '../rules/vocabulary.ts';

export interface FormulaAnnotation {
  type: WantedType;
  /** Inside a rule, these come on top of the event's variables. */
  variables: Record<string, Signature>;
}

/** A name that an object gives to some of its own fields. */
export interface Binding {
  name: string;
  /** The field in which an author may choose another name. */
  renamedBy?: string;
  /** Its type; or that of the formula in the field `typeOf`, or of an entry or a list of those in `entryOf` or `listOf`. */
  type?: ValueType;
  typeOf?: string;
  entryOf?: string;
  listOf?: string;
  /** The fields that can read it. */
  in: readonly string[];
}

export interface Annotations {
  'x-binds'?: readonly Binding[];
  /** The id of a definition of one of these kinds. Linked content holds the full id. */
  'x-ref'?: readonly string[];
  /**
   * On a definition's own reference, which may then be left out. With `first` it means the first of its kind that
   * the pack sees, and a list means all. Where the pack sees none, either value means the kind's `standIn`.
   */
  'x-fallback'?: 'first' | 'stand-in';
  /** A map whose keys are such ids. */
  'x-ref-keys'?: readonly string[];
  /** A path in the pack where it is written. Linked content holds `pack:path`. */
  'x-asset'?: 'art' | 'sound';
  'x-formula'?: FormulaAnnotation;
  /** A map of named rules. `events` are those that this kind may use; all of the mode's if absent. */
  'x-rules'?: { events?: readonly string[] };
  /** A `do` list. `event` says whose variables it reads, if not those of the rule round it; `''` is no event's. */
  'x-effects'?: { event?: string };
  /** On an object: the field that names the event whose variables and effects its other fields have. */
  'x-event-field'?: string;
  /** On an object or a formula: its formulas read all that a rule can, outside any event. */
  'x-rule-scope'?: true;
  /** On an object: just one of these fields is given. */
  'x-one-of'?: readonly string[];
  /** Words for players, which a pack's `locale/` may translate. */
  'x-text'?: true;
  /** A default that depends on the fields beside it, for a patch to start from. */
  'x-implied'?: (siblings: JsonObject) => Json;
  'x-big'?: true;
  'x-color'?: true;
  /**
   * Rows of characters that the editor paints. `legend` has those that every map knows, the floor first. Each may
   * have a `label`, a `color` and a `type`: `wall`, or `start` for one that stands in the map once.
   * `legendField` names the field in which a definition adds characters of its own, and `pictureField` is the dotted
   * path of one for a picture of the whole map.
   */
  'x-map'?: { legend: Readonly<Record<string, object>>; legendField?: string; pictureField?: string };
  /** On a legend: its keys are single characters, and a new one is none of these. */
  'x-characters'?: readonly string[];
  /** On a mode's option: the editor's playtest fills it with the definition that is being edited. */
  'x-playtest'?: true;
}

/** An object that refuses unknown fields. Use it for every object, so that no misspelling passes. */
export function fields<Properties extends TProperties>(
  properties: Properties,
  options: TObjectOptions = {},
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

/** A map with names of the author's choosing. Prefer it to a list: a patch can reach an entry by name. */
export function named<Entry extends TSchema>(
  entry: Entry,
  description: string,
  options: TSchemaOptions = {},
) {
  return Type.Unsafe<Record<string, Type.Static<Entry>>>({
    type: 'object',
    additionalProperties: entry,
    description,
    ...options,
  });
}

export function choice<const Choices extends readonly string[]>(
  choices: Choices,
  description: string,
  options: TSchemaOptions = {},
) {
  return Type.Unsafe<Choices[number]>({ type: 'string', enum: choices, description, ...options });
}

export const text = (description: string, options: TSchemaOptions = {}) =>
  Type.String({ description, 'x-text': true, ...options });

export const ref = (kinds: string | readonly string[], description: string, options: TSchemaOptions = {}) =>
  Type.String({ description, 'x-ref': [kinds].flat(), ...options });

export const refMap = <Entry extends TSchema>(
  kinds: string | readonly string[],
  entry: Entry,
  description: string,
  options: TSchemaOptions = {},
) => named(entry, description, { 'x-ref-keys': [kinds].flat(), ...options });

export const art = (description: string) => Type.String({ description, 'x-asset': 'art' });

export const sound = (description: string) => Type.String({ description, 'x-asset': 'sound' });

export const color = (description: string, options: TSchemaOptions = {}) =>
  Type.String({
    description,
    pattern: '^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[a-zA-Z]+)$',
    'x-color': true,
    ...options,
  });

/** A number of any size: the loader keeps one past 1e308 as a string. */
export const bigNumber = (description: string, options: TSchemaOptions = {}) =>
  Type.Unsafe<BigJson>({
    type: ['number', 'string'],
    pattern: '^-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?$',
    description,
    'x-big': true,
    ...options,
  });

function formulaOf(
  type: FormulaAnnotation['type'],
  description: string,
  variables: Readonly<Record<string, Signature>>,
  options: TSchemaOptions,
) {
  // Only the signatures go into the schema, without the code that reads each variable.
  const annotation: FormulaAnnotation = { type, variables: JSON.parse(JSON.stringify(variables)) };
  return Type.Unsafe<FormulaSource>({
    type:
      type === 'number' || type === 'boolean'
        ? ['string', type]
        : type === 'any'
          ? ['string', 'number', 'boolean']
          : 'string',
    description,
    'x-formula': annotation,
    ...options,
  });
}

/** A formula that gives a number. It reads `variables`, the definition's `params` and, in a rule, the event's variables. */
export const formula = (
  description: string,
  variables: Readonly<Record<string, Signature>> = {},
  options: TSchemaOptions = {},
) => formulaOf('number', description, variables, options);

/** A formula that is true or false. */
export const condition = (
  description: string,
  variables: Readonly<Record<string, Signature>> = {},
  options: TSchemaOptions = {},
) => formulaOf('boolean', description, variables, options);

/** A formula that gives things: a list, or one. `thing` is their type, if only one will do. */
export const selector = (description: string, thing?: string, options: TSchemaOptions = {}) =>
  formulaOf(thing === undefined ? 'entries' : `list:${thing}`, description, {}, options);

export const anyFormula = (description: string) => formulaOf('any', description, {}, {});

/** The options of an object that gives names to its own fields, as `EffectCompiler.bind` does in play. */
export const binding = (...bindings: Binding[]): TObjectOptions => ({ 'x-binds': bindings });

export const effects = (description: string, event?: string) =>
  Type.Unsafe<EffectCall[]>({
    type: 'array',
    items: { type: ['object', 'string'] },
    description,
    'x-effects': event === undefined ? {} : { event },
  });

/** The `params` and `rules` fields, for any kind that takes part in the rule language. */
export function ruleFields(events?: readonly string[]) {
  const rule = fields({
    when: Type.String({ description: 'The event that sets this rule off.' }),
    if: Type.Optional(condition('The rule runs only when this is true.')),
    do: effects('What happens, in order.'),
  });
  return {
    params: Type.Optional(
      named(bigNumber('A number.'), 'Tunable numbers, read in formulas as `params.NAME`.'),
    ),
    rules: Type.Optional(
      named(rule, 'Named rules: when something happens, if a condition holds, do these effects.', {
        'x-rules': events ? { events } : {},
      }),
    ),
  };
}

/** The fields that the launcher reads from any mode's `games`. */
export const gameFields = {
  name: text('The title in the launcher.'),
  description: Type.Optional(text('One or two sentences for the launcher.')),
  art: Type.Optional(art('The cover picture in the launcher.')),
  icon: Type.Optional(art('A square picture for the published game; the middle of its cover by default.')),
};
