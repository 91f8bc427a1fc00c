// Where the player and the creatures walk.

import { scratchPoint } from 'rollforge/horde';
import { isCarried } from '../pieces/courses.ts';
import type { World } from '../world.ts';
import { clearPlayer, findPlace, keepApart, layOut, skirtPlayer } from './ranks.ts';
import { gapTo, leashOf, reachOf, retarget } from './targeting.ts';
import { NOBODY, type Unit } from './unit.ts';

/** How far ahead a creature aims when it follows a way round walls. */
const STRIDE = 38;
/** A threat that is less to one side than this turns nobody round. */
const ASKANCE = 0.2;
/** A creature that is left this far behind reappears beside the player. */
const LOST = 1100;
/** A creature on its way back to its place goes at least this many times as fast as the player. */
const CATCH_UP = 1.2;
/** A fighter closes to this share of its reach. */
const CLOSE_IN = 0.8;
/** The gap that a blocker leaves between itself and its enemy. */
const PRESS = 3;
/** The slope between the approaches of two fighters. */
const FAN = 0.25;

const goal = scratchPoint();
const way = scratchPoint();
const place = scratchPoint();
const step = scratchPoint();
const fighters: Unit[] = [];

export function movePlayer({ player, state, field, weapons }: World): void {
  const { x, y } = state.walk;
  if ((x !== 0 || y !== 0) && !isCarried(state, player)) {
    field.terrain.slide(player, x * player.stats.speed, y * player.stats.speed);
    state.movedAt = state.tick;
  }
  if (x !== 0) player.facing = x > 0 ? 1 : -1;
  for (const weapon of weapons) {
    weapon.x = player.x;
    weapon.y = player.y;
  }
}

function walk(world: World, unit: Unit, hurrying = false): void {
  const dx = goal.x - unit.x;
  const dy = goal.y - unit.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance < 1 || unit.stats.speed === 0) return;
  const hurry = hurrying ? Math.max(1, (world.player.stats.speed * CATCH_UP) / unit.type.stats.speed) : 1;
  const scale = Math.min(1, (unit.stats.speed * hurry) / distance);
  step.x = dx * scale;
  step.y = dy * scale;
  skirtPlayer(world, unit, goal, step);
  world.field.terrain.slide(unit, step.x, step.y);
  if (Math.abs(dx) > 4) unit.facing = dx > 0 ? 1 : -1;
}

function followWay(unit: Unit): void {
  goal.x = unit.x + way.x * STRIDE;
  goal.y = unit.y + way.y * STRIDE;
}

/** Walks to `goal`, which is near the player, going round walls if it must. */
function rejoin(world: World, unit: Unit): void {
  const { player } = world;
  const { terrain, horde } = world.field;
  const dx = player.x - unit.x;
  const dy = player.y - unit.y;
  if (dx * dx + dy * dy > LOST * LOST) {
    unit.x = player.x;
    unit.y = player.y;
  }
  const hidden = !terrain.sees(unit.x, unit.y, player.x, player.y);
  if (hidden && horde.wayToGoal(unit.x, unit.y, way)) followWay(unit);
  walk(world, unit, true);
}

/** Walks to `goal`, which is at or near the place that it was ordered to, going round walls if it must. */
function followOrder(world: World, unit: Unit, x: number, y: number): void {
  const { terrain, guide } = world.field;
  if (!terrain.sees(unit.x, unit.y, x, y)) {
    guide.aim(x, y);
    if (guide.heading(unit.x, unit.y, way)) followWay(unit);
  }
  walk(world, unit);
}

/**
 * Closes on an enemy. The front line presses against it on the player's side, to block it; those who roam
 * go behind it, past any shield. Each comes from an angle of its own, so that they do not stack.
 */
function charge(world: World, unit: Unit, row: number): void {
  const { horde } = world.field;
  const { line, radius } = unit.type;
  const from = line === 'front' || line === 'free' ? world.player : unit;
  const side = line === 'free' ? -1 : 1;
  const dx = (from.x - horde.x[row]) * side;
  const dy = (from.y - horde.y[row]) * side;
  const gap = line === 'front' ? radius + PRESS : reachOf(unit) * CLOSE_IN;
  const aside = from === unit ? 0 : (((unit.key * 7) % 9) - 4) * FAN;
  const length = Math.sqrt((dx * dx + dy * dy) * (1 + aside * aside)) || 1;
  const scale = (horde.radius[row] + gap) / length;
  if (from === unit && scale >= 1) return;
  goal.x = horde.x[row] + (dx - dy * aside) * scale;
  goal.y = horde.y[row] + (dy + dx * aside) * scale;
  if (unit.order) followOrder(world, unit, horde.x[row], horde.y[row]);
  else walk(world, unit);
}

function takePlace(world: World, unit: Unit): void {
  const { front } = world.state;
  rejoin(world, unit);
  const arrived = Math.abs(goal.x - unit.x) + Math.abs(goal.y - unit.y) < STRIDE;
  if (arrived && unit.target === NOBODY && Math.abs(front.x) > ASKANCE) unit.facing = front.x > 0 ? 1 : -1;
}

/** Says whether it has left its place for a fight. */
function march(world: World, unit: Unit, index: number): boolean {
  const { player, state } = world;
  const { order } = unit;
  if (order && order.focus === NOBODY) {
    goal.x = order.x;
    goal.y = order.y;
    followOrder(world, unit, order.x, order.y);
    return false;
  }
  const row = world.field.horde.rowOf(unit.target);
  let fights = row >= 0 && (order !== undefined || leashOf(world, unit) > 0);
  if (!fights || unit.type.line === 'back') {
    if (!state.locked) findPlace(world, index, place);
    goal.x = player.x + (state.locked ? unit.offset : place).x;
    goal.y = player.y + (state.locked ? unit.offset : place).y;
    // The back line shoots from its place if it can.
    fights &&= gapTo(world, goal.x, goal.y, row) > reachOf(unit);
  }
  if (fights) charge(world, unit, row);
  else takePlace(world, unit);
  return fights;
}

export function moveArmy(world: World): void {
  const { creatures, state } = world;
  if (!state.locked) layOut(world);
  for (let index = 0; index < creatures.length; index++) {
    const unit = creatures[index];
    if (unit.respawn > 0) continue;
    retarget(world, unit);
    if (isCarried(state, unit)) continue;
    const fights = march(world, unit, index);
    if (unit.stats.speed === 0) continue;
    if (fights) fighters.push(unit);
    else if (!unit.order) clearPlayer(world, unit);
  }
  keepApart(world, fighters);
  while (fighters.length > 0) fighters.pop();
  for (const weapon of world.weapons) retarget(world, weapon);
}
