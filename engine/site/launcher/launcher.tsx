import { signal } from '@preact/signals';
import { type ComponentChildren, type ComponentType, type JSX, render } from 'preact';
import type { Content } from '../../packs/content.ts';
import { languagesOf } from '../../packs/locale.ts';
import { t } from '../../stage/text.ts';
import { useGamepad } from '../../stage/ui/gamepad.ts';
import type { ViewLoaders } from '../../stage/view.ts';
import { connect } from '../connection.ts';
import { Failure } from '../failure.tsx';
import { Notices } from '../notices.tsx';
import { openApp } from './app.ts';
import { language } from './choices.ts';
import { GamePage } from './game-page.tsx';
import { Games } from './games.ts';
import { HomePage } from './home-page.tsx';
import type { Library } from './library.ts';
import { parseRoute, type Route } from './route.ts';
import type { SavesPageProps } from './saves/saves-page.tsx';
import { useLoaded } from './use-loaded.ts';
import './launcher.css';

/** Each navigation is a new visit, even to an address that the page has since replaced. */
const visit = signal({ route: parseRoute(location.hash), count: 0 });

function LanguagePicker({ games }: { games: Games }): JSX.Element | null {
  const languages = languagesOf(games.playable.value);
  if (languages.length < 2) return null;
  return (
    <select
      aria-label={t('Language')}
      value={language.value}
      onChange={({ currentTarget }) => {
        language.value = currentTarget.value;
      }}
    >
      {languages.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Shell({
  games,
  page,
  children,
}: {
  games: Games;
  page: Route['page'];
  children: ComponentChildren;
}): JSX.Element {
  const { app } = games.connection.manifest.value;
  const links = [
    ['home', '#/', app ? t('Play') : t('Games')],
    ['runs', '#/runs', t('Saves')],
    ['mods', '#/mods', t('Mods')],
    ...(app
      ? []
      : [
          ['dice', '#/dice', t('Dice')],
          ['editor', 'editor.html', t('Editor')],
        ]),
  ];
  return (
    <div class="launcher" ref={useGamepad<HTMLDivElement>()}>
      <header>
        <a class="launcher-brand" href="#/">
          {app?.name ?? 'Rollforge'}
        </a>
        <nav>
          {links.map(([name, href, label]) => (
            <a key={name} href={href} aria-current={name === page ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <LanguagePicker games={games} />
      </header>
      <main>{children}</main>
      <footer class="muted">
        {t('Icons from game-icons.net by Lorc, Delapouite and contributors, under CC BY 3.0.')}
      </footer>
      <Notices />
    </div>
  );
}

/** A page whose script is fetched when it is first shown, so that a game starts without it. */
function lazyPage<Props extends object>(
  load: (props: Props) => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function LazyPage(props: Props): JSX.Element | null {
    const { value: Page, error } = useLoaded(() => load(props));
    if (error) return <CannotLoad error={error} />;
    return Page ? <Page {...props} /> : null;
  };
}

/** One that also needs every pack loaded. */
const libraryPage = <Props extends object>(
  load: () => Promise<ComponentType<Props & { library: Library }>>,
): ComponentType<Props & { games: Games }> =>
  lazyPage(async ({ games }) => {
    const [Page, library] = await Promise.all([load(), games.library(), games.useSettings()]);
    return (props) => <Page {...props} library={library} />;
  });

type Checking = Pick<SavesPageProps, 'startReplayWorker'>;

const DicePage = lazyPage<{ content: Content }>(
  async () => (await import('../dice-page/dice-page.tsx')).DicePage,
);
const ModsPage = libraryPage<{ run?: string }>(async () => (await import('./mods/mods-page.tsx')).ModsPage);
const SavesPage = libraryPage<Checking>(async () => (await import('./saves/saves-page.tsx')).SavesPage);

function CannotLoad({ error }: { error: unknown }): JSX.Element {
  return (
    <Failure error={error}>
      <div class="button-row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t('Try again')}
        </button>
        {location.hash.length > '#/'.length && (
          <a class="button" href="index.html">
            {t('Games')}
          </a>
        )}
      </div>
    </Failure>
  );
}

function Launcher(props: Checking & { games: Games }): JSX.Element {
  const { games } = props;
  const { route, count } = visit.value;
  if (route.page === 'play' || route.page === 'continue')
    return <GamePage key={count} games={games} route={route} />;
  if (route.page === 'dice') return <DicePage content={games.content.value} />;
  return (
    <Shell games={games} page={route.page}>
      {route.page === 'home' && <HomePage games={games} />}
      {route.page === 'mods' && <ModsPage games={games} run={route.run} />}
      {route.page === 'runs' && <SavesPage {...props} />}
      {route.page === 'unknown' && <h1>{t('There is no such page.')}</h1>}
    </Shell>
  );
}

/** Fills `root` with the launcher, or with the reason why it cannot start. */
export async function showLauncher(
  root: HTMLElement,
  engine: Checking & { views: ViewLoaders },
): Promise<void> {
  addEventListener('hashchange', () => {
    visit.value = { route: parseRoute(location.hash), count: visit.peek().count + 1 };
  });
  try {
    const games = await Games.open(await connect(engine.views));
    const { app } = games.connection.manifest.peek();
    if (app) {
      await openApp(app.game);
      visit.value = { route: parseRoute(location.hash), count: 0 };
    }
    render(<Launcher games={games} startReplayWorker={engine.startReplayWorker} />, root);
  } catch (error) {
    render(<CannotLoad error={error} />, root);
  }
}
