// The formation: each creature's place in it, and the room that creatures leave each other.

import { maths } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { Line } from '../../schema/names.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { World } from '../world.ts';
import type { Unit, UnitType } from './unit.ts';

/** The width of a creature's place, in radii. A picture is wider than its body. */
const PLACE = 2.8;
/** In a fight creatures close up to this many times the sum of their radii, and to the player, this many. */
const ELBOW_ROOM = 1.3;
const PLAYER_ROOM = 1.7;
/** The widest rank of the front or the back line. It leaves a gap between the two. */
const ARC = 0.45 * maths.TAU;
const GOLDEN_ANGLE = 2.399963;

/** By index in the army's list: each place's distance from the player, and its angle from the middle of its rank. */
const distances: number[] = [];
const angles: number[] = [];
/** The same places as vectors, for a threat that is to the right. */
const aheads: number[] = [];
const asides: number[] = [];
/** What they were worked out for: the player's type, and that of each living creature. A new formation renews the types. */
const laidOut: (UnitType | undefined)[] = [];
/** The band round the player that the mid line fills. */
const ring = { inner: 0.5, outer: 0.5 };

const standsIn = (unit: Unit, line: Line): boolean => unit.respawn === 0 && unit.type.line === line;

/** Fills a line's ranks outward from `first`, passing over the mid line's band. Returns where the last one ends. */
function layOutLine({ creatures, player }: World, line: Line, first: number): number {
  const arc = line === 'mid' ? maths.TAU : ARC;
  let edge = 0;
  for (let from = 0; from < creatures.length; ) {
    if (!standsIn(creatures[from], line)) {
      from++;
      continue;
    }
    const { radius } = creatures[from].type;
    const half = (radius * PLACE) / 2;
    let distance = Math.max(first, edge + half, (player.type.radius + radius) * PLAYER_ROOM);
    if (distance + half > ring.inner && distance - half < ring.outer) distance = ring.outer + half;
    let length = 0;
    let depth = 0;
    let to = from;
    for (; to < creatures.length; to++) {
      if (!standsIn(creatures[to], line)) continue;
      const width = creatures[to].type.radius * PLACE;
      if (length > 0 && length + width > arc * distance) break;
      angles[to] = length + width / 2;
      length += width;
      depth = Math.max(depth, width);
    }
    const perPixel = line === 'mid' ? arc / length : 1 / distance;
    for (; from < to; from++) {
      if (!standsIn(creatures[from], line)) continue;
      angles[from] = (angles[from] - length / 2) * perPixel;
      distances[from] = distance;
    }
    edge = distance + depth / 2;
  }
  return edge;
}

function isLaidOut({ creatures, player }: World): boolean {
  let isSame = laidOut.length === creatures.length + 1 && laidOut[0] === player.type;
  laidOut[0] = player.type;
  for (let index = 0; index < creatures.length; index++) {
    const type = creatures[index].respawn === 0 ? creatures[index].type : undefined;
    if (laidOut[index + 1] === type) continue;
    laidOut[index + 1] = type;
    isSame = false;
  }
  if (!isSame) laidOut.length = creatures.length + 1;
  return isSame;
}

/** Works out every living creature's place. Those who roam wait ahead of the front line. */
export function layOut(world: World): void {
  if (isLaidOut(world)) return;
  const { front, mid, back } = world.state.formation.distances;
  while (angles.length < world.creatures.length) {
    angles.push(0.5);
    distances.push(0.5);
  }
  ring.inner = ring.outer = 0;
  ring.outer = layOutLine(world, 'mid', mid);
  ring.inner = mid - world.player.type.radius;
  layOutLine(world, 'back', back);
  const edge = layOutLine(world, 'front', front);
  layOutLine(world, 'free', Math.max(front, edge + world.player.type.radius * PLAYER_ROOM));
  world.creatures.forEach(({ type }, index) => {
    const angle = angles[index] + (type.line === 'back' ? Math.PI : 0);
    aheads[index] = maths.cos(angle) * distances[index];
    asides[index] = maths.sin(angle) * distances[index];
  });
}

