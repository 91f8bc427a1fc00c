import type { ModeView, Opening, RunSetup, ViewHost } from 'rollforge';
import {
  effect,
  type JSX,
  reducedMotion,
  render,
  Speaker,
  signal,
  useErrorBoundary,
  watchGamepad,
} from 'rollforge/stage';
import { activeBoss } from '../play/state.ts';
import { pressPad } from './actions.ts';
import { MenuScreen } from './screens/menu.tsx';
import { PlayScreen } from './screens/play.tsx';
import { Session } from './session.ts';
import './styles/base.css';
import './styles/layout.css';
import './styles/pieces.css';
import './styles/scoreboard.css';
import './styles/shop.css';
import './styles/receipt.css';
import './styles/dialogs.css';
import './styles/ending.css';
import './styles/rules.css';
import './styles/menu.css';
import './styles/phone.css';

async function mount(host: ViewHost): Promise<() => void> {
  const speaker = new Speaker(host.assetBytes);
  const session = signal<Session>();
  let runs = 0;

  const open = (opening: Opening): void => {
    session.peek()?.close();
    runs++;
    session.value = opening.kind === 'menu' ? undefined : new Session(host, speaker, opening);
  };
  const start = (setup: RunSetup): void => {
    try {
      open({ kind: 'new', setup });
    } catch (error) {
      host.fail(error);
    }
  };

  function TableView(): JSX.Element | null {
    const [failure] = useErrorBoundary(host.fail);
    if (failure) return null;
    const playing = session.value;
    return (
      <div class="table-view" data-still={reducedMotion.value}>
        {playing ? (
          <PlayScreen
            key={runs}
            session={playing}
            toMenu={() => open({ kind: 'menu' })}
            replaySeed={() => start(playing.run.setup)}
          />
        ) : (
          <MenuScreen host={host} start={start} />
        )}
      </div>
    );
  }

  open(host.opening);
  const stops = [
    effect(() => {
      const state = session.value?.scene.state;
      const music = state?.phase === 'over' ? undefined : state?.game.type.music;
      speaker.setMusic((state && activeBoss(state) && music?.boss) || music?.table);
    }),
    watchGamepad(host.root, { onPress: (button) => session.value && pressPad(session.value, button) }),
  ];
  render(<TableView />, host.root);

  return () => {
    render(null, host.root);
    for (const stop of stops) stop();
    session.peek()?.close();
    speaker.dispose();
  };
}

export const tableView: ModeView = { mount };
