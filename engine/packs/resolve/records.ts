// What tools may ask about definitions. It is all worked out on demand, as a game needs none of it.
import type { JsonObject } from '../../core/json.ts';
import { link } from '../check/link.ts';
import { bareName } from '../content.ts';
import type { DefinitionRecord, HistoryEntry, Reference } from '../loaded.ts';
import { placeOf } from '../read/fault.ts';
import { keyOf, nodeAt, type Span, sourceOf, toJson } from '../read/tree.ts';
import type { Entry } from './entry.ts';
import type { Mention } from './names.ts';
import type { Resolution } from './resolve.ts';

function happened(op: HistoryEntry['op'], span: Span, path: readonly string[] = []): HistoryEntry {
  const { pack, file, line } = placeOf(span);
  return { pack, file, line, op, ...(path.length > 0 && { path: path.join('.') }) };
}

function historyOf(entry: Entry): HistoryEntry[] {
  const history = [happened('define', keyOf(entry.own))];
  for (let { parent } = entry; parent; parent = parent.parent)
    history.unshift(happened('inherit', keyOf(parent.own)));
  for (const { step } of entry.changes) history.push(happened(step.op, keyOf(step.node), step.path));
  if (entry.prunedBy) history.push(happened('remove', keyOf(entry.prunedBy.node)));
  return history;
}

export function recordOf(entry: Entry, { names, validators }: Resolution): DefinitionRecord {
  const { kind, id, pack, model, abstract, root } = entry;
  const options = { names, validators, formulasAsWritten: true, dropDisabled: entry.prunedBy !== undefined };
  return {
    kind,
    id,
    pack,
    mode: model?.id,
    abstract,
    disabled: entry.disabledBy !== undefined,
    parent: entry.parent?.id,
    place: () => placeOf(keyOf(entry.own)),
    value: () => (model ? link(root, kind, model, options).value : (toJson(root) as JsonObject)),
    history: () => historyOf(entry),
    originOf(path) {
      const node = nodeAt(root, path);
      return node && placeOf(node);
    },
  };
}

/** The id's own characters within a span, which may also hold quotes, a dotted path or the rest of a formula. */
export function idSpan({ span, id, kind }: Mention, { names }: Pick<Resolution, 'names'>): Span | undefined {
  for (const match of sourceOf(span).matchAll(/[\w-]+(?::[\w-]+)?/g)) {
    const [written] = match;
    const named = names
      .scopeOf(id.slice(0, id.indexOf(':')))
      .byName.get(kind)
      ?.get(bareName(written));
    const start = span.start + match.index;
    if (named?.id === id) return { file: span.file, start, end: start + written.length };
  }
}

const holds = ({ written: { fields } }: Entry, { file, start }: Span): boolean =>
  file === fields.file && start >= fields.keyStart && start < fields.end;

export function referencesOf(resolution: Resolution, others: readonly Mention[]): Reference[] {
  const found = new Map<string, Reference>();
  const add = (mention: Mention, from?: Entry): void => {
    const span = idSpan(mention, resolution);
    const key = span && `${span.file.name} ${span.start}`;
    if (!span || !key || found.get(key)?.from) return;
    const { kind, id } = mention;
    found.set(key, {
      kind,
      id,
      place: placeOf(span),
      from: from && holds(from, span) ? { kind: from.kind, id: from.id } : undefined,
    });
  };
  for (const mention of [...resolution.mentions, ...others]) add(mention);
  for (const entry of resolution.entries) {
    const { kind, model, parent, written, changes } = entry;
    if (parent && written.extends) add({ kind, id: parent.id, span: written.extends }, entry);
    if (!model) continue;
    const states = changes.map(({ root }) => link(root, kind, model, resolution));
    for (const state of [resolution.inherited[entry.rank]?.linked, ...states]) {
      for (const mention of state?.mentions ?? []) add(mention, entry);
    }
  }
  return [...found.values()];
}
