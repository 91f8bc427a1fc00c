// Where each key and value of a YAML text stands, as offsets into that text.
import { type CST, type Document, isCollection, isPair, type ParsedNode, parseDocument } from 'yaml';
import type { Json } from '../../engine/core/json.ts';
import type { Path } from './path.ts';

/** One pair of a map or one item of a list; or, with no parent, the whole document. */
export interface Slot {
  step: string | number;
  parent?: Slot;
  /** Where its key or its dash begins. */
  start: number;
  /** Just past its colon or its dash. */
  opened: number;
  /** Just past its last character, before any comment. */
  end: number;
  key?: ParsedNode;
  /** Absent where nothing is written after the colon or dash. */
  node?: ParsedNode;
  /** Whether it stands between brackets or braces. */
  inFlow: boolean;
  children: Slot[];
}

export interface Outline {
  document: Document.Parsed;
  root: Slot;
  /** Undefined if the text is not valid YAML. */
  value: Json | undefined;
}

const PROPERTIES = new Set(['anchor', 'tag', 'explicit-key-ind', 'seq-item-ind']);

function endOf(text: string, node: ParsedNode, children: Slot[]): number {
  if (isCollection(node) && !node.flow) return children.at(-1)?.end ?? node.range[1];
  // A block scalar's range takes in the line breaks after it.
  let end = node.range[1];
  while (end > node.range[0] && /\s/.test(text[end - 1])) end--;
  return end;
}

function fill(text: string, slot: Slot, node: ParsedNode | null): Slot {
  if (!node || node.range[0] === node.range[1]) return slot;
  slot.node = node;
  if (isCollection(node)) {
    const tokens = (node.srcToken as { items?: CST.CollectionItem[] } | undefined)?.items ?? [];
    const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'));
    slot.children = node.items.map((item, index) => {
      const shared = { parent: slot, inFlow: Boolean(node.flow), children: [] };
      if (!isPair(item)) {
        const dash = dashes[index]?.offset;
        const opened = dash === undefined ? item.range[0] : dash + 1;
        return fill(text, { ...shared, step: index, start: dash ?? opened, opened, end: opened }, item);
      }
      const { key, srcToken } = item;
      const start = srcToken?.start.find(({ type }) => PROPERTIES.has(type))?.offset ?? key.range[0];
      const colon = srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
      const opened = colon ? colon.offset + 1 : key.range[1];
      return fill(text, { ...shared, step: String(key), key, start, opened, end: opened }, item.value);
    });
  }
  slot.end = endOf(text, node, slot.children);
  return slot;
}

function dataOf(document: Document.Parsed): Json | undefined {
  if (document.errors.length > 0) return undefined;
  try {
    return document.toJS();
  } catch {
    // An alias without its anchor, or too many aliases.
    return undefined;
  }
}

// An edit checks its result by parsing it, and the next edit or look-up starts from that very text.
const recent = new Map<string, Outline>();
const REMEMBERED = 4;

export function outlineOf(text: string): Outline {
  const known = recent.get(text);
  if (known) return known;
  const document = parseDocument(text, { keepSourceTokens: true, merge: true, logLevel: 'error' });
  const top: Slot = { step: '', start: 0, opened: 0, end: 0, inFlow: false, children: [] };
  const outline = { document, root: fill(text, top, document.contents), value: dataOf(document) };
  recent.set(text, outline);
  if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value ?? '');
  return outline;
}

/** The deepest slot on the way to `path`, and the steps that lead on from it. */
export function nearestSlot(text: string, path: Path): { slot: Slot; rest: Path } {
  let slot = outlineOf(text).root;
  for (const [depth, step] of path.entries()) {
    const child = slot.children.find((candidate) => String(candidate.step) === String(step));
    if (!child) return { slot, rest: path.slice(depth) };
    slot = child;
  }
  return { slot, rest: [] };
}

export function slotAt(text: string, path: Path): Slot | undefined {
  const { slot, rest } = nearestSlot(text, path);
  return rest.length === 0 ? slot : undefined;
}

/** The innermost slot that covers an offset. */
export function slotAround(text: string, offset: number): Slot {
  const descend = (slot: Slot): Slot => {
    const child = slot.children.find(({ start, end }) => start <= offset && offset <= end);
    return child ? descend(child) : slot;
  };
  return descend(outlineOf(text).root);
}

export const pathOf = (slot: Slot): Path => (slot.parent ? [...pathOf(slot.parent), slot.step] : []);
