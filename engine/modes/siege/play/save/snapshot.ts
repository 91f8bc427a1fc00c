import {
  big,
  type Content,
  contentFor,
  fields,
  isJsonObject,
  type Json,
  type JsonObject,
  type RunSetup,
  ruleMemory,
  StateCodec,
  stored,
  Type,
} from 'rollforge';
import type { Registry } from '../../rules/registry.ts';
import { Catalog } from '../../schema/catalog.ts';
import { stateSchema } from '../../schema/state.ts';
import { typeAt } from '../enemies/bestiary.ts';
import { phasesOf } from '../enemies/boss.ts';
import { BOSS_PREFIX } from '../enemies/enemy-types.ts';
import { healthOf } from '../enemies/scaling.ts';
import { readOptions } from '../options.ts';
import { World } from '../world.ts';
import { gatherAtStart } from '../zones/progress.ts';

/** A map that the codec copies as it is. */
const opaque = (maps: string[] = []) =>
  Type.Unsafe<JsonObject>({
    type: 'object',
    required: maps,
    patternProperties: Object.fromEntries(maps.map((name) => [`^${name}$`, { type: 'object' }])),
  });

/** Version 2 has objects, courses and the rule language's memory, and its enemies may outgrow the army. */
function withPieces(saved: JsonObject): JsonObject {
  if (!isJsonObject(saved.state)) return saved;
  const added = {
    movedAt: saved.state.tick,
    keepsPace: true,
    objects: [],
    courses: [],
    memory: ruleMemory.empty() as JsonObject,
  };
  return { ...saved, state: { ...saved.state, ...added } };
}

const codec = new StateCodec(
  fields({
    random: stored.random(),
    state: stateSchema,
    horde: opaque(['members', 'statuses']),
    extensions: Type.Optional(opaque()),
  }),
  [withPieces],
);

export function snapshotOf({ state, random, field, extensions }: World): Json {
  // The horde's part is large, and is JSON already.
  const saved = codec.save({ random, state, horde: {}, extensions: extensions.save() });
  return { ...saved, horde: field.horde.snapshot() };
}

/** Follows renames in the ids by which the horde lists its kinds and statuses. */
function relinked(horde: JsonObject, catalog: Catalog): Json {
  const rekeyed = (saved: Json, keyOf: (id: string) => string): Json =>
    Object.fromEntries(Object.entries(saved as JsonObject).map(([id, rows]) => [keyOf(id), rows]));
  const kindOf = (id: string): string =>
    id.startsWith(BOSS_PREFIX)
      ? BOSS_PREFIX + catalog.get('bosses', id.slice(BOSS_PREFIX.length)).id
      : catalog.get('enemies', id).id;
  return {
    ...horde,
    members: rekeyed(horde.members, kindOf),
    ...(isJsonObject(horde.kept) ? { kept: rekeyed(horde.kept, kindOf) } : {}),
    statuses: rekeyed(horde.statuses, (id) => catalog.find('statuses', id)?.id ?? id),
  };
}

/** An enemy with more than this many times the health that it would appear with was made for another balance. */
const OUTGROWN = 2;

/** The cards may be weaker than when the run was saved, and a boss must not be left with health that none can take. */
function refitHealth(world: World): void {
  const { horde } = world.field;
  const healths = world.bestiary.types.map((type) => healthOf(world, type));
  for (let row = 0; row < horde.rows; row++) {
    if (!horde.isAlive(row)) continue;
    const health = healths[typeAt(world, row).index];
    if (big.compare(horde.maxHealth(row), big.mul(health, OUTGROWN)) > 0) horde.setMaxHealth(row, health);
  }
}

/** Makes a run fit what has changed since: fewer phases, a wall where the player stood, a plugin that is gone. */
function adapt(world: World): void {
  const { state, field, player, registry } = world;
  if (state.boss) state.boss.phase = Math.min(state.boss.phase, phasesOf(world, state.boss).length - 1);
  if (field.reachable[field.terrain.tileAt(player.x, player.y)] !== 1) gatherAtStart(world);
  state.hazards = state.hazards.filter(({ region }) => Object.hasOwn(registry.shapes, region.shape));
  state.shots = state.shots.filter(({ path }) => path === undefined || Object.hasOwn(registry.paths, path));
}

export function restoreWorld(registry: Registry, content: Content, setup: RunSetup, snapshot: Json): World {
  const catalog = new Catalog(contentFor(content, setup.game), setup.game);
  const { random, state, horde, extensions = {} } = codec.restore(snapshot, catalog);
  // The other options did their work as the run began, and what they name need no longer exist.
  const { time_pressure = false, enemies = [] } = setup.options ?? {};
  const world = new World(registry, catalog, readOptions(catalog, { time_pressure, enemies }), random, state);
  world.field.horde.restore(relinked(horde, catalog));
  world.extensions.restore(extensions, catalog);
  adapt(world);
  if (isJsonObject(snapshot) && snapshot.version === 1) refitHealth(world);
  return world;
}
