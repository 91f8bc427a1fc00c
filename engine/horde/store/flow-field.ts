import { type Point, scratchPoint, type Terrain } from './terrain.ts';

const UNSEEN = 0;
const QUEUED = 1;
const DONE = 2;
const FAR = 1e9;
/** How much of the goal a tile must see for walkers to head straight at it. */
const CLEAR_SIGHT = 0.97;

/**
 * The way to one goal from everywhere, round walls. It floods outward from the goal only as far as it is
 * asked, so its cost follows the size of the fight and not of the map.
 */
export class FlowField {
  /** An x and a y for each tile: a unit vector, or zero where the goal is in sight or the flood has not come. */
  readonly headings: Float32Array;
  /** The goal's tile, or -1. */
  goal = -1;
  /** How many tiles are flooded. With the goal, that decides all of `headings`. */
  flooded = 0;
  private readonly terrain: Terrain;
  private terrainVersion = -1;
  private readonly target = scratchPoint();
  private readonly states: Uint8Array;
  private readonly distances: Float32Array;
  private readonly sight: Float32Array;
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(terrain: Terrain, headings: Float32Array = new Float32Array(2 * terrain.solid.length)) {
    const tiles = terrain.solid.length;
    this.terrain = terrain;
    this.headings = headings;
    this.states = new Uint8Array(tiles);
    this.distances = new Float32Array(tiles);
    this.sight = new Float32Array(tiles);
    this.queue = new Int32Array(tiles);
  }

  /** True once the walls have changed under the field. */
  get stale(): boolean {
    return this.terrainVersion !== this.terrain.version;
  }

  /** True once every tile with a way to the goal is flooded. */
  get complete(): boolean {
    return this.flooded === this.queued;
  }

  aim(x: number, y: number): void {
    this.target.x = x;
    this.target.y = y;
    this.aimAtTile(this.terrain.tileAt(x, y));
  }

  aimAtTile(goal: number): void {
    if (goal === this.goal && !this.stale) return;
    for (let index = 0; index < this.queued; index++) {
      const tile = this.queue[index];
      this.states[tile] = UNSEEN;
      this.sight[tile] = 0;
      this.headings[2 * tile] = 0;
      this.headings[2 * tile + 1] = 0;
    }
    this.goal = goal;
    this.terrainVersion = this.terrain.version;
    this.flooded = 0;
    this.queued = 0;
    if (goal >= 0) this.enqueue(goal);
  }

  /** Writes the way to walk from a point into `out`. False if there is no way: `out` then points straight. */
  heading(x: number, y: number, out: Point): boolean {
    if (this.stale) this.aimAtTile(this.goal);
    const tile = this.terrain.tileAt(x, y);
    const reached = this.reach(tile);
    out.x = reached ? this.headings[2 * tile] : 0;
    out.y = reached ? this.headings[2 * tile + 1] : 0;
    if (out.x !== 0 || out.y !== 0) return true;
    const dx = this.target.x - x;
    const dy = this.target.y - y;
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    out.x = dx / length;
    out.y = dy / length;
    return reached;
  }

  /** Floods as far as a tile, and says whether it has a way to the goal. */
  reach(tile: number): boolean {
    if (tile < 0 || this.terrain.solid[tile] === 1) return false;
    while (this.states[tile] !== DONE && !this.complete) this.floodNext();
    return this.states[tile] === DONE;
  }

  floodTo(tiles: number): void {
    while (this.flooded < tiles && !this.complete) this.floodNext();
  }

  private enqueue(tile: number): void {
    this.states[tile] = QUEUED;
    this.distances[tile] = FAR;
    this.queue[this.queued++] = tile;
  }

  /** Queues an open neighbour that is new, and returns the neighbour if the flood has come to it, or -1. */
  private visit(neighbour: number): number {
    if (this.states[neighbour] === DONE) return neighbour;
    if (this.states[neighbour] === UNSEEN && this.terrain.solid[neighbour] === 0) this.enqueue(neighbour);
    return -1;
  }

  private nearer(a: number, b: number): number {
    return a < 0 || (b >= 0 && this.distances[b] < this.distances[a]) ? b : a;
  }

  private floodNext(): void {
    const { columns, rows } = this.terrain;
    const tile = this.queue[this.flooded++];
    const row = (tile / columns) | 0;
    const column = tile - row * columns;
    const left = column > 0 ? this.visit(tile - 1) : -1;
    const right = column < columns - 1 ? this.visit(tile + 1) : -1;
    const above = row > 0 ? this.visit(tile - columns) : -1;
    const below = row < rows - 1 ? this.visit(tile + columns) : -1;
    this.states[tile] = DONE;
    if (tile === this.goal) {
      this.distances[tile] = 0;
      this.sight[tile] = 1;
    } else {
      this.measure(tile, this.nearer(left, right), this.nearer(above, below));
      this.look(tile, column, row);
    }
  }

  /** Solves |gradient| = 1 from the nearer neighbour on each axis, which gives true angles, not eight. */
  private measure(tile: number, beside: number, over: number): void {
    const { distances, headings } = this;
    const a = beside < 0 ? FAR : distances[beside];
    const b = over < 0 ? FAR : distances[over];
    const gap = Math.abs(a - b);
    // A slanting way ends on the diagonal tile. Unless that is nearer too, two tiles could point at each other.
    const slants = gap < 1 && this.states[beside + over - tile] === DONE;
    const distance = slants ? (a + b + Math.sqrt(2 - gap * gap)) / 2 : Math.min(a, b) + 1;
    const across = slants ? distance - a : Number(a <= b);
    const down = slants ? distance - b : 1 - across;
    distances[tile] = distance;
    headings[2 * tile] = beside < tile ? -across : across;
    headings[2 * tile + 1] = over < tile ? -down : down;
  }

  /** A tile sees as much of the goal as the two neighbours on that side of it do. */
  private look(tile: number, column: number, row: number): void {
    const { columns } = this.terrain;
    const { sight, headings } = this;
    const goalRow = (this.goal / columns) | 0;
    const across = this.goal - goalRow * columns - column;
    const down = goalRow - row;
    const beside = Math.abs(across) * sight[tile + Math.sign(across)];
    const over = Math.abs(down) * sight[tile + Math.sign(down) * columns];
    sight[tile] = (beside + over) / (Math.abs(across) + Math.abs(down));
    if (sight[tile] < CLEAR_SIGHT) return;
    headings[2 * tile] = 0;
    headings[2 * tile + 1] = 0;
  }
}
