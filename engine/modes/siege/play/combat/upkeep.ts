// What time does to everyone: statuses, regeneration, respawns and health on the ground.

import { big } from 'rollforge';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { revive } from '../army/lifecycle.ts';
import { GONE, sourceOf, type Unit } from '../army/unit.ts';
import { applyStatuses } from '../army/unit-types.ts';
import { type StatusType, typeAt } from '../enemies/bestiary.ts';
import type { World } from '../world.ts';
import { healEnemy } from './enemy-statuses.ts';
import { amountOf, drain, heal } from './harm.ts';
import { defended, wound } from './strike.ts';

/** Statuses hurt and heal an enemy once in this many ticks, each row on a turn of its own. */
const PULSE = 10;
const PICKUP_SPEED = 14;

function pulse(world: World, status: StatusType, row: number, index: number): void {
  const { horde } = world.field;
  const set = horde.statuses[status.index];
  const giver = world.army.unit(set.source[index]);
  const through = typeAt(world, row).hooks.defend ? defended(world, row, giver, 0).through : 1;
  const stacks = status.stacks ? world.runtime.stacks(world.pieces.enemy(row), status.id) || 1 : 1;
  const share = (set.strength[index] * stacks * through * PULSE) / TICKS_PER_SECOND;
  if (status.regeneration > 0) healEnemy(world, row, (status.regeneration * PULSE) / TICKS_PER_SECOND);
  if (share > 0)
    wound(world, row, share, giver ? sourceOf(giver) : '', giver, big.mul(horde.maxHealth(row), share));
}

function pulseStatus(world: World, status: StatusType): void {
  const { horde } = world.field;
  const set = horde.statuses[status.index];
  const turn = world.state.tick % PULSE;
  for (let index = set.size - 1; index >= 0; index--) {
    const row = set.rows[index];
    if (row % PULSE === turn && index < set.size && horde.isAlive(row)) pulse(world, status, row, index);
  }
}

function tend(world: World, unit: Unit): void {
  const { tick } = world.state;
  if (tick % TICKS_PER_SECOND === 0) unit.reflected = 0;
  const { regeneration } = unit.stats;
  if (regeneration > 0) heal(unit, regeneration / TICKS_PER_SECOND);
  else if (regeneration < 0) drain(world, unit, -regeneration / TICKS_PER_SECOND, 'decay');
  for (let index = unit.statuses.length - 1; index >= 0 && index < unit.statuses.length; index--) {
    const status = unit.statuses[index];
    if (status.until <= tick && status.next) Object.assign(status, status.next, { next: undefined });
    if (status.until <= tick) {
      unit.statuses.splice(index, 1);
      applyStatuses(world, unit);
    } else if (status.drain > 0) {
      const stacks = world.runtime.stacks(world.battle.allyOf(unit), status.id) || 1;
      drain(world, unit, (status.drain * stacks) / TICKS_PER_SECOND, status.id);
    }
  }
}

function gatherHealth(world: World): void {
  const { player, state } = world;
  const { reach, heals } = world.rules.health_drop;
  for (let index = state.pickups.length - 1; index >= 0; index--) {
    const pickup = state.pickups[index];
    const dx = player.x - pickup.x;
    const dy = player.y - pickup.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const taken = distance <= player.type.radius + PICKUP_SPEED;
    if (taken || pickup.until <= state.tick) state.pickups.splice(index, 1);
    if (taken) {
      heal(player, heals);
      world.events.emit({ type: 'pickup', x: pickup.x, y: pickup.y });
      world.events.emit({
        type: 'heal',
        key: 0,
        x: player.x,
        y: player.y,
        amount: big.toJson(amountOf(player, heals)),
      });
    } else if (distance <= reach * (player.changes?.pickup_reach ?? 1)) {
      pickup.x += (dx / distance) * PICKUP_SPEED;
      pickup.y += (dy / distance) * PICKUP_SPEED;
    }
  }
}

export function keepUp(world: World): void {
  const { creatures, weapons, state } = world;
  const { pulsing } = world.bestiary;
  for (let index = 0; index < pulsing.length; index++) pulseStatus(world, pulsing[index]);
  tend(world, world.player);
  for (let index = 0; index < weapons.length; index++)
    if (weapons[index].statuses.length > 0) tend(world, weapons[index]);
  for (let index = creatures.length - 1; index >= 0; index--) {
    const unit = creatures[index];
    if (unit.summon && (unit.respawn > 0 || unit.summon.until <= state.tick)) world.army.dismissSummon(unit);
    else if (unit.respawn === 0) tend(world, unit);
    else if (unit.respawn !== GONE && --unit.respawn === 0) revive(world, unit);
  }
  gatherHealth(world);
}
