import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { allOfKind, type Definition } from '../../packs/content.ts';
import { t } from '../../stage/text.ts';
import { bitmapOf } from '../../stage/ui/bitmaps.ts';
import { fileUrl } from '../asset-url.ts';
import { DiagnosticList } from '../diagnostic-list.tsx';
import type { RunHeader } from '../storage/database.ts';
import { protectStorage } from '../storage/persistence.ts';
import { latestUnfinished, listRuns } from '../storage/saved-runs.ts';
import type { Games } from './games.ts';
import { continueLink, playLink } from './route.ts';
import { progressText } from './run-text.ts';
import { useLoaded } from './use-loaded.ts';

type GameListing = Definition<{ name: string; description?: string; art?: string }>;

const COVER_PIXELS = 800;

function GameCard({
  games,
  game,
  saved,
}: {
  games: Games;
  game: GameListing;
  saved?: RunHeader;
}): JSX.Element {
  const cover = fileUrl(games.playable.value, game.art);
  return (
    <article class="game-card" aria-label={game.name}>
      <a class="game-card-cover" href={playLink(game.id)} tabIndex={-1} aria-label={game.name}>
        {cover ? <img src={bitmapOf(cover, COVER_PIXELS).value} alt="" /> : game.name}
      </a>
      <h2>{game.name}</h2>
      <p class="muted">{game.description}</p>
      <div class="button-row">
        {saved && (
          <a class="button primary" href={continueLink(game.id, saved.key)}>
            {t('Continue')} <small>{progressText(games.connection.manifest.value.modes, saved)}</small>
          </a>
        )}
        <a class={saved ? 'button' : 'button primary'} href={playLink(game.id)}>
          {saved ? t('New run') : t('Play')}
        </a>
      </div>
    </article>
  );
}

function PackFaults({ games }: { games: Games }): JSX.Element | null {
  const errors = games.errors.value;
  if (errors.length === 0) return null;
  return (
    <section class="panel launcher-faults" role="alert">
      <h2>{t('A pack has errors')}</h2>
      <p>
        {games.keptLastGood.value
          ? t('The last version that loaded is still in play.')
          : t('It is left out; the other packs still play.')}
      </p>
      <DiagnosticList diagnostics={errors} />
    </section>
  );
}

export function HomePage({ games }: { games: Games }): JSX.Element {
  const runs = useLoaded(listRuns).value ?? [];
  const hasRuns = runs.length > 0;
  // The player is between runs, and has something to lose.
  useEffect(() => {
    if (hasRuns) protectStorage();
  }, [hasRuns]);
  const listed = allOfKind(games.content.value, 'games')
    .map(({ definition }) => definition as GameListing)
    .filter(({ id }) => games.connection.manifest.value.games?.includes(id) ?? true);
  const { app } = games.connection.manifest.value;
  const tools = app
    ? []
    : [
        [
          'editor.html',
          t('Make a mod'),
          t('Create a creature or a die, see what it does to the balance, and play it.'),
        ],
        [
          '#/mods',
          t('Install mods'),
          t('Drop in a zip to add cards, bosses, languages or a whole new game.'),
        ],
        ['#/dice', t('Roll dice'), t('Roll any expression, such as 4d6kh3, and see its exact odds.')],
      ];
  return (
    <>
      <h1 class="launcher-headline">{app?.name ?? t('Choose your game')}</h1>
      <PackFaults games={games} />
      <div class="launcher-grid">
        {listed.map((game) => (
          <GameCard key={game.id} games={games} game={game} saved={latestUnfinished(runs, game.id)} />
        ))}
      </div>
      <div class="launcher-grid">
        {tools.map(([href, title, description]) => (
          <a key={href} class="panel launcher-tool" href={href}>
            <strong>{title} →</strong>
            <span class="muted">{description}</span>
          </a>
        ))}
      </div>
    </>
  );
}
