// Runs the modes' own checks, and finds whose text each finding is about.

import { type Content, listOf } from '../content.ts';
import type { ContentModel, Finding } from '../content-model.ts';
import type { Fault } from '../read/fault.ts';
import { isList, isMap, keyOf, nearestNode, type Span } from '../read/tree.ts';
import type { Entry } from '../resolve/entry.ts';
import { isolatedContent } from '../resolve/isolate.ts';
import type { Names } from '../resolve/names.ts';
import { contentOf, type Resolution, type ResolveOptions, resolve } from '../resolve/resolve.ts';
import { sheetFindings } from '../sheets/lint.ts';
import { commonFindings } from './common-lints.ts';
import { findingsOfMode, identityOf, partsOf, runLints } from './game-findings.ts';
import { sharedCounters } from './shared-counters.ts';

const findingsOf = (content: Content, models: readonly ContentModel[]): Finding[] =>
  models.flatMap((model) => findingsOfMode(model, content));

/** An edit seldom touches two modes, and a table or a definition that did not change is the same object as before. */
function cachedFindings(content: Content, { models, cache }: ResolveOptions): Finding[] {
  const setting = JSON.stringify([content.packs.map(({ id, version }) => [id, version]), content.renamed]);
  return models.flatMap((model) => {
    const tables = content.modes[model.id];
    const inputs = [content, ...partsOf(model, content)].flatMap((part) =>
      Object.entries(part.modes[model.id]).flatMap(([kind, table]): unknown[] =>
        table === tables[kind] ? [table] : [kind, ...listOf(part, model.id, kind)],
      ),
    );
    return cache.derived(model, [setting, ...inputs], () => findingsOfMode(model, content));
  });
}

/** The last place where `pack` shaped the entry, nearest to the finding's field. */
function spanIn(pack: string, entry: Entry, { path = [] }: Finding): Span | undefined {
  const steps = [...entry.changes.map(({ step }) => step), ...(entry.prunedBy ? [entry.prunedBy] : [])];
  const own = steps.filter(({ node }) => node.file.pack === pack);
  const step =
    own.findLast((candidate) => candidate.path[0] === path[0]) ??
    (pack === entry.pack ? undefined : own.at(-1));
  if (step) return keyOf(step.node);
  if (pack !== entry.pack) return undefined;
  const inherited = nearestNode(entry.root, path);
  const node = inherited.file.pack === pack ? inherited : nearestNode(entry.own, path);
  return isMap(node) || isList(node) ? keyOf(node) : node;
}

/** Answers which pack brought a finding about, by loading ever fewer of them. */
class Culprits {
  private readonly byCount = new Map<number, Set<string>>();
  private readonly resolution: Resolution;
  private readonly options: ResolveOptions;

  constructor(resolution: Resolution, options: ResolveOptions) {
    this.resolution = resolution;
    this.options = options;
  }

  of(finding: Finding, owner: string): string {
    const { packs } = this.resolution;
    let [low, high] = [this.countUpTo(owner), packs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.foundWith(middle).has(identityOf(finding))) high = middle;
      else low = middle + 1;
    }
    return packs[low - 1].id;
  }

  /** Whether the finding is there before any later pack has loaded. */
  isOwn(finding: Finding, owner: string): boolean {
    return this.foundWith(this.countUpTo(owner)).has(identityOf(finding));
  }

  private countUpTo(pack: string): number {
    return this.resolution.packs.findIndex(({ id }) => id === pack) + 1;
  }

  private foundWith(count: number): Set<string> {
    const known = this.byCount.get(count);
    if (known) return known;
    const { models } = this.options;
    const fewer = resolve(this.resolution.packs.slice(0, count), this.options);
    const sound = fewer.faults.every(({ severity }) => severity === 'warning');
    const found = new Set(
      sound ? findingsOf(isolatedContent(fewer, this.options), models).map(identityOf) : [],
    );
    this.byCount.set(count, found);
    return found;
  }
}

