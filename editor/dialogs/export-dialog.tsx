import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { withoutStrays } from '../../engine/packs/strays.ts';
import { writeZip } from '../../engine/packs/zip.ts';
import { download } from '../../engine/site/download.ts';
import { installDraft } from '../../engine/site/storage/change-mods.ts';
import { t } from '../../engine/stage/text.ts';
import type { Files } from '../draft/files.ts';
import type { Project } from '../model/project.ts';
import { route } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Modal, openModal } from '../ui/modal.tsx';
import { PublishDialog } from './publish-dialog.tsx';

function zipOf(project: Project, files: Files): { fileName: string; zip: Uint8Array } {
  const version = project.checked.value.status.manifest?.version;
  return {
    fileName: `${[project.packId || 'mod', version].filter(Boolean).join('-')}.zip`,
    zip: writeZip(files),
  };
}

/** Of every file, unless told which. */
export function exportZip(project: Project, files = project.draft.files.peek()): void {
  const { fileName, zip } = zipOf(project, files);
  download(fileName, zip);
}

export function ExportDialog(): JSX.Element {
  const project = useProject();
  const { loaded } = project.checked.value.status;
  const isServed = project.folder !== undefined;
  const files = project.draft.files.value;
  const published = useMemo(() => withoutStrays(files), [files]);
  const strays = [...files.keys()].filter((path) => !published.has(path));
  const [outcome, setOutcome] = useState<{ fault?: string; rival?: string }>();
  const install = (displace: boolean): Promise<void> => {
    const mod = { ...zipOf(project, published), packId: project.packId, draft: route.peek().mod ?? '' };
    return installDraft(mod, { displace }).then(
      (rival) => setOutcome({ rival: rival?.fileName }),
      (error: unknown) => setOutcome({ fault: messageOf(error) }),
    );
  };
  return (
    <Modal title={t('Export {name}', { name: project.packName(project.packId) })}>
      {!loaded && (
        <p class="ed-problem" data-severity="error">
          {t('The mod has errors. You can keep a zip of it, but no game will load it yet.')}
        </p>
      )}
      <div class="ed-choices">
        <button type="button" data-autofocus onClick={() => exportZip(project, published)}>
          <Icon name="download" />
          <strong>{t('Download a zip')}</strong>
          <small>{t('To share, to keep, or to drop on any mod manager.')}</small>
        </button>
        <button type="button" disabled={!loaded || isServed} onClick={() => install(false)}>
          <Icon name="play" />
          <strong>{t('Install in this browser')}</strong>
          <small>
            {isServed
              ? t('The games already load this folder.')
              : t('Your games here get the mod as it is now.')}
          </small>
        </button>
        <button type="button" disabled={!loaded} onClick={() => openModal(<PublishDialog />)}>
          <Icon name="upload" />
          <strong>{t('Publish a game')}</strong>
          <small>{t('A game of its own, for itch.io or any file host.')}</small>
        </button>
      </div>
      {strays.length > 0 && (
        <p class="ed-note">
          {t('Left out, since the mod does not use them: {files}.', { files: strays.join(', ') })}{' '}
          <button type="button" onClick={() => exportZip(project)}>
            {t('Download with them')}
          </button>
        </p>
      )}
      {outcome?.rival ? (
        <div role="alert">
          <p>
            {t(
              '{name} is installed with the id "{id}", and only one of the two can be on. To use both, give yours another id.',
              { name: outcome.rival, id: project.packId },
            )}
          </p>
          <div class="button-row">
            <button type="button" class="primary" onClick={() => setOutcome(undefined)}>
              {t('Keep the installed one')}
            </button>
            <button type="button" onClick={() => install(true)}>
              {t('Switch it off, and use mine')}
            </button>
          </div>
        </div>
      ) : (
        outcome && (
          <p role="status" class={outcome.fault ? 'ed-problem' : 'ed-note'} data-severity="error">
            {outcome.fault ?? t('Installed.')}{' '}
            {!outcome.fault && <a href="index.html">{t('Go to the games')}</a>}
          </p>
        )
      )}
    </Modal>
  );
}
