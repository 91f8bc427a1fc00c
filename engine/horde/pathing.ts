import type { Rows } from './rows.ts';
import { FlowField } from './store/flow-field.ts';
import { ALIVE } from './store/layout.ts';
import { type Point, scratchPoint } from './store/terrain.ts';

/** How often the way round walls follows the player. Rows that can see the player follow at once. */
const AIM_PERIOD = 24;

export type PathingSnapshot = { goal: number; flooded: number; x: number; y: number };

/** Keeps a flow field aimed at the player and flooded as far as the horde stands. */
export class Pathing {
  private readonly flow: FlowField;
  private readonly rows: Rows;
  private readonly player = scratchPoint();
  /** Answers outside questions, which would otherwise flood `flow` further and so change the run. */
  private guide: FlowField | undefined = undefined;

  constructor(rows: Rows) {
    this.rows = rows;
    this.flow = new FlowField(rows.terrain, rows.scratch.headings);
  }

  follow(player: Readonly<Point>): void {
    const { flow, rows } = this;
    this.player.x = player.x;
    this.player.y = player.y;
    if (rows.tick % AIM_PERIOD !== 0 && !flow.stale) return;
    flow.aim(player.x, player.y);
    const tiles = rows.terrain.solid.length;
    // A large horde stands nearly everywhere.
    if (2 * rows.pool.rows > tiles) flow.floodTo(tiles);
    for (let row = 0; row < rows.pool.rows && !flow.complete; row++) this.cover(row);
  }

  wayToGoal(x: number, y: number, out: Point): boolean {
    this.guide ??= new FlowField(this.rows.terrain);
    this.guide.aim(this.player.x, this.player.y);
    return this.guide.heading(x, y, out);
  }

  snapshot(): PathingSnapshot {
    const { goal, flooded, stale } = this.flow;
    return { goal: stale ? -1 : goal, flooded: stale ? -1 : flooded, x: this.player.x, y: this.player.y };
  }

  restore({ goal, flooded, x, y }: PathingSnapshot): void {
    this.player.x = x;
    this.player.y = y;
    if (flooded < 0 || !(goal < this.rows.terrain.solid.length)) return;
    this.flow.aimAtTile(goal);
    this.flow.floodTo(flooded);
  }

  private cover(row: number): void {
    const { columns, kinds, pool, terrain } = this.rows;
    if (pool.states[row] !== ALIVE || kinds[columns.kind[row]].speed === 0) return;
    this.flow.reach(terrain.tileAt(columns.x[row], columns.y[row]));
  }
}
