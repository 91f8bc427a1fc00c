export interface SiteContents {
  /** The full ids of the games that were named; absent for a site of every game. */
  named?: readonly string[];
  /** The full ids of the games that it offers. */
  games: readonly string[];
  /** The ids of the maker's packs, in the order given. */
  mods: readonly string[];
}

/** Names a site after the maker's own game or, if there is none, after the shipped games and the first mod. */
export function defaultSiteId({ named, games, mods }: SiteContents): string {
  const own = games.filter((game) => mods.includes(game.split(':')[0]));
  const names = (own.length > 0 ? own : (named ?? ['rollforge'])).map((game) =>
    [...new Set(game.split(':'))].join('.'),
  );
  return [...new Set(names.sort()), ...(own.length > 0 ? [] : mods.slice(0, 1))].join('+');
}
