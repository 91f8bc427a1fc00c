import type { JsonObject } from '../../core/json.ts';
import type { ContentModel } from '../content-model.ts';
import type { Written } from '../read/definitions.ts';
import type { Patch, Step } from '../read/patches.ts';
import type { Node } from '../read/tree.ts';

/** One patch operation's effect on one definition. */
export interface Change {
  patch: Patch;
  step: Step;
  /** With full ids where a key is an id. */
  path: readonly string[];
  /** The definition's fields before it, and afterwards. */
  before: Node;
  root: Node;
  /** It came by way of the parent, or reached the parent as well, so the two still share the value. */
  shared: boolean;
}

/** A definition during one load. */
export interface Entry {
  readonly kind: string;
  readonly id: string;
  readonly pack: string;
  readonly abstract: boolean;
  readonly written: Written;
  parent?: Entry;
  /** Its place in an order that has parents first; -1 until that is known. */
  rank: number;
  ancestors: number;
  children: readonly Entry[];
  /** Absent when a fault hides it. */
  model?: ContentModel;
  /** A fault hides part of it or of its ancestry. */
  incomplete: boolean;
  /** Its own fields, with full ids where a key is an id. */
  own: Node;
  /** Its fields so far: its own, then inherited, then patched. */
  root: Node;
  changes: readonly Change[];
  /** Its patches with `if_patched`. */
  waiting: readonly Patch[];
  disabledBy?: Step;
  /** The patch that took something out of it by disabling that thing. */
  prunedBy?: Step;
  /** Its fields as they now stand, once they have been linked. */
  linked?: {
    sound: boolean;
    mentions: readonly { kind: string; id: string }[];
    standIns?: readonly string[];
  };
  /** The same, as `Content` holds it. */
  value?: JsonObject;
}

// Each load makes every entry anew, and most have no change and at most one child.
const NONE: readonly never[] = [];

/** One of an entry's lists, with one more. */
export function adding<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}

export function newEntry(written: Written, pack: string): Entry {
  const { kind, id, abstract, fields, incomplete } = written;
  return {
    kind,
    id,
    pack,
    abstract,
    written,
    parent: undefined,
    rank: -1,
    ancestors: 0,
    children: NONE,
    model: undefined,
    incomplete,
    own: fields,
    root: fields,
    changes: NONE,
    waiting: NONE,
    disabledBy: undefined,
    prunedBy: undefined,
    linked: undefined,
    value: undefined,
  };
}
