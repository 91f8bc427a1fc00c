import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '../../core/user-error.ts';
import type { Content } from '../../packs/content.ts';
import { loadPacks, PackCache } from '../../packs/load.ts';
import type { LoadedPacks, PackStatus } from '../../packs/loaded.ts';
import { translate } from '../../packs/locale.ts';
import type { ChosenSettings } from '../../packs/settings.ts';
import type { PackSource } from '../../packs/source.ts';
import { readZip } from '../../packs/zip.ts';
import type { Connection } from '../connection.ts';
import { openSite, type Site } from '../site.ts';
import type { InstalledMod } from '../storage/database.ts';
import { listMods, modChanges } from '../storage/installed-mods.ts';
import { language, modSettings } from './choices.ts';

export interface LibraryMod extends InstalledMod {
  source: PackSource;
}

/** True if a pack that loaded before is still there, and no longer loads. */
function hasBroken(before: LoadedPacks, after: LoadedPacks): boolean {
  const failing = new Set(after.packs.filter((pack) => !pack.loaded).map((pack) => pack.source.label));
  return before.packs.some((pack) => pack.loaded && failing.has(pack.source.label));
}

/** The site's packs and the player's mods, loaded together. */
export class Library {
  readonly site: Site;
  readonly mods = signal<readonly LibraryMod[]>([]);
  /** Why the installed mods could not be read. */
  readonly storageFault = signal<string | undefined>(undefined);
  /** The packs as they stand, faults and all. */
  readonly checked: ReadonlySignal<LoadedPacks>;
  /** What is played. After an edit on disk breaks a pack, this stays the last load that was good. */
  readonly playable: ReadonlySignal<LoadedPacks>;
  /** The playable content, in the player's language. */
  readonly content: ReadonlySignal<Content>;
  /** Those of the saved run that is being played, which go before the player's own. */
  readonly runSettings = signal<ChosenSettings | undefined>(undefined);
  private readonly cache = new PackCache();

  private constructor(site: Site) {
    this.site = site;
    this.checked = computed(() => this.load(this.mods.value));
    let good: { loaded: LoadedPacks; mods: readonly LibraryMod[] } | undefined;
    this.playable = computed(() => {
      const loaded = this.checked.value;
      const mods = this.mods.value;
      if (good?.mods !== mods || !hasBroken(good.loaded, loaded)) good = { loaded, mods };
      return good.loaded;
    });
    this.content = computed(() => translate(this.playable.value, language.value).content);
  }

  static async open(connection: Connection): Promise<Library> {
    const library = new Library(await openSite(connection));
    await library.readMods();
    modChanges().addEventListener('message', () => library.readMods());
    return library;
  }

  async readMods(): Promise<void> {
    try {
      const stored = await listMods();
      const known = new Map(this.mods.peek().map(({ key, source }) => [key, source]));
      this.mods.value = stored.map((mod) => ({
        ...mod,
        source: known.get(mod.key) ?? readZip(mod.fileName, mod.zip),
      }));
      this.storageFault.value = undefined;
    } catch (error) {
      this.storageFault.value = messageOf(error);
    }
  }

  /** How a pack fared in the current load or, if it is turned off, when read alone. */
  statusOf(source: PackSource): PackStatus {
    return this.checked.value.packs.find((pack) => pack.source === source) ?? this.inspect(source);
  }

  private inspect(source: PackSource): PackStatus {
    return loadPacks([source], { models: this.site.modes, validators: this.site.validators }).packs[0];
  }

  /** The site's packs, with those of `mods` that are switched on. */
  load(
    mods: readonly LibraryMod[],
    settings = { ...modSettings.value, ...this.runSettings.value },
  ): LoadedPacks {
    const sources = [...this.site.packs.value, ...mods.filter((mod) => mod.enabled)].map(
      ({ source }) => source,
    );
    return loadPacks(sources, {
      models: this.site.modes,
      validators: this.site.validators,
      cache: this.cache,
      settings,
    });
  }
}