/** The last angle by which the mid line was turned, and the unit vector at it. */
const spin = { angle: Number.NaN, x: 0.5, y: 0.5 };

function spinOf(world: World, unit: Unit): Point {
  const angle = (unit.type.role.orbit * maths.TAU * world.state.tick) / TICKS_PER_SECOND;
  if (angle === spin.angle) return spin;
  spin.angle = angle;
  spin.x = maths.cos(angle);
  spin.y = maths.sin(angle);
  return spin;
}

/** After `layOut`, sets `place` to a creature's, relative to the player. */
export function findPlace(world: World, index: number, place: Point): void {
  const unit = world.creatures[index];
  const { x, y } = unit.type.line === 'mid' ? spinOf(world, unit) : world.state.front;
  const length = Math.sqrt(x * x + y * y);
  const cos = length > 0 ? x / length : 1;
  const sin = length > 0 ? y / length : 0;
  place.x = aheads[index] * cos - asides[index] * sin;
  place.y = aheads[index] * sin + asides[index] * cos;
}

/** Gives creatures their places in the formation as those that they keep while it is locked. */
export function fixPlaces(world: World, units: readonly Unit[] = world.creatures): void {
  layOut(world);
  world.creatures.forEach((unit, index) => {
    if (unit.respawn === 0 && units.includes(unit)) findPlace(world, index, unit.offset);
  });
}

/** Turns a step towards `goal` aside, if the player is in its way. */
export function skirtPlayer({ player }: World, unit: Unit, goal: Point, step: Point): void {
  const room = (player.type.radius + unit.type.radius) * PLAYER_ROOM + 1;
  const dx = unit.x - player.x;
  const dy = unit.y - player.y;
  const squared = dx * dx + dy * dy;
  if (squared > room * room || dx * (goal.x - player.x) + dy * (goal.y - player.y) >= 0) return;
  const side = dx * step.y - dy * step.x < 0 ? -1 : 1;
  const scale = side * Math.sqrt((step.x * step.x + step.y * step.y) / squared);
  step.x = -dy * scale;
  step.y = dx * scale;
}

/** Pushes a creature out of the player's room, so that neither hides the other. */
export function clearPlayer({ player, field }: World, unit: Unit): void {
  const room = (player.type.radius + unit.type.radius) * PLAYER_ROOM;
  const dx = unit.x - player.x;
  const dy = unit.y - player.y;
  if (dx * dx + dy * dy >= room * room) return;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const x = distance < 1 ? maths.cos(unit.key * GOLDEN_ANGLE) : dx / distance;
  const y = distance < 1 ? maths.sin(unit.key * GOLDEN_ANGLE) : dy / distance;
  field.terrain.slide(unit, x * (room - distance), y * (room - distance));
}

const xs: number[] = [];
const ys: number[] = [];
const reaches: number[] = [];

/** Moves apart the fighters that overlap. Those who keep their places need none of it, and let others through. */
export function keepApart(world: World, fighters: readonly Unit[]): void {
  const count = fighters.length;
  for (let index = 0; index < count; index++) {
    xs[index] = fighters[index].x;
    ys[index] = fighters[index].y;
    reaches[index] = fighters[index].type.radius * ELBOW_ROOM;
  }
  for (let one = 0; one < count; one++) {
    for (let other = one + 1; other < count; other++) {
      const room = reaches[one] + reaches[other];
      const dx = xs[other] - xs[one];
      if (dx > room || dx < -room) continue;
      const dy = ys[other] - ys[one];
      const squared = dx * dx + dy * dy;
      if (squared >= room * room || squared === 0) continue;
      const push = (room / Math.sqrt(squared) - 1) / 2;
      xs[one] -= dx * push;
      ys[one] -= dy * push;
      xs[other] += dx * push;
      ys[other] += dy * push;
    }
    const unit = fighters[one];
    if (xs[one] !== unit.x || ys[one] !== unit.y)
      world.field.terrain.slide(unit, xs[one] - unit.x, ys[one] - unit.y);
    clearPlayer(world, unit);
  }
}
