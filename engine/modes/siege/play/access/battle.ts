import {
  type Big,
  type Content,
  type Definition,
  definitionsOf,
  type EffectCall,
  type FormulaSource,
  type Random,
  type RuleOwner,
  type Static,
  type TObject,
} from 'rollforge';
import type { Battle, BlastOptions, Progress, ShotOptions } from '../../rules/battle.ts';
import type { Ally, Enemy, Piece } from '../../rules/fighter.ts';
import type { Projectile, SavedState } from '../../rules/parts.ts';
import { registered } from '../../rules/registry.ts';
import { circleAt, distanceFrom } from '../../rules/shapes/circle.ts';
import { MODE_ID } from '../../schema/catalog.ts';
import type { Demand } from '../../schema/deck.ts';
import { CARD_KINDS } from '../../schema/names.ts';
import type { Scope } from '../../schema/parts.ts';
import type { Point } from '../../schema/readouts.ts';
import type { Blow, Region } from '../../schema/state.ts';
import type { Bonuses } from '../../schema/stats.ts';
import { arrive } from '../army/lifecycle.ts';
import { GONE, type Unit } from '../army/unit.ts';
import { LIMITS } from '../cards/inventory.ts';
import { addKills } from '../cards/levels.ts';
import { rollBonus } from '../cards/rolls.ts';
import { hazardRoom, layHazard } from '../combat/hazards.ts';
import { dropHealth } from '../combat/kills.ts';
import { areaOf, strikeAll } from '../combat/regions.ts';
import { collide, launch } from '../combat/shots.ts';
import { strike } from '../combat/strike.ts';
import { curveAt } from '../enemies/scaling.ts';
import { around, spawnCalled, spawnGroup } from '../enemies/spawning.ts';
import type { World } from '../world.ts';
import { AllyAccess } from './ally.ts';
import { EnemyAccess } from './enemy.ts';

const MAX_LISTED = 2000;
/** More than a horde has, and than a map is wide. */
const ROWS = 2 ** 21;
const FARTHEST = 2 ** 21;

