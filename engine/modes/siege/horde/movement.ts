import { FREE } from '../../../core/entity-pool.ts';
import { BORDER, CELL_SIZE, cellAt, LARGE_CELL } from '../../../core/spatial-grid.ts';
import { MAX_STEP } from './kinds.ts';
import type { Rows } from './rows.ts';

/** Moves every row by its velocity, keeps it out of walls, and lists it in the grid again. */
export class Movement {
  private readonly rows: Rows;
  /** 1 for each cell from which a step could meet a wall. Only rows in those are tested against tiles. */
  private readonly nearWall: Uint8Array;
  private terrainVersion = -1;

  constructor(rows: Rows) {
    this.rows = rows;
    this.nearWall = new Uint8Array(rows.grid.first.length);
  }

  step(): void {
    const { columns, grid, pool, terrain } = this.rows;
    if (this.terrainVersion !== terrain.version) this.findWalls();
    this.advance(pool.rows);
    grid.rebuild(columns.cell, columns.bulk, pool.rows);
  }

  private advance(count: number): void {
    const { nearWall } = this;
    const { x, y, vx, vy, cell } = this.rows.columns;
    const { states } = this.rows.pool;
    const { columns } = this.rows.grid;
    for (let row = 0; row < count; row++) {
      if (states[row] === FREE) cell[row] = -1;
      else if (nearWall[cell[row]] === 1) this.slide(row);
      else {
        const toX = Math.fround(x[row] + vx[row]);
        const toY = Math.fround(y[row] + vy[row]);
        x[row] = toX;
        y[row] = toY;
        cell[row] = cellAt(columns, toX, toY);
      }
    }
  }

  /** One axis at a time, so that nothing slips between two walls that meet at a corner. */
  private slide(row: number): void {
    const { terrain, grid } = this.rows;
    const { x, y, vx, vy, cell } = this.rows.columns;
    const most = Math.min(terrain.tileSize - 1, MAX_STEP);
    const toX = Math.fround(x[row] + Math.min(Math.max(vx[row], -most), most));
    const toY = Math.fround(y[row] + Math.min(Math.max(vy[row], -most), most));
    let tile = terrain.tileAt(x[row], y[row]);
    const beside = terrain.tileAt(toX, y[row]);
    if (terrain.canEnter(tile, beside)) {
      x[row] = toX;
      tile = beside;
    } else vx[row] = 0;
    if (terrain.canEnter(tile, terrain.tileAt(x[row], toY))) y[row] = toY;
    else vy[row] = 0;
    if (cell[row] !== LARGE_CELL) cell[row] = cellAt(grid.columns, x[row], y[row]);
  }

  private findWalls(): void {
    const { terrain } = this.rows;
    const { columns, width, height, tileSize } = terrain;
    this.terrainVersion = terrain.version;
    this.nearWall.fill(0);
    this.nearWall[LARGE_CELL] = 1;
    this.mark(0, 0, width, 0);
    this.mark(0, 0, 0, height);
    this.mark(0, height, width, 0);
    this.mark(width, 0, 0, height);
    terrain.solid.forEach((solid, tile) => {
      if (solid)
        this.mark((tile % columns) * tileSize, Math.floor(tile / columns) * tileSize, tileSize, tileSize);
    });
  }

  private mark(x: number, y: number, width: number, height: number): void {
    const { columns } = this.rows.grid;
    const lineAt = (pixel: number): number => Math.floor(pixel / CELL_SIZE) + BORDER;
    const reach = MAX_STEP + 1;
    for (let line = lineAt(y - reach); line <= lineAt(y + height + reach); line++) {
      this.nearWall.fill(
        1,
        line * columns + lineAt(x - reach),
        line * columns + lineAt(x + width + reach) + 1,
      );
    }
  }
}
