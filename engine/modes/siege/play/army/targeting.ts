// Whom each unit fights.

import { typeAt } from '../enemies/bestiary.ts';
import type { EnemyType } from '../enemies/enemy-types.ts';
import type { World } from '../world.ts';
import { NOBODY, type Unit } from './unit.ts';

/** Targets are chosen again once in this many ticks, each unit on a turn of its own. */
const RETARGET_PERIOD = 8;
/** An enemy this near a creature, or the player, is dealt with before any that is worth more. */
const UNDERFOOT = 14;
const SIGHT = 420;

/** From a point to an enemy's edge. */
export function gapTo({ field: { horde } }: World, x: number, y: number, row: number): number {
  const dx = horde.x[row] - x;
  const dy = horde.y[row] - y;
  return Math.sqrt(dx * dx + dy * dy) - horde.radius[row];
}

export const reachOf = (unit: Unit): number => unit.stats.range + unit.type.radius;

/** How far from the player it may go for a fight. */
export function leashOf(world: World, unit: Unit): number {
  return unit.type.weapon || unit.order || world.state.locked ? 0 : unit.type.role.leash;
}

/** Whether it can hit an enemy now, or may walk to where it can. */
function canEngage(world: World, unit: Unit, row: number, leash: number): boolean {
  if (row < 0) return false;
  const { player, field } = world;
  if (gapTo(world, unit.x, unit.y, row) <= reachOf(unit)) return true;
  if (leash === 0 || gapTo(world, player.x, player.y, row) > leash + unit.stats.range) return false;
  return field.terrain.sees(unit.x, unit.y, field.horde.x[row], field.horde.y[row]);
}

function choose(world: World, unit: Unit): number {
  const { state, player } = world;
  const { horde } = world.field;
  const leash = leashOf(world, unit);
  const focus = horde.rowOf(
    unit.order?.focus ?? (unit.type.weapon ? (player.order?.focus ?? NOBODY) : NOBODY),
  );
  if (focus >= 0 && (unit.order || canEngage(world, unit, focus, 0))) return focus;
  const prey = leash > 0 && unit.type.role.hunts ? horde.rowOf(state.prey) : -1;
  if (canEngage(world, unit, prey, leash)) return prey;
  const underfoot = horde.nearest(unit.x, unit.y, unit.type.radius + Math.min(UNDERFOOT, unit.stats.range));
  const mark = horde.rowOf(state.mark);
  if (underfoot >= 0 && !(mark >= 0 && gapTo(world, unit.x, unit.y, mark) <= unit.type.radius + UNDERFOOT))
    return underfoot;
  if (canEngage(world, unit, mark, leash)) return mark;
  const nearest = horde.nearest(unit.x, unit.y, reachOf(unit) + leash);
  return canEngage(world, unit, nearest, leash) ? nearest : -1;
}

/** An order to focus fire ends with its enemy. */
function dropSpentOrder({ field }: World, unit: Unit): void {
  if (unit.order && unit.order.focus !== NOBODY && field.horde.rowOf(unit.order.focus) < 0)
    unit.order = undefined;
}

export function retarget(world: World, unit: Unit): void {
  const { horde } = world.field;
  const lost = unit.target !== NOBODY && horde.rowOf(unit.target) < 0;
  dropSpentOrder(world, unit);
  if (!lost && (world.state.tick + unit.key) % RETARGET_PERIOD !== 0) return;
  const row = choose(world, unit);
  unit.target = row < 0 ? NOBODY : horde.handle(row);
}

/** Returns the system that picks the army's common targets, and turns the formation to face the enemy. */
export function scouting(world: World): () => void {
  const worthy = world.bestiary.types.filter((type) => type.rank !== 'swarm');
  const hunted = worthy.filter((type) => type.priority);
  const isWorthy = (row: number): boolean => typeAt(world, row).rank !== 'swarm';
  const isHunted = (row: number): boolean => typeAt(world, row).priority;
  return () => {
    const { state, player } = world;
    const { horde } = world.field;
    dropSpentOrder(world, player);
    if (state.tick % RETARGET_PERIOD !== 0 && (state.mark === NOBODY || horde.rowOf(state.mark) >= 0)) return;
    state.mark = nearestOf(world, worthy, isWorthy);
    state.prey = state.mark === NOBODY ? NOBODY : nearestOf(world, hunted, isHunted);
    const threat = state.mark === NOBODY ? horde.nearest(player.x, player.y, SIGHT) : horde.rowOf(state.mark);
    if (threat >= 0) turnFront(world, horde.x[threat] - player.x, horde.y[threat] - player.y);
  };
}

/** With more of them than this, looking round the player is quicker than looking at each. */
const FEW = 500;

/** The handle of the nearest enemy of some types that the player can see, or NOBODY. */
function nearestOf(world: World, types: readonly EnemyType[], isOne: (row: number) => boolean): number {
  const { player } = world;
  const { horde } = world.field;
  let nearest = -1;
  let least = SIGHT;
  for (let at = 0, seen = 0; at < types.length; at++) {
    const { rows, size } = horde.members(types[at].index);
    seen += size;
    if (seen > FEW) {
      nearest = horde.nearest(player.x, player.y, SIGHT, isOne);
      break;
    }
    for (let index = 0; index < size; index++) {
      const gap = gapTo(world, player.x, player.y, rows[index]);
      if (gap >= least) continue;
      nearest = rows[index];
      least = gap;
    }
  }
  return nearest < 0 ? NOBODY : horde.handle(nearest);
}

/** How much of the way the formation turns to a new threat at each look. */
const TURN = 0.3;

function turnFront({ state: { front } }: World, dx: number, dy: number): void {
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  front.x += (dx / distance - front.x) * TURN;
  front.y += (dy / distance - front.y) * TURN;
}