/** The run, as rules and plugins see it. */
export class BattleAccess implements Battle {
  readonly random: Random;
  readonly progress: Progress;
  readonly content: Content;
  readonly player: AllyAccess;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.random = world.random;
    this.progress = world.state;
    this.content = world.catalog.content;
    this.player = this.allyOf(world.player);
  }

  get dps() {
    return this.world.army.presentDps('megaDps');
  }
  get expectedDps() {
    return curveAt(this.world.rules.scaling, this.progress.level);
  }
  get mainColor() {
    return this.world.army.mainColor.id;
  }
  get enemyCount() {
    return this.world.field.horde.count;
  }
  get zone() {
    return this.world.field.zone;
  }
  get terrain() {
    return this.world.field.terrain;
  }

  allyOf(unit: Unit): AllyAccess {
    unit.access ??= new AllyAccess(this.world, unit);
    return unit.access;
  }

  enemyAt(row: number): EnemyAccess {
    const { pieces } = this.world.field;
    pieces[row] ??= new EnemyAccess(this.world, row);
    return pieces[row];
  }

  definitions<Fields>(kind: string): Readonly<Record<string, Definition<Fields>>> {
    return definitionsOf<Fields>(this.content, MODE_ID, kind);
  }

  stateOf<Schema extends TObject>(state: SavedState<Schema>): Static<Schema> {
    return this.world.extensions.of(state);
  }

  creatures(): Ally[] {
    return this.world.creatures.filter((unit) => unit.respawn !== GONE).map((unit) => this.allyOf(unit));
  }

  weapons(): Ally[] {
    return this.world.weapons.filter((unit) => unit.respawn !== GONE).map((unit) => this.allyOf(unit));
  }

  objects(): Ally[] {
    return this.world.objects.all().map((unit) => this.allyOf(unit));
  }

  artifacts(): Piece[] {
    const { state, catalog, pieces } = this.world;
    return Object.keys(state.cards.artifacts).flatMap((id) => pieces.holding(catalog.artifacts[id]) ?? []);
  }

  inDeck(card: string): number {
    return this.world.state.cards.deck.cards[card] ?? 0;
  }

  copies(card: string): number {
    const { state, army, weapons } = this.world;
    return (
      state.cards.artifacts[card] ??
      [...army.ownCreatures(), ...weapons].filter(({ id, respawn }) => id === card && respawn !== GONE).length
    );
  }

  ally(key: number): Ally | undefined {
    const unit = this.world.army.unit(key);
    return unit && this.allyOf(unit);
  }

  affinity(color: string): number {
    return this.world.army.affinities.get(color)?.points ?? 0;
  }

  enemy(key: number): Enemy | undefined {
    const row = this.world.field.horde.rowOf(key);
    return row < 0 ? undefined : this.enemyAt(row);
  }

  nearestEnemy({ x, y }: Point, range: number, accept?: (enemy: Enemy) => boolean): Enemy | undefined {
    const row = this.world.field.horde.nearest(x, y, range, accept && ((at) => accept(this.enemyAt(at))));
    return row < 0 ? undefined : this.enemyAt(row);
  }

  nearestIn(region: Region): Enemy | undefined {
    const { touches } =
      this.world.registry.shapes[registered(this.world.registry.shapes, 'shape', region.shape)];
    return this.nearestEnemy(region, region.radius, ({ x, y, radius }) => touches(region, x, y, radius));
  }

  enemiesWithin(middle: Point, radius: number): Enemy[] {
    const { horde, buffers } = this.world.field;
    const rows = buffers.pop() ?? new Int32Array(horde.capacity);
    // Each distance and its row make one whole number, which sorts far quicker than a pair.
    const keys = new Float64Array(horde.inCircle(middle.x, middle.y, radius, rows));
    for (let index = 0; index < keys.length; index++) {
      const away = distanceFrom(middle, horde.x[rows[index]], horde.y[rows[index]]);
      keys[index] = Math.round(Math.min(away, FARTHEST) * 1024) * ROWS + rows[index];
    }
    buffers.push(rows);
    keys.sort();
    const found: Enemy[] = [];
    for (let index = 0; index < keys.length && index < MAX_LISTED; index++)
      found.push(this.enemyAt((keys[index] - Math.floor(keys[index] / ROWS) * ROWS) | 0));
    return found;
  }

  enemiesNear({ x, y }: Point, radius: number, except?: EnemyAccess): Enemy[] {
    const { horde, friends } = this.world.field;
    const found = horde.inCircle(x, y, radius, friends);
    const near: Enemy[] = [];
    for (let index = 0; index < found; index++)
      if (friends[index] !== except?.row) near.push(this.enemyAt(friends[index]));
    return near;
  }

  visitFriends(enemy: EnemyAccess, radius: number, visit: (friend: Enemy) => void): void {
    const { field } = this.world;
    const { horde, friends } = field;
    const rows = field.buffers.pop() ?? new Int32Array(horde.capacity);
    const found = horde.inCircle(enemy.x, enemy.y, radius, friends);
    // A visit may search again.
    rows.set(friends);
    for (let index = 0; index < found; index++)
      if (rows[index] !== enemy.row) visit(this.enemyAt(rows[index]));
    field.buffers.push(rows);
  }

  countEnemiesNear({ x, y }: Point, radius: number): number {
    return this.world.field.horde.inCircle(x, y, radius, this.world.field.census);
  }

  around(middle: Point, scatter: number): Point {
    const { x, y } = around(this.world, middle.x, middle.y, scatter);
    return { x, y };
  }

  landAttack(target: EnemyAccess, blow: Blow, from: Point, splash = 0): void {
    const { world } = this;
    const tier = strike(world, target.row, blow, from);
    if (splash > 0) strikeAll(world, circleAt(target, splash), blow, target.row);
    const attacker = world.army.unit(blow.owner);
    if (attacker) world.triggers.fire(attacker, 'hit', target.row, blow.damage, tier);
  }

  strikeArea(region: Region, blow: Blow, spared?: EnemyAccess): void {
    strikeAll(this.world, region, blow, spared?.row);
  }

  blast(region: Region, blow: Blow, options: BlastOptions = {}): void {
    layHazard(this.world, region, blow, options);
  }

  blastRoom(hostile: boolean): number {
    return hazardRoom(this.world, hostile);
  }

  shoot(from: Point, dx: number, dy: number, blow: Blow, options: ShotOptions): void {
    launch(this.world, from, dx, dy, blow, options);
  }

  collide(shot: Projectile): boolean {
    return collide(this.world, shot);
  }

  spawn(enemy: string, count: number, place: Point, scatter: number): void {
    spawnGroup(this.world, this.world.bestiary.enemy(enemy), count, place, scatter);
  }

  spawnAt(enemy: string, place: Point): Enemy | undefined {
    const { world } = this;
    return this.enemy(spawnCalled(world, world.bestiary.enemy(enemy), place));
  }

  before(event: string, { unit }: AllyAccess, amount: Big): Big | undefined {
    const { runtime, triggers, registry, pieces } = this.world;
    if (!pieces.usage.events.has(registered(registry.events, 'event', event))) return amount;
    return runtime.before(amount, () => triggers.fire(unit, event));
  }

  summon(creature: string, { unit: caller }: AllyAccess, ticks: number, source: string): void {
    const { world } = this;
    if (world.army.isCrowded) return;
    const summon = {
      by: caller.summon?.by ?? caller.key,
      source,
      until: world.state.tick + Math.round(ticks),
    };
    arrive(world, world.army.summon(world.catalog.get('creatures', creature).id, caller, summon));
  }

  dropHealth(place: Point): void {
    dropHealth(this.world, place);
  }

  boost(bonuses: Bonuses, scope?: Scope): void {
    this.world.army.boost(bonuses, scope);
  }

  giveCard(card: string | Demand): void {
    const { catalog, state } = this.world;
    const id = typeof card === 'string' ? catalog.resolve(CARD_KINDS, card) : rollBonus(this.world, card);
    if (id !== undefined && state.cards.arrivals.length < LIMITS.inventory) state.cards.arrivals.push(id);
  }

  addKills(kills: number): void {
    addKills(this.world, kills);
  }

  raise(event: string, target?: EnemyAccess, damage?: Big): void {
    this.world.triggers.broadcast(
      registered(this.world.registry.events, 'event', event),
      target?.row,
      damage,
    );
  }

  raiseFor(owner: RuleOwner, event: string): void {
    const { triggers, registry, player } = this.world;
    triggers.tell(owner, registered(registry.events, 'event', event), player);
  }

  perform(owner: RuleOwner, effects: readonly EffectCall[]): void {
    this.world.triggers.perform(owner, effects);
  }

  evaluate(owner: RuleOwner, formula: FormulaSource): Big {
    return this.world.triggers.valueOf(owner, formula);
  }

  holds(owner: RuleOwner, condition: FormulaSource): boolean {
    return this.world.triggers.holds(owner, condition);
  }

  announce(text: string): void {
    this.world.events.emit({ type: 'notice', text });
  }

  showBlast(region: Region, color?: string): void {
    const { world } = this;
    if (world.events.admitsMinor())
      world.events.emit({ type: 'blast', ...areaOf(world, region), hostile: false, color });
  }

  showAttack({ unit }: AllyAccess, { x, y }: Point, to: Point): void {
    const { events } = this.world;
    const { key, id, type } = unit;
    if (!events.watched) return;
    events.emit({
      type: 'attack',
      key,
      id,
      look: type.style.look,
      color: type.attack.color,
      x,
      y,
      to: { x: to.x, y: to.y },
    });
  }
}
