import type { Json, JsonObject } from '../../engine/core/json.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { type Shape, shapeAt } from './shape.ts';

/**
 * Lists that are implied by one another, as a die's faces and weights are, have one item for each of the other's.
 * Gives those that must change when the list at `path` becomes `next`, perhaps by losing the item at `removed`.
 */
export function parallelLists(
  shape: Shape,
  whole: Json,
  path: Path,
  next: Json[],
  removed?: number,
): [Path, Json[]][] {
  const [owner, name] = [path.slice(0, -1), String(path.at(-1))];
  const fields = shapeAt(shape, owner, whole)?.schema.properties ?? {};
  const siblings = (valueAt(whole, owner) ?? {}) as JsonObject;
  const old = siblings[name] ?? fields[name]?.['x-implied']?.(siblings);
  if (!fields[name]?.['x-implied'] || !Array.isArray(old) || old.length === next.length) return [];
  return Object.entries(fields).flatMap(([key, schema]): [Path, Json[]][] => {
    const items = siblings[key];
    const implied = key === name ? undefined : schema['x-implied']?.({ ...siblings, [name]: next });
    if (!Array.isArray(implied) || !Array.isArray(items) || items.length !== old.length) return [];
    const resized =
      removed === undefined
        ? implied.map((item, index) => items[index] ?? item)
        : items.toSpliced(removed, 1);
    return [[[...owner, key], resized]];
  });
}
