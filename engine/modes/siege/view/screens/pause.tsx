import { Dialog, type JSX, t, useState } from 'rollforge/stage';
import { useContent, useFeatures } from '../content-context.ts';
import { usePlay } from '../play-context.ts';
import { Confirm } from './confirm.tsx';
import { setupLine } from './setup-line.ts';

/** The ways out of a run. */
export interface Departures {
  /** The same set-up on a new seed. */
  restart(): void;
  toMenu(): void;
  /** A playtest cannot be shared. */
  share?(): void;
}

export function Pause({ restart, toMenu, share, exit }: Departures & { exit(): void }): JSX.Element {
  const { session, controls } = usePlay();
  const { catalog } = useContent();
  const [restarting, setRestarting] = useState(false);
  const setup = session.content.value?.setup;
  const { army, cards, deckBuilder } = useFeatures();
  const otherDecks = deckBuilder || Object.keys(catalog.decks).length > 1;
  const choices: [string, () => void][] = [
    [t('Settings'), () => controls.open('settings')],
    [t('Download replay'), () => session.run.downloadReplay()],
    [t('Restart'), () => setRestarting(true)],
    [otherDecks ? t('Choose another deck') : t('Menu'), toMenu],
    [t('Save and quit'), exit],
  ];
  if (share) choices.splice(1, 0, [t('Share this run'), share]);
  if (army || cards) choices.unshift([t('Your cards'), () => controls.open('army')]);
  return (
    <>
      <Dialog title={t('Paused')} class="siege-pause" onClose={controls.closePanel}>
        <button type="button" class="primary" data-autofocus onClick={controls.closePanel}>
          {t('Resume')}
        </button>
        {choices.map(([name, choose]) => (
          <button type="button" key={name} onClick={choose}>
            {name}
          </button>
        ))}
        <small class="muted">{setup && setupLine(catalog, setup)}</small>
      </Dialog>
      {restarting && (
        <Confirm
          question={t('Start a new run?')}
          yes={t('Restart')}
          onYes={restart}
          onNo={() => setRestarting(false)}
        />
      )}
    </>
  );
}
