// What can befall the player or a creature.

import { type Big, big, maths } from 'rollforge';
import type { Harm } from '../../schema/readouts.ts';
import type { Blow } from '../../schema/state.ts';
import { fall } from '../army/lifecycle.ts';
import { isAlive, type Unit } from '../army/unit.ts';
import { applyStatuses } from '../army/unit-types.ts';
import { fulfilProphecy } from '../cards/prophecies.ts';
import type { World } from '../world.ts';
import { addStack } from './enemy-statuses.ts';

/** The health that a fighter has while rules and prophecies answer a killing blow. */
export const LAST_BREATH = 0.01;
const MAX_SHARE = 1e9;

/** An amount as a share of a unit's full health. */
export const shareOf = (unit: Unit, amount: Big): number =>
  maths.clamp(big.toNumber(big.div(amount, unit.stats.maxHealth)), 0, MAX_SHARE);

export const amountOf = (unit: Unit, share: number): Big => big.mul(unit.stats.maxHealth, share);

export function heal(unit: Unit, share: number): void {
  if (isAlive(unit) && share > 0) unit.health = Math.min(1, unit.health + share);
}

const canSuffer = (world: World, unit: Unit): boolean =>
  isAlive(unit) && world.state.tick >= unit.invincibleUntil;

export function succumb(world: World, unit: Unit): void {
  if (world.heard.beforeDeath) {
    unit.health = LAST_BREATH;
    const spared = world.runtime.before(0, () => world.triggers.fire(unit, 'before_death')) === undefined;
    if (spared || !isAlive(unit)) return;
  }
  if (unit !== world.player) {
    fall(world, unit);
    return;
  }
  unit.health = LAST_BREATH;
  if (fulfilProphecy(world)) return;
  unit.health = 0;
  world.pieces.end(false);
}

/** Takes a share of full health, from the shield first. It sets off no `hurt` rule. A hit has told its own cause, and gives none. */
export function drain(world: World, unit: Unit, share: number, by?: Harm): void {
  if (!canSuffer(world, unit) || unit.type.weapon) return;
  if (by && unit === world.player && world.events.watched)
    world.events.emit({ type: 'drained', amount: big.toJson(amountOf(unit, share)), by });
  const absorbed = Math.min(unit.shield, share);
  unit.shield -= absorbed;
  unit.health -= share - absorbed;
  if (unit === world.player) world.state.hurtAt = world.state.tick;
  if (unit.health <= 0) succumb(world, unit);
}

/** Lets rules change a hit that is about to land, or prevent it. */
function announced(world: World, unit: Unit, damage: Big, taken: Big, row: number): Big | undefined {
  const amount = world.runtime.before(taken, () => world.triggers.fire(unit, 'before_hurt', row, damage));
  if (amount === undefined && (unit === world.player || world.events.admitsMinor()))
    world.events.emit({ type: 'prevented', x: unit.x, y: unit.y });
  return amount === undefined || !isAlive(unit) ? undefined : big.max(0, amount);
}

const lessArmor = (world: World, unit: Unit, damage: Big): Big =>
  big.mul(damage, 1 - Math.min(world.rules.army.max_armor, unit.stats.armor));

/** A hit from an enemy, which is at `row` if it is still known. One that is prevented gives no status either. */
export function harm(
  world: World,
  unit: Unit,
  damage: Big,
  by: Harm,
  row: number,
  applies: readonly string[],
): void {
  const lands = canSuffer(world, unit) && damage !== 0;
  const isHeard = lands && world.heard.beforeHurt;
  const meant = isHeard ? lessArmor(world, unit, damage) : 0;
  const left = isHeard ? announced(world, unit, damage, meant, row) : meant;
  if (left === undefined) return;
  for (const status of applies) afflictUnit(world, unit, status, damage);
  if (!lands) return;
  const taken = left === meant ? lessArmor(world, unit, damage) : left;
  if (unit === world.player || world.events.admitsMinor()) {
    world.events.emit({ type: 'hurt', key: unit.key, x: unit.x, y: unit.y, amount: big.toJson(taken), by });
  }
  drain(world, unit, shareOf(unit, taken));
  if (!isAlive(unit)) return;
  if (unit === world.player) world.triggers.broadcast('player_hurt', row, taken);
  else world.triggers.fire(unit, 'hurt', row, taken);
}

/** Gives a unit a status, or starts it afresh. `damage` is the hit that gave it. A weaker dose waits for a stronger to end. */
export function afflictUnit(world: World, unit: Unit, id: string, damage: Big): void {
  if (!isAlive(unit) || unit.type.object) return;
  const status = world.bestiary.status(id);
  const until = world.state.tick + status.ticks;
  const drain = shareOf(unit, damage) * status.damage;
  if (status.tracked) addStack(world, world.battle.allyOf(unit), id, status.ticks);
  for (const held of unit.statuses) {
    if (held.id !== id) continue;
    if (drain < held.drain) held.next = { until, drain };
    else {
      held.until = until;
      held.drain = drain;
      held.next = undefined;
    }
    return;
  }
  unit.statuses.push({ id, until, drain, next: undefined });
  applyStatuses(world, unit);
}

/** Lands an enemy's blow. */
export function suffer(world: World, unit: Unit, blow: Blow, by: Harm, row = -1): void {
  if (!canSuffer(world, unit)) return;
  if (!blow.slays || unit === world.player) {
    const escaped = unit === world.player || (by !== 'area' && by !== 'shot') ? 0 : world.rules.army.evasion;
    harm(world, unit, big.mul(blow.damage, 1 - escaped), by, row, blow.applies);
    return;
  }
  for (const status of blow.applies) afflictUnit(world, unit, status, blow.damage);
  succumb(world, unit);
}
