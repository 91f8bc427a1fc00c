// The horde and the flow field as a game sees them, without their memory, kernel and grid.
import type { Big } from '../core/big.ts';
import type { Json } from '../core/json.ts';
import { Horde as HordeClass } from './horde.ts';
import type { Body, HordeKind, HordeStatus } from './kinds.ts';
import type { ColumnsOf, ColumnTypes } from './store/columns.ts';
import { FlowField as FlowFieldClass } from './store/flow-field.ts';
import type { Point, Terrain } from './store/terrain.ts';

export interface HordeOptions<Own extends ColumnTypes = ColumnTypes> {
  /** Its tiles must be wider than 24. Walls may change between steps. */
  terrain: Terrain;
  /** The most alive at once. Rows that are never used cost neither time nor resident memory. */
  capacity: number;
  kinds: readonly HordeKind[];
  /** A member with several is tinted by the last. */
  statuses?: readonly HordeStatus[];
  /** The game's own columns, such as `{ bounty: Uint16Array }`. They start at 0 for each member, and are saved. */
  columns?: Own;
  /** How many may strike one body within a cooldown. The default is 64. */
  maxStrikers?: number;
}

/** The first `size` of `rows`. Removing one moves the last into its place, so loop backwards to remove. */
interface RowSet {
  readonly rows: Int32Array;
  readonly size: number;
  has(row: number): boolean;
  /** Its place in `rows`, or -1. */
  indexOf(row: number): number;
}

/** The members that have one status, with those removed since the last step. The columns run beside `rows`, and hold what `addStatus` was given. */
interface StatusRows extends RowSet {
  readonly id: string;
  readonly strength: Float64Array;
  readonly source: Int32Array;
  /** The tick at which it ends. */
  readonly until: Int32Array;
}

/**
 * A crowd that walks round walls to one goal, jostles, and strikes what it reaches. What a strike does is for
 * the game to say. Each member is a row of the columns, and kinds and statuses go by their places in the
 * options. Lengths are pixels and times are ticks. The same calls give the same result on every machine.
 *
 * @example
 * const horde = new Horde({ terrain, capacity: 50_000, kinds: [{ id: 'rat', radius: 6, speed: 2, cooldown: 1 }] });
 * horde.spawn(0, gate.x, gate.y, 10);
 * horde.step([base], (row) => horde.remove(row));
 * const target = horde.nearest(tower.x, tower.y, 150);
 * if (target >= 0 && horde.hurt(target, 4)) gold++;
 */
export interface Horde<Own extends ColumnTypes = ColumnTypes> {
  /** Only read these six: `place` and `push` move a member. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly radius: Float32Array;
  readonly kind: Uint16Array;
  /** The game's own columns, to read and write. */
  readonly own: ColumnsOf<Own>;
  readonly statuses: readonly StatusRows[];
  readonly capacity: number;
  /** How many are alive. */
  readonly count: number;
  /** The bound for a loop over every row, alive or not. */
  readonly rows: number;
  /** How many steps it has taken. */
  readonly tick: number;
  /** From 0 to 1, added to every kind's `flank`. It is not saved. */
  flanking: number;

  /** Returns the new row, or -1 when there is no room. */
  spawn(kind: number, x: number, y: number, health: Big): number;
  /** It leaves every search at once. Its columns and statuses can be read until the next step. */
  remove(row: number): void;
  /** Leaves a row that has just been removed readable until it is released, so that many deaths can be dealt with over several ticks. */
  keep(row: number): void;
  /** Says whether the row was kept. It can be read until the next step. */
  release(row: number): boolean;
  isAlive(row: number): boolean;
  /** A number to keep or save in place of a row, which is reused once its member is dead. */
  handle(row: number): number;
  /** -1 once the member is dead. */
  rowOf(handle: number): number;
  countOf(kind: number): number;
  /** The living of one kind. */
  members(kind: number): RowSet;

  /** One tick. All walk to the first of `bodies`. `onStrike` is told who struck, and which of `bodies`. */
  step(bodies: readonly Body[], onStrike: (row: number, body: number) => void): void;
  /** Writes the direction from a point to where the goal was at the last step. False if walls cut it off. */
  wayToGoal(x: number, y: number, out: Point): boolean;
  place(row: number, x: number, y: number): void;
  /** Knocks it back by about this far over the next few ticks, divided by its mass. */
  push(row: number, dx: number, dy: number): void;
  /** A phasing member passes through every body but the goal, and strikes only that. */
  setPhasing(row: number, phasing: boolean): void;

  /** The row whose edge is nearest to a point and within range of it, or -1. */
  nearest(x: number, y: number, range: number, accept?: (row: number) => boolean): number;
  /** Writes the rows that touch the circle into `out`, until it is full, and returns how many. */
  inCircle(x: number, y: number, radius: number, out: Int32Array): number;
  /** As `inCircle`, for a cone that faces along (dx, dy). `cosine` is that of half its angle. */
  inCone(
    x: number,
    y: number,
    dx: number,
    dy: number,
    radius: number,
    cosine: number,
    out: Int32Array,
  ): number;
  /** As `inCircle`, for a thick line. */
  inLine(x0: number, y0: number, x1: number, y1: number, halfWidth: number, out: Int32Array): number;

  health(row: number): Big;
  maxHealth(row: number): Big;
  /** Takes health, and returns true if that killed and removed it. */
  hurt(row: number, amount: Big): boolean;
  /** An amount as a share of the row's full health: a plain number, however large both are. */
  share(row: number, amount: Big): number;
  /** As `hurt`, by a share of its full health. */
  hurtShare(row: number, share: number): boolean;
  healthShare(row: number): number;
  /** It keeps its share of health. */
  setMaxHealth(row: number, health: Big): void;
  setHealthShare(row: number, share: number): void;
  /** Has it drawn bright for a moment. */
  flash(row: number): void;

  /** Gives or renews a status: the stronger dose counts while it lasts, and then the weaker. `source` is the game's to use. */
  addStatus(row: number, status: number, ticks: number, strength?: number, source?: number): void;
  removeStatus(row: number, status: number): void;
  hasStatus(row: number, status: number): boolean;
  hasAnyStatus(row: number): boolean;
  /** True while its statuses bring its pace to 0. */
  isStunned(row: number): boolean;

  /** The terrain is not in it. */
  snapshot(): Json;
  /** Fills a new horde, whose terrain is already as it was. Throws a UserError for a damaged snapshot. */
  restore(snapshot: Json): void;
}

export const Horde: new <Own extends ColumnTypes>(options: HordeOptions<Own>) => Horde<Own> = HordeClass;

/**
 * The way to one goal from everywhere, round walls. A horde has its own: make one for any other walker, or to
 * ask whether a new wall would close the way.
 */
export interface FlowField {
  /** The goal's tile, as `Terrain.tileAt` counts them, or -1. */
  readonly goal: number;
  aim(x: number, y: number): void;
  /** Writes the direction to walk from a point into `out`. False if there is no way: `out` then points straight. */
  heading(x: number, y: number, out: Point): boolean;
}

export const FlowField: new (terrain: Terrain) => FlowField = FlowFieldClass;
