import { HudParts, isTyping, type JSX, shortcutOf, t, useLayoutEffect } from 'rollforge/stage';
import { pressKey } from '../actions.ts';
import { Coach } from '../parts/coach.tsx';
import { DiceRow } from '../parts/dice-row.tsx';
import { Felt } from '../parts/felt.tsx';
import { HandTable, OddsStrip } from '../parts/hands.tsx';
import { Racks } from '../parts/rack.tsx';
import { Actions, OpenOffer } from '../parts/rules.tsx';
import { RunMarks } from '../parts/run-marks.tsx';
import { Scoreboard } from '../parts/scoreboard.tsx';
import { BossPanel, Header, Help, Track } from '../parts/status.tsx';
import type { Session } from '../session.ts';
import { Ending } from './ending.tsx';
import { Overlays } from './overlays.tsx';
import { Receipt } from './receipt.tsx';
import { RoundActions } from './round.tsx';
import { Offers, ShopActions } from './shop.tsx';

/** The keys work wherever the focus is, unless it is in a dialog or elsewhere on the page, as in the editor. */
function useControls(session: Session): void {
  useLayoutEffect(() => {
    const { root } = session.host;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const ours = event.target === document.body || root.contains(event.target as Node);
      if (!ours || event.defaultPrevented || event.repeat || isTyping(event)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || root.querySelector('[role=dialog]')) return;
      // A choice made by a digit has closed its dialog by the time that the key gets here.
      if (event.composedPath().some((node) => node instanceof Element && node.role === 'dialog')) return;
      session.hurry();
      if (pressKey(session, shortcutOf(event))) event.preventDefault();
    };
    addEventListener('keydown', onKey, { signal: listening.signal });
    root.addEventListener('pointerdown', () => session.hurry(), { signal: listening.signal });
    return () => listening.abort();
  }, [session]);
}

interface PlayProps {
  session: Session;
  toMenu(): void;
  replaySeed(): void;
}

export function PlayScreen({ session, toMenu, replaySeed }: PlayProps): JSX.Element {
  useControls(session);
  const { phase } = session.scene.state;
  const settled = session.scene.settled.value;
  const { hands } = session.uses;
  const offered = session.readout.value.offer !== undefined && !session.busy;
  const ended = (phase === 'won' || phase === 'over') && !offered;
  return (
    <>
      <div
        class="table-play"
        data-phase={settled ? 'settled' : phase}
        aria-busy={session.playback.value !== undefined}
        inert={ended || offered || session.overlay.value !== undefined}
      >
        <div class="table-side">
          <Header session={session} />
          <Track session={session} />
          <BossPanel session={session} />
          <RunMarks session={session} />
          <HudParts session={session.run} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <section class="table-side-hands" aria-label={hands ? t('Hands') : t('Rules')} tabIndex={0}>
            {hands ? <HandTable session={session} /> : <Help session={session} />}
          </section>
        </div>
        <Racks session={session} />
        <Felt session={session}>
          {phase === 'shop' ? <Offers session={session} /> : <Scoreboard session={session} />}
          <DiceRow session={session} />
          <div class="table-foot">
            {settled ? (
              <Receipt session={session} events={settled} />
            ) : (
              <>
                <Coach session={session} />
                {phase !== 'shop' && hands && <OddsStrip session={session} />}
                <Actions session={session} />
                {phase === 'shop' ? <ShopActions session={session} /> : <RoundActions session={session} />}
              </>
            )}
          </div>
        </Felt>
      </div>
      {ended && <Ending session={session} toMenu={toMenu} replaySeed={replaySeed} />}
      <OpenOffer session={session} />
      <Overlays session={session} toMenu={toMenu} />
    </>
  );
}
