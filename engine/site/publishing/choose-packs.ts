// Chooses the packs that go into an export, so that its games play as they do in the workspace.
import { UserError } from '../../core/user-error.ts';
import { type Content, contentFor, packOf } from '../../packs/content.ts';
import { formatDiagnostics, isError } from '../../packs/diagnostic.ts';
import { loadPacks, PackCache } from '../../packs/load.ts';
import type { LoadedPacks, PackStatus } from '../../packs/loaded.ts';
import { roleOf } from '../../packs/source.ts';
import type { Validators } from '../../packs/validators.ts';

/** Those that affect the game, and those that reach it with translations or pictures. */
function packsOfGame(loaded: LoadedPacks, game: string, byId: ReadonlyMap<string, PackStatus>): string[] {
  const dresses = (id: string): boolean => {
    const roles = new Set(Array.from(byId.get(id)?.source.files.keys() ?? [], roleOf));
    return roles.has('locale') || !roles.has('definitions');
  };
  const affecting = contentFor(loaded.content, game).packs.map(({ id }) => id);
  return [...affecting, ...loaded.packsReaching(packOf(game) ?? '').filter(dresses)];
}

const playedWith = (content: Content, game: string): string => {
  const { packs, modes } = contentFor(content, game);
  return JSON.stringify([packs, modes]);
};

/** Loaded by themselves. Optional dependencies go in only if the games would differ without them. */
export function packsToExport(
  { loaded, validators }: { loaded: LoadedPacks; validators: Validators },
  games: readonly string[],
): LoadedPacks {
  const byId = new Map(loaded.packs.map((status) => [status.manifest?.id ?? '', status]));
  const cache = new PackCache();
  let faults = '';
  for (const relations of [['requires'], ['requires', 'optional']] as const) {
    const needed = new Set(games.flatMap((game) => packsOfGame(loaded, game, byId)));
    for (const id of needed) {
      for (const relation of relations)
        for (const other of Object.keys(byId.get(id)?.manifest?.[relation] ?? {})) needed.add(other);
    }
    const packs = loaded.content.packs
      .filter(({ id }) => needed.has(id))
      .flatMap(({ id }) => byId.get(id) ?? []);
    if (packs.length === loaded.packs.length) return loaded;
    const alone = loadPacks(
      packs.map(({ source }) => source),
      { models: loaded.models, validators, cache },
    );
    if (
      alone.ok &&
      games.every((game) => playedWith(alone.content, game) === playedWith(loaded.content, game))
    )
      return alone;
    faults = formatDiagnostics(alone.diagnostics.filter(isError));
  }
  const message = `${games.join(', ')} would not play the same without the other loaded packs.`;
  throw new UserError('not-standalone', `${message}\n${faults}`.trimEnd());
}
