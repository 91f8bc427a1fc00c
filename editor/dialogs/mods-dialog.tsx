import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { useLoaded } from '../../engine/site/launcher/use-loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { emptyMod } from '../model/manifest.ts';
import { freePackId } from '../model/reach.ts';
import { folderId, type Mods } from '../shell/mods.ts';
import { go } from '../shell/route.ts';
import { type DraftSummary, listDrafts } from '../storage/browser-home.ts';
import { chooseFile } from '../ui/choose-file.ts';
import { useProject } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Confirm, closeModal, Modal, openModal } from '../ui/modal.tsx';
import { TextField } from '../ui/text-field.tsx';

function NewModDialog({ mods }: { mods: Mods }): JSX.Element {
  const project = useProject();
  const [name, setName] = useState('');
  const create = (): void => {
    closeModal();
    void mods.add(emptyMod(name.trim(), freePackId(project, name, 'my-mod')));
  };
  return (
    <Modal
      title={t('New mod')}
      onSubmit={create}
      footer={<Confirm label={t('Create')} disabled={name.trim() === ''} />}
    >
      <TextField label={t('Name')} value={name} onInput={setName} />
    </Modal>
  );
}

export function ModsDialog({ mods }: { mods: Mods }): JSX.Element {
  const current = mods.current.value;
  const drafts = useLoaded(async () => {
    if (current?.autosave.state.peek().kind === 'saving') await current.autosave.sync();
    return listDrafts();
  });
  const [fault, setFault] = useState<unknown>();
  const [doomed, setDoomed] = useState<string>();
  const [leave, setLeave] = useState<() => void>();
  useEffect(drafts.reload, [mods.listChanges.value]);
  const failure = fault ?? drafts.error;
  const leaving = (action: () => void) => (): void => {
    if (current?.autosave.safe.peek() === false) setLeave(() => action);
    else action();
  };
  const show = (open: () => void) => (): void => {
    closeModal();
    open();
  };
  const entry = (id: string, name: string, note: string): JSX.Element => (
    <button
      type="button"
      aria-current={id === current?.id}
      onClick={leaving(show(() => go({ name: 'start' }, { mod: id })))}
    >
      <Icon name={id.startsWith('folder:') ? 'folder' : 'file'} />
      <span class="ed-ellipsis">{name}</span>
      <small>{note}</small>
    </button>
  );
  const remove = (draft: DraftSummary): void => {
    setDoomed(undefined);
    mods.delete(draft).catch(setFault);
  };
  const deleter = (draft: DraftSummary): JSX.Element =>
    doomed === draft.id ? (
      <button type="button" class="ed-danger" onClick={() => remove(draft)}>
        {t('Yes, delete it')}
      </button>
    ) : (
      <IconButton
        icon="trash"
        label={t('Delete {name}', { name: draft.name })}
        onClick={() => setDoomed(draft.id)}
      />
    );
  const footer = (
    <>
      <button type="button" onClick={show(() => go({ name: 'manifest' }))}>
        {t('Name and details…')}
      </button>
      <span />
      <button
        type="button"
        onClick={leaving(() =>
          chooseFile('.zip')
            .then((file) => mods.import(file))
            .then(closeModal, setFault),
        )}
      >
        <Icon name="upload" />
        {t('Import a zip')}
      </button>
      <button
        type="button"
        class="primary"
        onClick={leaving(show(() => openModal(<NewModDialog mods={mods} />)))}
      >
        {t('New mod')}
      </button>
    </>
  );
  return (
    <Modal title={t('Your mods')} footer={footer}>
      {failure !== undefined && (
        <p class="ed-problem" data-severity="error" role="alert">
          {messageOf(failure)}
        </p>
      )}
      {leave && (
        <p class="ed-problem" data-severity="error" role="alert">
          {t('The open mod is not saved.')}{' '}
          <button type="button" class="ed-danger" onClick={leave}>
            {t('Leave it, and lose the changes')}
          </button>
        </p>
      )}
      <ul class="ed-list">
        {mods.folders.map((folder) => (
          <li key={folder.key}>{entry(folderId(folder), folder.label, t('folder'))}</li>
        ))}
        {drafts.value?.map((draft) => (
          <li key={draft.id}>
            {entry(
              draft.id,
              draft.name,
              new Date(draft.saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
            )}
            {deleter(draft)}
          </li>
        ))}
      </ul>
      {drafts.value?.length === 0 && mods.folders.length === 0 && (
        <p class="muted">{t('Your mod will be listed here once you have made something.')}</p>
      )}
    </Modal>
  );
}
