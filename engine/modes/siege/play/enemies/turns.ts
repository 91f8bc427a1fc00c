// What enemies do each second, besides walking and striking.

import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { CompiledAbility } from '../abilities.ts';
import type { Unit } from '../army/unit.ts';
import type { World } from '../world.ts';
import type { EnemyType } from './enemy-types.ts';

const gap = (unit: Unit, x: number, y: number): number =>
  Math.sqrt((unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y)) - unit.type.radius;

function nearestUnit(world: World, x: number, y: number): Unit {
  let nearest = world.player;
  let least = gap(nearest, x, y);
  for (const unit of world.creatures) {
    const distance = unit.respawn === 0 ? gap(unit, x, y) : least;
    if (distance >= least) continue;
    nearest = unit;
    least = distance;
  }
  return nearest;
}

/** Uses an ability on the nearest foe, if that is in range and the ability's condition holds. */
export function tryAbility(world: World, type: EnemyType, row: number, ability: CompiledAbility): boolean {
  const { horde } = world.field;
  const x = horde.x[row];
  const y = horde.y[row];
  const target = nearestUnit(world, x, y);
  if (ability.range !== undefined && gap(target, x, y) - type.hordeKind.radius > ability.range) return false;
  if (!world.triggers.use(ability, target, row, true)) return false;
  if (type.rank === 'boss' || world.events.admitsMinor()) {
    world.events.emit({ type: 'ability', id: type.definition.id, name: ability.name, hostile: true, x, y });
  }
  return true;
}

function think(world: World, type: EnemyType, row: number): void {
  const { horde } = world.field;
  // Each row keeps its own time, so that a crowd does not act in step and no row needs a timer.
  const second = Math.floor(world.state.tick / TICKS_PER_SECOND) + row;
  const stunned = horde.isStunned(row);
  const hook = stunned ? type.hooks.whileStunned : type.hooks.everySecond;
  hook?.(world.battle.enemyAt(row), world.battle, second);
  if (stunned || type.rank === 'boss') return;
  for (const ability of type.abilities) {
    if (second % Math.ceil(ability.ticks / TICKS_PER_SECOND) === 0) tryAbility(world, type, row, ability);
  }
}

/** Each enemy that has something to do gets one turn a second. */
export function runBehaviors(world: World): void {
  const { horde } = world.field;
  const { types } = world.bestiary;
  const { kind, rows } = horde;
  for (let row = world.state.tick % TICKS_PER_SECOND; row < rows; row += TICKS_PER_SECOND) {
    if (types[kind[row]].thinks && horde.isAlive(row)) think(world, types[kind[row]], row);
  }
}
