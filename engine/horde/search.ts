import { AREA_COSINE, AREA_DX, AREA_DY, AREA_RADIUS, AREA_X, AREA_Y, FARTHEST } from './layout.ts';
import type { Rows } from './rows.ts';
import { CELL_SIZE } from './store/layout.ts';

/** From so many rows on, the columns do not stay in the cache. */
const UNCACHED = 1 << 15;
/** More rows than this are found in order, which the processor reads ahead in by itself. */
const SCATTERED = 1024;

export type Accept = (row: number) => boolean;

/**
 * Finds living rows by place, through the kernel. The area is written to memory and not passed, because an engine
 * allocates a box for each fraction that it passes to a function too large to inline.
 */
export class Search {
  private readonly rows: Rows;
  private readonly area: Float32Array;
  /** A test may run a search of its own, so each takes a list. */
  private readonly lists: Int32Array[] = [];

  constructor(rows: Rows) {
    this.rows = rows;
    this.area = rows.scratch.area;
  }

  /** For a line, `radius` is half its width. */
  circle(x: number, y: number, radius: number): this {
    const { area } = this;
    area[AREA_X] = x;
    area[AREA_Y] = y;
    area[AREA_RADIUS] = radius;
    return this;
  }

  /** The way that a cone faces, as a unit vector, and the cosine of half its angle; or from a line's start to its end. */
  toward(dx: number, dy: number, cosine: number): this {
    const { area } = this;
    area[AREA_DX] = dx;
    area[AREA_DY] = dy;
    area[AREA_COSINE] = cosine;
    return this;
  }

  inCircle(out: Int32Array): number {
    return this.copy(this.rows.kernel.inCircle(this.rows.pool.rows, out.length), out);
  }

  inCone(out: Int32Array): number {
    return this.copy(this.rows.kernel.inCone(this.rows.pool.rows, out.length), out);
  }

  inLine(out: Int32Array): number {
    return this.copy(this.rows.kernel.inLine(this.rows.pool.rows, out.length), out);
  }

  /** Takes what the kernel has found, before another search overwrites it. */
  copy(count: number, out: Int32Array): number {
    const { found } = this.rows.scratch;
    if (count > 1 && count < SCATTERED && this.rows.pool.rows > UNCACHED) this.rows.kernel.warmFound(count);
    for (let index = 0; index < count; index++) out[index] = found[index];
    return count;
  }

  /** The row whose edge is nearest, within the radius, or -1. */
  nearest(accept?: Accept): number {
    const row = this.rows.kernel.nearest(this.rows.pool.rows);
    return row < 0 || accept === undefined ? row : this.nearestAccepted(row, accept);
  }

  /** Looks ever farther, and asks only about a row that would be the best so far. */
  private nearestAccepted(first: number, accept: Accept): number {
    const { area, rows } = this;
    const { x, y, radius } = rows.columns;
    const fromX = area[AREA_X];
    const fromY = area[AREA_Y];
    const range = Math.min(area[AREA_RADIUS], FARTHEST);
    if (accept(first)) return first;
    const list = this.lists.pop() ?? new Int32Array(rows.pool.capacity);
    let best = -1;
    for (let reach = -1; best < 0 && reach < range; ) {
      reach = Math.min(2 * reach + CELL_SIZE, range);
      let least = reach;
      for (let index = this.circle(fromX, fromY, reach).inCircle(list) - 1; index >= 0; index--) {
        const row = list[index];
        const dx = x[row] - fromX;
        const dy = y[row] - fromY;
        const gap = Math.sqrt(dx * dx + dy * dy) - radius[row];
        if (gap >= least || row === first || !rows.pool.isAlive(row) || !accept(row)) continue;
        best = row;
        least = gap;
      }
    }
    this.lists.push(list);
    return best;
  }
}
