import { clamp } from '../../core/maths.ts';

export interface Point {
  x: number;
  y: number;
}

/**
 * A point that is written often. Every literal `{ x, y }` shares one layout, schemas among them, so V8 would
 * allocate a box for each fraction stored in one.
 */
export const scratchPoint = (): Point => new Scratch();

class Scratch {
  x = 0.5;
  y = 0.5;
}

/** A map of square tiles, each open or solid. Coordinates are pixels, and all outside the map is solid. */
export class Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  readonly width: number;
  readonly height: number;
  /** 1 for a solid tile, row by row. Change it through `fill`. */
  readonly solid: Uint8Array;
  /** Rises with each change, so that what is derived from the tiles knows when it is stale. */
  version = 0;
  private readonly stride = scratchPoint();

  constructor(columns: number, rows: number, tileSize: number) {
    this.columns = columns;
    this.rows = rows;
    this.tileSize = tileSize;
    this.width = columns * tileSize;
    this.height = rows * tileSize;
    this.solid = new Uint8Array(columns * rows);
  }

  /** Sets every tile that the rectangle overlaps. */
  fill(x: number, y: number, width: number, height: number, solid: boolean): void {
    const { columns, rows, tileSize } = this;
    const left = clamp(Math.floor(x / tileSize), 0, columns);
    const right = clamp(Math.ceil((x + width) / tileSize), 0, columns);
    const bottom = Math.min(Math.ceil((y + height) / tileSize), rows);
    for (let row = Math.max(Math.floor(y / tileSize), 0); row < bottom; row++) {
      this.solid.fill(solid ? 1 : 0, row * columns + left, row * columns + right);
    }
    this.version++;
  }

  /** The index of the tile at a point, or -1 outside the map. */
  tileAt(x: number, y: number): number {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return -1;
    return ((y / this.tileSize) | 0) * this.columns + ((x / this.tileSize) | 0);
  }

  blocked(x: number, y: number): boolean {
    const tile = this.tileAt(x, y);
    return tile < 0 || this.solid[tile] === 1;
  }

  /** Moves a point as far as walls allow, sliding along them. A point inside a wall may walk out. */
  slide(point: Point, dx: number, dy: number): void {
    // An engine allocates a box for each fraction that it passes to a function too large to inline.
    this.stride.x = dx;
    this.stride.y = dy;
    this.takeStride(point);
  }

  private takeStride(point: Point): void {
    const { x: dx, y: dy } = this.stride;
    // Most strides end on the tile where they began.
    const start = this.tileAt(point.x, point.y);
    if (start >= 0 && start === this.tileAt(point.x + dx, point.y + dy)) {
      point.x += dx;
      point.y += dy;
      return;
    }
    const steps = Math.floor(Math.max(Math.abs(dx), Math.abs(dy)) / this.tileSize) + 1;
    for (let step = 0; step < steps; step++) {
      const from = this.tileAt(point.x, point.y);
      if (this.canEnter(from, this.tileAt(point.x + dx / steps, point.y))) point.x += dx / steps;
      const between = this.tileAt(point.x, point.y);
      if (this.canEnter(between, this.tileAt(point.x, point.y + dy / steps))) point.y += dy / steps;
    }
  }

  canEnter(from: number, to: number): boolean {
    return to >= 0 && (this.solid[to] === 0 || from < 0 || this.solid[from] === 1);
  }

  /** Whether no wall lies between two points. A wall that either of them stands on hides nothing. */
  sees(x0: number, y0: number, x1: number, y1: number): boolean {
    return this.seesTile(this.tileAt(x0, y0), this.tileAt(x1, y1));
  }

  private seesTile(from: number, to: number): boolean {
    if (from < 0 || to < 0) return false;
    const { columns, solid } = this;
    const down = ((to / columns) | 0) - ((from / columns) | 0);
    const across = to - from - down * columns;
    const wide = Math.abs(across);
    const tall = Math.abs(down);
    const sideways = across < 0 ? -1 : 1;
    const lengthways = down < 0 ? -columns : columns;
    let error = wide - tall;
    let wasOpen = solid[from] === 0;
    let hidden = false;
    for (let tile = from; tile !== to; ) {
      tile += error > 0 ? sideways : lengthways;
      error += error > 0 ? -2 * tall : 2 * wide;
      if (solid[tile] === 1) hidden = wasOpen;
      else if (hidden) return false;
      else wasOpen = true;
    }
    return true;
  }
}
