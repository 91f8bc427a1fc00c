// Follows a patch's dotted path through a schema and a value.
import type { JsonObject } from '../../core/json.ts';
import { describeValue, unknownField, type Words } from '../check/wording.ts';
import type { ContentModel } from '../content-model.ts';
import type { PathValue } from '../read/patches.ts';
import {
  childOf,
  entriesOf,
  fromJson,
  isList,
  isMap,
  keyOf,
  type Node,
  toJson,
  withValue,
  wordOf,
} from '../read/tree.ts';
import { fullKey } from '../resolve/full-keys.ts';
import type { Mention, Names } from '../resolve/names.ts';
import { asSchema, childSchema, type Schema, schemaBelow } from '../schema-node.ts';

/** Why an operation cannot be done. With `absent`, only because this definition has nothing there. */
export class Refusal {
  readonly words: Words;
  readonly absent: boolean;

  constructor(words: Words, absent = false) {
    this.words = words;
    this.absent = absent;
  }
}

/** A path in one mode's schema for a kind. */
export interface Route {
  /** With full ids where a key is an id. */
  path: string[];
  /** The schema at each key. */
  schemas: Schema[];
  /** The last of them. */
  schema: Schema;
}

export interface PatchContext {
  names: Names;
  model: ContentModel;
  mentions: Mention[];
}

export function routeOf({ path, node }: PathValue, kind: string, context: PatchContext): Route | Refusal {
  const { names, model, mentions } = context;
  const route: Route = { path: [], schemas: [], schema: asSchema(model.kinds[kind].schema) };
  for (const key of path) {
    const inner = schemaBelow(route.schema, key, model.vocabulary);
    if (!inner) {
      const hint = route.schema.items && "a list's items are numbered from 0";
      return new Refusal({ ...unknownField(key, route.schema), ...(hint && { hint }) });
    }
    const kinds = route.schema['x-ref-keys'];
    const fault = kinds && names.find({ kinds, name: key, span: keyOf(node), model }, mentions).fault;
    if (fault) return new Refusal(fault);
    route.path.push(fullKey(key, keyOf(node), route.schema, model, names));
    route.schemas.push(inner);
    route.schema = inner;
  }
  return route;
}

function childOrDefault(parent: Node | undefined, key: string, schema: Schema): Node | undefined {
  const child = childOf(parent, key);
  if (child && child.value !== null) return child;
  if (!isMap(parent)) return undefined;
  const fallback = schema.default ?? schema['x-implied']?.(toJson(parent) as JsonObject);
  return fallback === undefined ? undefined : fromJson(fallback, parent);
}

/** What is written at the end of the route, or else the default there. */
export function valueAt(root: Node, { path, schemas }: Route): Node | undefined {
  return path.reduce<Node | undefined>((node, key, depth) => childOrDefault(node, key, schemas[depth]), root);
}

/** A copy of `node` with `value` at the end of the route, or with nothing there. `place` is the patch's own text. */
export function replaceAt(node: Node, route: Route, value: Node | undefined, place: Node, depth = 0): Node {
  const key = route.path[depth];
  const before = route.path.slice(0, depth).join('.');
  const current = childOrDefault(node, key, route.schemas[depth]);
  if (isList(node) ? !current : !isMap(node)) {
    const has = isList(node)
      ? `has ${node.value.length} items, numbered from 0`
      : `is ${describeValue(node)}`;
    throw new Refusal(
      { code: 'patch-path', message: `there is no \`${before}.${key}\`: \`${before}\` ${has}` },
      true,
    );
  }
  const empty = withValue(place, route.schemas[depth].items ? [] : new Map());
  const next =
    depth === route.path.length - 1 ? value : replaceAt(current ?? empty, route, value, place, depth + 1);
  if (isList(node)) return withValue(node, node.value.toSpliced(Number(key), 1, ...(next ? [next] : [])));
  const entries = new Map(entriesOf(node));
  if (next) entries.set(key, next);
  else entries.delete(key);
  return withValue(node, entries);
}

/** Text that is equal for two values that mean the same, however their ids are spelt. */
export function meaningOf(node: Node | undefined, schema: Schema | undefined, context: PatchContext): string {
  if (!node) return '';
  if (isList(node) || isMap(node)) {
    const parts = Array.from<[string | number, Node], string>(
      node.value.entries(),
      ([key, child]) => `${key}:${meaningOf(child, schema && childSchema(schema, key), context)}`,
    );
    return `{${parts.sort()}}`;
  }
  const kinds = schema?.['x-ref'];
  const found =
    kinds && context.names.candidates({ kinds, name: wordOf(node), span: node, model: context.model });
  return found?.length === 1 ? found[0].id : wordOf(node);
}

/** Records the ids in a value that a patch only compares with, and says what is wrong with the first bad one. */
export function noteIds(
  nodes: readonly Node[],
  kinds: readonly string[] | undefined,
  context: PatchContext,
): Words | undefined {
  const { names, model, mentions } = context;
  const answers = kinds
    ? nodes.map((span) => names.find({ kinds, name: wordOf(span), span, model }, mentions))
    : [];
  return answers.find(({ fault }) => fault)?.fault;
}
