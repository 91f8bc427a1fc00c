import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UserError } from '../core/user-error.ts';
import { type Content, contentFor } from '../packs/content.ts';
import type { Playable } from '../packs/loaded.ts';
import { replayOf } from '../runs/record.ts';
import { findGame } from '../runs/simulate.ts';
import type { Session } from '../stage/session.ts';
import { t } from '../stage/text.ts';
import type { Opening, ViewHost } from '../stage/view.ts';
import { assetUrl, spriteSheetFor } from './asset-url.ts';
import { downloadRecord } from './download.ts';
import { Failure } from './failure.tsx';
import { Notices, notify, offerUndo } from './notices.tsx';
import { ProfileKeeper } from './profile/keeper.ts';
import { openSession } from './sessions/in-page.ts';
import { PageEnd } from './sessions/in-worker.ts';
import type { DebugLink } from './sessions/setting.ts';
import type { Site } from './site.ts';
import { recordOf, seedFrom } from './typed-seeds.ts';
import './game-frame.css';

type PlaySite = Pick<Site, 'modes' | 'views' | 'plugins' | 'hudParts'>;

interface GameFrameProps {
  site: PlaySite;
  /** New packs reach the running game. */
  loaded: Playable;
  /** The packs' content as the player reads it; `loaded.content` if left out. */
  content?: Content;
  /** Read once, like `opening`: give the frame a new `key` to start afresh. */
  game: string;
  opening: Opening;
  /** If left out, nothing is kept and nothing is locked. */
  save?: ViewHost['save'];
  enterMenu?: ViewHost['enterMenu'];
  /** Read once. */
  debug?: DebugLink;
  /** Further ways out of a failure. */
  remedies?: ComponentChildren;
  exit(): void;
}

type PlainHost = Omit<ViewHost, 'profile' | 'openSession' | 'openWorkerSession'> & {
  content: ReadonlySignal<Content>;
};

interface Mounting {
  site: PlaySite;
  stored: boolean;
  debug?: DebugLink;
  /** Where achievements are announced. */
  earnedBox: Element;
  wanted(): boolean;
}

async function mountView(
  plain: PlainHost,
  { site, stored, debug, earnedBox, wanted }: Mounting,
): Promise<(() => void) | undefined> {
  const { mode } = findGame(site.modes, plain.content.peek(), plain.game);
  if (!Object.hasOwn(site.views, mode.id)) {
    const message = t('The mode "{mode}" has no view, so only bots can play it.', { mode: mode.id });
    throw new UserError('no-view', message);
  }
  const view = await site.views[mode.id]();
  if (!wanted()) return undefined;
  const profile = new ProfileKeeper({
    content: plain.content,
    game: plain.game,
    mode,
    stored,
    onEarned: (achievement) =>
      void import('../stage/profile/earned-notice.tsx').then(
        ({ announceEarned }) => announceEarned(earnedBox, host, achievement),
        () => notify(`${t('Achievement earned')}: ${achievement.name}`),
      ),
  });
  const host: Omit<ViewHost, 'openSession' | 'openWorkerSession'> = {
    ...plain,
    profile,
    save(run) {
      profile.tell(run);
      return plain.save(run);
    },
    ...(stored && {
      async linkTo(setup, begun) {
        const { linkTo } = await import('./shared-run.ts');
        return linkTo(location.href, plain.content.peek(), begun ? setup : profile.withUnlocks(setup));
      },
    }),
  };
  const setting = {
    host,
    mode,
    tallied: profile.tellIfEarning,
    plugins: site.plugins,
    hudParts: site.hudParts,
    debug,
  };
  const unmount = await view.mount({
    ...host,
    openSession: (opening) => openSession(setting, profile.prepare(opening)) as Session<never, never>,
    openWorkerSession: (opening, onReport) => new PageEnd(setting, profile.prepare(opening), onReport),
  } as ViewHost);
  addEventListener('storage', profile.reread);
  return () => {
    removeEventListener('storage', profile.reread);
    unmount();
  };
}

/** Runs a game's view in a box that fills its positioned parent. */
export function GameFrame(props: GameFrameProps): JSX.Element {
  const shown = contentFor(props.content ?? props.loaded.content, props.game);
  const content = useSignal(shown);
  const latest = useRef(props);
  latest.current = props;
  const root = useRef<HTMLDivElement>(null);
  const earnedBox = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    content.value = shown;
  }, [shown]);

  useEffect(() => {
    if (failure || !root.current || !earnedBox.current) return;
    let wanted = true;
    const packs = (): Parameters<typeof assetUrl>[0] => {
      const { loaded, site } = latest.current;
      return { asset: loaded.asset, content: content.peek(), models: site.modes };
    };
    const host: PlainHost = {
      root: root.current,
      game: props.game,
      opening: props.opening,
      content,
      assetUrl: (asset) => assetUrl(packs(), asset),
      spriteSheet: (asset) => spriteSheetFor(packs(), asset),
      assetBytes: (asset) => (asset === undefined ? undefined : latest.current.loaded.asset(asset)?.bytes),
      save: async (run) => latest.current.save?.(run),
      downloadReplay: (run) => downloadRecord(replayOf(recordOf(run))),
      seedFrom,
      enterMenu: () => latest.current.enterMenu?.() ?? (() => {}),
      notify: (message, options) => (options?.undo ? offerUndo(message, options.undo) : notify(message)),
      fail(error) {
        if (!(error instanceof UserError)) console.error(error);
        if (wanted) setFailure((first) => first ?? { error });
      },
      exit: () => latest.current.exit(),
    };
    const mounting = mountView(host, {
      site: props.site,
      stored: props.save !== undefined,
      debug: props.debug,
      earnedBox: earnedBox.current,
      wanted: () => wanted,
    }).catch(host.fail);
    return () => {
      wanted = false;
      void mounting.then((unmount) => unmount?.());
    };
  }, [failure]);

  return (
    <div class="game-frame">
      {failure ? (
        <Failure error={failure.error}>
          <div class="button-row">
            <button type="button" class="primary" onClick={props.exit}>
              {t('Back')}
            </button>
            {props.remedies}
          </div>
        </Failure>
      ) : (
        <div class="game-frame" ref={root} />
      )}
      <div aria-live="polite" ref={earnedBox} />
      <Notices />
    </div>
  );
}
