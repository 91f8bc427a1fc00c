import { maths } from 'rollforge';
import type { ShotOptions } from '../../rules/battle.ts';
import type { Projectile } from '../../rules/parts.ts';
import { homing } from '../../rules/paths/homing.ts';
import { straight } from '../../rules/paths/straight.ts';
import { registered } from '../../rules/registry.ts';
import { type Point, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { Blow, Flight, ShotState } from '../../schema/state.ts';
import { NOBODY, type Unit } from '../army/unit.ts';
import type { World } from '../world.ts';
import { collideInFlight, flightOf, SHOT_RADIUS } from './flight.ts';
import { suffer } from './harm.ts';
import { strike } from './strike.ts';

const MAX_SHOTS = 2000;
const MAX_TICKS = 3600 * TICKS_PER_SECOND;

/** Fires along (dx, dy). */
export function launch(
  world: World,
  { x, y }: Point,
  dx: number,
  dy: number,
  blow: Blow,
  options: ShotOptions,
): void {
  const { state, registry } = world;
  if (state.shots.length >= MAX_SHOTS) return;
  const step = options.speed / TICKS_PER_SECOND;
  const length = Math.sqrt(dx * dx + dy * dy);
  const path = options.path ? registry.paths[registered(registry.paths, 'path', options.path)] : undefined;
  const flight = flightOf(world, { x, y }, dx, dy, blow, options, path);
  state.shots.push({
    key: state.nextKey++,
    x,
    y,
    dx: length > 0 ? (dx / length) * step : step,
    dy: length > 0 ? (dy / length) * step : 0,
    life: maths.clamp(
      Math.ceil(options.ticks ?? (options.range / step) * (path?.stretch ?? 1)),
      0,
      MAX_TICKS,
    ),
    target: options.target?.key ?? NOBODY,
    splash: options.splash ?? 0,
    blow,
    art: options.art,
    color: options.color,
    path: options.path,
    flight,
  });
}

function meetUnit(world: World, shot: Projectile, unit: Unit, reach: number): boolean {
  const dx = unit.x - shot.x;
  const dy = unit.y - shot.y;
  const within = reach + unit.type.radius * 0.7;
  if (dx * dx + dy * dy > within * within || unit.respawn > 0) return false;
  suffer(world, unit, shot.blow, 'shot');
  return true;
}

/** Lands a shot on what it touches, and says whether that has spent it. */
export function collide(world: World, shot: Projectile): boolean {
  if (shot.flight) return collideInFlight(world, shot, shot.flight as Flight);
  const halfStep = Math.sqrt(shot.dx * shot.dx + shot.dy * shot.dy) / 2;
  if (shot.blow.hostile) {
    const reach = Math.max(SHOT_RADIUS, halfStep);
    for (const unit of world.creatures) if (meetUnit(world, shot, unit, reach)) return true;
    return meetUnit(world, shot, world.player, reach);
  }
  const row = world.field.horde.nearest(shot.x, shot.y, SHOT_RADIUS + halfStep);
  if (row >= 0) strike(world, row, shot.blow, shot);
  return row >= 0;
}

/** Says whether it flies on. */
function fly({ registry, battle, pieces, field: { terrain } }: World, shot: ShotState): boolean {
  const path = shot.path ? registry.paths[shot.path] : shot.target === NOBODY ? straight : homing;
  const { flight } = shot;
  const shooter = flight && pieces.find(flight.shooter);
  if (flight && shooter && shooter.kind !== 'holding') {
    flight.home.x = shooter.x;
    flight.home.y = shooter.y;
  }
  if (path.fly(shot, battle)) return false;
  if (flight) flight.age++;
  const from = terrain.tileAt(shot.x, shot.y);
  shot.x += shot.dx;
  shot.y += shot.dy;
  return --shot.life > 0 && (path.throughWalls || terrain.canEnter(from, terrain.tileAt(shot.x, shot.y)));
}

export function runShots(world: World): void {
  const { shots } = world.state;
  const flying = shots.length;
  let kept = 0;
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index];
    if (index >= flying || fly(world, shot)) shots[kept++] = shot;
  }
  if (kept < shots.length) shots.length = kept;
}
