import { signal } from '@preact/signals';

/** English interface text to its translation, from the packs' `locale/` files. */
export const translations = signal<ReadonlyMap<string, string>>(new Map());

/**
 * Interface text in the player's language. The English text is its own key.
 *
 * @example t('Wave {wave} of {waves}', { wave: 3, waves: 10 })
 */
export function t(english: string, values: Readonly<Record<string, string | number>> = {}): string {
  const template = translations.value.get(english) ?? english;
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
