import type { ViewHost } from 'rollforge';
import { Dialog, type JSX, t, useEffect, useState } from 'rollforge/stage';
import { isCampTab } from '../controls.ts';
import { useHud, usePlay } from '../play-context.ts';
import { lazy, loadScreens } from './lazy.tsx';
import { type Departures, Pause } from './pause.tsx';
import './camp.css';
import './pick.css';
import './screens.css';

const Camp = lazy('Camp');
const Ending = lazy('Ending');
const EvolveDialog = lazy('EvolveDialog');
const Invitation = lazy('Invitation');
const PickDialog = lazy('PickDialog');
const RolledCards = lazy('RolledCards');
const SettingsDialog = lazy('SettingsDialog');
const ShareDialog = lazy('ShareDialog');

/** The other screens load this long after the field shows, so that its first frames do not wait for them. */
const LOAD_AFTER_MS = 500;

/** Whichever screen stands over the halted run. */
export function Panels({
  host,
  ...ways
}: Pick<Departures, 'restart' | 'toMenu'> & { host: ViewHost }): JSX.Element | null {
  const { session, controls } = usePlay();
  const { state, rules } = useHud();
  const [openedAt] = useState(Date.now);
  const visible = session.visible.value;
  useEffect(() => {
    const timer = visible ? setTimeout(loadScreens, LOAD_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [visible]);

  const panel = controls.panel.value;
  const setup = session.content.value?.setup;
  const departures = { ...ways, share: host.linkTo && (() => controls.open('share')) };
  if (!setup || (controls.finale.value && !panel)) return null;
  if (panel === 'share') return <ShareDialog host={host} setup={setup} begun onClose={controls.closePanel} />;
  if (state !== 'playing') return <Ending {...departures} host={host} openedAt={openedAt} />;
  if (isCampTab(panel)) return <Camp tab={panel} />;
  switch (panel) {
    case 'pause':
      return <Pause {...departures} exit={host.exit} />;
    case 'invitation':
      return <Invitation host={host} setup={setup} />;
    case 'settings':
      return <SettingsDialog notify={host.notify} onClose={controls.closePanel} />;
    case 'evolve':
      return <EvolveDialog />;
    case 'rolled':
      return (
        <Dialog title={t('Card roll')} class="siege-rolled" onClose={controls.closePanel}>
          <RolledCards />
        </Dialog>
      );
    default: {
      const { offer } = rules;
      return offer ? (
        <PickDialog key={[offer.title, ...offer.options.map(({ id }) => id)].join()} offer={offer} />
      ) : null;
    }
  }
}
