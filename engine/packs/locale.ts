import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import type { Content, Definition } from './content.ts';
import type { LoadedPacks, Path, Translation } from './loaded.ts';

export interface Language {
  /** Such as `fr` or `pt-BR`. */
  code: string;
  /** In the language itself. */
  name: string;
}

export interface Translated {
  content: Content;
  /** English interface text to its translation. */
  interface: Map<string, string>;
}

/** English, then each language that a loaded pack translates into. */
export function languagesOf({ translations }: Pick<LoadedPacks, 'translations'>): Language[] {
  return [...new Set(['en', ...translations.map(({ language }) => language)])].map((code) => {
    const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
    return { code, name: name[0].toLocaleUpperCase(code) + name.slice(1) };
  });
}

/** A copy with `text` at `path`. A translation adds no structure, so a path that leads nowhere changes nothing. */
function withText(value: Json, [key, ...rest]: Path, text: string): Json {
  if (key === undefined) return text;
  if (Array.isArray(value))
    return value.map((item, index) => (index === Number(key) ? withText(item, rest, text) : item));
  if (!isJsonObject(value) || !Object.hasOwn(value, key)) return value;
  return { ...value, [key]: withText(value[key], rest, text) };
}

const mapValues = <Value>(
  record: Record<string, Value>,
  change: (value: Value) => Value,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function withTexts(content: Content, texts: Translation['texts']): Content {
  if (texts.length === 0) return content;
  const modes = mapValues(content.modes, (kinds) => mapValues(kinds, (definitions) => ({ ...definitions })));
  for (const { mode, kind, id, path, of, text } of texts) {
    const definitions = modes[mode]?.[kind];
    if (!definitions) continue;
    const original = path.reduce<unknown>(
      (value, key) => (value as JsonObject)?.[key],
      content.modes[mode][kind][id],
    );
    if (original === of) definitions[id] = withText(definitions[id], path, text) as Definition;
  }
  const games = content.games && mapValues(content.games, (own) => withTexts(own, texts));
  return { ...content, modes, ...(games && { games }) };
}

/** The content and the interface in a language. `pt-BR` falls back on `pt`, and that on the packs' own words. */
export function translate(
  { content, translations }: Pick<LoadedPacks, 'content' | 'translations'>,
  language: string,
): Translated {
  const codes = new Set([language.split('-')[0], language]);
  const chosen = [...codes].flatMap((code) => translations.filter((found) => found.language === code));
  return {
    content: withTexts(
      content,
      chosen.flatMap(({ texts }) => texts),
    ),
    interface: new Map(chosen.flatMap((found) => [...found.interface])),
  };
}
