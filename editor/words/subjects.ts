// What a sentence can name at a place in a rule, each with its words.
import { isList, isThing, propertyKey } from '../../engine/rules/formula/things.ts';
import type { Signature } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { type Names, plainNames, propertiesOf } from '../schema/formula-names.ts';
import { type Shape, variablesIn } from '../schema/shape.ts';
import { spaced, variableWords, type Words } from './wording.ts';

export interface Subject extends Signature {
  words: string;
  /** The heading under which it is listed. */
  group: string;
}

/** By what a formula writes. */
export type Subjects = ReadonlyMap<string, Subject>;

/** The properties of these things are listed, beside those of the rule's own piece and of what its event names. */
export function subjectsAt(
  shape: Shape,
  declared: Names,
  words: Words,
  things: readonly string[] = [],
): Subjects {
  const variables = variablesIn(shape);
  const near = {
    ...shape.locals,
    ...shape.vocabulary?.events[shape.event ?? '']?.variables,
    ...shape.schema['x-formula']?.variables,
  };
  const subjects = new Map<string, Subject>();
  const add = (name: string, signature: Signature, said: string, group: string): void => {
    if (!subjects.has(name)) subjects.set(name, { ...signature, words: said, group });
  };
  const plain = Object.entries(plainNames(variables, declared)).sort(
    ([a], [b]) => Number(b in near) - Number(a in near),
  );
  for (const [name, signature] of plain) {
    const [, own, ownName] = /^(params|vars)\.(.*)/.exec(name) ?? [];
    const group = name in near ? t('Here') : t('In the run');
    if (own === 'params')
      add(name, signature, t('its “{name}” number', { name: spaced(ownName) }), t('Its numbers'));
    else if (own) add(name, signature, t('the variable “{name}”', { name: spaced(ownName) }), t('Variables'));
    else
      add(
        name,
        signature,
        shape.locals?.[name] ? spaced(name) : variableWords(words, name, signature),
        group,
      );
  }
  for (const [name, { type, parameters, words: said, group }] of [...subjects]) {
    if (parameters) continue;
    if (isList(type)) {
      const count = { type: 'number', description: '' } as const;
      add(`count(${name})`, count, t('the number of {list}', { list: said.replace(/^the /, '') }), group);
    }
    if (!isThing(type) || !(name === 'self' || name in near || things.includes(name))) continue;
    for (const [property, signature] of Object.entries(propertiesOf(type, variables, declared))) {
      const pattern = property.startsWith('vars.')
        ? t('the “{name}” of {}', { name: spaced(property.slice('vars.'.length)) })
        : variableWords(words, propertyKey(type, property), signature);
      add(`${name}.${property}`, signature, pattern.replace('{}', said), t('Of {thing}', { thing: said }));
    }
  }
  return subjects;
}

/** The names before the dots of a formula. */
export const thingsIn = (source: string): string[] => [...new Set(source.match(/\b[a-z_]\w*(?=\.[a-z])/gi))];

export const needsValues = ({ parameters = [], optional }: Signature): boolean =>
  parameters.length > 0 && !optional;

export function comparisonsFor({ type }: Signature): Record<string, string> {
  if (type === 'boolean') return {};
  const equality = { '==': t('is'), '!=': t('is not') };
  if (type !== 'number') return equality;
  return {
    ...equality,
    '>=': t('is at least'),
    '>': t('is more than'),
    '<=': t('is at most'),
    '<': t('is less than'),
  };
}
