import type { Json } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import { Fighting, type OnStrike, type PlacesSnapshot } from './fighting.ts';
import type { KernelData } from './kernel.ts';
import type { Body } from './kinds.ts';
import { FLANKING, PIECE, PLAYER_X, PLAYER_Y, ROWS, TICK } from './layout.ts';
import { Members } from './members.ts';
import { Pathing, type PathingSnapshot } from './pathing.ts';
import type { HordeOptions } from './public.ts';
import { type Accept, Search } from './search.ts';
import { type RowsSnapshot, restoreRows, type Stored, snapshotRows } from './snapshot.ts';
import { expireStatuses } from './statuses.ts';
import type { ColumnTypes } from './store/columns.ts';
import type { Point } from './store/terrain.ts';
import { WorkShare } from './store/work-share.ts';

export type { Body, HordeKind } from './kinds.ts';

const MAX_STRIKERS = 64;

type HordeSnapshot = RowsSnapshot & { pathing: PathingSnapshot; places: PlacesSnapshot };

/** Steps and searches. public.ts describes what a game sees of it. */
export class Horde<Own extends ColumnTypes = ColumnTypes> extends Members<Own> {
  flanking = 0;
  /** Workers may join this, and change nothing but how soon a step ends. */
  readonly steering: WorkShare<KernelData>;
  private readonly pathing: Pathing;
  private readonly fighting: Fighting;
  private readonly search: Search;
  private terrainVersion = -1;

  constructor(options: HordeOptions<Own>) {
    super(options);
    this.pathing = new Pathing(this.data);
    this.search = new Search(this.data);
    this.fighting = new Fighting(this.data, this.byKind, this.search, options.maxStrikers ?? MAX_STRIKERS);
    this.steering = new WorkShare(this.data.kernelData, this.data.kernel.steer);
  }

  step(bodies: readonly Body[], onStrike: OnStrike): void {
    const { data } = this;
    data.tick++;
    if (this.terrainVersion !== data.terrain.version) this.copyWalls();
    expireStatuses(data, this.statuses);
    this.pathing.follow(bodies[0]);
    this.steer(bodies[0]);
    this.fighting.block(bodies);
    data.kernel.move(this.rows);
    data.pool.commit();
    this.fighting.strike(bodies, onStrike);
  }

  nearest(x: number, y: number, range: number, accept?: Accept): number {
    return this.search.circle(x, y, range).nearest(accept);
  }

  inCircle(x: number, y: number, radius: number, out: Int32Array): number {
    return this.search.circle(x, y, radius).inCircle(out);
  }

  inCone(
    x: number,
    y: number,
    dx: number,
    dy: number,
    radius: number,
    cosine: number,
    out: Int32Array,
  ): number {
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    return this.search
      .circle(x, y, radius)
      .toward(dx / length, dy / length, cosine)
      .inCone(out);
  }

  inLine(x0: number, y0: number, x1: number, y1: number, halfWidth: number, out: Int32Array): number {
    return this.search
      .circle(x0, y0, halfWidth)
      .toward(x1 - x0, y1 - y0, 0)
      .inLine(out);
  }

  wayToGoal(x: number, y: number, out: Point): boolean {
    return this.pathing.wayToGoal(x, y, out);
  }

  snapshot(): Json {
    const snapshot: HordeSnapshot = {
      ...snapshotRows(this.stored()),
      pathing: this.pathing.snapshot(),
      places: this.fighting.snapshot(),
    };
    return snapshot;
  }

  restore(snapshot: Json): void {
    const saved = snapshot as HordeSnapshot;
    try {
      restoreRows(this.stored(), saved);
      this.pathing.restore(saved.pathing);
      this.fighting.restore(saved.places);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(
        'damaged-record',
        "This run's enemies cannot be read: the save is damaged, or has more than the game allows.",
      );
    }
  }

  private stored(): Stored {
    return { rows: this.data, own: this.own, members: this.byKind, statuses: this.statuses };
  }

  private steer(player: Body): void {
    const { inputs } = this.data.scratch;
    inputs[TICK] = this.data.tick;
    inputs[ROWS] = this.rows;
    inputs[PLAYER_X] = player.x;
    inputs[PLAYER_Y] = player.y;
    inputs[FLANKING] = this.flanking;
    this.steering.run(Math.ceil(this.rows / PIECE));
  }

  private copyWalls(): void {
    const { terrain, scratch, kernel } = this.data;
    scratch.solid.set(terrain.solid);
    kernel.markWalls();
    this.terrainVersion = terrain.version;
  }
}
