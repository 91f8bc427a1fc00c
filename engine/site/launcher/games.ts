import { computed, effect, type Signal, signal } from '@preact/signals';
import { modeOfGame } from '../../packs/content.ts';
import { type Diagnostic, isError } from '../../packs/diagnostic.ts';
import type { Playable } from '../../packs/loaded.ts';
import { languagesOf, translate } from '../../packs/locale.ts';
import { type ChosenSettings, changedIn } from '../../packs/settings.ts';
import type { AnyMode } from '../../runs/mode.ts';
import { translations } from '../../stage/text.ts';
import type { Connection } from '../connection.ts';
import { loadMode } from '../plugins.ts';
import { prepareWorker } from '../sessions/spare-worker.ts';
import { listMods, modChanges } from '../storage/installed-mods.ts';
import { unvisitedFolders } from '../storage/other-storage.ts';
import { language, modSettings } from './choices.ts';
import type { Library } from './library.ts';
import { fetchPrepared } from './prepared.ts';

const NOTHING: Playable = {
  content: { packs: [], modes: {}, renamed: {} },
  translations: [],
  asset: () => undefined,
};

/**
 * What there is to play. It starts from what the server has prepared, one game at a time. The whole library is loaded
 * only for installed mods, for a pack with errors, or for a page that asks for it.
 */
export class Games {
  readonly connection: Connection;
  private readonly prepared: Signal<Playable | undefined> = signal(undefined);
  private readonly loaded = signal<Library | undefined>(undefined);
  private loading: Promise<Library> | undefined;
  private game: string | undefined;
  private latest: Promise<void> = Promise.resolve();

  /** After an edit on disk breaks a pack, this stays the last that was good. */
  readonly playable = computed(() => this.prepared.value ?? this.loaded.value?.playable.value ?? NOTHING);
  readonly errors = computed(
    (): Diagnostic[] => this.loaded.value?.checked.value.diagnostics.filter(isError) ?? [],
  );
  readonly keptLastGood = computed(() => this.playable.value !== this.loaded.value?.checked.value);
  private readonly translated = computed(() => translate(this.playable.value, language.value));
  /** The playable content, in the player's language. */
  readonly content = computed(() => this.translated.value.content);

  private constructor(connection: Connection) {
    this.connection = connection;
  }

  static async open(connection: Connection): Promise<Games> {
    const games = new Games(connection);
    const manifest = connection.manifest.peek();
    modChanges().addEventListener('message', () => games.library());
    // The Mods page says why storage cannot be read.
    const [mods, folders] = await Promise.all([
      listMods().catch(() => []),
      manifest.id ? unvisitedFolders() : [],
    ]);
    await (folders.length > 0 || mods.some(({ enabled }) => enabled) ? games.library() : games.refresh());
    await games.useSettings();
    let followed = manifest;
    connection.manifest.subscribe((next) => {
      // A file goes missing only when a newer one has replaced it, or the server has stopped. Another event follows.
      if (next !== followed) games.refresh().catch(() => {});
      followed = next;
    });
    effect(() => {
      translations.value = games.translated.value.interface;
      const isOffered = languagesOf(games.playable.value).some(({ code }) => code === language.value);
      document.documentElement.lang = isOffered ? language.value : 'en';
    });
    return games;
  }

  /** Every pack and installed mod, loaded in the page. From then on that is what is played. */
  async library(): Promise<Library> {
    const library = await this.loadLibrary();
    this.prepared.value = undefined;
    return library;
  }

  /** Makes `playable` hold this game, named by a present or former id, and starts loading its code. */
  async choose(id: string): Promise<void> {
    const { content } = this.playable.peek();
    const game = content.renamed.games?.[id] ?? id;
    const mode = modeOfGame(content, game) ?? '';
    // Whoever waits for these hears of a failure.
    if (Object.hasOwn(this.connection.views, mode))
      void Promise.allSettled([this.mode(mode), this.connection.views[mode]()]);
    if (this.connection.manifest.peek().modes.find(({ id }) => id === mode)?.inWorker) prepareWorker(mode);
    if (game === this.game) return this.latest;
    this.game = game;
    await this.refresh().catch((error: unknown) => {
      this.game = undefined;
      throw error;
    });
    if (this.loading) await this.library();
  }

  /** Plays with a saved run's settings, or without any with the player's own. */
  async useSettings(ofRun?: ChosenSettings): Promise<void> {
    const chosen = { ...modSettings.peek(), ...ofRun };
    const differ = this.playable.peek().content.packs.some((pack) => changedIn(pack, chosen).length > 0);
    if (!differ && !this.loaded.peek()?.runSettings.peek()) return;
    (await this.library()).runSettings.value = ofRun;
  }

  mode(id: string): Promise<AnyMode | undefined> {
    return Promise.resolve(
      this.loaded.peek()?.site.modes.find((mode) => mode.id === id) ?? loadMode(id, this.connection.imported),
    );
  }

  private loadLibrary(): Promise<Library> {
    this.loading ??= import('./library.ts').then(async ({ Library }) => {
      const library = await Library.open(this.connection);
      const mods = library.mods.peek();
      this.loaded.value = library;
      effect(() => {
        if (library.checked.value.ok || library.mods.value !== mods) this.prepared.value = undefined;
      });
      return library;
    });
    this.loading.catch(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  /** Fetches are taken in turn, so that an older one never lands on a newer. */
  private refresh(): Promise<void> {
    const fetching = this.latest.then(async () => {
      const { prepared, ...manifest } = this.connection.manifest.peek();
      if (this.loading || !prepared) return void (await this.loadLibrary());
      const playable = await fetchPrepared({ ...manifest, prepared }, this.game);
      if (!this.loading) this.prepared.value = playable;
    });
    this.latest = fetching.catch(() => {});
    return fetching;
  }
}
