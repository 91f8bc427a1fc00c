// The plain words for a mode's events and variables: their own, the mode's, the shared language's, or else made up.
import { type Signal, signal } from '@preact/signals';
import type { EventSpec, Signature, Wording } from '../../engine/rules/vocabulary.ts';
import { sharedWords } from '../../engine/runs/language/words.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import { t } from '../../engine/stage/text.ts';

export type Words = Required<Wording>;

const LONGEST_PHRASE = 48;

export async function loadWords(mode: AnyMode): Promise<Words> {
  const own = (await mode.words?.()) ?? {};
  const merged = (part: keyof Words) => ({ ...sharedWords[part], ...own[part] });
  return {
    events: merged('events'),
    variables: merged('variables'),
    effects: merged('effects'),
    steps: merged('steps'),
  };
}

const byMode = new WeakMap<AnyMode, Signal<Words>>();

/** Only the shared words until the mode's, which the first call fetches, have come. */
export function wordsOfMode(mode: AnyMode | undefined): Words {
  if (!mode) return sharedWords;
  const words = byMode.get(mode) ?? signal(sharedWords);
  if (!byMode.has(mode)) {
    byMode.set(mode, words);
    loadWords(mode).then((loaded) => {
      words.value = loaded;
    }, console.error);
  }
  return words.value;
}

export const listed = (table: Readonly<Record<string, string>>, name: string): string | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

export const spaced = (name: string): string => name.replace(/[_.-]+/g, ' ');

/** The start of a description, if that can stand inside a sentence. */
function phraseIn(description: string): string | undefined {
  const [first] = description.replaceAll('`', '').split(/[.,;:](?:\s|$)/);
  const fits = first !== '' && first.length <= LONGEST_PHRASE;
  return fits ? first.replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase()) : undefined;
}

export function eventWords(words: Words, name: string, event: EventSpec<never> | undefined): string {
  return t(event?.words ?? listed(words.events, name) ?? phraseIn(event?.description ?? '') ?? spaced(name));
}

/** For a property, `name` is its key among the variables, and the words hold `{}` for the thing. */
export function variableWords(words: Words, name: string, signature: Signature): string {
  const known = signature.words ?? listed(words.variables, name);
  if (known !== undefined) return t(known);
  const [, property] = /^@\w+\.(.*)/.exec(name) ?? [];
  if (property) return `{}: ${spaced(property)}`;
  const phrase = signature.parameters ? undefined : phraseIn(signature.description);
  return /^(?:whether |(?=the ))(.*)/.exec(phrase ?? '')?.[1] ?? spaced(name);
}

const BOTH_SIDES = /\(([^()/]*)\/([^()/]*)\)/;

/** One side of words such as `the die (is/is not) locked`. */
export function sideOf(words: string, negated: boolean): string {
  if (BOTH_SIDES.test(words)) return words.replace(BOTH_SIDES, negated ? '$2' : '$1');
  return negated ? t('it is not so that {condition}', { condition: words }) : words;
}
