import type { ContentModel } from '../content-model.ts';
import { isMap, keyOf, type Node, type Span, withValue } from '../read/tree.ts';
import { childSchema, type Schema } from '../schema-node.ts';
import type { Names } from './names.ts';

/** A map's key as a full id, if the map is keyed by ids and this one resolves. */
export function fullKey(key: string, span: Span, map: Schema, model: ContentModel, names: Names): string {
  const kinds = map['x-ref-keys'];
  const found = kinds ? names.candidates({ kinds, name: key, span, model }) : [];
  return found.length === 1 ? found[0].id : key;
}

const withIdKeys = new WeakMap<Schema, boolean>();

function holdsIdKeys(schema: Schema): boolean {
  if (!withIdKeys.has(schema)) withIdKeys.set(schema, JSON.stringify(schema).includes('"x-ref-keys"'));
  return withIdKeys.get(schema) as boolean;
}

/** Writes out the ids that are keys, so that `imp` and `base:imp` meet when maps merge or are patched. */
export function withFullKeys(
  node: Node,
  schema: Schema | undefined,
  model: ContentModel,
  names: Names,
): Node {
  if (!schema || !isMap(node) || !holdsIdKeys(schema)) return node;
  const entries = new Map<string, Node>();
  let changed = false;
  for (const [key, child] of node.value) {
    const full = fullKey(key, keyOf(child), schema, model, names);
    const inner = isMap(child) ? withFullKeys(child, childSchema(schema, key), model, names) : child;
    // Two spellings of one id both stay, for the linker to report.
    entries.set(node.value.has(full) || entries.has(full) ? key : full, inner);
    changed ||= full !== key || inner !== child;
  }
  return changed ? withValue(node, entries) : node;
}
