import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { messageOf, UserError } from '../../engine/core/user-error.ts';
import { PackCache, sameItems } from '../../engine/packs/cache.ts';
import type { KindSpec } from '../../engine/packs/content-model.ts';
import { loadPacks } from '../../engine/packs/load.ts';
import type { DefinitionRecord, LoadedPacks, PackStatus } from '../../engine/packs/loaded.ts';
import { asSchema, type Schema } from '../../engine/packs/schema-node.ts';
import type { PackSource } from '../../engine/packs/source.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import type { PackTest } from '../../engine/runs/pack-tests/load.ts';
import { notify } from '../../engine/site/notices.tsx';
import type { Site } from '../../engine/site/site.ts';
import type { InstalledMod } from '../../engine/site/storage/database.ts';
import { Draft } from '../draft/draft.ts';
import type { Files } from '../draft/files.ts';
import { neededBy } from './installed.ts';
import { declaredId } from './manifest.ts';
import { checkTests } from './pack-tests.ts';
import { type Problem, problemsOf } from './problems.ts';

const DRAFT_LABEL = 'mod';
/** A check quicker than this shows in the same frame as the key that was typed. */
const QUICK_CHECK_MS = 30;
/** A check slower than this waits for a pause in the typing, rather than holding up each key. */
const SLOW_CHECK_MS = 200;
const PAUSE_MS = 250;

/** Shared, so that opening another mod does not parse the games again. */
const cache = new PackCache();

/** The draft as the loader last saw it. */
export interface Checked {
  files: Files;
  loaded: LoadedPacks;
  status: PackStatus;
  packId: string;
  problems: Problem[];
  /** Those of its tests that can run. */
  tests: PackTest[];
}

/** A draft together with the site's packs, checked by the engine's own loader after every change. */
export class Project {
  readonly site: Pick<Site, 'modes' | 'views' | 'validators' | 'packs'>;
  readonly draft: Draft;
  /** The key of the site's pack that the draft stands in for. */
  readonly folder: string | undefined;
  readonly checked: ReadonlySignal<Checked>;
  /** The last load in which the mod had no error. */
  readonly playable: ReadonlySignal<LoadedPacks>;
  /** The other packs, without the mod. */
  readonly baseline: ReadonlySignal<LoadedPacks>;

