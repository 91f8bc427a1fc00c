// Warns of content that no run can ever meet.
import type { Content } from '../../../packs/content.ts';
import type { Finding } from '../../../packs/content-model.ts';
import { type Catalog, MODE_ID } from '../catalog.ts';
import type { Enemy } from '../schema/enemies.ts';
import { about, all, catalogsOf } from './findings.ts';

/** A full id, as linking leaves it in a field, a key or a formula. */
const FULL_ID = /[a-z0-9][\w-]*:[\w-]+/gi;
/** These fields name what a definition waits for, and do not bring that into play. */
const PASSIVE = new Set(['id', 'zones', 'counters', 'scope', 'recipe', 'if', 'unlock', 'trigger']);

const HINTS: Record<string, string> = {
  creatures: 'let decks hold it, or name it in an `evolves_to`, a `summon` or a `give_card`',
  weapons: 'let decks hold it, give it a `recipe` of weapons that appear, or name it in a `give_card`',
  artifacts: 'let decks hold it, or name it in a `give_card`',
  enemies: 'give it a `weight` and waves in a zone that is played, or post it on a map, or `spawn` it',
  bosses: 'make it the `boss` of a zone that is played',
  zones: "add it to a game's `zones` with a patch",
  sites: "put it on a map through the zone's `legend`",
  statuses: 'name it in an `applies`, an `apply` or a `buff`',
};

function namedBy(kind: string, definition: object): string[] {
  const active = (key: string, value: unknown): unknown =>
    PASSIVE.has(key) && !(kind === 'games' && key === 'zones') ? undefined : value;
  return JSON.stringify(definition, active).match(FULL_ID) ?? [];
}

function joinsWaves(
  { weight, from_wave, until_wave = from_wave, zones }: Enemy,
  played: ReadonlySet<string>,
): boolean {
  return weight > 0 && from_wave <= until_wave && (zones?.some((zone) => played.has(zone)) ?? true);
}

/** All that a run can meet: what comes by itself, and whatever that names, and so on. */
function reachable(content: Content, catalogs: readonly Catalog[]): Set<string> {
  const named = new Map<string, string[]>();
  const reached = new Set(catalogs[0].deckable.map((card) => card.definition.id));
  for (const [kind, definitions] of Object.entries(content.modes[MODE_ID])) {
    for (const [id, definition] of Object.entries(definitions)) {
      named.set(id, [...(named.get(id) ?? []), ...namedBy(kind, definition)]);
      if (!Object.hasOwn(HINTS, kind)) reached.add(id);
    }
  }
  const played = new Set(catalogs.flatMap(({ rules }) => rules.zones));
  for (const enemy of all<Enemy>(content, 'enemies')) if (joinsWaves(enemy, played)) reached.add(enemy.id);
  for (let before = -1; before < reached.size; ) {
    for (const id of reached) for (const other of named.get(id) ?? []) reached.add(other);
    before = reached.size;
    for (const { id, recipe = {} } of catalogs[0].forgeable)
      if (Object.keys(recipe).every((part) => reached.has(part))) reached.add(id);
  }
  return reached;
}

export function* neverAppears(content: Content): Iterable<Finding> {
  const catalogs = catalogsOf(content);
  if (catalogs.length === 0) return;
  const reached = reachable(content, catalogs);
  for (const [kind, hint] of Object.entries(HINTS)) {
    for (const definition of all(content, kind).filter(({ id }) => !reached.has(id))) {
      yield about(kind, definition).warning(
        'never-appears',
        [],
        `${definition.id} can never appear in a run`,
        hint,
      );
    }
  }
}
