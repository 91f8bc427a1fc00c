import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../core/user-error.ts';
import { t } from '../../stage/text.ts';
import { useGamepad } from '../../stage/ui/gamepad.ts';
import type { ViewHost } from '../../stage/view.ts';
import { DiagnosticList } from '../diagnostic-list.tsx';
import { downloadRecord } from '../download.ts';
import { Failure } from '../failure.tsx';
import { GameFrame } from '../game-frame.tsx';
import { dismiss, notify } from '../notices.tsx';
import { type AutosaveListener, autosave } from '../storage/autosave.ts';
import { recordOf } from '../typed-seeds.ts';
import { type Entrance, findEntrance } from './entrance.ts';
import type { Games } from './games.ts';
import { continueLink, type GameRoute, modsLink, playLink } from './route.ts';
import { gameName } from './run-text.ts';
import { useLoaded } from './use-loaded.ts';

const goHome = (): void => location.assign('#/');

/** Saves the run, and keeps the address on what is shown, so that a reload comes back to it. */
function keeping(games: Games, { game, resumed }: Entrance): Pick<ViewHost, 'save' | 'enterMenu'> {
  let ownHash = location.hash;
  let onMenu = false;
  let warning: string | undefined;
  let rescue = (): void => {};
  const showAddress = (hash: string): void => {
    // The last save may land after the player has left the page.
    if (location.hash !== ownHash || ownHash === hash) return;
    history.replaceState(null, '', hash);
    ownHash = location.hash;
  };
  const listener: AutosaveListener = {
    saved(key) {
      if (warning) dismiss(warning);
      warning = undefined;
      if (!onMenu) showAddress(continueLink(game, key));
    },
    forked: () => notify(t('This run went on in another tab too. Both are kept, as separate saves.')),
    failed(error, run) {
      rescue = () => downloadRecord(recordOf(run));
      if (warning) return;
      warning = t('Your run is not being saved. {cause}', { cause: t(messageOf(error)) });
      notify(warning, { label: t('Download save'), run: () => rescue() });
    },
  };
  return {
    save: autosave(listener, resumed),
    enterMenu() {
      onMenu = true;
      void games.useSettings();
      showAddress(playLink(game));
      return () => {
        onMenu = false;
      };
    },
  };
}

function ModsButton({ run }: { run?: string }): JSX.Element {
  return (
    <a class="button" href={modsLink(run)}>
      {t('Mods')}
    </a>
  );
}

/** Over the game, until the pack is mended. */
function PackErrors({ games }: { games: Games }): JSX.Element | null {
  const errors = games.errors.value;
  if (errors.length === 0) return null;
  const keptLastGood = games.keptLastGood.value;
  return (
    <details class="panel game-pack-errors" aria-live="polite" open={keptLastGood}>
      <summary>
        {keptLastGood
          ? t('The edit has errors, so the last good content stays in play')
          : t('A pack has errors, and is left out')}
      </summary>
      <DiagnosticList diagnostics={errors} />
    </details>
  );
}

function RunningGame({ games, entrance }: { games: Games; entrance: Entrance }): JSX.Element {
  const keeper = useMemo(() => keeping(games, entrance), [entrance]);
  const content = games.content.value;
  const name = gameName(content, entrance.game);
  useEffect(() => {
    const before = document.title;
    document.title = name;
    return () => {
      document.title = before;
    };
  }, [name]);
  return (
    <main class="game-page">
      <GameFrame
        {...entrance}
        site={{ ...games.connection, modes: entrance.mode ? [entrance.mode] : [] }}
        loaded={games.playable.value}
        content={content}
        {...keeper}
        remedies={entrance.changes.length > 0 && <ModsButton run={entrance.resumed?.key} />}
        exit={goHome}
      />
      <PackErrors games={games} />
    </main>
  );
}

function ChangesPrompt({ entrance, onAccept }: { entrance: Entrance; onAccept(): void }): JSX.Element {
  return (
    <main class="failure" ref={useGamepad<HTMLElement>()}>
      <section class="panel">
        <h1>{t('Things have changed since this save')}</h1>
        <ul>
          {entrance.changes.map((change) => (
            <li key={change}>{t(change)}</li>
          ))}
        </ul>
        <p>{t('You can try to go on with a copy. The save itself stays as it is.')}</p>
        <div class="button-row">
          <button type="button" class="primary" onClick={onAccept}>
            {t('Continue with a copy')}
          </button>
          <ModsButton run={entrance.resumed?.key} />
          <a class="button" href="#/">
            {t('Back')}
          </a>
        </div>
      </section>
    </main>
  );
}

export function GamePage({ games, route }: { games: Games; route: GameRoute }): JSX.Element | null {
  const { value: entrance, error, reload } = useLoaded(() => findEntrance(games, route));
  const [accepted, setAccepted] = useState(false);
  // A game whose pack was broken opens by itself once the pack is mended.
  useEffect(() => {
    if (error) reload();
  }, [games.playable.value]);

  if (error) {
    return (
      <Failure error={error}>
        <div class="button-row">
          {route.page === 'continue' && (
            <>
              <a class="button primary" href={playLink(route.game)}>
                {t('New run')}
              </a>
              <a class="button" href="#/runs">
                {t('Saves and replays')}
              </a>
            </>
          )}
          <ModsButton run={route.page === 'continue' ? route.key : undefined} />
          <a class="button" href="#/">
            {t('Back')}
          </a>
        </div>
        {route.page === 'continue' && <p class="muted">{t('Nothing has been deleted or overwritten.')}</p>}
        <DiagnosticList diagnostics={games.errors.value} />
      </Failure>
    );
  }
  if (!entrance) return null;
  if (entrance.changes.length > 0 && !accepted)
    return <ChangesPrompt entrance={entrance} onAccept={() => setAccepted(true)} />;
  return <RunningGame games={games} entrance={entrance} />;
}
