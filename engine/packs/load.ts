import { PackCache } from './cache.ts';
import { lint } from './check/lint.ts';
import { bareName, type Content } from './content.ts';
import type { ContentModel } from './content-model.ts';
import { isError } from './diagnostic.ts';
import { Kinds } from './kinds.ts';
import type { LoadedPacks, PackStatus } from './loaded.ts';
import { distinct, type Fault, toDiagnostic } from './read/fault.ts';
import { type Pack, readPack } from './read/pack.ts';
import { nearestNode } from './read/tree.ts';
import { mediaTypeOf } from './resolve/assets.ts';
import { packOf } from './resolve/names.ts';
import { relationFault } from './resolve/order.ts';
import { recordOf, referencesOf } from './resolve/records.ts';
import { contentOf, type Resolution, type ResolveOptions, resolve } from './resolve/resolve.ts';
import { readTranslations } from './resolve/translations.ts';
import type { PackSource } from './source.ts';
import { byCodePoints } from './text.ts';
import type { Validators } from './validators.ts';

export { PackCache };

export interface LoadOptions {
  models: readonly ContentModel[];
  /** Made from the same models. */
  validators: Validators;
  cache?: PackCache;
}

/** Keeps track of which packs can still load, and of what there is to tell about each. */
class Roster {
  readonly statuses: PackStatus[] = [];
  private readonly byId = new Map<string, { pack: Pack; status: PackStatus }>();
  private faults: Fault[] = [];

  add(source: PackSource, pack: Pack | undefined, diagnostics: PackStatus['diagnostics']): void {
    const status = { source, manifest: pack?.manifest, loaded: false, diagnostics };
    this.statuses.push(status);
    if (!pack) return;
    const first = this.byId.get(pack.id);
    if (!first) return void this.byId.set(pack.id, { pack, status });
    const message = `two packs have the id \`${pack.id}\`: ${first.status.source.label} and ${source.label}`;
    const span = nearestNode(pack.manifestRoot, ['id']);
    diagnostics.push(toDiagnostic({ code: 'duplicate-pack', message, hint: 'load only one of them', span }));
  }

  get packs(): Pack[] {
    return Array.from(this.byId.values(), ({ pack }) => pack);
  }

  note(faults: readonly Fault[]): void {
    this.faults = distinct([...this.faults, ...faults]);
  }

  /** Those of `packs` that have no error, and require no pack that has. */
  survivors(packs: readonly Pack[]): Pack[] {
    const out = new Set(
      this.faults.filter(({ severity }) => severity !== 'warning').map(({ span }) => span.file.pack),
    );
    for (const [id, { status }] of this.byId) if (status.diagnostics.some(isError)) out.add(id);
    for (const failed of out) {
      for (const pack of packs.filter(
        ({ id, manifest }) => !out.has(id) && Object.hasOwn(manifest.requires, failed),
      )) {
        out.add(pack.id);
        const message = `\`${pack.id}\` is not loaded, because it requires \`${failed}\`, which is not`;
        this.note([
          relationFault(pack, 'requires', failed, {
            severity: 'warning',
            code: 'dependency-failed',
            message,
          }),
        ]);
      }
    }
    return packs.filter(({ id }) => !out.has(id));
  }

  settle(loaded: readonly Pack[]): void {
    for (const fault of this.faults)
      this.byId.get(fault.span.file.pack)?.status.diagnostics.push(toDiagnostic(fault));
    for (const { id } of loaded) (this.byId.get(id) as { status: PackStatus }).status.loaded = true;
    for (const status of this.statuses) {
      status.diagnostics.sort(
        (a, b) => byCodePoints(a.file, b.file) || a.line - b.line || a.column - b.column,
      );
      if (!status.loaded) status.reason = reasonOf(status);
    }
  }
}

function reasonOf({ diagnostics }: PackStatus): string {
  const errors = diagnostics.filter(isError);
  if (errors.length > 1) return `It has ${errors.length} errors.`;
  const { message = 'it was not loaded' } =
    errors[0] ?? diagnostics.find(({ code }) => code === 'dependency-failed') ?? {};
  return `${message[0].toUpperCase()}${message.slice(1)}.`;
}

/** Loads all the packs; then, while that finds errors, again without the packs at fault. */
function resolveSound(roster: Roster, options: ResolveOptions): { attempts: Resolution[]; content: Content } {
  const attempts: Resolution[] = [];
  for (let { packs } = roster; ; ) {
    const resolution = resolve(packs, options);
    attempts.push(resolution);
    roster.note(resolution.faults);
    let survivors = roster.survivors(packs);
    if (survivors.length === packs.length) {
      const content = contentOf(resolution, options.models);
      roster.note(lint(resolution, content, options));
      survivors = roster.survivors(packs);
      if (survivors.length === packs.length) return { attempts, content };
    }
    packs = survivors;
  }
}

/**
 * Reads, checks and links packs. It reports every fault that it can, and never throws for what a pack holds.
 *
 * @example
 * const loaded = loadPacks(sources, { models, validators: compileValidators(models) });
 * if (!loaded.ok) console.error(formatDiagnostics(loaded.diagnostics));
 */
export function loadPacks(sources: readonly PackSource[], options: LoadOptions): LoadedPacks {
  const { models, validators, cache = new PackCache() } = options;
  const kinds = new Kinds(models);
  const roster = new Roster();
  cache.beginLoad(validators);
  for (const source of sources) {
    const { pack, diagnostics } = readPack(source, { kinds, validators, cache });
    roster.add(source, pack, diagnostics);
  }
  const { attempts, content } = resolveSound(roster, { models, kinds, validators });
  const [first, last] = [attempts[0], attempts[attempts.length - 1]];
  const locales = readTranslations(first.packs, first.names);
  roster.note(locales.faults);
  roster.settle(last.packs);
  const diagnostics = roster.statuses.flatMap((status) => status.diagnostics);
  // A pack that did not load is known as it was in the first attempt, when every pack took part.
  const knowing = (pack: string | undefined): Resolution =>
    last.names.scopes.has(pack ?? '') ? last : first;
  return {
    ok: !diagnostics.some(isError),
    diagnostics,
    content,
    packs: roster.statuses,
    models,
    translations: (first === last ? locales : readTranslations(last.packs, last.names)).translations,
    asset(id) {
      const bytes = first.names.scopes.get(packOf(id) ?? '')?.pack.assets.get(bareName(id));
      return bytes && { bytes, mediaType: mediaTypeOf(id) };
    },
    definitions: (kind) =>
      first.packs.flatMap(({ id }) => {
        const { entries } = knowing(id).names.scopeOf(id);
        const wanted = entries.filter(
          (entry) => kind === undefined || kinds.expand(kind).includes(entry.kind),
        );
        return wanted.map((entry) => recordOf(entry, knowing(id)));
      }),
    definition(kind, id) {
      const resolution = knowing(packOf(id));
      const entry = resolution.names.entry(kind, id);
      return entry && recordOf(entry, resolution);
    },
    references: () => referencesOf(first, locales.mentions),
  };
}
