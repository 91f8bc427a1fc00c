import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { createDefinition, freeId } from '../model/operations.ts';
import { startingPoint } from '../model/starting-point.ts';
import { go, pageOf } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Gallery, tilesOf } from '../ui/gallery.tsx';
import { Icon } from '../ui/icon.tsx';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';
import { TextField } from '../ui/text-field.tsx';

const BLANK = '';

export function CreateDialog({ mode, kind }: { mode: string; kind: string }): JSX.Element {
  const project = useProject();
  const thing = project.specOf({ kind, mode })?.singular ?? kind;
  const records = useMemo(
    () =>
      project
        .candidates([kind], mode)
        .filter(({ disabled }) => !disabled)
        .sort((a, b) => Number(a.abstract) - Number(b.abstract)),
    [],
  );
  const blank = {
    id: BLANK,
    label: t('Nothing'),
    note: t('a blank form'),
    picture: (
      <span class="ed-thumbnail">
        <Icon name="file" />
      </span>
    ),
  };
  const suggested = useMemo(() => startingPoint(project, mode, kind)?.id ?? BLANK, []);
  const tiles = useMemo(
    () =>
      [blank, ...tilesOf(project, records)].sort(
        (a, b) => Number(b.id === suggested) - Number(a.id === suggested),
      ),
    [],
  );
  const [name, setName] = useState(t('My {thing}', { thing }));
  const [parentId, setParentId] = useState(suggested);

  const create = (): void => {
    const made = { mode, kind, name: name.trim(), parent: project.loaded.definition(kind, parentId) };
    const id = `${project.packId}:${freeId(project, kind, name)}`;
    closeModal();
    if (project.edit(t('Create {name}', { name }), (files) => createDefinition(project, files, made)))
      go(pageOf({ kind, id }));
  };
  const footer = (
    <>
      <span class="muted">
        {t('It starts out the same as what you pick. Then you change what you like.')}
      </span>
      <Confirm label={t('Create')} disabled={name.trim() === ''} />
    </>
  );
  return (
    <Modal title={t('New {thing}', { thing })} wide onSubmit={create} footer={footer}>
      <TextField label={t('Name')} value={name} onInput={setName} />
      <h3>{t('Start from')}</h3>
      <Gallery label={t('Start from')} tiles={tiles} chosen={parentId} onChoose={setParentId} />
    </Modal>
  );
}
