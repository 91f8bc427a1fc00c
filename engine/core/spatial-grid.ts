import { createColumn } from './columns.ts';

export const CELL_BITS = 5;
export const CELL_SIZE = 1 << CELL_BITS;
/** Empty cells round the map, so that reading a cell's neighbours needs no bounds check. */
export const BORDER = 2;
/** A corner of the border. It lists the rows too large to be found by their centres. */
export const LARGE_CELL = 0;
/** Ends a cell's list. Links hold row + 1, so that fresh memory is an empty grid. */
export const END = 0;

/** The cell at a point of the map. */
export const cellAt = (columns: number, x: number, y: number): number =>
  ((y >> CELL_BITS) + BORDER) * columns + (x >> CELL_BITS) + BORDER;

/**
 * Which rows are in each cell, and the density field: their total bulk. A cell lists its rows from the
 * highest down however they came, so a grid rebuilt from a save answers exactly as the original did.
 *
 * @example
 * for (let link = grid.first[cell]; link !== END; link = grid.next[link - 1]) visit(link - 1);
 */
export class SpatialGrid {
  readonly columns: number;
  readonly rows: number;
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly density: Int32Array;
  /** The cells to empty, so that clearing costs nothing for the map's empty parts. */
  private readonly used: Int32Array;
  private usedCount = 0;

  constructor(width: number, height: number, capacity: number) {
    this.columns = Math.ceil(width / CELL_SIZE) + 2 * BORDER;
    this.rows = Math.ceil(height / CELL_SIZE) + 2 * BORDER;
    const cells = this.columns * this.rows;
    this.first = createColumn(Int32Array, cells);
    this.next = createColumn(Int32Array, capacity);
    this.density = createColumn(Int32Array, cells);
    this.used = new Int32Array(cells);
  }

  /** Lists rows 0 to `count` afresh. A negative cell leaves its row out. */
  rebuild(cells: Int32Array, bulks: Uint16Array, count: number): void {
    const { first, next, density, used } = this;
    this.clear();
    let usedCount = 0;
    for (let row = 0; row < count; row++) {
      const cell = cells[row];
      if (cell < 0) continue;
      const link = first[cell];
      // Counts the cell if it was empty, without a branch that the processor could not predict.
      used[usedCount] = cell;
      usedCount += (link - 1) >>> 31;
      next[row] = link;
      first[cell] = row + 1;
      density[cell] += bulks[row];
    }
    this.usedCount = usedCount;
  }

  add(row: number, cell: number, bulk: number): void {
    const { first, next } = this;
    if (first[cell] === END && this.usedCount < this.used.length) this.used[this.usedCount++] = cell;
    const before = this.linkBefore(row, cell);
    next[row] = before === END ? first[cell] : next[before - 1];
    if (before === END) first[cell] = row + 1;
    else next[before - 1] = row + 1;
    this.density[cell] += bulk;
  }

  delete(row: number, cell: number, bulk: number): void {
    const before = this.linkBefore(row, cell);
    if (before === END) this.first[cell] = this.next[row];
    else this.next[before - 1] = this.next[row];
    this.density[cell] -= bulk;
  }

  private linkBefore(row: number, cell: number): number {
    let before = END;
    for (let link = this.first[cell]; link > row + 1; link = this.next[link - 1]) before = link;
    return before;
  }

  private clear(): void {
    const { first, density, used, usedCount } = this;
    if (usedCount > used.length / 8) {
      first.fill(END);
      density.fill(0);
      return;
    }
    for (let index = 0; index < usedCount; index++) {
      first[used[index]] = END;
      density[used[index]] = 0;
    }
  }
}
