import { type Big, big, maths } from 'rollforge';
import type { Ally } from '../../rules/fighter.ts';
import { registered } from '../../rules/registry.ts';
import type { Point } from '../../schema/readouts.ts';
import type { Blow } from '../../schema/state.ts';
import { revive } from '../army/lifecycle.ts';
import { isAlive, type Unit } from '../army/unit.ts';
import { afflictUnit, amountOf, drain, heal, shareOf, succumb, suffer } from '../combat/harm.ts';
import { travel } from '../pieces/courses.ts';
import type { World } from '../world.ts';
import type { EnemyAccess } from './enemy.ts';

const MAX_EXTRA_SHOTS = 50;
const MAX_EXTRA_PIERCE = 1e6;

const extra = (change: number | undefined, most: number): number =>
  change === undefined ? 0 : maths.clamp(Math.floor(change), 0, most);

/** A unit, as rules and plugins see it. */
export class AllyAccess implements Ally {
  readonly hostile = false;
  readonly unit: Unit;
  private readonly world: World;

  constructor(world: World, unit: Unit) {
    this.world = world;
    this.unit = unit;
  }

  get key() {
    return this.unit.key;
  }
  get id() {
    return this.unit.id;
  }
  get x() {
    return this.unit.x;
  }
  get y() {
    return this.unit.y;
  }
  get alive() {
    return isAlive(this.unit);
  }
  get radius() {
    return this.unit.type.radius;
  }
  get health() {
    return this.unit.health;
  }
  get maxHealth() {
    return this.unit.stats.maxHealth;
  }
  get level() {
    return this.unit.level;
  }
  get area() {
    return this.unit.stats.area;
  }
  get range() {
    return this.unit.stats.range;
  }
  get extraShots() {
    return extra(this.unit.changes?.shots, MAX_EXTRA_SHOTS);
  }
  get extraPierce() {
    return extra(this.unit.changes?.pierce, MAX_EXTRA_PIERCE);
  }
  get color() {
    return this.unit.type.color;
  }
  get summoner() {
    return this.unit.summon?.by;
  }

  get kind(): Ally['kind'] {
    const { creature, weapon, object } = this.unit.type;
    return creature ? 'creature' : weapon ? 'weapon' : object ? 'object' : 'player';
  }

  get body(): AllyAccess {
    return this.unit.type.weapon || this.unit.type.object ? this.world.battle.player : this;
  }

  get damage(): Big {
    const { unit, world } = this;
    const { object } = unit.type;
    if (!object) return unit === world.player ? world.army.presentDps('dps') : unit.stats.damage;
    if (object.damage !== undefined) return big.max(0, big.fromJson(object.damage));
    return world.battle.allyOf(world.army.unit(unit.summon?.by ?? 0) ?? world.player).damage;
  }

  expectedAt(ticks: number): Point {
    const { unit, world } = this;
    const { walk } = world.state;
    const lead = unit === world.player ? world.difficulty.aim * ticks * unit.stats.speed : 0;
    return { x: unit.x + walk.x * lead, y: unit.y + walk.y * lead };
  }

  shareOf(amount: Big): number {
    return shareOf(this.unit, amount);
  }

  has(status: string): boolean {
    return this.unit.statuses.some(({ id }) => id === status);
  }

  afflict(status: string, damage: Big = 0): void {
    afflictUnit(
      this.world,
      this.unit.type.weapon ? this.world.player : this.unit,
      this.world.catalog.get('statuses', status).id,
      damage,
    );
  }

  heal(share: number): void {
    const { unit } = this;
    const { events } = this.world;
    const before = unit.health;
    if (isAlive(unit) && share > 0)
      heal(unit, big.toNumber(this.world.battle.before('before_heal', this, share) ?? 0));
    if (unit.health - before < 0.01 || !events.admitsMinor()) return;
    const amount = big.toJson(amountOf(unit, unit.health - before));
    events.emit({ type: 'heal', key: unit.key, x: unit.x, y: unit.y, amount });
  }

  takeHit(blow: Blow): void {
    if (!this.unit.type.object) suffer(this.world, this.body.unit, blow, 'ability');
  }

  slay(): void {
    if (this.unit.type.creature && this.alive) succumb(this.world, this.unit);
  }

  travel(dx: number, dy: number, ticks: number): void {
    travel(this.world, this.unit.type.weapon ? this.body : this, dx, dy, ticks);
  }

  takeReflected(share: number): void {
    const { unit, world } = this;
    const taken = Math.min(share, world.rules.scaling.reflect_cap - unit.reflected);
    if (taken <= 0) return;
    unit.reflected += taken;
    drain(world, unit, taken, 'reflection');
  }

  shield(share: number): void {
    this.unit.shield = Math.max(this.unit.shield, share);
  }

  makeInvincible(ticks: number): void {
    this.unit.invincibleUntil = Math.max(
      this.unit.invincibleUntil,
      this.world.state.tick + Math.round(ticks),
    );
  }

  revive(): void {
    if (this.unit.type.creature && this.unit.respawn > 0) revive(this.world, this.unit);
  }

  moveTo({ x, y }: Point): void {
    this.unit.x = x;
    this.unit.y = y;
  }

  raise(event: string, target?: EnemyAccess, damage?: Big): void {
    this.world.triggers.fire(
      this.unit,
      registered(this.world.registry.events, 'event', event),
      target?.row,
      damage,
    );
  }
}
