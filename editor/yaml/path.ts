import { isJsonObject, type Json } from '../../engine/core/json.ts';

/** The way to a value: a key for each map, an index for each list. */
export type Path = readonly (string | number)[];

export function valueAt(value: unknown, path: Path): Json | undefined {
  let found = value;
  for (const step of path) {
    if (typeof found !== 'object' || found === null || !Object.hasOwn(found, step)) return undefined;
    found = (found as Record<string, unknown>)[step];
  }
  return found as Json | undefined;
}

/** A copy with `value` at `path`, or without what was there if it is undefined. Missing parents are made. */
export function withValue(whole: Json | undefined, path: Path, value: Json | undefined): Json {
  if (path.length === 0) return value ?? null;
  const [step, ...rest] = path;
  const removes = rest.length === 0 && value === undefined;
  const inner = (): Json => withValue(valueAt(whole, [step]), rest, value);
  if (typeof step === 'number') {
    const list = Array.isArray(whole) ? whole : [];
    return removes ? list.toSpliced(step, 1) : list.toSpliced(step, 1, inner());
  }
  const map = isJsonObject(whole) ? whole : {};
  if (!removes) return { ...map, [step]: inner() };
  return Object.fromEntries(Object.entries(map).filter(([key]) => key !== step));
}

export const startsWith = (path: Path, prefix: Path): boolean =>
  prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]));

export const samePath = (a: Path, b: Path): boolean => a.length === b.length && startsWith(a, b);

/** Equal as data, whatever the order of keys. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b || Object.is(a, b);
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameValue(valueAt(a, [key]), valueAt(b, [key])))
  );
}

export const swapped = (list: Json | undefined, index: number): Json =>
  Array.isArray(list) ? list.toSpliced(index, 2, list[index + 1], list[index]) : [];

/** The map that holds `path`, with that key under another name in the same place. */
export function withKeyRenamed(whole: Json | undefined, path: Path, name: string): Json {
  const entries = Object.entries(valueAt(whole, path.slice(0, -1)) ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key === String(path.at(-1)) ? name : key, value]));
}
