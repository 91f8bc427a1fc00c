import { PackCache } from './cache.ts';
import { lint, lintBroken } from './check/lint.ts';
import { bareName, type Content, packOf } from './content.ts';
import type { ContentModel } from './content-model.ts';
import { isError } from './diagnostic.ts';
import { Kinds } from './kinds.ts';
import type { LoadedPacks } from './loaded.ts';
import { readPacks } from './read/pack.ts';
import { mediaTypeOf } from './resolve/assets.ts';
import { isolatedContent } from './resolve/isolate.ts';
import { packsReaching } from './resolve/reach.ts';
import { recordOf, referencesOf } from './resolve/records.ts';
import { type Resolution, type ResolveOptions, resolve } from './resolve/resolve.ts';
import { Roster } from './resolve/roster.ts';
import { readTranslations } from './resolve/translations.ts';
import type { ChosenSettings } from './settings.ts';
import type { PackSource } from './source.ts';
import type { Validators } from './validators.ts';

export { PackCache };

export interface LoadOptions {
  models: readonly ContentModel[];
  /** Made from the same models. */
  validators: Validators;
  cache?: PackCache;
  /** What the player has chosen; the rest have their defaults. */
  settings?: ChosenSettings;
  /** Describes definitions as if every pack had loaded, so that an editor shows the patches of one with an error. */
  despiteErrors?: boolean;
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
      const content = isolatedContent(resolution, options);
      roster.note(lint(resolution, content, options));
      survivors = roster.survivors(packs);
      if (survivors.length === packs.length) return { attempts, content };
    } else if (attempts.length === 1) {
      roster.note(lintBroken(resolution, roster.broken(), options));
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
  const { models, validators, settings, cache = new PackCache() } = options;
  const kinds = new Kinds(models);
  const roster = new Roster();
  cache.beginLoad(validators);
  for (const { source, pack, diagnostics } of readPacks(sources, { kinds, validators, cache, settings }))
    roster.add(source, pack, diagnostics);
  const { attempts, content } = resolveSound(roster, { models, kinds, validators, cache });
  const [first, last] = [attempts[0], attempts[attempts.length - 1]];
  const locales = readTranslations(first.packs, first.names);
  roster.note(locales.faults);
  roster.settle(last.packs);
  const diagnostics = roster.statuses.flatMap((status) => status.diagnostics);
  // A pack that did not load is known as it was in the first attempt, when every pack took part.
  const knowing = (pack: string | undefined): Resolution =>
    !options.despiteErrors && last.names.scopes.has(pack ?? '') ? last : first;
  return {
    ok: !diagnostics.some(isError),
    diagnostics,
    content,
    packs: roster.statuses,
    models,
    names: () => last.names,
    translations: (first === last ? locales : readTranslations(last.packs, last.names)).translations,
    packsReaching: (pack) => (last.names.scopes.has(pack) ? [...packsReaching(pack, last.names)] : []),
    asset(id) {
      const bytes = first.names.scopes.get(packOf(id) ?? '')?.pack.assets.get(bareName(id));
      return bytes && { bytes, mediaType: mediaTypeOf(id) };
    },
    definitions: (kind) =>
      first.packs.flatMap(({ id }) => {
        const { entries } = knowing(id).names.scopeOf(id);
        const wanted = entries.filter(
          (entry) =>
            kind === undefined || (kinds.has(kind) ? [kind] : kinds.expand(kind)).includes(entry.kind),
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
