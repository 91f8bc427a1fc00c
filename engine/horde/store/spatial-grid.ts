import type { Arena } from './arena.ts';
import { BORDER, CELL_SIZE, END, FREE } from './layout.ts';

/** How many cells lie along a map's side, border included. */
export const cellsAlong = (pixels: number): number => Math.ceil(pixels / CELL_SIZE) + 2 * BORDER;

/** Which rows are in each cell, the latest to come first, and the density field: their total bulk. The kernel keeps it. */
export class SpatialGrid {
  readonly columns: number;
  readonly rows: number;
  /** For each cell its first link and then its density, side by side so that one cache line has both. */
  readonly cells: Int32Array;
  /** For each row: its cell, the link that follows it, and the address of the link that leads to it. */
  readonly cell: Int32Array;
  readonly next: Int32Array;
  readonly back: Int32Array;

  constructor(arena: Arena, width: number, height: number, capacity: number) {
    this.columns = cellsAlong(width);
    this.rows = cellsAlong(height);
    this.cells = arena.column(Int32Array, 2 * this.columns * this.rows);
    this.cell = arena.column(Int32Array, capacity);
    this.next = arena.column(Int32Array, capacity);
    this.back = arena.column(Int32Array, capacity);
  }

  /** The rows, in an order in which they must enter a new grid for it to answer exactly as this one does. */
  order(states: Uint8Array): Int32Array {
    const order = new Int32Array(states.length);
    let count = 0;
    for (let row = 0; row < states.length; row++) {
      if (states[row] === FREE || this.cells[2 * this.cell[row]] !== row + 1) continue;
      for (let link = row + 1; link !== END; link = this.next[link - 1]) order[count++] = link - 1;
    }
    return order.subarray(0, count).reverse();
  }
}
