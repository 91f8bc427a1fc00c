import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { canBeParent, changeParent } from '../model/change-parent.ts';
import { nameOf } from '../model/names.ts';
import { useProject } from '../ui/context.ts';
import { Gallery, tilesOf } from '../ui/gallery.tsx';
import { Icon } from '../ui/icon.tsx';
import { closeModal, Modal } from '../ui/modal.tsx';

export function ParentDialog({ record }: { record: DefinitionRecord }): JSX.Element {
  const project = useProject();
  const title = t('Base {name} on', { name: nameOf(record) });
  const tiles = useMemo(() => {
    const able = project
      .candidates([record.kind], record.mode)
      .filter((other) => canBeParent(project, record, other));
    const picture = (
      <span class="ed-thumbnail">
        <Icon name="file" />
      </span>
    );
    return [{ id: '', label: t('Nothing'), note: t('keep its values'), picture }, ...tilesOf(project, able)];
  }, []);
  const choose = (id: string): void => {
    closeModal();
    const parent = project.loaded.definition(record.kind, id);
    project.edit(t('Change what it is based on'), (files) => changeParent(project, files, record, parent));
  };
  return (
    <Modal title={title} wide>
      <p class="muted">{t('The values that you have set stay. The others come from what you pick.')}</p>
      <Gallery label={title} tiles={tiles} chosen={record.parent ?? ''} onChoose={choose} />
    </Modal>
  );
}
