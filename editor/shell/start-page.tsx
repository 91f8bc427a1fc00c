import type { JSX } from 'preact';
import type { AnyMode } from '../../engine/runs/mode.ts';
import { t } from '../../engine/stage/text.ts';
import { CreateDialog } from '../dialogs/create-dialog.tsx';
import { FileNameDialog } from '../dialogs/file-name-dialog.tsx';
import { RecipeDialog } from '../dialogs/recipe-dialog.tsx';
import { TestDialog } from '../dialogs/test-dialog.tsx';
import { importMap, importSheet, newGame } from '../imports/open.tsx';
import { labelOf, nameOf } from '../model/names.ts';
import { hasOwnGame } from '../model/reach.ts';
import { startingPoint } from '../model/starting-point.ts';
import { playtestOptionFor } from '../playtest/playtest.ts';
import { animatedKinds } from '../previews/offered.ts';
import { hasCookbook } from '../recipes/recipes.ts';
import { useProject } from '../ui/context.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { openModal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';

/** What can be played with at once gets a tile, and the other kinds a chip. */
function ModeKinds({ mode }: { mode: AnyMode }): JSX.Element {
  const project = useProject();
  const game = startingPoint(project, mode.id, 'games');
  const title = game ? nameOf(game) : labelOf(mode.id);
  const kinds = Object.keys(mode.kinds);
  const playable = kinds.filter((kind) => playtestOptionFor(project, mode, kind));
  const featured = playable.length > 0 ? playable : kinds;
  const create = (kind: string) => () => openModal(<CreateDialog mode={mode.id} kind={kind} />);
  const nameFor = (kind: string): string => t('New {thing}', { thing: mode.kinds[kind].singular });
  return (
    <section aria-label={title}>
      <div class="ed-start-head">
        <h2>{title}</h2>
        {kinds
          .filter((kind) => !featured.includes(kind))
          .map((kind) => (
            <button
              type="button"
              class="ed-chip"
              key={kind}
              aria-label={nameFor(kind)}
              title={mode.kinds[kind].description}
              onClick={create(kind)}
            >
              <Icon name="add" />
              {labelOf(mode.kinds[kind].singular)}
            </button>
          ))}
        {game && (
          <button
            type="button"
            class="ed-chip"
            aria-label={t('New test')}
            onClick={() => openModal(<TestDialog mode={mode.id} />)}
          >
            <Icon name="add" />
            {t('Test')}
          </button>
        )}
      </div>
      <div class="ed-start-tiles">
        {featured.map((kind) => {
          const record = startingPoint(project, mode.id, kind);
          return (
            <button type="button" key={kind} aria-label={nameFor(kind)} onClick={create(kind)}>
              {record ? (
                <Thumbnail record={record} />
              ) : (
                <span class="ed-thumbnail">
                  <Icon name="add" />
                </span>
              )}
              <span>
                <strong>{labelOf(mode.kinds[kind].singular)}</strong>
                <small>
                  <Prose text={mode.kinds[kind].description} />
                </small>
              </span>
            </button>
          );
        })}
        {game && hasCookbook(mode.id) && (
          <button
            type="button"
            aria-label={t('Recipes')}
            onClick={() => openModal(<RecipeDialog mode={mode.id} />)}
          >
            <span class="ed-thumbnail">
              <Icon name="book" />
            </span>
            <span>
              <strong>{t('From a recipe')}</strong>
              <small>{t('Search working mechanics, each with its test.')}</small>
            </span>
          </button>
        )}
      </div>
    </section>
  );
}

interface WayProps {
  icon: IconName;
  title: string;
  note: string;
  onClick(): void;
}

function Way({ icon, title, note, onClick }: WayProps): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small>{note}</small>
      </span>
    </button>
  );
}

/** A whole game, and work from other tools. An import goes to the first of the modes that can take it. */
function WaysIn({ modes }: { modes: readonly AnyMode[] }): JSX.Element {
  const project = useProject();
  const [map] = modes.flatMap(({ id: mode, kinds }) =>
    Object.keys(kinds)
      .filter((kind) => project.fieldsOf({ kind, mode }).some(([, schema]) => schema['x-map']))
      .map((kind) => ({ mode, kind })),
  );
  const [figure] = modes.flatMap(({ id: mode }) =>
    animatedKinds(project, mode).map((kind) => ({ mode, kind })),
  );
  return (
    <div class="ed-start-tiles ed-start-ways">
      <Way
        icon="play"
        title={t('New game')}
        note={t('Your own, from a small one that works.')}
        onClick={newGame}
      />
      {map && (
        <Way
          icon="upload"
          title={t('Import a Tiled map')}
          note={t('With its tiles, walls and enemies.')}
          onClick={() => importMap(map)}
        />
      )}
      {figure && (
        <Way
          icon="upload"
          title={t('Import an Aseprite sheet')}
          note={t('A figure that walks, strikes and dies.')}
          onClick={() => importSheet(figure)}
        />
      )}
    </div>
  );
}

export function StartPage(): JSX.Element {
  const project = useProject();
  const played = project.site.modes.filter(({ id }) => project.candidates(['games'], id).length > 0);
  const unplayed = project.site.modes.filter((mode) => !played.includes(mode));
  const modes = [...played, ...unplayed].sort(
    (a, b) => Number(hasOwnGame(project, b.id)) - Number(hasOwnGame(project, a.id)),
  );
  return (
    <div class="ed-start">
      <h1>{t('What will you make?')}</h1>
      <ol class="ed-steps">
        <li>{t('Pick a starting point')}</li>
        <li>{t('Change whatever you like')}</li>
        <li>{t('Press Playtest')}</li>
      </ol>
      <WaysIn modes={modes} />
      {modes.map((mode) => (
        <ModeKinds key={mode.id} mode={mode} />
      ))}
      <p class="muted">
        {t('To change what the games already have, open it in the list on the left.')} {t('Rather write?')}{' '}
        <button type="button" class="ed-link" onClick={() => openModal(<FileNameDialog />)}>
          {t('Start a YAML file')}
        </button>
      </p>
    </div>
  );
}
