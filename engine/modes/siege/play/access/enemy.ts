import type { Big } from 'rollforge';
import type { Enemy, Fighter } from '../../rules/fighter.ts';
import { registered } from '../../rules/registry.ts';
import type { Point } from '../../schema/readouts.ts';
import type { Blow } from '../../schema/state.ts';
import { sourceOf } from '../army/unit.ts';
import { afflictEnemy, enemyDamage, healEnemy } from '../combat/enemy-statuses.ts';
import { strike, wound } from '../combat/strike.ts';
import { typeAt } from '../enemies/bestiary.ts';
import { travel } from '../pieces/courses.ts';
import type { World } from '../world.ts';
import type { SiegeHorde } from '../zones/field.ts';
import type { AllyAccess } from './ally.ts';

/** A row of the horde, as rules and plugins see it. */
export class EnemyAccess implements Enemy {
  readonly row: number;
  private readonly world: World;
  private readonly horde: SiegeHorde;

  constructor(world: World, row: number) {
    this.world = world;
    this.horde = world.field.horde;
    this.row = row;
  }

  // A horde keeps one of these for each row, so what they all share takes no field.
  get hostile() {
    return true as const;
  }
  get kind() {
    return 'enemy' as const;
  }
  get level() {
    return 1;
  }
  get area() {
    return 1;
  }
  get key() {
    return this.horde.handle(this.row);
  }
  get id() {
    return typeAt(this.world, this.row).definition.id;
  }
  get x() {
    return this.horde.x[this.row];
  }
  get y() {
    return this.horde.y[this.row];
  }
  get alive() {
    return this.horde.isAlive(this.row);
  }
  get radius() {
    return typeAt(this.world, this.row).hordeKind.radius;
  }
  get rank() {
    return typeAt(this.world, this.row).rank;
  }
  get health() {
    return this.horde.healthShare(this.row);
  }
  get maxHealth() {
    return this.horde.maxHealth(this.row);
  }
  get damage() {
    return enemyDamage(this.world, this.row);
  }

  shareOf(amount: Big): number {
    return this.horde.share(this.row, amount);
  }

  has(status: string): boolean {
    const type = this.world.bestiary.statusTypes.get(status);
    return type !== undefined && this.horde.hasStatus(this.row, type.index);
  }

  afflict(status: string, damage: Big = 0, giver?: Fighter): void {
    const { world, row } = this;
    afflictEnemy(world, row, world.bestiary.status(status), damage, giver && !giver.hostile ? giver.key : 0);
  }

  heal(share: number, healer?: Fighter): void {
    const byItself = healer instanceof EnemyAccess && healer.row === this.row;
    if (this.alive && share >= 0) healEnemy(this.world, this.row, share, byItself);
  }

  takeHit(blow: Blow, from: Point): void {
    strike(this.world, this.row, blow, from);
  }

  moveTo({ x, y }: Point): void {
    this.horde.place(this.row, x, y);
  }

  setPhasing(phasing: boolean): void {
    this.horde.setPhasing(this.row, phasing);
  }

  slay(killer?: AllyAccess): void {
    if (this.alive)
      wound(this.world, this.row, 1, killer ? sourceOf(killer.unit) : '', killer?.unit, this.maxHealth);
  }

  travel(dx: number, dy: number, ticks: number): void {
    travel(this.world, this, dx, dy, ticks);
  }

  raise(event: string, _target?: Enemy, damage?: Big): void {
    const { world, row } = this;
    world.triggers.fireHostile(row, registered(world.registry.events, 'event', event), undefined, damage);
  }
}
