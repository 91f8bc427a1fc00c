// A cell's value as text, and back. The column says what a text means, so a name such as 007 stays a name.
import type { Json } from '../../engine/core/json.ts';
import { didYouMean } from '../../engine/core/suggest.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName, packOf } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { nameOf } from '../model/names.ts';
import { wordsOf } from '../model/problems.ts';
import type { Project } from '../model/project.ts';
import { choicesOf, hasType } from '../schema/shape.ts';
import { dataOf } from '../yaml/edit.ts';
import { flowText } from '../yaml/render.ts';
import type { Column } from './columns.ts';
import { type Mark, type NumberStyle, numberOf } from './numbers.ts';

export function cellText(value: Json | undefined, { type }: Column, decimal: Mark = '.'): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return String(value).replace('.', decimal);
  return type === 'data' || typeof value === 'object' ? flowText(value) : String(value);
}

// Spreadsheets save true and false in their own language.
const TRUE = /^(true|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const FALSE = /^(false|falsch|faux|falso|onwaar)$/i;

export const badCell = (message: string, hint?: string): UserError =>
  new UserError('bad-cell', wordsOf({ message, hint }));

function switchOf(text: string): boolean {
  if (TRUE.test(text) || /^(yes|y|1)$/i.test(text)) return true;
  if (FALSE.test(text) || /^(no|n|0)$/i.test(text)) return false;
  throw badCell(t('`{text}` is neither true nor false.', { text }));
}

const loose = (word: unknown): string =>
  String(word)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

function choiceOf(text: string, { schema }: Column): Json {
  const values = choicesOf({ schema }).map(({ value }) => value);
  const value = values.find((each) => loose(each) === loose(text));
  if (value !== undefined) return value;
  throw badCell(t('`{text}` is not one of: {choices}.', { text, choices: values.join(', ') }));
}

/** By its full id, its bare one or its name. */
export function recordNamed(
  project: Project,
  kinds: readonly string[],
  mode: string,
  text: string,
): DefinitionRecord {
  const exact = project.named(kinds, text.toLowerCase());
  if (exact && (exact.mode ?? mode) === mode) return exact;
  const able = project.candidates(kinds, mode);
  const found =
    able.find((record) => loose(bareName(record.id)) === loose(text)) ??
    able.find((record) => loose(nameOf(record)) === loose(text));
  if (found) return found;
  const hint = didYouMean(
    bareName(text),
    able.map(({ id }) => bareName(id)),
  );
  throw badCell(t('There is no `{text}` among the {kinds}.', { text, kinds: kinds.join(', ') }), hint);
}

function dataIn(text: string, { schema }: Column, style: NumberStyle): Json {
  // A list may go without its brackets.
  const isBareList = hasType(schema, 'array') && !text.startsWith('[');
  const value = isBareList ? dataOf(`[${text}]`) : (numberOf(text, style) ?? dataOf(text));
  if (value === undefined)
    throw badCell(t('This is not valid YAML. Write a list as `[a, b]` and a map as `{a: 1}`.'));
  return value;
}

export interface Reading {
  project: Project;
  mode: string;
  style: NumberStyle;
  /** What the cell holds so far. */
  present: Json | undefined;
}

/** The value for a text that is trimmed and not empty; null takes the field away. */
export function valueOfText(text: string, column: Column, { project, mode, style, present }: Reading): Json {
  const { type, schema } = column;
  if (type === 'text' || /^\$settings\.\w+$/.test(text)) return text;
  if (text === 'null') return null;
  if (type === 'switch') return switchOf(text);
  if (type === 'choice') return choiceOf(text, column);
  if (type === 'reference') return recordNamed(project, schema['x-ref'] ?? [], mode, text).id;
  if (type === 'asset') return packOf(text) ? text : `${project.packId}:${text}`;
  if (type === 'data') return dataIn(text, column, style);
  const number = numberOf(text, style, present);
  if (number !== undefined) return number;
  if (type === 'number') throw badCell(t('`{text}` is not a number.', { text }));
  return TRUE.test(text) || FALSE.test(text) ? TRUE.test(text) : text;
}
