// A blow landing on an enemy.

import { type Big, big } from 'rollforge';
import type { Point } from 'rollforge/horde';
import type { Hit } from '../../rules/parts.ts';
import type { CritTier } from '../../schema/readouts.ts';
import type { Blow } from '../../schema/state.ts';
import type { Unit } from '../army/unit.ts';
import { type StatusType, typeAt } from '../enemies/bestiary.ts';
import { healthFloor } from '../enemies/boss.ts';
import type { World } from '../world.ts';
import { critDamage, rollTier } from './crits.ts';
import { afflictEnemy, enemyBonus, enemyStat } from './enemy-statuses.ts';
import { heal, LAST_BREATH, shareOf } from './harm.ts';
import { kill } from './kills.ts';

/** Lets an enemy's behaviours lessen damage that is on its way. */
export function defended(
  world: World,
  row: number,
  attacker: Unit | undefined,
  damage: Big,
  from?: Point,
): Hit {
  const { battle } = world;
  const hit = { attacker: attacker && battle.allyOf(attacker), from, damage, through: 1, blocked: false };
  typeAt(world, row).hooks.defend?.(battle.enemyAt(row), battle, hit);
  return hit;
}

/** Takes a share of an enemy's full health, or as much of that as it has to lose, and credits the card. `damage` is the hit's. */
export function wound(
  world: World,
  row: number,
  share: number,
  source: string,
  attacker: Unit | undefined,
  damage: Big = 0,
  tier: CritTier = 0,
): void {
  const { horde } = world.field;
  const { boss, tick } = world.state;
  const left = horde.healthShare(row);
  const floor = boss !== undefined && boss.enemy === horde.handle(row) ? healthFloor(world, boss) : 0;
  const taken = Math.max(0, Math.min(share, left - floor));
  world.ledger.add(source, big.mul(horde.maxHealth(row), taken));
  horde.own.woundedAt[row] ||= tick + 1;
  // The slack keeps rounding from leaving a sliver of health after a hit that is exactly enough.
  const slain = floor === 0 && share >= left - 1e-12;
  if (slain && world.heard.beforeDeath && isSpared(world, row, attacker)) return;
  if (horde.hurtShare(row, slain ? 2 : taken)) kill(world, row, attacker, damage, tier);
}

function isSpared(world: World, row: number, attacker: Unit | undefined): boolean {
  const { horde } = world.field;
  horde.setHealthShare(row, LAST_BREATH);
  const spared =
    world.runtime.before(0, () => world.triggers.fireHostile(row, 'before_death', attacker)) === undefined;
  return spared || !horde.isAlive(row);
}

/** Lets the rules of both sides change a hit that is about to land, or prevent it. */
function announced(
  world: World,
  row: number,
  attacker: Unit | undefined,
  blow: Blow,
  dealt: Big,
  tier: CritTier,
): Big | undefined {
  const { runtime, triggers, field } = world;
  const amount = runtime.before(dealt, () => {
    if (attacker) triggers.fire(attacker, 'before_hit', row, blow.damage, tier);
    if (field.horde.isAlive(row)) triggers.fireHostile(row, 'before_hurt', attacker, blow.damage, tier);
  });
  if (amount === undefined && world.events.admitsMinor())
    world.events.emit({ type: 'prevented', x: field.horde.x[row], y: field.horde.y[row] });
  return amount === undefined || !field.horde.isAlive(row) ? undefined : big.max(0, amount);
}

function knock(world: World, row: number, distance: number, from: Point): void {
  const { horde } = world.field;
  const dx = horde.x[row] - from.x;
  const dy = horde.y[row] - from.y;
  const scale = distance / (Math.sqrt(dx * dx + dy * dy) || 1);
  horde.push(row, dx * scale, dy * scale);
}

/** Unlike `big.compare`, it makes no number that would have to be boxed. */
const isAbove = (a: Big, b: Big): boolean =>
  typeof a === 'number' && typeof b === 'number' ? a > b : big.compare(a, b) > 0;

function noteHit(world: World, row: number, dealt: Big, tier: CritTier, blocked: boolean): void {
  const { horde } = world.field;
  const { tally } = world.state;
  if (tier > tally.highestCrit) tally.highestCrit = tier;
  if (isAbove(dealt, tally.biggestHit)) tally.biggestHit = dealt;
  horde.flash(row);
  if (world.events.admitsMinor()) showHit(world, row, dealt, tier, blocked);
}

function showHit(
  { events, field: { horde } }: World,
  row: number,
  dealt: Big,
  tier: CritTier,
  blocked: boolean,
): void {
  events.emit({
    type: 'hit',
    x: horde.x[row],
    y: horde.y[row],
    amount: big.toJson(dealt),
    tier,
    blocked,
  });
}

/** Lands a blow that comes from a point, and returns its crit tier. */
export const strike = (world: World, row: number, blow: Blow, from: Point): CritTier =>
  land(world, row, blow, from, world.army.unit(blow.owner), world.bestiary.statusesOf(blow.applies));

/** As `strike`, for a caller that has looked up the blow's owner and statuses. */
export function land(
  world: World,
  row: number,
  blow: Blow,
  from: Point,
  attacker: Unit | undefined,
  statuses: readonly StatusType[],
): CritTier {
  const { horde } = world.field;
  if (!horde.isAlive(row)) return 0;
  for (let at = 0; at < statuses.length; at++)
    afflictEnemy(world, row, statuses[at], blow.damage, blow.owner);
  if (blow.knockback !== 0) knock(world, row, blow.knockback, from);
  if (blow.damage === 0) return 0;

  const { defend, afterHit } = typeAt(world, row).hooks;
  const hit = (defend || afterHit) && defended(world, row, attacker, blow.damage, from);
  const armor = Math.min(
    world.rules.army.max_armor,
    enemyStat(world, row, 'enemy_armor', enemyBonus(world, row, world.bestiary.changers.armor)),
  );
  const through = (hit ? hit.through : 1) * (1 - armor);
  const tier = attacker ? rollTier(world.random, attacker.stats.crits) : 0;
  const full = attacker
    ? critDamage(world.rules.crits, blow.damage, attacker.stats.crits, tier)
    : blow.damage;
  const { heard } = world;
  const meant = big.mul(full, through);
  const dealt =
    heard.beforeHit || heard.beforeHurt ? announced(world, row, attacker, blow, meant, tier) : meant;
  if (dealt === undefined) return 0;
  noteHit(world, row, dealt, tier, hit ? hit.blocked : false);
  wound(world, row, horde.share(row, dealt), blow.source, attacker, blow.damage, tier);
  if (heard.hurt && horde.isAlive(row)) world.triggers.fireHostile(row, 'hurt', attacker, blow.damage, tier);
  if (attacker && attacker.stats.lifeSteal > 0) {
    // A weapon has no body, so what it gains falls to the player.
    const body = attacker.type.weapon ? world.player : attacker;
    heal(body, shareOf(body, blow.damage) * through * attacker.stats.lifeSteal);
  }
  if (hit && afterHit) {
    hit.through = through;
    afterHit(world.battle.enemyAt(row), world.battle, hit);
  }
  return tier;
}
