// Shots that pierce, bounce or follow a path, and so must remember whom they have hit.
import { maths } from 'rollforge';
import type { ShotOptions } from '../../rules/battle.ts';
import type { Fighter } from '../../rules/fighter.ts';
import type { Projectile, ProjectilePath } from '../../rules/parts.ts';
import { direction } from '../../rules/places.ts';
import { circleAt, distanceFrom } from '../../rules/shapes/circle.ts';
import { type Point, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { Blow, Flight } from '../../schema/state.ts';
import type { AllyAccess } from '../access/ally.ts';
import { isAlive, type Unit } from '../army/unit.ts';
import type { World } from '../world.ts';
import { suffer } from './harm.ts';

export const SHOT_RADIUS = 5;
const EVERY_FOE = 1e9;
/** One shot hits one foe at most once in this many ticks, and at most so many foes in one. */
const REST = 15;
const HITS_A_TICK = 16;
/** How far a shot looks for the next foe to bounce to. */
const BOUNCE = 260;

/** Nothing for a plain shot. */
export function flightOf(
  world: World,
  home: Point,
  dx: number,
  dy: number,
  blow: Blow,
  { speed, range, pierce, bounces, radius, shooter, isAttack = false }: ShotOptions,
  path: ProjectilePath | undefined,
): Flight | undefined {
  const extra = blow.hostile || !shooter ? 0 : (world.battle.ally(blow.owner)?.extraPierce ?? 0);
  if (!path && !pierce && !bounces && !radius && !extra) return undefined;
  return {
    age: 0,
    step: speed / TICKS_PER_SECOND,
    range,
    angle: maths.atan2(dy, dx),
    radius: radius ?? SHOT_RADIUS,
    pierce: Math.floor(pierce ?? (path?.pierces ? EVERY_FOE : 0)) + extra,
    bounces: Math.floor(bounces ?? 0),
    shooter: shooter ? world.pieces.keyOf(shooter) : -1,
    home,
    isAttack,
    struck: [],
  };
}

function isFresh({ struck }: Flight, key: number): boolean {
  for (let index = struck.length - 1; index >= 0; index--) if (struck[index].key === key) return false;
  return true;
}

/** Few shots touch more at once. One that does takes those that are found first. */
const touched = new Int32Array(256);

/** The nearest enemy that it touches and has not just hit. */
function freshEnemy(world: World, shot: Projectile, flight: Flight, reach: number): Fighter | undefined {
  const { horde } = world.field;
  let nearest = -1;
  let least = Number.MAX_VALUE;
  for (let index = horde.inCircle(shot.x, shot.y, reach, touched) - 1; index >= 0; index--) {
    const row = touched[index];
    const gap = distanceFrom(shot, horde.x[row], horde.y[row]) - horde.radius[row];
    if (gap >= least || !isFresh(flight, horde.handle(row))) continue;
    nearest = row;
    least = gap;
  }
  return nearest < 0 ? undefined : world.battle.enemyAt(nearest);
}

function freshUnit(world: World, shot: Projectile, flight: Flight, reach: number): Fighter | undefined {
  const { creatures, player } = world;
  let nearest: Unit | undefined;
  let least = reach;
  for (let index = 0; index <= creatures.length; index++) {
    const unit = index < creatures.length ? creatures[index] : player;
    const gap = distanceFrom(shot, unit.x, unit.y) - unit.type.radius * 0.7;
    if (gap > least || !isAlive(unit) || !isFresh(flight, unit.key)) continue;
    nearest = unit;
    least = gap;
  }
  return nearest && world.battle.allyOf(nearest);
}

function nextToBounceTo(world: World, shot: Projectile, flight: Flight): Fighter | undefined {
  if (shot.blow.hostile) return freshUnit(world, shot, flight, BOUNCE);
  return world.battle.nearestEnemy(shot, BOUNCE, ({ key }) => isFresh(flight, key));
}

function land(world: World, shot: Projectile, { isAttack }: Flight, foe: Fighter): void {
  const { battle } = world;
  if (!foe.hostile) suffer(world, (foe as AllyAccess).unit, shot.blow, 'shot');
  else if (!isAttack) foe.takeHit(shot.blow, shot);
  else {
    if (shot.splash > 0) battle.showBlast(circleAt(foe, shot.splash), shot.color);
    battle.landAttack(foe as ReturnType<typeof battle.enemyAt>, shot.blow, shot, shot.splash);
  }
}

/** Says whether the shot is spent. It bounces while it can, and then pierces. */
export function collideInFlight(world: World, shot: Projectile, flight: Flight): boolean {
  const { tick } = world.state;
  const { struck } = flight;
  const freshFoe = shot.blow.hostile ? freshUnit : freshEnemy;
  while (struck.length > 0 && struck[0].until <= tick) struck.shift();
  for (let left = HITS_A_TICK; left > 0; left--) {
    const foe = freshFoe(world, shot, flight, flight.radius + flight.step / 2);
    if (!foe) return false;
    struck.push({ key: foe.key, until: tick + REST });
    land(world, shot, flight, foe);
    const next = flight.bounces > 0 ? nextToBounceTo(world, shot, flight) : undefined;
    if (next) {
      const { dx, dy } = direction(shot, next);
      shot.dx = dx * flight.step;
      shot.dy = dy * flight.step;
      shot.life = Math.max(shot.life, Math.ceil(BOUNCE / flight.step) + 1);
      flight.bounces--;
      return false;
    }
    if (flight.pierce === 0) return true;
    flight.pierce--;
  }
  return false;
}
