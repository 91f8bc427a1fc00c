import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { Notices, notify } from '../../engine/site/notices.tsx';
import { t } from '../../engine/stage/text.ts';
import { ExportDialog } from '../dialogs/export-dialog.tsx';
import { ModsDialog } from '../dialogs/mods-dialog.tsx';
import type { Files } from '../draft/files.ts';
import type { Project } from '../model/project.ts';
import { playtest, playtestFor, stopPlaytest } from '../playtest/playtest.ts';
import { PlaytestPanel } from '../playtest/playtest-panel.tsx';
import { ModsContext, ProjectContext } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { ModalOutlet, openModal } from '../ui/modal.tsx';
import { sameValue } from '../yaml/path.ts';
import { DefinitionPage } from './definition-page.tsx';
import { FilePage, ManifestPage } from './file-pages.tsx';
import { LabPage } from './lab-page.tsx';
import { Library, SEARCH_BOX } from './library.tsx';
import type { Mods, OpenMod } from './mods.ts';
import { go, type Page, route } from './route.ts';
import { SaveBanners } from './save-banners.tsx';
import { SheetPage, sheetFor } from './sheet-page.tsx';
import { StartPage } from './start-page.tsx';
import { problemsOpen, StatusBar } from './status-bar.tsx';
import { TestPage } from './test-page.tsx';
import { useShortcuts } from './use-shortcuts.ts';

/** The page that was last open with each state of the draft, so that undoing shows what it undid. */
const pageWith = new WeakMap<Files, Page>();

function CurrentPage({ page }: { page: Page }): JSX.Element {
  // Text that no control expects must never take the rest of the editor, and Undo, down with it.
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  useEffect(retry, [page]);
  if (error) {
    return (
      <div class="ed-empty" role="alert">
        <h1>{t('This page could not be shown')}</h1>
        <p>{messageOf(error)}</p>
        <button type="button" onClick={retry}>
          {t('Try again')}
        </button>
      </div>
    );
  }
  if (page.name === 'definition') return <DefinitionPage kind={page.kind} id={page.id} />;
  if (page.name === 'sheet') return <SheetPage kind={page.kind} mode={page.mode} />;
  if (page.name === 'test') return <TestPage key={page.id} file={page.file} id={page.id} />;
  if (page.name === 'file') return <FilePage key={page.path} path={page.path} />;
  return page.name === 'manifest' ? <ManifestPage /> : <StartPage />;
}

function startPlaytest(project: Project, page: Page, subject: Page | undefined): void {
  project.checkNow();
  if (!project.checked.value.status.loaded) {
    problemsOpen.value = true;
    notify(t('The mod cannot be played until its errors are fixed.'));
    return;
  }
  playtest.value = playtestFor(
    project,
    subject?.name === 'definition' ? project.loaded.definition(subject.kind, subject.id) : undefined,
  );
  if (!playtest.value) notify(t('No pack here has a game to play.'));
  go(page);
}

function Workbench({ mods, open: { project, autosave } }: { mods: Mods; open: OpenMod }): JSX.Element {
  const { draft } = project;
  const { page } = route.value;
  const inLab = page.name === 'lab';
  const visited = useRef<{ page: Page; definition?: Page; edited?: Page }>({
    page: { name: 'start' },
  }).current;
  if (!inLab) visited.page = page;
  if (page.name === 'definition') visited.definition = page;
  const inSheet = page.name === 'sheet';
  if (!inLab && !inSheet) visited.edited = page;
  const [libraryBesideGame, setLibraryBesideGame] = useState(false);
  const playing = inLab ? undefined : playtest.value;
  const play = (): void => startPlaytest(project, visited.page, visited.definition);
  pageWith.set(project.checked.value.files, visited.page);
  const travel = (step: () => void) => (): void => {
    step();
    project.checkNow();
    const then = pageWith.get(draft.files.peek());
    if (then && !sameValue(then, page)) go(then);
  };
  const [undo, redo] = [travel(() => draft.undo()), travel(() => draft.redo())];

  useShortcuts({
    z: undo,
    'shift+z': redo,
    y: redo,
    enter: play,
    s: () => void autosave.sync(),
    k() {
      setLibraryBesideGame(Boolean(playing));
      requestAnimationFrame(() => document.querySelector<HTMLInputElement>(`#${SEARCH_BOX}`)?.select());
    },
  });
  useEffect(() => stopPlaytest, []);

  return (
    <div class="ed-app">
      <header class="ed-top">
        <a class="ed-brand" href="index.html" title={t('Back to the games')}>
          Rollforge
        </a>
        <button
          type="button"
          class="ed-mod-name"
          aria-haspopup="dialog"
          title={t('Your mods')}
          onClick={() => openModal(<ModsDialog mods={mods} />)}
        >
          <span class="ed-ellipsis">{project.packName(project.packId)}</span>
          <Icon name="down" />
        </button>
        <IconButton
          icon="undo"
          label={t('Undo')}
          hint={draft.undoLabel.value}
          disabled={!draft.undoLabel.value}
          onClick={undo}
        />
        <IconButton
          icon="redo"
          label={t('Redo')}
          hint={draft.redoLabel.value}
          disabled={!draft.redoLabel.value}
          onClick={redo}
        />
        {playing && (
          <IconButton
            icon="search"
            label={t('Show or hide the library')}
            onClick={() => setLibraryBesideGame(!libraryBesideGame)}
          />
        )}
        <nav class="ed-segments ed-tabs" aria-label={t('Workspace')}>
          <button
            type="button"
            aria-pressed={!inLab && !inSheet}
            onClick={() => go(visited.edited ?? { name: 'start' })}
          >
            {t('Edit')}
          </button>
          <button
            type="button"
            aria-pressed={inSheet}
            onClick={() => go(visited.page.name === 'sheet' ? visited.page : sheetFor(project, visited.page))}
          >
            {t('Sheet')}
          </button>
          <button type="button" aria-pressed={inLab} onClick={() => go({ name: 'lab' })}>
            {t('Balance lab')}
          </button>
        </nav>
        <button type="button" onClick={() => openModal(<ExportDialog />)}>
          <Icon name="download" />
          {t('Export')}
        </button>
        <button type="button" class="primary" title="Ctrl+Enter" onClick={play}>
          <Icon name="play" />
          {t('Playtest')}
        </button>
      </header>
      <SaveBanners autosave={autosave} />
      <main class="ed-main">
        <div
          class="ed-workbench"
          hidden={inLab}
          data-playing={Boolean(playing)}
          data-library={libraryBesideGame}
        >
          <Library />
          <CurrentPage page={visited.page} />
          {playing && <PlaytestPanel site={mods.site} setup={playing} />}
        </div>
        <LabPage site={mods.site} shown={inLab} subject={visited.definition} />
        {!playing && <Notices />}
      </main>
      <StatusBar autosave={autosave} />
      <ModalOutlet />
    </div>
  );
}

export function App({ mods }: { mods: Mods }): JSX.Element | null {
  const open = mods.current.value;
  if (!open) return null;
  return (
    <ModsContext value={mods}>
      <ProjectContext value={open.project}>
        <Workbench key={open.id} mods={mods} open={open} />
      </ProjectContext>
    </ModsContext>
  );
}
