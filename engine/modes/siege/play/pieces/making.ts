// How rules create, transform and destroy each kind of piece.
import type { CatalogEntry } from 'rollforge';
import { MAX_SUMMONS } from '../../rules/effects/summon.ts';
import type { Piece } from '../../rules/fighter.ts';
import type { Point } from '../../schema/readouts.ts';
import { AllyAccess } from '../access/ally.ts';
import { EnemyAccess } from '../access/enemy.ts';
import { arrive } from '../army/lifecycle.ts';
import { FOREVER, type Unit } from '../army/unit.ts';
import { grant, whyNoRoom } from '../cards/inventory.ts';
import { spawnCalled } from '../enemies/spawning.ts';
import type { World } from '../world.ts';

/** The ally whose rule makes a piece, and the card that gets the credit for what that does. */
export interface Maker {
  unit: Unit;
  source: string;
}

function enemyOf(world: World, handle: number): EnemyAccess | undefined {
  const row = world.field.horde.rowOf(handle);
  return row < 0 ? undefined : world.pieces.enemy(row);
}

export function create(
  world: World,
  { kind, definition: { id } }: CatalogEntry,
  place: Point,
  maker: Maker,
): Piece | undefined {
  const { battle, catalog, army } = world;
  if (kind === 'enemies') return enemyOf(world, spawnCalled(world, world.bestiary.enemy(id), place));
  if (kind === 'objects') {
    const object = world.objects.place(id, place, maker.unit, maker.source);
    return object && battle.allyOf(object);
  }
  if (kind === 'heroes') {
    if (id !== world.state.hero) army.recast(world.player, id);
    return battle.player;
  }
  if (!catalog.cards.has(id) || army.isCrowded || whyNoRoom(world, catalog.card(id))) return undefined;
  const firstKey = world.state.nextKey;
  army.inBulk(() => grant(world, id));
  if (kind === 'artifacts') return world.pieces.holding(catalog.artifacts[id]);
  const unit = [...world.creatures, ...world.weapons].find((one) => one.id === id && one.key >= firstKey);
  if (unit?.type.creature) Object.assign(unit, { x: place.x, y: place.y });
  return unit && battle.allyOf(unit);
}

/** A summon's twin is a summon too, for as long. */
export function copy(world: World, piece: Piece, place: Point, maker: Maker): Piece | undefined {
  const entry = world.pieces.entryOf(piece);
  if (entry.kind === 'heroes' || entry.kind === 'bosses') return undefined;
  const summon = piece instanceof AllyAccess && piece.kind === 'creature' && piece.unit.summon;
  return summon
    ? callUp(world, entry.definition.id, place, piece.unit, { ...summon })
    : create(world, entry, place, maker);
}

function callUp(
  world: World,
  id: string,
  { x, y }: Point,
  caller: Unit,
  summon: Unit['summon'],
): AllyAccess | undefined {
  if (world.army.isCrowded || world.creatures.filter((unit) => unit.summon).length >= MAX_SUMMONS)
    return undefined;
  const unit = Object.assign(world.army.summon(id, caller, summon), { x, y });
  arrive(world, unit);
  return world.battle.allyOf(unit);
}

/** Without a death: no rule hears it, and nobody gets a kill. */
export function destroy(world: World, piece: Piece): void {
  const { pieces } = world;
  const key = pieces.keyOf(piece);
  if (!pieces.find(key)) return;
  if (piece instanceof EnemyAccess) {
    world.field.horde.remove(piece.row);
    world.forget(key);
  } else if (piece instanceof AllyAccess) {
    if (piece.kind === 'player') pieces.end(false);
    else if (piece.kind === 'object') world.objects.remove(piece.unit);
    else world.army.retire(piece.unit);
  } else {
    const { kind, definition } = pieces.entryOf(piece);
    if (kind === 'artifacts' && world.army.dropArtifact(definition.id)) world.forget(key);
  }
}

/** It keeps its health, and its part in an objective or a site's guard. */
function reshape(world: World, enemy: EnemyAccess, id: string): Piece | undefined {
  const { horde } = world.field;
  const { zone } = world.state;
  const { key, health } = enemy;
  const row = horde.spawn(world.bestiary.enemy(id).index, enemy.x, enemy.y, enemy.maxHealth);
  if (row < 0) return undefined;
  const handle = horde.handle(row);
  horde.setHealthShare(row, health);
  for (const [index, set] of horde.statuses.entries()) {
    const at = set.indexOf(enemy.row);
    if (at >= 0) horde.addStatus(row, index, set.until[at] - horde.tick, set.strength[at], set.source[at]);
  }
  for (const post of zone.posts) if (post.enemy === key) post.enemy = handle;
  for (const site of zone.sites) site.guards = site.guards.map((guard) => (guard === key ? handle : guard));
  const changed = world.pieces.enemy(row);
  const { values, attached } = world.state.memory;
  const [from, to] = [world.pieces.keyOf(enemy), world.pieces.keyOf(changed)];
  for (const held of [attached, ...Object.values(values)] as Record<number, unknown>[])
    if (from in held) held[to] = held[from];
  return changed;
}

function replacement(world: World, piece: Piece, entry: CatalogEntry, maker: Maker): Piece | undefined {
  const { id } = entry.definition;
  if (piece.kind === 'holding') return create(world, entry, world.player, maker);
  if (piece instanceof EnemyAccess && entry.kind === 'enemies') return reshape(world, piece, id);
  const place = { x: piece.x, y: piece.y };
  const summon = {
    by: maker.unit.summon?.by ?? maker.unit.key,
    source: maker.source,
    until: FOREVER,
    was: piece.id,
  };
  const changed =
    piece.hostile && entry.kind === 'creatures'
      ? callUp(world, id, place, maker.unit, summon)
      : create(world, entry, place, maker);
  // One that changes sides is as hurt as it was.
  if (changed instanceof AllyAccess && changed.kind === 'creature' && piece.health > 0)
    changed.unit.health = piece.health;
  if (changed instanceof EnemyAccess && piece.health > 0)
    world.field.horde.setHealthShare(changed.row, piece.health);
  return changed;
}

/** Within its kind an ally stays the same piece. An enemy that becomes a creature joins the army as a summon. */
export function transform(world: World, piece: Piece, entry: CatalogEntry, maker: Maker): Piece | undefined {
  const { pieces } = world;
  const { kind } = pieces.entryOf(piece);
  const isFixed = kind === 'bosses' || (piece.kind === 'holding' && kind !== 'artifacts');
  if (isFixed || !pieces.find(pieces.keyOf(piece)) || (kind === 'heroes') !== (entry.kind === 'heroes'))
    return undefined;
  if (piece instanceof AllyAccess && kind === entry.kind) {
    (kind === 'objects' ? world.objects : world.army).recast(piece.unit, entry.definition.id);
    return piece;
  }
  const changed = replacement(world, piece, entry, maker);
  if (changed) destroy(world, piece);
  return changed;
}
