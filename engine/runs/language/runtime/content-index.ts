import { bareName, packOf } from '../../../packs/content.ts';
import type { CatalogEntry, RuleHost } from '../host.ts';
import type { Holder, StatChange } from '../schema/holder.ts';
import type { LanguageKinds } from '../schema/kinds.ts';

type AnyCatalog = RuleHost<never, object>['catalog'];

const NO_CHANGES: ReadonlyMap<Holder, StatChange> = new Map();

/** What follows from a game's content alone. With it, what no pack uses costs nothing. */
export class ContentIndex {
  /** The stats that some definition `modifies`, each with those definitions and what they do to it. */
  readonly modified = new Map<string, Map<Holder, StatChange>>();
  readonly resetting: readonly LanguageKinds['variables'][];
  hasActions = false;
  private readonly catalog: AnyCatalog;
  private readonly entries = new Map<object, CatalogEntry>();
  private readonly lists = new Map<string, readonly CatalogEntry[]>();

  constructor(catalog: AnyCatalog) {
    this.catalog = catalog;
    this.resetting = this.all('variables').filter(({ resets }) => resets);
    for (const kind of catalog.kinds) {
      for (const holder of catalog.all(kind) as Holder[]) {
        for (const [stat, change] of Object.entries(holder.modifies ?? {}))
          this.modified.set(stat, (this.modified.get(stat) ?? new Map()).set(holder, change));
        this.hasActions ||= holder.actions !== undefined;
      }
    }
  }

  changesTo(stat: string): ReadonlyMap<Holder, StatChange> {
    return this.modified.get(stat) ?? NO_CHANGES;
  }

  /** The definitions of a kind that are not locked. */
  available(kind: string): readonly CatalogEntry[] {
    let entries = this.lists.get(kind);
    if (!entries) {
      entries = this.catalog.available(kind).map((definition) => this.entryOf(kind, definition));
      this.lists.set(kind, entries);
    }
    return entries;
  }

  all<Kind extends keyof LanguageKinds>(kind: Kind): readonly LanguageKinds[Kind][] {
    return this.catalog.all(kind) as LanguageKinds[Kind][];
  }

  find<Kind extends keyof LanguageKinds>(kind: Kind, id: string): LanguageKinds[Kind] | undefined {
    return this.catalog.find(kind, id) as LanguageKinds[Kind] | undefined;
  }

  /** The loader does not link a description's placeholders, so there a name may still be bare. */
  variable(name: string, reader: string): LanguageKinds['variables'] | undefined {
    return (
      this.find('variables', name) ??
      this.find('variables', `${packOf(reader)}:${name}`) ??
      this.all('variables').find(({ id }) => bareName(id) === name)
    );
  }

  entryOf(kind: string, definition: Holder): CatalogEntry {
    let entry = this.entries.get(definition);
    if (!entry) {
      entry = { kind, definition };
      this.entries.set(definition, entry);
    }
    return entry;
  }

  /** The first of these kinds that has the id. */
  findEntry(kinds: readonly string[], id: string): CatalogEntry | undefined {
    for (const kind of kinds) {
      const definition = this.catalog.find(kind, id);
      if (definition) return this.entryOf(kind, definition);
    }
  }
}

const indexes = new WeakMap<AnyCatalog, ContentIndex>();

export function indexOf(catalog: AnyCatalog): ContentIndex {
  let index = indexes.get(catalog);
  if (!index) {
    index = new ContentIndex(catalog);
    indexes.set(catalog, index);
  }
  return index;
}
