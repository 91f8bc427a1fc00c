// An effect's words, as the text and the slots of a sentence.
import { asSchema, branchesOf } from '../../engine/packs/schema-node.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { type Callable, hasEntries, takesArguments } from '../schema/shape.ts';
import { listed, spaced } from './wording.ts';

export interface Slot {
  /** A field; empty for the only argument; `*` for whichever one of several is set; `key` or `value` in a map. */
  field: string;
  /** What stands there while it is not set. */
  absent?: string;
}

export interface Phrase {
  pieces: (string | Slot)[];
  /** It is said only once its slots are set. */
  optional: boolean;
}

export const slotsOf = (phrases: readonly Phrase[]): Slot[] =>
  phrases.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece !== 'string'));

function phrasesOf(words: string): Phrase[] {
  return words.split(/\[(.*?)\]/).map((phrase, place) => ({
    optional: place % 2 === 1,
    pieces: phrase.split(/\{(.*?)\}/).flatMap<string | Slot>((piece, index) => {
      const [field, absent] = piece.split('=');
      return index % 2 === 1 ? { field, absent } : piece || [];
    }),
  }));
}

/** Whether the arguments have all that the words name. A plugin's effect may share no more than a name with ours. */
export function fitsArguments(words: string, effect: Callable): boolean {
  const schema = asSchema(effect.arguments);
  const fields = (branchesOf(schema) ?? [schema]).flatMap((branch) => [
    ...Object.keys(branch.properties ?? (hasEntries(branch) ? { key: 0, value: 0 } : { '': 0 })),
    ...(branch['x-one-of'] ? ['*'] : []),
  ]);
  return slotsOf(phrasesOf(words)).every(({ field }) => fields.includes(field));
}

function madeUp({ name, arguments: described }: Callable): string {
  const schema = asSchema(described);
  if (!takesArguments(schema) || hasEntries(schema)) return spaced(name);
  if (!schema.properties) return `${spaced(name)} {}`;
  const needed = (schema.required ?? []).filter((key) => !schema.properties?.[key]?.['x-effects']);
  return (
    spaced(name) + needed.map((key, index) => `${index > 0 ? ',' : ' with'} ${spaced(key)} {${key}}`).join('')
  );
}

function writtenWords(effect: Callable, table: Readonly<Record<string, string>>): string | undefined {
  const words = effect.words ?? listed(table, effect.name);
  return words !== undefined && fitsArguments(words, effect) ? t(words) : undefined;
}

export const sentenceOf = (effect: Callable, table: Readonly<Record<string, string>>): Phrase[] =>
  phrasesOf(writtenWords(effect, table) ?? madeUp(effect));

/** "Add … bonus", or with what `fill` gives for its slots, "Add 10 bonus". */
export function titleOf(
  effect: Callable,
  table: Readonly<Record<string, string>>,
  fill: (field: string) => string | undefined = () => undefined,
): string {
  const words = writtenWords(effect, table);
  if (words === undefined) return [labelOf(effect.name), fill('')].filter(Boolean).join(' ');
  // Of two ways to name the same thing, the first stands for both until one is filled.
  const [, one, other] = /\[\{(\w+)\}\]\[[^{]*\{(\w+)/.exec(words) ?? [];
  const isSaid = (phrase: Phrase): boolean =>
    slotsOf([phrase]).every(
      ({ field }) => fill(field) !== undefined || (field === one && fill(other) === undefined),
    );
  const text = phrasesOf(words)
    .filter((phrase) => !phrase.optional || isSaid(phrase))
    .flatMap(({ pieces }) => pieces)
    .map((piece) => (typeof piece === 'string' ? piece : (fill(piece.field) ?? piece.absent ?? '…')))
    .join('');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
