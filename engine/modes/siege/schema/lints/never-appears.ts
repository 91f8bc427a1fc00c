// Warns of content that no run can ever meet.
import { type Content, type Definition, type Finding, memoized } from 'rollforge';
import { type Catalog, MODE_ID } from '../catalog.ts';
import type { Enemy } from '../enemies.ts';
import type { SiegeRules } from '../games.ts';
import { about, all, catalogOf } from './findings.ts';

/** A full id, as linking leaves it in a field, a key or a formula; or a whole kind. */
const NAMED = /[a-z0-9][\w-]*:[\w-]+|catalog\.\w+/gi;
/** These fields name what a definition waits for, and do not bring that into play. */
const PASSIVE = new Set(['map', 'zones', 'counters', 'scope', 'recipe', 'if', 'unlock', 'trigger']);

const HINTS: Record<string, string> = {
  creatures: 'let decks hold it, or name it in an `evolves_to`, a `summon` or a `give_card`',
  weapons: 'let decks hold it, give it a `recipe` of weapons that appear, or name it in a `give_card`',
  artifacts: 'let decks hold it, or name it in a `give_card`',
  enemies:
    'give it a `weight`, waves in a zone that is played and a rank with a `per_wave`, or post it on a map, or `spawn` it',
  bosses: 'make it the `boss` of a zone that is played',
  zones: "add it to a game's `zones` with a patch",
  sites: "put it on a map through the zone's `legend`",
  objects: "`create` it, or put it on a map through the zone's `legend`",
  statuses: 'name it in an `applies`, an `apply` or a `buff`',
};

function namedBy(definition: Definition, isGame: boolean): string[] {
  const active = (key: string, value: unknown): unknown =>
    PASSIVE.has(key) && !(isGame && key === 'zones') ? undefined : value;
  return JSON.stringify({ ...definition, id: undefined }, active).match(NAMED) ?? [];
}

const namedByOther = memoized((definition: Definition) => namedBy(definition, false));
const namedByGame = memoized((game: Definition) => namedBy(game, true));

function joinsWaves(
  { weight, from_wave, until_wave = from_wave, zones }: Enemy,
  played: ReadonlySet<string>,
): boolean {
  return weight > 0 && from_wave <= until_wave && (zones?.some((zone) => played.has(zone)) ?? true);
}

/** Splits the definitions into those that come by themselves, and by id those that something must name. */
function sort(catalog: Catalog): {
  sources: Definition[];
  waiting: Map<string, [kind: string, Definition][]>;
} {
  const { content } = catalog;
  const played = new Set(all<SiegeRules>(content, 'games').flatMap((game) => game.zones));
  const isSent = (rank: Enemy['rank']): boolean =>
    all<SiegeRules>(content, 'games').some(
      ({ scaling }) => scaling.ranks[rank].per_wave || scaling.ranks[rank].keep_alive,
    );
  const comes = (kind: string, { id }: Definition): boolean => {
    if (kind === 'enemies')
      return joinsWaves(catalog.enemies[id], played) && isSent(catalog.enemies[id].rank);
    const card = catalog.cards.get(id);
    return card?.kind === kind ? catalog.isDeckable(card) : !Object.hasOwn(HINTS, kind);
  };
  const sources: Definition[] = [];
  const waiting = new Map<string, [string, Definition][]>();
  for (const kind of Object.keys(content.modes[MODE_ID])) {
    for (const definition of all(content, kind)) {
      if (comes(kind, definition)) sources.push(definition);
      else waiting.set(definition.id, [...(waiting.get(definition.id) ?? []), [kind, definition]]);
    }
  }
  return { sources, waiting };
}

export function* neverAppears(content: Content): Iterable<Finding> {
  const catalog = catalogOf(content);
  if (!catalog) return;
  const { sources, waiting } = sort(catalog);
  const games = new Set(all(content, 'games'));
  const drawnFrom = new Set<string>();
  const reach = (id: string): void => {
    if (id.startsWith('catalog.') && !drawnFrom.has(id)) {
      drawnFrom.add(id);
      for (const one of all(content, id.slice('catalog.'.length))) reach(one.id);
    }
    const reached = waiting.get(id);
    if (!reached) return;
    waiting.delete(id);
    for (const [, definition] of reached) follow(definition);
  };
  const follow = (definition: Definition): void =>
    (games.has(definition) ? namedByGame : namedByOther)(definition).forEach(reach);
  const forge = (): void => {
    for (let before = -1; before !== waiting.size; ) {
      before = waiting.size;
      for (const { id, recipe = {} } of catalog.forgeable)
        if (!Object.keys(recipe).some((part) => waiting.has(part))) reach(id);
    }
  };
  // Reading a definition is the slow part, so each pack is read only while something still waits.
  for (const pack of content.packs) {
    if (waiting.size === 0) return;
    for (const source of sources) if (source.id.startsWith(`${pack.id}:`)) follow(source);
    forge();
  }
  for (const [kind, definition] of [...waiting.values()].flat()) {
    yield about(kind, definition).warning(
      'never-appears',
      [],
      `${definition.id} can never appear in a run`,
      HINTS[kind],
    );
  }
}
