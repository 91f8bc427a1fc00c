// The names that a formula can have at the cursor: those of its place, those that selectors give, and properties.
import { checkFormula } from '../../engine/rules/formula/check.ts';
import { CHOICE_SIGNATURE, FUNCTIONS } from '../../engine/rules/formula/functions.ts';
import { SELECTORS, usageOf, worksOnEach } from '../../engine/rules/formula/selectors.ts';
import { entryType, isPropertyKey, isThing, propertiesIn } from '../../engine/rules/formula/things.ts';
import type { Signature, ValueType } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { type Shape, variablesIn } from './shape.ts';

export type Names = Record<string, Signature>;

/** A name with its dots. That of a variable is an id, so it may hold hyphens. */
export const FORMULA_WORD = /(?:[\w.]*\bvars\.(?:\w+(?:-[a-z]\w*)*)?|[\w.]+)/;

const LAST_WORD = new RegExp(`${FORMULA_WORD.source}$`);

const prefixed = (prefix: string, names: Names): Names =>
  Object.fromEntries(Object.entries(names).map(([name, signature]) => [prefix + name, signature]));

const typeOf = (source: string, variables: Names): ValueType | undefined =>
  checkFormula(source, 'any', { variables, params: [] }).type;

interface Bracket {
  /** Where the name before it begins. */
  start: number;
  name: string;
  /** The text of its first value, once a comma has ended that. */
  first?: string;
}

/** The brackets that are still open at the end of `text`, and the one that was closed last. */
function bracketsOf(text: string): { open: Bracket[]; closed?: Bracket } {
  const open: (Bracket & { inside: number })[] = [];
  let closed: Bracket | undefined;
  for (const { 0: token, 1: name, index } of text.matchAll(/([\w.]*)\(|[),]|[\w.]+/g)) {
    const last = open.at(-1);
    if (name !== undefined) {
      const start = closed && text[index - 1] === ')' ? closed.start : index;
      open.push({ name, start, inside: index + token.length });
    } else if (token === ')') closed = open.pop();
    else if (token === ',' && last) last.first ??= text.slice(last.inside, index);
  }
  return { open, closed };
}

function withEntries(outer: Names, open: readonly Bracket[]): Names {
  const variables = { ...outer };
  for (const { name, first } of open) {
    if (first === undefined || !Object.hasOwn(SELECTORS, name) || !worksOnEach(SELECTORS[name])) continue;
    const [, entry = 'it', list] = /^\s*(?:(\w+)\s+in\s)?(.*)$/s.exec(first) ?? [];
    const type = typeOf(list, variables);
    const description = t('Each entry of `{list}` in turn.', { list: list.trim() });
    if (type) variables[entry] = { type: entryType(type), description };
  }
  return variables;
}

const selectors = (): Names =>
  Object.fromEntries(
    Object.entries(SELECTORS).map(([name, { description }]): [string, Signature] => [
      name,
      { type: 'number', parameters: ['number'], description: `\`${usageOf(name)}\`: ${description}` },
    ]),
  );

export const propertiesOf = (type: ValueType | undefined, variables: Names, declared: Names): Names => {
  const properties = isThing(type) ? propertiesIn(variables, type) : {};
  return properties.var ? { ...properties, ...prefixed('vars.', declared) } : properties;
};

export function plainNames(variables: Names, declared: Names): Names {
  const own = Object.entries(variables).filter(([name]) => !isPropertyKey(name));
  return { ...Object.fromEntries(own), ...(variables.var && prefixed('vars.', declared)) };
}

/**
 * The word that `before` ends in, and each name that could stand in its place. `declared` are the packs'
 * `variables`, by bare name.
 */
export function namesAt(shape: Shape, before: string, declared: Names): { word: string; names: Names } {
  const word = LAST_WORD.exec(before)?.[0] ?? '';
  const start = before.length - word.length;
  const { open, closed } = bracketsOf(before.slice(0, start));
  const variables = withEntries(variablesIn(shape), open);
  const followsCall = closed !== undefined && before[start - 1] === ')';
  const head = /^(.*?)(?:\.vars)?\.[^.]*$/.exec(word)?.[1];
  const thing = head !== undefined && (followsCall ? before.slice(closed.start, start) : '') + head;
  const properties = thing
    ? prefixed(`${head}.`, propertiesOf(typeOf(thing, variables), variables, declared))
    : {};
  if (followsCall) return { word, names: properties };
  const functions = { ...selectors(), ...FUNCTIONS, if: CHOICE_SIGNATURE };
  const plain = plainNames(variables, declared);
  return { word, names: { ...plain, ...properties, ...functions, ...plain } };
}
