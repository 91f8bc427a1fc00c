import type { RunOpening, RunSetup, ViewHost } from 'rollforge';
import type { FrameStats, StageCanvas } from 'rollforge/stage';
import {
  type JSX,
  type Speaker,
  t,
  useLayoutEffect,
  useMemo,
  useRef,
  useSignal,
  useState,
} from 'rollforge/stage';
import type { Point } from '../schema/readouts.ts';
import { ContentContext } from './content-context.ts';
import { Controls } from './controls.ts';
import { HeadsUp } from './hud/hud.tsx';
import { Pointers } from './hud/pointers.tsx';
import { RuleActions } from './hud/rule-parts.tsx';
import { watchKeyboard } from './input/keyboard.ts';
import { watchPad } from './input/pad.ts';
import { PointerPad } from './input/pointer-pad.tsx';
import { type Play, PlayContext } from './play-context.ts';
import { openBattlefield } from './scene/open-battlefield.ts';
import { Panels } from './screens/panels.tsx';
import { Session } from './session.ts';
import { introduced, keptAutoEquip } from './settings.ts';
import { playSoundtrack } from './soundtrack.ts';

interface Props {
  host: ViewHost;
  speaker: Speaker;
  opening: RunOpening;
  restart(setup: RunSetup): void;
  toMenu(): void;
}

function begin(host: ViewHost, opening: RunOpening): Play {
  const session = new Session(host, opening);
  const controls = new Controls(session);
  if (opening.kind === 'continue') controls.open('pause');
  else introduced(host.game).value = [];
  if (opening.kind === 'new' && opening.shared) controls.open('invitation');
  const settings = keptAutoEquip(host.game).peek();
  if (opening.kind === 'new' && settings) session.send({ type: 'auto_equip', settings }, { quiet: true });
  return { session, controls };
}

/** One run: its worker, its canvas, its input and its sound, and the interface over them. */
export function PlayScreen({ host, speaker, opening, restart, toMenu }: Props): JSX.Element {
  const [play] = useState(() => begin(host, opening));
  const { session, controls } = play;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<StageCanvas>(undefined);
  const frame = useSignal<FrameStats | undefined>();

  useLayoutEffect(() => {
    const stops = [
      controls.connect(),
      watchKeyboard(host.root, controls),
      watchPad(host.root, session, controls),
      playSoundtrack(play, speaker),
    ];
    try {
      canvas.current = openBattlefield(box.current as HTMLElement, host, play, (stats) => {
        frame.value = stats;
      });
    } catch (error) {
      host.fail(error);
    }
    return () => {
      for (const stop of stops) stop();
      canvas.current?.close();
      session.run.close();
    };
  }, []);

  const toMap = (point: Point): Point => canvas.current?.toWorld(point) ?? point;
  const played = session.content.value;
  const content = useMemo(() => played && { catalog: played.catalog, assetUrl: host.assetUrl }, [played]);
  return (
    <section
      class="siege-play"
      aria-label={played?.catalog.rules.name}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div ref={box} class="siege-canvas" />
      {!session.visible.value && <p class="siege-loading">{t('Mustering…')}</p>}
      {played && (
        <ContentContext.Provider value={content}>
          <PlayContext.Provider value={play}>
            <PointerPad {...play} toMap={toMap} />
            <Pointers toMap={toMap} />
            <HeadsUp frame={frame} />
            <RuleActions root={host.root} />
            <Panels host={host} restart={() => restart(played.setup)} toMenu={toMenu} />
          </PlayContext.Provider>
        </ContentContext.Provider>
      )}
    </section>
  );
}
