import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { toBase64 } from '../../engine/site/base64.ts';
import { t } from '../../engine/stage/text.ts';
import { freePackId } from '../model/reach.ts';
import { starterGame } from '../model/starter-games.ts';
import { useMods, useProject } from '../ui/context.ts';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';
import { TextField } from '../ui/text-field.tsx';

function Cover({ template }: { template: string }): JSX.Element {
  const url = useMemo(() => {
    const svg = starterGame(template, template, template).get('art/cover.svg') ?? new Uint8Array();
    return `data:image/svg+xml;base64,${toBase64(svg)}`;
  }, [template]);
  return <img src={url} alt="" width="640" height="360" />;
}

export function NewGameDialog(): JSX.Element {
  const [mods, project] = [useMods(), useProject()];
  const [name, setName] = useState(t('My Game'));
  const [template, setTemplate] = useState('siege');
  const templates = {
    siege: [t('Siege'), t('A hero against a horde, with a gift at each level and a boss.')],
    table: [t('Table'), t('Dice against rising targets, with a shop between rounds.')],
  };
  const create = (): void => {
    if (name.trim() === '') return;
    closeModal();
    void mods.add(starterGame(template, freePackId(project, name, 'my-game'), name.trim()));
  };
  const footer = (
    <>
      <span class="muted">{t('It opens as a new mod that needs no other pack, ready to play.')}</span>
      <Confirm label={t('Create')} disabled={name.trim() === ''} />
    </>
  );
  return (
    <Modal title={t('New game')} wide onSubmit={create} footer={footer}>
      {mods.current.value?.autosave.safe.value === false && (
        <p class="ed-problem" data-severity="error" role="alert">
          {t('The open mod is not saved, and starting a new game loses its changes.')}
        </p>
      )}
      <TextField label={t('Name')} value={name} onInput={setName} />
      <h3>{t('Start from')}</h3>
      <div class="ed-templates" role="radiogroup" aria-label={t('Start from')}>
        {Object.entries(templates).map(([id, [label, description]]) => (
          <label key={id}>
            <input type="radio" name="template" checked={id === template} onChange={() => setTemplate(id)} />
            <Cover template={id} />
            <strong>{label}</strong>
            <small>{description}</small>
          </label>
        ))}
      </div>
    </Modal>
  );
}
