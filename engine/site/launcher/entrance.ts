import { UserError } from '../../core/user-error.ts';
import { findId, modeOfGame } from '../../packs/content.ts';
import { settingsOf } from '../../packs/settings.ts';
import type { AnyMode } from '../../runs/mode.ts';
import { differences } from '../../runs/provenance.ts';
import { isSave, parseRecord } from '../../runs/record.ts';
import { t } from '../../stage/text.ts';
import type { Opening } from '../../stage/view.ts';
import { notify } from '../notices.tsx';
import type { StoredAs } from '../storage/autosave.ts';
import { latestUnfinished, listRuns, readRun } from '../storage/saved-runs.ts';
import { seedFrom, typedSeedOf } from '../typed-seeds.ts';
import type { Games } from './games.ts';
import { type GameRoute, setupFromQuery } from './route.ts';

/** How a link leads into a game. */
export interface Entrance {
  game: string;
  mode: AnyMode | undefined;
  opening: Opening;
  /** The save that this run carries on, and its key. */
  resumed?: StoredAs & { key: string };
  /** What has changed since the save was made, for the player to accept first. */
  changes: string[];
}

async function resume(games: Games, name: string, key: string | undefined): Promise<Entrance> {
  const chosen =
    key ?? latestUnfinished(await listRuns(), findId(games.playable.peek().content, 'games', name))?.key;
  if (!chosen) throw new UserError('no-save', t('There is no run of this game to continue.'));
  const { slot, text } = await readRun(chosen);
  const run = parseRecord(text);
  if (!isSave(run))
    throw new UserError('not-a-save', t('This is a replay, which holds no state to continue from.'));
  await games.choose(run.setup.game);
  await games.useSettings(settingsOf(run.packs));
  const { content } = games.playable.peek();
  const mode = await games.mode(run.mode);
  if (!mode)
    throw new UserError(
      'no-mode',
      t('This save needs the mode "{mode}", which is not loaded.', run as { mode: string }),
    );
  const changes = differences(run, mode, content).map(({ message }) => message);
  // Its later saves keep the seed as it was typed.
  seedFrom(typedSeedOf(run) ?? String(run.setup.seed));
  return {
    game: content.renamed.games?.[run.setup.game] ?? run.setup.game,
    mode,
    opening: { kind: 'continue', run },
    // On other packs the run goes on as a copy, so the save stays whole for when they are back.
    resumed: { record: run, key: chosen, slot: changes.length === 0 ? slot : undefined },
    changes,
  };
}

async function sharedOpening(games: Games, game: string, code: string): Promise<Opening> {
  const { sharedRunOf } = await import('../shared-run.ts');
  const { setup, differences: packs } = await sharedRunOf(games.playable.peek().content, game, code);
  if (packs.length > 0)
    notify(t('Only one of you has {packs}, so your runs may differ.', { packs: packs.join(', ') }));
  return { kind: 'new', setup, shared: true };
}

export async function findEntrance(games: Games, route: GameRoute): Promise<Entrance> {
  if (route.page === 'continue') return resume(games, route.game, route.key);
  const { content } = games.playable.peek();
  const game = findId(content, 'games', route.game);
  const setup = setupFromQuery(game, route.query);
  await games.choose(game);
  await games.useSettings();
  const mode = await games.mode(modeOfGame(content, game) ?? '');
  const code = route.query.get('run');
  if (code !== null) return { game, mode, opening: await sharedOpening(games, game, code), changes: [] };
  return { game, mode, opening: setup ? { kind: 'new', setup } : { kind: 'menu' }, changes: [] };
}
