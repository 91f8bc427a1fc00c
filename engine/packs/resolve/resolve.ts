// One attempt to load a set of packs together: order, inherit, patch, link.
import { type PackCache, sameItems } from '../cache.ts';
import type { LinkOptions } from '../check/id-linker.ts';
import { type Content, type Definition, listOf, tableOf } from '../content.ts';
import type { ContentModel } from '../content-model.ts';
import type { Kinds } from '../kinds.ts';
import { PACK_LIMITS } from '../limits.ts';
import { applyPatch } from '../patch/apply.ts';
import { namesDisabled, recheck } from '../patch/recheck.ts';
import type { Fault } from '../read/fault.ts';
import type { Pack } from '../read/pack.ts';
import { keyOf, type Node } from '../read/tree.ts';
import type { Validators } from '../validators.ts';
import type { Entry } from './entry.ts';
import { type Inherited, inherit, withId } from './inherit.ts';
import { traceLineage } from './lineage.ts';
import { type Mention, Names } from './names.ts';
import { loadOrder, relationFaults } from './order.ts';
import { standInOf } from './stand-ins.ts';

export interface ResolveOptions {
  models: readonly ContentModel[];
  kinds: Kinds;
  validators: Validators;
  cache: PackCache;
}

export interface Resolution extends LinkOptions {
  /** In load order, as are the entries. */
  packs: Pack[];
  entries: Entry[];
  /** By each entry's rank. */
  inherited: (Inherited | undefined)[];
  /** Those in patches' selections and paths. */
  mentions: Mention[];
  faults: Fault[];
  /** Packs that only each other's patches may change. */
  closed?: ReadonlySet<string>;
}

const overLimit = (what: string, node: Node): Fault => ({
  code: 'limit',
  message: `a pack may hold at most ${what}`,
  span: keyOf(node),
});

function inheritAll(resolution: Resolution): void {
  const { entries, names, faults, inherited } = resolution;
  const sizes = new Map<string, number>();
  for (const entry of traceLineage(entries, names, faults)) {
    const size = sizes.get(entry.pack) ?? 0;
    if (size > PACK_LIMITS.values || (entry.parent && !entry.parent.model)) entry.model = undefined;
    if (!entry.model) continue;
    const result = inherit(entry, entry.model, entry.parent && inherited[entry.parent.rank], resolution);
    inherited[entry.rank] = result;
    entry.own = result.own;
    entry.root = result.root;
    entry.linked = result.linked;
    entry.value = result.value;
    for (const fault of result.faults) faults.push(fault);
    sizes.set(entry.pack, size + result.linked.size);
    if (size + result.linked.size > PACK_LIMITS.values)
      faults.push(overLimit(`${PACK_LIMITS.values} values, inherited ones included`, entry.own));
  }
}

function applyPatchesOf({ id, files }: Pack, { names, mentions, faults, closed }: Resolution): void {
  const patches = files.flatMap((file) => file.patches);
  const excess = patches.flatMap(({ steps }) => steps).at(PACK_LIMITS.operations);
  if (excess)
    return void faults.push(overLimit(`${PACK_LIMITS.operations} operations in its patches`, excess.node));
  const budget = { changes: PACK_LIMITS.changes };
  const spared = closed?.has(id) ? undefined : closed;
  for (const patch of patches) {
    applyPatch(patch, { names, mentions, faults, budget, spared });
    if (budget.changes < 0)
      return void faults.push(overLimit(`${PACK_LIMITS.changes} changes by patches`, patch.node));
  }
}

function patchAll(resolution: Resolution): void {
  const { packs, entries, names, inherited, faults } = resolution;
  for (const pack of packs) applyPatchesOf(pack, resolution);
  const anyDisabled = entries.some((entry) => entry.disabledBy);
  for (const entry of entries) {
    const before = inherited[entry.rank];
    if (!before) continue;
    if (entry.changes.length === 0 && !(anyDisabled && namesDisabled(before.linked, names))) continue;
    const linked = recheck(entry, before, resolution, faults);
    entry.linked = linked;
    entry.value = linked === before.patched?.linked ? before.patched.value : withId(linked, entry);
  }
}

export function resolve(
  given: readonly Pack[],
  { kinds, validators }: ResolveOptions,
  closed?: ReadonlySet<string>,
): Resolution {
  const faults: Fault[] = [];
  const byId = new Map(given.map((pack) => [pack.id, pack]));
  const packs = loadOrder(byId, faults);
  faults.push(...relationFaults(packs, byId));
  const names = new Names(packs, byId, kinds, faults);
  const entries = ([] as Entry[]).concat(...Array.from(names.scopes.values(), (scope) => scope.entries));
  const resolution = {
    packs,
    entries,
    names,
    validators,
    inherited: new Array(entries.length),
    mentions: [],
    faults,
    closed,
  };
  inheritAll(resolution);
  patchAll(resolution);
  return resolution;
}

export function renamesOf({ names }: Resolution): Content['renamed'] {
  const renamed: Content['renamed'] = {};
  for (const { pack, byName } of names.scopes.values()) {
    for (const [kind, renames] of Object.entries(pack.manifest.renamed)) {
      for (const former of Object.keys(renames)) {
        const entry = byName.get(kind)?.get(former);
        if (!entry || entry.disabledBy || entry.abstract) continue;
        renamed[kind] ??= {};
        renamed[kind][`${pack.id}:${former}`] = entry.id;
      }
    }
  }
  return renamed;
}

/** A table that comes out as it is in `like` is shared with that. */
export function modesOf(
  entries: readonly Entry[],
  models: readonly ContentModel[],
  like?: Content,
): Content['modes'] {
  const lists = new Map(
    models.map((model) => [
      model,
      new Map(Object.keys(model.kinds).map((kind) => [kind, [] as Definition[]])),
    ]),
  );
  let run: { model: ContentModel; kind: string; list?: Definition[] } | undefined;
  for (const { model, kind, value, abstract, disabledBy, linked, root } of entries) {
    if (!model || abstract || disabledBy) continue;
    if (run?.kind !== kind || run.model !== model) run = { model, kind, list: lists.get(model)?.get(kind) };
    run.list?.push(value as Definition);
    if (!linked?.standIns) continue;
    for (const named of linked.standIns) {
      const [list, standIn] = [lists.get(model)?.get(named), standInOf(model.kinds[named], root)];
      if (list?.[0] !== standIn) list?.unshift(standIn);
    }
  }
  const modes: Content['modes'] = {};
  for (const [{ id }, byKind] of lists) {
    modes[id] = {};
    for (const [kind, list] of byKind) {
      const known = like?.modes[id]?.[kind];
      modes[id][kind] = known && sameItems(list, listOf(like, id, kind)) ? known : tableOf(list);
    }
  }
  return modes;
}

/** Every one of the resolution's entries must be sound. */
export function contentOf(resolution: Resolution, models: readonly ContentModel[], like?: Content): Content {
  const packs = resolution.packs.map(({ manifest: { id, name, version }, digest, settings }) => ({
    id,
    name,
    version,
    digest,
    ...(settings && { settings: settings.values }),
  }));
  return { packs, modes: modesOf(resolution.entries, models, like), renamed: renamesOf(resolution) };
}
