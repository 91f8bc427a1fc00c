import {
  type CatalogEntry,
  type Random,
  type RuleHost,
  type RuleNotice,
  type RuleOwner,
  RuleRuntime,
} from 'rollforge';
import { fighterOf } from '../../rules/aim.ts';
import type { Context } from '../../rules/context.ts';
import type { Holding, Piece } from '../../rules/fighter.ts';
import { TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { ENEMY_STATS } from '../../schema/stats.ts';
import { AllyAccess } from '../access/ally.ts';
import { EnemyAccess } from '../access/enemy.ts';
import { eachCopy } from '../army/hooks.ts';
import type { Unit } from '../army/unit.ts';
import { heldArtifacts } from '../army/unit-types.ts';
import { whyNoRoom } from '../cards/inventory.ts';
import { typeAt } from '../enemies/bestiary.ts';
import type { RuleScope } from '../rule-scope.ts';
import type { World } from '../world.ts';
import { Alarm } from './alarm.ts';
import { inSight } from './in-sight.ts';
import * as making from './making.ts';
import { updateStats } from './stats.ts';
import { languageCatalog, type Usage, usageOf } from './usage.ts';

// A unit's key is its own. An enemy's is its handle, moved up by this for each zone, and a holding's is below 0.
const ZONE_KEYS = 2 ** 30;
const RUN_KEY = -1;
const HELD_KINDS = ['artifacts', 'colors', 'zones', 'difficulties'] as const;
/** Stats that follow a formula are worked out once in this many ticks. */
const STAT_PERIOD = 5;
/** Every stat asks every holder, so only this many objects, the oldest, modify stats and have actions. */
const MAX_HOLDING_OBJECTS = 50;

/** From the id alone (FNV-1a), so that looking at a holding changes nothing. */
function holdingKey(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return RUN_KEY - 1 - (hash >>> 0);
}

/** The siege as the shared rule language sees it. Its flags only save work: a run is the same with all of them set. */
export class Pieces implements RuleHost<Context, Piece> {
  readonly book: World['book'];
  readonly catalog: RuleHost<Context, Piece>['catalog'];
  readonly memory: World['state']['memory'];
  readonly runtime: RuleRuntime<Context, Piece>;
  readonly run: Holding;
  readonly usage: Usage;
  /** Something may be modifying a stat. */
  modifying: boolean;
  /** Something may be modifying a stat of enemies. Each hit asks. */
  modifyingEnemies: boolean;
  /** For some event, a piece may do more than run its own rules once. */
  layered: boolean;
  private retriggering: boolean;
  /** The memory came from a save with something of an enemy in it, so any of them may be known. */
  private readonly knowsEnemies: boolean;
  private statsAreStale = false;
  private readonly world: World;
  private readonly holdings = new Map<RuleOwner, Holding | undefined>();
  private readonly alarm: Alarm;
  /** The stats that `modify` has changed. */
  private readonly changed = new Set<string>();
  /** It is kept within one tick or command. */
  private holderList: Piece[] | undefined = undefined;
  /** The holders that have no body. The army makes its hearers anew whenever an artifact or the zone changes. */
  private held: { hearers: readonly RuleOwner[]; pieces: Piece[] } | undefined = undefined;

  constructor(world: World) {
    const { state } = world;
    this.world = world;
    this.book = world.book;
    this.catalog = languageCatalog(world.catalog);
    this.memory = state.memory;
    this.runtime = new RuleRuntime(this);
    this.run = { kind: 'holding', key: RUN_KEY, entry: this.runtime.entryOf('games', world.rules) };
    this.holdings.set(world.rules, this.run);
    this.usage = usageOf(this.catalog);
    const { modified } = this.runtime.index;
    this.modifying =
      modified.size > 0 ||
      [state.player, ...state.creatures, ...state.weapons].some(({ changes }) => changes);
    this.modifyingEnemies = Object.keys(ENEMY_STATS).some((stat) => modified.has(stat));
    this.alarm = new Alarm(state);
    this.retriggering = modified.has('triggers') || this.usage.borrows;
    this.layered = this.retriggering || this.usage.attachedEvents.size > 0;
    const { values, attached, uses } = state.memory;
    this.knowsEnemies = [attached, uses, ...Object.values(values)].some((held) =>
      Object.keys(held).some((key) => Number(key) >= ZONE_KEYS),
    );
    for (const key in state.memory.attached) this.noteChanges(Number(key));
  }

  /** Whether an event must go through `runtime.hear`, for modifiers, `triggers` or `borrows`. */
  isLayered(event: string): boolean {
    return this.layered && (this.retriggering || this.usage.attachedEvents.has(event));
  }

  mayModify(stat: string): boolean {
    return this.runtime.index.modified.has(stat) || this.changed.has(stat);
  }

  /** Begins each tick and each command. */
  begin(): void {
    this.holderList = undefined;
    this.world.settled = 0;
    this.world.rankFigures.forget();
    if (this.book.resting.size > 0) this.book.resting.clear();
  }

  /** Ends each tick and each command. */
  settle(isTick = false): void {
    const { world } = this;
    if (isTick && this.alarm.rings) {
      this.runtime.advance();
      this.alarm.set();
    }
    world.ledger.settle();
    world.army.settle();
    world.objects.settle();
    this.begin();
    if (this.modifying && (this.statsAreStale || !isTick || world.state.tick % STAT_PERIOD === 0))
      updateStats(world);
    this.statsAreStale = false;
  }

  enemy(row: number): EnemyAccess {
    return this.world.battle.enemyAt(row);
  }

  /** The piece of an artifact, a colour, a zone, a difficulty or the game. */
  holding(owner: RuleOwner): Holding | undefined {
    if (!this.holdings.has(owner)) {
      const kind = HELD_KINDS.find((one) => this.catalog.find(one, owner.id) === owner);
      const key = holdingKey(`${kind}/${owner.id}`);
      this.holdings.set(owner, kind && { kind: 'holding', key, entry: this.runtime.entryOf(kind, owner) });
    }
    return this.holdings.get(owner);
  }

  /** The rows of the enemies that have a modifier or a tracked status. */
  markedRows(): number[] {
    const keys = Object.keys(this.memory.attached).map(Number);
    return keys
      .sort((a, b) => a - b)
      .map((key) => this.rowOf(key))
      .filter((row) => row >= 0);
  }

  forgetEnemy(row: number): void {
    const { keyed } = this.world.field;
    if (keyed[row] === 0 && !this.knowsEnemies) return;
    this.runtime.forget(this.keyOf(this.enemy(row)));
    keyed[row] = 0;
  }

  /** As a zone ends. */
  forgetHorde(): void {
    const { values, attached, uses } = this.memory;
    for (const held of [attached, uses, ...Object.values(values)])
      for (const key in held) if (Number(key) >= ZONE_KEYS) delete held[key];
    this.begin();
  }

  /** A dead creature loses its statuses, and keeps its modifiers. */
  dropStatuses({ key }: Unit): void {
    const { attached } = this.memory;
    const kept = attached[key]?.filter(
      ({ modifier = '' }) => !this.world.bestiary.statusTypes.get(modifier)?.tracked,
    );
    if (kept?.length) attached[key] = kept;
    else if (kept) delete attached[key];
  }

  now(clock: string): number {
    const { tick, wave, zone, level } = this.world.state;
    if (clock === 'seconds') return tick / TICKS_PER_SECOND;
    return clock === 'waves' ? wave : clock === 'zones' ? zone.index : level;
  }

  keyOf(piece: Piece): number {
    if (piece.kind !== 'enemy') return piece.key;
    this.world.field.keyed[(piece as EnemyAccess).row] = 1;
    return (this.world.state.zone.index + 1) * ZONE_KEYS + piece.key;
  }

  find(key: number): Piece | undefined {
    const { army, objects, battle } = this.world;
    if (key === RUN_KEY) return this.run;
    if (key < 0) return army.hearers.map((owner) => this.holding(owner)).find((held) => held?.key === key);
    const row = this.rowOf(key);
    if (row >= 0) return this.enemy(row);
    const unit = army.unit(key) ?? objects.find(key);
    return unit && battle.allyOf(unit);
  }

  entryOf(piece: Piece): CatalogEntry {
    const { world, runtime } = this;
    if (piece.kind === 'holding') return piece.entry;
    if (piece instanceof EnemyAccess) {
      const { rank, definition } = typeAt(world, piece.row);
      return runtime.entryOf(rank === 'boss' ? 'bosses' : 'enemies', definition);
    }
    const { creature, weapon, object } = (piece as AllyAccess).unit.type;
    const kind = creature ? 'creatures' : weapon ? 'weapons' : object ? 'objects' : 'heroes';
    return runtime.entryOf(kind, creature ?? weapon ?? object ?? world.catalog.hero(world.state.hero));
  }

  /** An artifact is there once for each copy. Any enemy but a boss modifies only itself. */
  holders(): Piece[] {
    if (this.holderList) return this.holderList;
    const { battle, state, player, creatures, weapons, objects, army } = this.world;
    const holders: Piece[] = [];
    if (this.unitHolds(player)) holders.push(battle.player);
    for (const unit of creatures) if (this.unitHolds(unit)) holders.push(battle.allyOf(unit));
    for (const unit of weapons) if (this.unitHolds(unit)) holders.push(battle.allyOf(unit));
    const most = holders.length + MAX_HOLDING_OBJECTS;
    for (const unit of objects.all())
      if (holders.length < most && this.unitHolds(unit)) holders.push(battle.allyOf(unit));
    if (this.held?.hearers !== army.hearers)
      this.held = { hearers: army.hearers, pieces: this.heldHolders() };
    holders.push(...this.held.pieces);
    const boss = state.boss && battle.enemy(state.boss.enemy);
    if (boss && this.isHolder(boss)) holders.push(boss);
    this.holderList = holders;
    return holders;
  }

  inSight(): CatalogEntry[] {
    return inSight(this.world);
  }

  selfOf(context: Context): Piece {
    const { piece, owner } = context as RuleScope;
    return piece ?? (owner && this.pieceOf(owner)) ?? context.self;
  }

  /** The piece that a definition's rules belong to, unless that is just the unit that they run for. */
  pieceOf(owner: RuleOwner): Piece | undefined {
    const { catalog, state, battle } = this.world;
    return owner === catalog.hero(state.hero) ? battle.player : this.holding(owner);
  }

  subjectOf({ target }: Context): Piece | undefined {
    return target;
  }

  as<Result>(
    self: Piece,
    work: (context: Context) => Result,
    options?: { subject?: Piece; random?: Random },
  ): Result {
    return this.world.triggers.as(self, work, options);
  }

  broadcast(event: string): void {
    this.world.triggers.broadcast(event);
  }

  create(entry: CatalogEntry, beside: Piece | undefined, context: Context): Piece | undefined {
    const place = beside ? fighterOf(context, beside) : context.self;
    return this.changing(making.create(this.world, entry, place, this.makerOf(context)));
  }

  copy(piece: Piece, beside: Piece | undefined, context: Context): Piece | undefined {
    return this.changing(
      making.copy(this.world, piece, fighterOf(context, beside ?? piece), this.makerOf(context)),
    );
  }

  transform(piece: Piece, entry: CatalogEntry, context: Context): Piece | undefined {
    return this.changing(making.transform(this.world, piece, entry, this.makerOf(context)));
  }

  destroy(piece: Piece): void {
    making.destroy(this.world, piece);
    this.changing(piece);
  }

  end(won: boolean): void {
    const { state, events } = this.world;
    if (state.status !== 'playing') return;
    state.status = won ? 'won' : 'lost';
    events.emit({ type: won ? 'victory' : 'defeat' });
  }

  weightOf({ definition }: CatalogEntry): number {
    const card = this.world.catalog.cards.get(definition.id);
    return card?.definition === definition && !this.world.catalog.isDeckable(card) ? 0 : 1;
  }

  refuses({ definition }: CatalogEntry): string | undefined {
    const card = this.world.catalog.cards.get(definition.id);
    return card && whyNoRoom(this.world, card);
  }

  notice(notice: RuleNotice<Piece>): void {
    const { world } = this;
    if (notice.type === 'use') {
      const { x, y } = notice.piece.kind === 'holding' ? world.player : notice.piece;
      world.events.emit({
        type: 'ability',
        id: this.entryOf(notice.piece).definition.id,
        hostile: false,
        x,
        y,
      });
    }
    if (notice.type !== 'attach' && notice.type !== 'detach') return;
    const { piece, modifier = '' } = notice;
    const { modifies, actions } = this.runtime.index.find('modifiers', modifier) ?? {};
    // A modifier that only counts, as a meter does, is read when the stats are next worked out.
    if (modifier === '' || modifies || actions) this.changing(piece);
    this.alarm.ring();
    this.noteChanges(this.keyOf(piece));
    const status = world.bestiary.statusTypes.get(modifier);
    // A status ends with its last stack.
    if (notice.type === 'attach' || !status?.tracked || this.runtime.stacks(piece, modifier) > 0) return;
    if (piece instanceof EnemyAccess) world.field.horde.removeStatus(piece.row, status.index);
    for (const held of piece instanceof AllyAccess ? piece.unit.statuses : [])
      if (held.id === modifier) Object.assign(held, { until: 0, next: undefined });
  }

  private isHolder(piece: Piece): boolean {
    const { modifies, actions } = this.entryOf(piece).definition;
    return (modifies ?? actions ?? this.memory.attached[this.keyOf(piece)]) !== undefined;
  }

  private unitHolds({ key, respawn, type }: Unit): boolean {
    return respawn === 0 && (type.holds || this.memory.attached[key] !== undefined);
  }

  private heldHolders(): Piece[] {
    const { world } = this;
    return [...eachCopy(heldArtifacts(world)), world.field.zone, world.difficulty, world.rules]
      .flatMap((owner) => this.holding(owner) ?? [])
      .filter((piece) => this.isHolder(piece));
  }

  private rowOf(key: number): number {
    const handle = key - (this.world.state.zone.index + 1) * ZONE_KEYS;
    return handle >= 0 && handle < ZONE_KEYS ? this.world.field.horde.rowOf(handle) : -1;
  }

  private makerOf({ self, source }: Context): making.Maker {
    return { unit: self instanceof AllyAccess ? self.unit : this.world.player, source };
  }

  /** Who modifies stats may be different after a change to this piece. */
  private changing(piece: Piece | undefined): Piece | undefined {
    if (piece?.kind === 'enemy' && piece.rank !== 'boss') return piece;
    this.holderList = undefined;
    if (piece?.kind === 'holding') this.held = undefined;
    this.statsAreStale ||= piece?.kind !== 'object';
    return piece;
  }

  private noteChanges(key: number): void {
    for (const { change } of this.memory.attached[key] ?? []) {
      if (!change) continue;
      this.changed.add(change.stat);
      this.modifying = true;
      this.modifyingEnemies ||= change.stat in ENEMY_STATS;
      this.retriggering ||= change.stat === 'triggers';
    }
    this.layered ||= this.retriggering;
  }
}
