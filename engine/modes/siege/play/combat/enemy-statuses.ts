import { type Big, big, maths } from 'rollforge';
import type { Fighter } from '../../rules/fighter.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import type { ENEMY_STATS } from '../../schema/stats.ts';
import { type StatusBonus, type StatusType, typeAt } from '../enemies/bestiary.ts';
import type { World } from '../world.ts';

/** Gives an enemy a status. `damage` is the hit that gave it, and `giver` a unit's key. */
export function afflictEnemy(
  world: World,
  row: number,
  status: StatusType,
  damage: Big,
  giver: number,
): void {
  const { horde } = world.field;
  if (!status.affectsBosses && typeAt(world, row).rank === 'boss') return;
  const drain = status.damage > 0 ? horde.share(row, damage) * status.damage : 0;
  horde.addStatus(row, status.index, status.ticks, drain, giver);
  if (status.tracked) addStack(world, world.pieces.enemy(row), status.id, status.ticks);
}

/** For a status that is also a modifier. */
export function addStack(world: World, fighter: Fighter, id: string, ticks: number): void {
  world.runtime.attach(fighter, id, 1, {
    clock: 'seconds',
    at: (world.state.tick + ticks) / TICKS_PER_SECOND,
  });
}

/** One of an enemy's stats, once `modifies` and `modify` have had their say. */
export function enemyStat(world: World, row: number, stat: keyof typeof ENEMY_STATS, base: number): number {
  const { pieces, runtime } = world;
  return pieces.modifyingEnemies
    ? maths.clamp(big.toNumber(runtime.stat(stat, base, pieces.enemy(row))), -1e100, 1e100)
    : base;
}

/** The sum of one bonus over an enemy's statuses. */
export function enemyBonus(
  { field: { horde } }: World,
  row: number,
  bonuses: readonly StatusBonus[],
): number {
  let sum = 0;
  for (let at = horde.hasAnyStatus(row) ? 0 : bonuses.length; at < bonuses.length; at++)
    if (horde.hasStatus(row, bonuses[at].index)) sum += bonuses[at].bonus;
  return sum;
}

/** A healer's share would undo minutes of a boss fight, so bosses are healed only by their own abilities. */
export function healEnemy(world: World, row: number, share: number, byItself = false): void {
  const { horde } = world.field;
  if (byItself || typeAt(world, row).rank !== 'boss')
    horde.setHealthShare(row, horde.healthShare(row) + share);
}

export const enemyDamage = (world: World, row: number): Big =>
  big.mul(
    typeAt(world, row).damage,
    Math.max(
      0,
      enemyStat(world, row, 'enemy_damage', 1 + enemyBonus(world, row, world.bestiary.changers.damage)),
    ),
  );
