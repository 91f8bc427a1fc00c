// YAML values that remember where they were written. Nodes are never changed, so definitions share them freely.
import { isJsonObject, type Json, type JsonObject } from '../../core/json.ts';
import type { Path } from '../loaded.ts';

export interface SourceFile {
  /** The id of its pack, in which its bare names are looked up. */
  pack: string;
  path: string;
  /** The source's label, then `path`. */
  name: string;
  text: string;
}

/** Offsets in a file's text. */
export interface Span {
  file: SourceFile;
  start: number;
  end: number;
}

export type Entries = ReadonlyMap<string, Node>;

export interface Node extends Span {
  readonly value: null | boolean | number | string | readonly Node[] | Entries;
  /** Where its key stands, if it is in a map; else the same as `start` and `end`. */
  readonly keyStart: number;
  readonly keyEnd: number;
}

interface MapNode extends Node {
  readonly value: Entries;
}

interface ListNode extends Node {
  readonly value: readonly Node[];
}

const NO_ENTRIES: Entries = new Map();

export const isMap = (node: Node | undefined): node is MapNode => node?.value instanceof Map;
export const isList = (node: Node | undefined): node is ListNode => Array.isArray(node?.value);
export const entriesOf = (node: Node | undefined): Entries => (isMap(node) ? node.value : NO_ENTRIES);
export const stringOf = (node: Node | undefined): string | undefined =>
  typeof node?.value === 'string' ? node.value : undefined;
export const keyOf = ({ file, keyStart, keyEnd }: Node): Span => ({ file, start: keyStart, end: keyEnd });
export const sourceOf = ({ file, start, end }: Span): string => file.text.slice(start, end);

/** A list's items, or else the one value. */
export const oneOrMany = (node: Node): readonly Node[] => (isList(node) ? node.value : [node]);

export function withValue({ file, start, end, keyStart, keyEnd }: Node, value: Node['value']): Node {
  return { value, file, start, end, keyStart, keyEnd };
}

export function childOf(node: Node | undefined, key: string | number): Node | undefined {
  return isList(node) ? node.value[/^\d+$/.test(`${key}`) ? Number(key) : -1] : entriesOf(node).get(`${key}`);
}

export const nodeAt = (root: Node | undefined, path: Path): Node | undefined => path.reduce(childOf, root);

/** The node at `path`, or else the last one on the way there. */
export function nearestNode(root: Node, path: Path): Node {
  let node = root;
  for (const key of path) {
    const child = childOf(node, key);
    if (!child) break;
    node = child;
  }
  return node;
}

/** Sets a property even when it is called `__proto__`. */
export function put(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function toJson(node: Node): Json {
  if (isList(node)) return node.value.map(toJson);
  if (!isMap(node)) return node.value as Json;
  const object: JsonObject = {};
  for (const [key, child] of node.value) put(object, key, toJson(child));
  return object;
}

/** A scalar as text; anything else in short, for a message. */
export const wordOf = (node: Node | undefined): string =>
  isMap(node) || isList(node) ? JSON.stringify(toJson(node)).slice(0, 60) : `${node?.value ?? ''}`;

/** Plain data, such as a schema's default, as if it were written at `place`. */
export function fromJson(json: Json, place: Node): Node {
  if (Array.isArray(json))
    return withValue(
      place,
      json.map((item) => fromJson(item, place)),
    );
  if (!isJsonObject(json)) return withValue(place, json);
  return withValue(place, new Map(Object.entries(json).map(([key, value]) => [key, fromJson(value, place)])));
}

/** `own` over `inherited`: maps merge key by key, `null` drops a key, and all else replaces. */
export function merge(inherited: Node | undefined, own: Node): Node {
  if (!isMap(inherited) || !isMap(own)) return own;
  const entries = new Map(inherited.value);
  for (const [key, child] of own.value) {
    if (child.value !== null || !entries.delete(key)) entries.set(key, merge(entries.get(key), child));
  }
  return withValue(own, entries);
}
