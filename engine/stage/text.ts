import { computed, signal } from '@preact/signals';

/** English interface text to its translation, from the packs' `locale/` files. */
export const translations = signal<ReadonlyMap<string, string>>(new Map());

const NUMBERED = /\{\d\}/;
/** How deep a message may lie inside others. */
const MOST_NESTED = 3;

interface Pattern {
  /** The key's own words, between which its values stand. */
  words: string[];
  translation: string;
}

/** The keys with numbered values, those with most words of their own first. */
const patterns = computed((): Pattern[] =>
  [...translations.value]
    .filter(([key]) => NUMBERED.test(key))
    .map(([key, translation]) => ({ words: key.split(NUMBERED), translation }))
    .sort((a, b) => b.words.join('').length - a.words.join('').length),
);

/** What stands between a pattern's words in a text, if the text fits it. */
function valuesIn(text: string, { words }: Pattern): string[] | undefined {
  const [first, last] = [words[0], words[words.length - 1]];
  if (!text.startsWith(first) || !text.slice(first.length).endsWith(last)) return undefined;
  let rest = text.slice(first.length, text.length - last.length);
  const values: string[] = [];
  for (const word of words.slice(1, -1)) {
    const at = rest.indexOf(word);
    if (at < 0) return undefined;
    values.push(rest.slice(0, at));
    rest = rest.slice(at + word.length);
  }
  return [...values, rest];
}

const filled = (template: string, values: Readonly<Record<string, string | number>>): string =>
  template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );

function translated(text: string, depth = 0): string {
  const known = translations.value.get(text);
  // Only a sentence is a message, though its values may be phrases with keys of their own.
  if (known !== undefined || depth > MOST_NESTED || (depth === 0 && !text.endsWith('.')))
    return known ?? text;
  for (const pattern of patterns.value) {
    const values = valuesIn(text, pattern)?.map((value, at) => [at + 1, translated(value, depth + 1)]);
    if (values) return filled(pattern.translation, Object.fromEntries(values));
  }
  return text;
}

/**
 * Interface text in the player's language. The English text is its own key. A message that comes with its values
 * already in it, as a refusal or an error does, has a key that numbers them: `{1} does not allow that.`
 *
 * @example t('Wave {wave} of {waves}', { wave: 3, waves: 10 })
 */
export function t(english: string, values?: Readonly<Record<string, string | number>>): string {
  return values ? filled(translations.value.get(english) ?? english, values) : translated(english);
}
