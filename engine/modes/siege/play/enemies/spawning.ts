// Where enemies enter the field.

import { type Big, maths } from 'rollforge';
import { type Point, scratchPoint } from 'rollforge/horde';
import { NOBODY } from '../army/unit.ts';
import type { World } from '../world.ts';
import type { EnemyType } from './enemy-types.ts';
import { healthOf } from './scaling.ts';

const TRIES = 10;
/** The angle within which enemies enter from a given side. */
const SIDE = 1.6;
const NEAREST_ENTRY = 50;

/** Every function here that finds a place returns this one point. */
const place = scratchPoint();

function isOpen({ field }: World, x: number, y: number): boolean {
  return field.reachable[field.terrain.tileAt(x, y)] === 1;
}

function at(x: number, y: number): Point {
  place.x = x;
  place.y = y;
  return place;
}

const distanceToPlayer = ({ player }: World, x: number, y: number): number =>
  Math.sqrt((x - player.x) * (x - player.x) + (y - player.y) * (y - player.y));

const entryDistance = ({ rules, triggers }: World): number =>
  Math.max(NEAREST_ENTRY, triggers.evaluate(rules.waves.distance));

/**
 * Anywhere out of the player's sight, or on a small map as far off as can be found. Each of a `crowd` tries
 * its own part of the map first, so rows that are neighbours in memory start as neighbours on the ground,
 * which keeps a vast horde's grid in the processor's cache.
 */
export function anywhereFar(world: World, index = 0, crowd = 1): Point {
  const { random, field, player } = world;
  const { open } = field;
  const { columns, tileSize } = field.terrain;
  const farEnough = entryDistance(world);
  let farthest = -1;
  for (let left = TRIES; left > 0 && farthest < farEnough * farEnough; left--) {
    // One draw gives the tile, and its lowest twelve bits the place on that.
    const bits = random.bits();
    const drawn = (bits >>> 2) / 0x4000_0000;
    const tile = open[((left === TRIES ? (index + drawn) / crowd : drawn) * open.length) | 0];
    const line = (tile / columns) | 0;
    const x = (tile - line * columns + ((bits & 63) + 0.5) / 64) * tileSize;
    const y = (line + (((bits >> 6) & 63) + 0.5) / 64) * tileSize;
    const square = (x - player.x) * (x - player.x) + (y - player.y) * (y - player.y);
    if (square <= farthest) continue;
    place.x = x;
    place.y = y;
    farthest = square;
  }
  return place;
}

export const outOfSight = (world: World, dx = 0, dy = 0): Point =>
  atDistance(world, entryDistance(world), dx, dy);

/** So far from the player: in a direction if one is given and the map allows, and otherwise on any side. */
export function atDistance(world: World, asked: number, dx = 0, dy = 0): Point {
  const { random, player } = world;
  const distance = Math.max(NEAREST_ENTRY, asked);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const aimed = (dx !== 0 || dy !== 0) && attempt < TRIES / 2;
    const angle = aimed
      ? maths.atan2(dy, dx) + random.between(-SIDE / 2, SIDE / 2)
      : random.between(0, maths.TAU);
    at(player.x + maths.cos(angle) * distance, player.y + maths.sin(angle) * distance);
    if (isOpen(world, place.x, place.y)) return place;
  }
  return anywhereFar(world);
}

/** Where the next of a wave's enemies enter. */
export function entrance(world: World): Point {
  const { random, field, state } = world;
  const { from_points } = world.rules.waves;
  if (random.chance(world.difficulty.flanking)) return outOfSight(world, state.heading.x, state.heading.y);
  if (field.spawnPoints.length === 0 || !random.chance(from_points)) return outOfSight(world);
  const { x, y } = random.pick(field.spawnPoints);
  const distance = entryDistance(world);
  const away = distanceToPlayer(world, x, y);
  return away > distance / 2 && away < distance * 2 ? at(x, y) : outOfSight(world);
}

/** Open ground within `scatter` of a point, or the point itself. */
export function around(world: World, x: number, y: number, scatter: number): Point {
  for (let left = scatter > 0 ? TRIES : 0; left > 0; left--) {
    const dx = world.random.between(-scatter, scatter);
    const dy = world.random.between(-scatter, scatter);
    if (dx * dx + dy * dy <= scatter * scatter && isOpen(world, x + dx, y + dy)) return at(x + dx, y + dy);
  }
  return at(x, y);
}

/** Returns its handle, or NOBODY if the field is full. */
export function spawnEnemy(world: World, type: EnemyType, { x, y }: Point, health: Big): number {
  const { horde } = world.field;
  const row = horde.spawn(type.index, x, y, health);
  if (row < 0) return NOBODY;
  const handle = horde.handle(row);
  type.hooks.onSpawn?.(world.battle.enemyAt(row), world.battle);
  world.triggers.fireHostile(row, 'spawn');
  return handle;
}

/** The most that may live for more to be called, which leaves room for a boss and the map's own. */
const CALLED_RESERVE = 500;

/** Brings one that a rule has called, if the place is open ground and the field has room. */
export function spawnCalled(world: World, type: EnemyType, place: Point): number {
  const hasRoom = world.field.horde.count < world.rules.waves.max_alive + CALLED_RESERVE;
  return hasRoom && isOpen(world, place.x, place.y)
    ? spawnEnemy(world, type, place, healthOf(world, type, 1, world.rankFigures.health(type.rank)))
    : NOBODY;
}

/** Brings several of a kind round a point. */
export function spawnGroup(
  world: World,
  type: EnemyType,
  count: number,
  { x, y }: Point,
  scatter: number,
  toughness = 1,
): void {
  const health = healthOf(world, type, toughness, world.rankFigures.health(type.rank));
  const room = world.rules.waves.max_alive + CALLED_RESERVE;
  for (let left = count; left >= 1 && world.field.horde.count < room && !world.book.stopped; left--) {
    spawnEnemy(world, type, around(world, x, y, scatter), health);
  }
}
