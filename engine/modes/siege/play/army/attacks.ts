// The army's automatic attacks and abilities.

import { aimOf } from '../../rules/attacks/aiming.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { Blow } from '../../schema/state.ts';
import type { World } from '../world.ts';
import { gapTo, reachOf } from './targeting.ts';
import { sourceOf, type Unit } from './unit.ts';

/** An ability that is kept waiting is tried again after this many ticks. */
const PATIENCE = 6;
const LOOK_PERIOD = 3;

function blowOf(unit: Unit): Blow {
  const { applies, knockback } = unit.type.attack;
  return {
    hostile: false,
    owner: unit.key,
    source: sourceOf(unit),
    damage: unit.stats.damage,
    applies,
    knockback,
    slays: false,
  };
}

function attack(world: World, unit: Unit, row: number): void {
  const { battle } = world;
  const { attack: settings, style, creature } = unit.type;
  const attacker = battle.allyOf(unit);
  const target = battle.enemyAt(row);
  // What is left over carries, so that attack speed is not rounded to whole ticks.
  unit.cooldown = Math.max(unit.cooldown + settings.cooldown * TICKS_PER_SECOND, 0);
  if (creature) unit.facing = target.x < unit.x ? -1 : 1;
  const context = { battle, attacker, target, blow: blowOf(unit), settings };
  battle.showAttack(attacker, attacker, settings.aim === 'facing' ? aimOf(context, target) : target);
  style.attack(context);
  world.triggers.fire(unit, 'attack', row);
}

export function useAbilities(world: World, unit: Unit): void {
  const { horde } = world.field;
  for (const ability of unit.type.abilities) {
    const wait = (unit.timers[ability.key] ?? ability.ticks / 2) - unit.stats.attackSpeed;
    unit.timers[ability.key] = wait > 0 ? wait : PATIENCE;
    if (wait > 0) continue;
    let row = horde.rowOf(unit.target);
    if (ability.range !== undefined && (row < 0 || gapTo(world, unit.x, unit.y, row) > ability.range)) {
      row = horde.nearest(unit.x, unit.y, ability.range);
      if (row < 0) continue;
    }
    if (!world.triggers.use(ability, unit, row)) continue;
    unit.timers[ability.key] = Math.max(0, ability.ticks + wait);
    world.events.emit({
      type: 'ability',
      id: unit.id,
      name: ability.name,
      hostile: false,
      x: unit.x,
      y: unit.y,
    });
  }
}

function fight(world: World, unit: Unit): void {
  if (unit.respawn > 0 || unit.stats.attackSpeed === 0) return;
  // One that has been waiting with nobody in reach looks round only now and then.
  const looks = unit.cooldown > 0 || (world.state.tick + unit.key) % LOOK_PERIOD === 0;
  if (unit.cooldown > 0) unit.cooldown -= unit.stats.attackSpeed;
  if (unit.cooldown <= 0) {
    const { horde } = world.field;
    let row = horde.rowOf(unit.target);
    // On its way to one enemy, it strikes at those that it passes.
    if (row >= 0 && gapTo(world, unit.x, unit.y, row) > reachOf(unit))
      row = looks ? horde.nearest(unit.x, unit.y, reachOf(unit)) : -1;
    const { path } = unit.type.attack;
    const sight = row < 0 && looks && path !== undefined ? world.registry.paths[path].sight : undefined;
    if (sight) row = horde.nearest(unit.x, unit.y, sight);
    if (row >= 0) attack(world, unit, row);
    else unit.cooldown = 0;
  }
  if (unit.respawn === 0) useAbilities(world, unit);
}

export function runAttacks(world: World): void {
  if (world.player.type.abilities.length > 0) useAbilities(world, world.player);
  for (const unit of world.creatures) fight(world, unit);
  for (const unit of world.weapons) fight(world, unit);
}
