// Which mod is open, and the ways to get another.
import { signal } from '@preact/signals';
import { messageOf, UserError } from '../../engine/core/user-error.ts';
import { formatDiagnostic, isError } from '../../engine/packs/diagnostic.ts';
import { inMebibytes, PACK_LIMITS } from '../../engine/packs/limits.ts';
import { readZip } from '../../engine/packs/zip.ts';
import { notify, offerUndo } from '../../engine/site/notices.tsx';
import type { Site, SitePack } from '../../engine/site/site.ts';
import { type InstalledMod, newKey } from '../../engine/site/storage/database.ts';
import { listMods, modChanges } from '../../engine/site/storage/installed-mods.ts';
import { preference } from '../../engine/stage/preferences.ts';
import { t } from '../../engine/stage/text.ts';
import type { Files } from '../draft/files.ts';
import { restored } from '../draft/merge.ts';
import { declaredId, emptyMod, manifestPath } from '../model/manifest.ts';
import { Project } from '../model/project.ts';
import { Autosave } from '../storage/autosave.ts';
import { browserHome, type DraftSummary, deleteDraft } from '../storage/browser-home.ts';
import { folderHome } from '../storage/folder-home.ts';
import { Journal } from '../storage/journal.ts';
import { go, route } from './route.ts';

export interface OpenMod {
  id: string;
  project: Project;
  autosave: Autosave;
}

export const folderId = ({ label }: SitePack): string => `folder:${label}`;

export class Mods {
  readonly site: Site;
  readonly current = signal<OpenMod | undefined>(undefined);
  /** Rises when a draft is deleted or restored. */
  readonly listChanges = signal(0);
  private opening: Promise<void> | undefined;
  private readonly installed = signal<readonly InstalledMod[]>([]);
  private readonly lastDraft = preference('editor-draft', '');

  constructor(site: Site) {
    this.site = site;
    modChanges().addEventListener('message', () => this.readInstalled());
  }

  get folders(): SitePack[] {
    return this.site.packs.value.filter(({ writable }) => writable);
  }

  /** Opens the mod in the address, now and whenever that changes. With none, the last `--pack` folder or the last draft. */
  followRoute(): void {
    route.subscribe(({ mod, page }) => {
      const folder = this.folders.at(-1);
      if (!mod)
        go(page, { mod: folder ? folderId(folder) : this.lastDraft.peek() || newKey(), replace: true });
      else if (mod !== this.current.peek()?.id) this.opening = this.open(mod);
    });
  }

  /** Starts a draft with these files, and opens it. */
  async add(files: Files): Promise<void> {
    const id = newKey();
    const autosave = new Autosave(browserHome(id), new Journal(id), new Map(), files);
    this.show(id, autosave);
    go({ name: 'start' }, { mod: id });
    await autosave.sync();
  }

  async import(file: File): Promise<void> {
    const limit = inMebibytes(PACK_LIMITS.packBytes);
    if (file.size > PACK_LIMITS.packBytes)
      throw new UserError(
        'too-large',
        t('{name} is larger than the limit of {limit}.', { name: file.name, limit }),
      );
    const { files, problems = [] } = readZip(file.name, new Uint8Array(await file.arrayBuffer()));
    if (problems.some(isError)) throw new UserError('bad-zip', problems.map(formatDiagnostic).join('\n'));
    if (!files.has(manifestPath(files)))
      throw new UserError('not-a-pack', t('{name} is not a mod: it has no pack.yaml.', { name: file.name }));
    await this.add(files);
  }

  /** Deletes a draft, and offers Undo. */
  async delete({ id, name }: DraftSummary): Promise<void> {
    const open = this.current.peek()?.id === id ? this.current.peek() : undefined;
    const { page } = route.peek();
    await open?.autosave.sync();
    const restoreFiles = await deleteDraft(id);
    open?.autosave.stop();
    const restoreJournal = new Journal(id).discard();
    if (this.lastDraft.peek() === id) this.lastDraft.value = '';
    if (open) go({ name: 'start' }, { mod: newKey(), replace: true });
    this.listChanges.value++;
    offerUndo(t('Deleted {name}.', { name }), async () => {
      await restoreFiles();
      restoreJournal();
      this.listChanges.value++;
      if (open) go(page, { mod: id });
    });
  }

  /** Deletes something from the open mod, and offers to bring it back without undoing what has been edited since. */
  deletePart(name: string, change: (files: Files) => Files): void {
    const open = this.current.peek();
    if (!open) return;
    const { page } = route.peek();
    const before = open.project.draft.files.peek();
    if (!open.project.edit(t('Delete {name}', { name }), change)) return;
    const after = open.project.draft.files.peek();
    go({ name: 'start' });
    offerUndo(t('Deleted {name}.', { name }), async () => {
      go(page, { mod: open.id });
      await this.opening;
      const { id, project } = this.current.peek() ?? open;
      if (id === open.id)
        project.edit(t('Restore {name}', { name }), (files) => restored(files, before, after));
    });
  }

  /** Without storage there are none, and the failed save says why. */
  private async readInstalled(): Promise<void> {
    this.installed.value = await listMods().catch(() => []);
  }

  private async open(id: string): Promise<void> {
    const folder = this.folders.find((pack) => folderId(pack) === id);
    if (folder) return this.show(id, this.folderAutosave(folder), folder.key);
    if (id.startsWith('folder:')) {
      notify(t('This server was not started with that folder. Pass it to `rollforge play --pack`.'));
      return go({ name: 'start' }, { mod: '', replace: true });
    }
    const home = browserHome(id);
    let failure: unknown;
    const stored = await home.read(new Map()).catch((error: unknown): Files => {
      failure = error;
      return new Map();
    });
    if (route.peek().mod !== id) return;
    const autosave = new Autosave(home, new Journal(id), stored, emptyMod(t('My Mod')));
    if (failure) autosave.state.value = { kind: 'failed', cause: messageOf(failure) };
    this.show(id, autosave);
  }

  private folderAutosave(folder: SitePack): Autosave {
    const { key, label, source } = folder;
    const home = folderHome(
      key,
      label,
      (onChange) => this.site.packs.subscribe(() => queueMicrotask(onChange)),
      () => this.site.packs.peek().find((pack) => pack.key === key)?.source.files,
    );
    // Another day's server may give the same label, such as `.`, to another folder.
    return new Autosave(home, new Journal(`${folderId(folder)}:${declaredId(source.files)}`), source.files);
  }

  private show(id: string, autosave: Autosave, folder?: string): void {
    const left = this.current.peek()?.autosave;
    left?.stop();
    if (left && left.state.peek().kind !== 'saved') void left.sync();
    if (folder === undefined) this.lastDraft.value = id;
    this.current.value = {
      id,
      autosave,
      project: new Project(this.site, autosave.draft, this.installed, folder),
    };
    // A tab hears nothing of what it installs itself.
    void this.readInstalled();
  }
}
