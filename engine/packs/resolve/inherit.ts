// Merges each definition over its parent and checks it, remembering the outcome for the next load.
import type { JsonObject } from '../../core/json.ts';
import { nearest } from '../../core/suggest.ts';
import type { LinkOptions } from '../check/id-linker.ts';
import { type Linked, link } from '../check/link.ts';
import type { ContentModel } from '../content-model.ts';
import type { Fault, FieldFault } from '../read/fault.ts';
import { keyOf, merge, type Node } from '../read/tree.ts';
import { asSchema } from '../schema-node.ts';
import type { Entry } from './entry.ts';
import { withFullKeys } from './full-keys.ts';

/** A definition after inheritance and before patches, with all that it was worked out from. */
export interface Inherited {
  scope: string;
  parent: Inherited | undefined;
  incomplete: boolean;
  own: Node;
  root: Node;
  linked: Linked;
  value: JsonObject;
  /** Those that are not simply the parent's again. */
  faults: Fault[];
  /** What patches last made of it, and all that went into that. */
  patched: { causes: readonly unknown[]; linked: Linked; value: JsonObject } | undefined;
}

export const identityOf = ({ code, path, message }: FieldFault): string =>
  `${code} ${path.join('.')} ${message}`;

/** A template leaves fields and parameters for its children to give. */
const leftToChildren = ({ code, message, path }: FieldFault): boolean =>
  (code === 'missing-field' && path.every((key) => typeof key === 'string')) ||
  (code === 'formula-name' && message.includes('`params.'));

/** Links one state of an entry's fields. */
export function checkFields(entry: Entry, root: Node, model: ContentModel, options: LinkOptions): Linked {
  const linked = link(root, entry.kind, model, options);
  if (linked.faults.length === 0) return linked;
  const meant = (fault: FieldFault): string | undefined =>
    fault.code === 'unknown-field' && fault.path.length === 1
      ? nearest(`${fault.path[0]}`, [
          'extends',
          'abstract',
          'params',
          ...Object.keys(model.kinds[entry.kind].schema.properties),
        ])
      : undefined;
  let unfinished = entry.abstract || entry.incomplete;
  for (const fault of linked.faults) {
    const field = meant(fault);
    if (field === 'extends' || field === 'abstract') fault.hint = `did you mean \`${field}\`?`;
    if (field === 'extends' || field === 'abstract' || field === 'params') unfinished = true;
  }
  return unfinished ? { ...linked, faults: linked.faults.filter((fault) => !leftToChildren(fault)) } : linked;
}

function ownFaults(entry: Entry, linked: Linked, parent: Inherited | undefined): Fault[] {
  if (linked.faults.length === 0) return [];
  const misspeltAbove = parent?.linked.faults.some(({ code }) => code === 'unknown-field');
  const inherited = new Set(parent?.linked.faults.map(identityOf));
  return linked.faults
    .filter(
      (fault) => !inherited.has(identityOf(fault)) && !(misspeltAbove && fault.code === 'missing-field'),
    )
    .map((fault) => ({
      ...fault,
      // What was fine in the parent's pack is this pack's mistake.
      span: fault.span.file.pack === entry.pack ? fault.span : keyOf(entry.own),
      about: { kind: entry.kind, id: entry.id, path: fault.path },
    }));
}

/** The definition as `Content` holds it. One that comes out as before stays the same object, which lints rely on for speed. */
export function withId({ value }: Linked, { id, written: { passed } }: Entry): JsonObject {
  // Not a spread: V8 gives each such copy a hidden class of its own, which slows every later read.
  const finished = Object.fromEntries([...Object.entries(value), ['id', id]]);
  return passed && JSON.stringify(passed) === JSON.stringify(finished) ? passed : finished;
}

export function inherit(
  entry: Entry,
  model: ContentModel,
  parent: Inherited | undefined,
  options: LinkOptions,
): Inherited {
  const { written, incomplete } = entry;
  const scope = options.names.scopeOf(entry.pack).digest;
  const known = written.memo as Inherited | undefined;
  if (known?.scope === scope && known.parent === parent && known.incomplete === incomplete) return known;
  const own = withFullKeys(written.fields, asSchema(model.kinds[entry.kind].schema), model, options.names);
  const root = merge(parent?.root, own);
  const linked = checkFields(entry, root, model, options);
  const value = withId(linked, entry);
  const result = {
    scope,
    parent,
    incomplete,
    own,
    root,
    linked,
    value,
    faults: ownFaults(entry, linked, parent),
    patched: undefined,
  };
  written.memo = result;
  return result;
}