function toFault(finding: Finding, names: Names, blame: (entry: Entry) => string): Fault {
  const { severity, code, hint, kind, id, path = [] } = finding;
  const entry = names.entry(kind, id);
  if (!entry) throw new Error(`The lint ${code} names ${id}, which is not among the ${kind}.`);
  const pack = blame(entry);
  const { manifestRoot } = names.scopeOf(pack).pack;
  const span = spanIn(pack, entry, finding) ?? { file: { ...manifestRoot.file, pack }, start: 0, end: 0 };
  const message = pack === entry.pack ? finding.message : `with this, in \`${id}\`: ${finding.message}`;
  return { severity, code, message, hint, span, about: { kind, id, path } };
}

const lastToShape = ({ prunedBy, changes, pack }: Entry): string =>
  (prunedBy ?? changes.at(-1)?.step)?.node.file.pack ?? pack;

/** The packs whose definitions another pack has patched. */
function patchedPacks({ entries }: Resolution): Set<string> {
  const patched = entries.filter(({ pack, changes }) =>
    changes.some(({ step }) => step.node.file.pack !== pack),
  );
  return new Set(patched.map(({ pack }) => pack));
}

/** For a resolution without errors. */
export function lint(resolution: Resolution, content: Content, options: ResolveOptions): Fault[] {
  const culprits = new Culprits(resolution, options);
  let patched: Set<string> | undefined;
  // A mod that disables a boss also leaves its minions unused, which is no mistake of either pack's.
  const isLeftBehind = (finding: Finding): boolean => {
    const entry = resolution.names.entry(finding.kind, finding.id);
    if (finding.code !== 'never-appears' || !entry || entry.changes.length > 0) return false;
    patched ??= patchedPacks(resolution);
    return patched.has(entry.pack) && !culprits.isOwn(finding, entry.pack);
  };
  const findings = cachedFindings(content, options).filter((finding) => !isLeftBehind(finding));
  const faults = [...findings, ...commonFindings(resolution.entries)].map((finding) =>
    // An error stops a pack from loading, so it must fall on the mod that caused it and not on the game.
    toFault(finding, resolution.names, (entry) =>
      finding.severity === 'error' ? culprits.of(finding, entry.pack) : lastToShape(entry),
    ),
  );
  const ofSheets = sheetFindings(resolution).map((finding) =>
    toFault(finding, resolution.names, lastToShape),
  );
  return [...faults, ...ofSheets, ...sharedCounters(resolution.entries, resolution.names)];
}

/** The entries that are valid, and name only such entries. */
function soundEntries({ entries, names }: Resolution): Entry[] {
  const unsound = new Set(entries.filter(({ linked, incomplete }) => incomplete || !linked?.sound));
  const users = new Map<Entry | undefined, Entry[]>();
  for (const entry of entries) {
    for (const { kind, id } of entry.linked?.mentions ?? []) {
      const used = names.entry(kind, id);
      if (!users.get(used)?.push(entry)) users.set(used, [entry]);
    }
  }
  for (const entry of unsound) for (const user of users.get(entry) ?? []) unsound.add(user);
  return entries.filter((entry) => !unsound.has(entry));
}

/**
 * More errors in packs that are already known to be broken, so that their authors get them in one pass.
 * Warnings wait, as most of them would only be about what is missing.
 */
export function lintBroken(
  resolution: Resolution,
  broken: ReadonlySet<string>,
  { models }: ResolveOptions,
): Fault[] {
  const { names } = resolution;
  const entries = soundEntries(resolution);
  const shaped = new Set<ContentModel | undefined>();
  for (const { model, pack, changes, prunedBy } of entries) {
    const isPatched = prunedBy !== undefined || changes.length > 0;
    if (isPatched || broken.has(pack)) shaped.add(model);
  }
  const content = contentOf({ ...resolution, entries }, models);
  return models
    .flatMap((model) => (shaped.has(model) ? runLints(model, content, []) : []))
    .filter(({ severity }) => severity === 'error')
    .map((finding) => toFault(finding, names, lastToShape))
    .filter(({ span }) => broken.has(span.file.pack));
}
