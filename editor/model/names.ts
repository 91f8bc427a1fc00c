import { bareName } from '../../engine/packs/content.ts';
import { toId } from '../../engine/packs/format.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';

/** `max_upgrade` as "Max upgrade". */
export function labelOf(key: string | number): string {
  const words = String(key).replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function nameOf(record: DefinitionRecord): string {
  const { name } = record.value();
  return typeof name === 'string' && name.trim() !== '' && !record.abstract
    ? name
    : labelOf(bareName(record.id));
}

/** An id made from a name: "Frost Wyrm!" gives `frost-wyrm`. A name with no Latin letter gives `fallback`. */
export function slugOf(name: string, fallback: string): string {
  return toId(name.replace(/['’]/g, '').slice(0, 48)) || fallback;
}

/** `name`, or the first of `name-2`, `name-3`… that is not taken. */
export function freeName(name: string, isTaken: (candidate: string) => boolean, joiner = '-'): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count++) candidate = `${name}${joiner}${count}`;
  return candidate;
}