  private readonly others: ReadonlySignal<PackSource[]>;
  private readonly installed: ReadonlySignal<readonly InstalledMod[]>;
  private readonly checkedFiles;
  private lastCheckMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    site: Project['site'],
    draft: Draft,
    installed: ReadonlySignal<readonly InstalledMod[]>,
    folder?: string,
  ) {
    this.site = site;
    this.folder = folder;
    this.draft = draft;
    this.installed = installed;
    this.checkedFiles = signal(draft.files.peek());
    let others: PackSource[] = [];
    this.others = computed(() => {
      const files = this.checkedFiles.value;
      const served = site.packs.value.filter(({ key }) => key !== folder).map(({ source }) => source);
      const present = [files, ...served.map((source) => source.files)].map(declaredId);
      const absent = installed.value.filter(({ packId }) => !present.includes(packId));
      const latest = [...served, ...neededBy(files, absent)];
      // Each edit, and each save to the folder, renews this list, which is no reason to load again.
      if (!sameItems(latest, others)) others = latest;
      return others;
    });
    this.baseline = computed(() => this.load(this.others.value));
    let packId = '';
    this.checked = computed(() => {
      const files = this.checkedFiles.value;
      packId = declaredId(files) ?? packId;
      return this.check(files, packId);
    });
    let good: LoadedPacks | undefined;
    this.playable = computed(() => {
      if (this.checked.value.status.loaded || !good) good = this.loaded;
      return good;
    });
    draft.files.subscribe(() => this.checkSoon());
  }

  /** Changes the draft as one undo step, and says so if it cannot. With a `place`, it is typing there. */
  edit(label: string, change: (files: Files) => Files, place?: string): boolean {
    try {
      this.draft.change(label, change, place);
    } catch (error) {
      if (!(error instanceof UserError)) console.error(error);
      notify(messageOf(error));
      return false;
    }
    if (place === undefined) this.checkNow();
    return true;
  }

  /** The project as it would be with these files, to look at before making a change. */
  trial(files: Files): Project {
    const { site, installed, folder, baseline } = this;
    return Object.assign(new Project(site, new Draft(files), installed, folder), { baseline });
  }

  checkNow(): void {
    clearTimeout(this.timer);
    this.checkedFiles.value = this.draft.files.peek();
  }

  get loaded(): LoadedPacks {
    return this.checked.value.loaded;
  }

  get packId(): string {
    return this.checked.value.packId;
  }

  owns(record: DefinitionRecord): boolean {
    return record.pack === this.packId;
  }

  packOf(id: string): PackStatus | undefined {
    return id === this.packId
      ? this.checked.value.status
      : this.loaded.packs.find(({ manifest }) => manifest?.id === id);
  }

  packName(id: string): string {
    return this.packOf(id)?.manifest?.name ?? id;
  }

  /** A definition's mode or, while a fault hides that, the first that has its kind. */
  modeOf({ kind, mode }: Pick<DefinitionRecord, 'kind' | 'mode'>): AnyMode | undefined {
    const able = this.site.modes.filter(({ kinds }) => Object.hasOwn(kinds, kind));
    return able.find(({ id }) => id === mode) ?? able[0];
  }

  specOf(record: Pick<DefinitionRecord, 'kind' | 'mode'>): KindSpec | undefined {
    return this.modeOf(record)?.kinds[record.kind];
  }

  fieldsOf(record: Pick<DefinitionRecord, 'kind' | 'mode'>): [name: string, schema: Schema][] {
    return Object.entries(asSchema(this.specOf(record)?.schema ?? {}).properties ?? {});
  }

  /** What a reference to one of these kinds, or groups of kinds, may name. */
  candidates(kinds: readonly string[], mode: string | undefined): DefinitionRecord[] {
    return this.kindsIn(kinds)
      .flatMap((kind) => this.loaded.definitions(kind))
      .filter((record) => mode === undefined || (record.mode ?? mode) === mode);
  }

  find(kinds: readonly string[], id: string): DefinitionRecord | undefined {
    return this.kindsIn(kinds)
      .map((kind) => this.loaded.definition(kind, id))
      .find(Boolean);
  }

  /** By a name as the mod would write it: in full, or bare. */
  named(kinds: readonly string[], name: string): DefinitionRecord | undefined {
    const packs = [this.packId, ...this.loaded.packs.map(({ manifest }) => manifest?.id)];
    const ids = name.includes(':') ? [name] : packs.map((pack) => `${pack}:${name}`);
    return ids.map((id) => this.find(kinds, id)).find(Boolean);
  }

  /** With each group replaced by its kinds. */
  kindsIn(names: readonly string[]): string[] {
    const specs = this.site.modes.flatMap(({ kinds }) => Object.entries(kinds));
    const named = specs.filter(([kind, { group = kind }]) => names.includes(kind) || names.includes(group));
    return [...new Set(named.map(([kind]) => kind))];
  }

  /** The packs as they would be if the mod, which comes last, had these files. The draft stays as it is. */
  loadWith(files: Files, packId = this.packId): LoadedPacks {
    // An imported copy of a served pack takes that pack's place.
    const others = this.others.value.filter((source) => declaredId(source.files) !== packId);
    return this.load([...others, { label: DRAFT_LABEL, files }]);
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    if (this.lastCheckMs < QUICK_CHECK_MS) queueMicrotask(() => this.checkNow());
    else this.timer = setTimeout(() => this.checkNow(), this.lastCheckMs > SLOW_CHECK_MS ? PAUSE_MS : 0);
  }

  private load(sources: readonly PackSource[]): LoadedPacks {
    return loadPacks(sources, {
      models: this.site.modes,
      validators: this.site.validators,
      cache,
      despiteErrors: true,
    });
  }

  private check(files: Files, packId: string): Checked {
    const started = performance.now();
    const loaded = this.loadWith(files, packId);
    const status = loaded.packs[loaded.packs.length - 1];
    const { tests, diagnostics } = checkTests(this.site, loaded, packId);
    const problems = problemsOf([...status.diagnostics, ...diagnostics], files);
    this.lastCheckMs = performance.now() - started;
    return { files, loaded, status, packId, problems, tests };
  }
}
