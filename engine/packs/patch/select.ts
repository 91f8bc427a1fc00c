// Finds the definitions that a patch is for.

import { guessOrList } from '../../core/suggest.ts';
import { packOf } from '../content.ts';
import type { ContentModel } from '../content-model.ts';
import type { Fault } from '../read/fault.ts';
import type { Patch, PathValue } from '../read/patches.ts';
import { childOf, isList, keyOf, type Node, oneOrMany, wordOf } from '../read/tree.ts';
import type { Entry } from '../resolve/entry.ts';
import type { Mention, Names, Scope } from '../resolve/names.ts';
import { itemSchema } from '../schema-node.ts';
import { meaningOf, noteIds, type PatchContext, Refusal, type Route, routeOf, valueAt } from './paths.ts';

export interface PatchRun {
  names: Names;
  mentions: Mention[];
  faults: Fault[];
  /** The changes that the patch's pack may still make. */
  budget: { changes: number };
  /** Packs whose definitions it passes over. */
  spared?: ReadonlySet<string>;
}

/** The optional packs of the patch's pack that are not loaded. */
function absentPacks({ node }: Patch, names: Names): string[] {
  return Object.keys(names.scopeOf(node.file.pack).pack.manifest.optional).filter(
    (id) => !names.scopes.has(id),
  );
}

function byId(patch: Patch, span: Node, { names, mentions, faults }: PatchRun): Entry[] {
  const name = wordOf(span);
  const absent = absentPacks(patch, names);
  if (absent.includes(packOf(name) ?? '')) return [];
  const { entry, fault } = names.find({ kinds: [patch.kind], name, span }, mentions);
  if (fault?.code === 'missing-reference' && absent.length > 0 && !packOf(name)) {
    const hint = `if it is an optional pack's, write \`${absent[0]}:${name}\`; otherwise, ${fault.hint}`;
    faults.push({ ...fault, hint, span });
  } else if (fault) {
    faults.push({ ...fault, span });
  }
  return entry?.model ? [entry] : [];
}

/** A list field matches if it holds any of the wanted values; any other, if it is one of them. */
function matcher(wanted: Node, route: Route, context: PatchContext): (entry: Entry) => boolean {
  const schema = route.schema.items ? itemSchema(route.schema) : route.schema;
  const meanings = oneOrMany(wanted).map((node) => meaningOf(node, schema, context));
  const isWanted = (node: Node): boolean => meanings.includes(meaningOf(node, schema, context));
  return ({ root }) => {
    const value = valueAt(root, route);
    if (!value) return wanted.value === null;
    return isList(value) ? value.value.some(isWanted) : isWanted(value);
  };
}

class WhereClause {
  /** Why nothing matched, if a wanted value looks like a slip. */
  hint: string | undefined = undefined;
  readonly refusals = new Map<PathValue, Refusal[]>();
  private readonly patch: Patch;
  private readonly run: PatchRun;

  constructor(patch: Patch, run: PatchRun) {
    this.patch = patch;
    this.run = run;
  }

  /** Among one mode's definitions of one kind. */
  matches(scopes: readonly Scope[], kind: string, model: ContentModel): Entry[] {
    let found: Entry[] = [];
    for (const { byName } of scopes) {
      for (const entry of byName.get(kind)?.values() ?? [])
        if (entry.model === model && !entry.abstract) found.push(entry);
    }
    for (const condition of this.patch.where)
      found = found.filter(this.test(condition, kind, { ...this.run, model }));
    return found;
  }

  private test(condition: PathValue, kind: string, context: PatchContext): (entry: Entry) => boolean {
    const wanted = oneOrMany(condition.node);
    if (condition.path.join('.') === 'mode')
      return () => wanted.some(({ value }) => value === context.model.id);
    const route = routeOf(condition, kind, context);
    if (route instanceof Refusal) {
      this.refusals.set(condition, [...(this.refusals.get(condition) ?? []), route]);
      return () => false;
    }
    const { schema } = route;
    const badId = noteIds(wanted, schema['x-ref'] ?? itemSchema(schema)['x-ref'], context);
    const [word, choices] = [wordOf(wanted[0]), schema.enum?.map(String) ?? []];
    this.hint ??= badId?.hint ?? (choices.includes(word) ? undefined : guessOrList(word, choices));
    return matcher(condition.node, route, context);
  }
}

/** A `where` that is plainly about an absent pack's content has nothing to match. */
function isExcused(patch: Patch, names: Names): boolean {
  const seen = names.seenFrom(patch.node.file.pack);
  const absent = absentPacks(patch, names);
  const noneAtAll = names.kinds
    .expand(patch.kind)
    .every((kind) => seen.every(({ byName }) => !byName.has(kind)));
  const namesAbsent = patch.where.some(({ node }) => absent.includes(packOf(wordOf(node)) ?? ''));
  return seen[0].blind || namesAbsent || (absent.length > 0 && noneAtAll);
}

function byWhere(patch: Patch, run: PatchRun): Entry[] {
  const { names, faults } = run;
  const clause = new WhereClause(patch, run);
  const seen = names.seenFrom(patch.node.file.pack);
  const bySchema = names.kinds
    .expand(patch.kind)
    .flatMap((kind) => names.kinds.modelsOf(kind).map((model) => clause.matches(seen, kind, model)));
  const found = bySchema.flat();
  // A field needs to exist in only one of the schemas that the patch's kind stands for.
  const unknown = [...clause.refusals].filter(([, refusals]) => refusals.length === bySchema.length);
  for (const [{ node, path }, [{ words }]] of unknown) {
    const hint = path[0] === 'id' ? 'to select by id, write `id` in place of `where`' : words.hint;
    faults.push({ ...words, hint, span: keyOf(node) });
  }
  if (found.length === 0 && unknown.length === 0 && !isExcused(patch, names)) {
    const message = `this \`where\` matches none of the ${patch.kind}`;
    const span = keyOf(childOf(patch.node, 'where') ?? patch.node);
    faults.push({ severity: 'warning', code: 'no-match', message, hint: clause.hint, span });
  }
  return found;
}

export const select = (patch: Patch, run: PatchRun): Entry[] =>
  patch.id ? byId(patch, patch.id, run) : byWhere(patch, run);
