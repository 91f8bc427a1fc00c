import { addressesOf, compileKernel, type Kernel, type KernelData, startKernel } from './kernel.ts';
import { completeKind, type HordeKind, writeGaits } from './kinds.ts';
import { AREA, GAIT, INPUTS, MAX_STEP, MOST_SORTED, PIECE, SPRITE_BATCH, WISH_BLOCK } from './layout.ts';
import { Arena } from './store/arena.ts';
import type { ColumnsOf } from './store/columns.ts';
import { EntityPool } from './store/entity-pool.ts';
import { LARGE_RADIUS } from './store/layout.ts';
import { cellsAlong, SpatialGrid } from './store/spatial-grid.ts';
import type { Terrain } from './store/terrain.ts';

/** The columns that a save holds. */
export const SAVED_COLUMNS = {
  x: Float32Array,
  y: Float32Array,
  vx: Float32Array,
  vy: Float32Array,
  homeX: Float32Array,
  homeY: Float32Array,
  radius: Float32Array,
  flags: Uint8Array,
  /** The tick from which it may strike again. */
  readyAt: Int32Array,
  hurtAt: Int32Array,
  /** Health and its maximum count in units of 10 to the power `exponent`, which is 0 below 1e300. */
  health: Float64Array,
  maxHealth: Float64Array,
  exponent: Float64Array,
};

const DERIVED_COLUMNS = {
  kind: Uint16Array,
  pace: Float32Array,
  /** 1 more than the index of the status that it is shown with; 0 when it has none. */
  mark: Uint16Array,
  /** Bit `status % 32` is set for each status that it has. */
  statusBits: Int32Array,
  bulk: Uint16Array,
};

export type HordeColumns = ColumnsOf<typeof SAVED_COLUMNS & typeof DERIVED_COLUMNS>;

/** The rest of the kernel's memory. */
type Scratch = ReturnType<typeof createScratch>;

/** The data that the horde's systems work on. */
export interface Rows {
  readonly terrain: Terrain;
  readonly kinds: readonly Required<HordeKind>[];
  readonly pool: EntityPool;
  readonly grid: SpatialGrid;
  readonly columns: HordeColumns;
  readonly scratch: Scratch;
  readonly kernel: Kernel;
  readonly kernelData: KernelData;
  tick: number;
}

function createScratch(arena: Arena, tiles: number, kinds: number, capacity: number) {
  const sprites = Math.min(capacity, MOST_SORTED + SPRITE_BATCH) + 8;
  // For each set of four lanes, as four bits, the numbers of those in it.
  const laneLists = arena.column(Int32Array, 16 * 4);
  for (let set = 0; set < 16; set++)
    laneLists.set(
      [0, 1, 2, 3].filter((lane) => set & (1 << lane)),
      4 * set,
    );
  return {
    inputs: arena.column(Float64Array, INPUTS),
    gaits: arena.column(Float32Array, kinds * GAIT),
    cooldowns: arena.column(Int32Array, kinds),
    wishes: arena.column(Float32Array, Math.ceil(capacity / PIECE) * WISH_BLOCK),
    area: arena.column(Float32Array, AREA),
    found: arena.column(Int32Array, capacity),
    laneLists,
    /** A copy of the terrain's. */
    solid: arena.column(Uint8Array, tiles),
    headings: arena.column(Float32Array, 2 * tiles),
    /** The pool's states as they were for the last frame. */
    statesBefore: arena.column(Uint8Array, capacity),
    /** The columns of a frame, as the kernel lists them. */
    places: arena.column(Uint32Array, sprites),
    looks: arena.column(Uint32Array, sprites),
    spriteSteps: arena.column(Uint16Array, sprites),
  };
}

/** Upper bounds on the bytes that the arena holds for each thing. */
const BYTES = { row: 128, cell: 8, tile: 9, kind: 36 };

export function createRows(terrain: Terrain, given: readonly HordeKind[], capacity: number): Rows {
  const { width, height, tileSize } = terrain;
  if (tileSize <= MAX_STEP)
    throw new RangeError(`Tiles must be wider than ${MAX_STEP}, or walls could be jumped.`);
  const kinds = given.map(completeKind);
  const tiles = terrain.solid.length;
  const cells = cellsAlong(width) * cellsAlong(height);
  // First, since it explains a platform without WebAssembly, which the arena needs too.
  compileKernel();
  const arena = new Arena(
    capacity * BYTES.row + cells * BYTES.cell + tiles * BYTES.tile + kinds.length * BYTES.kind,
  );
  const pool = new EntityPool(arena.column(Uint8Array, capacity));
  const columns = arena.columns({ ...SAVED_COLUMNS, ...DERIVED_COLUMNS }, capacity);
  const grid = new SpatialGrid(arena, width, height, capacity);
  const scratch = createScratch(arena, tiles, kinds.length, capacity);
  writeGaits(kinds, scratch.gaits);
  const radii = kinds.map((kind) => Math.ceil(kind.radius)).filter((radius) => radius <= LARGE_RADIUS);
  const { cell, next, back } = grid;
  const values = {
    ...addressesOf({ ...columns, ...scratch, states: pool.states, cells: grid.cells, cell, next, back }),
    // How far a row in an ordinary cell can stick out of it.
    overhang: radii.reduce((widest, radius) => Math.max(widest, radius), 0),
    nought: 0,
    cellColumns: grid.columns,
    cellRows: grid.rows,
    tileColumns: terrain.columns,
    tileRows: terrain.rows,
    // Rounded up, so that no point past the map's edge counts as on its last tile.
    perTile: (1 + 2e-7) / tileSize,
  };
  const kernelData = { memory: arena.memory, values };
  return {
    terrain,
    kinds,
    pool,
    grid,
    columns,
    scratch,
    kernel: startKernel(kernelData),
    kernelData,
    tick: 0,
  };
}

export function keepOnMap({ columns: { x, y }, terrain }: Rows, row: number): void {
  if (!(x[row] >= 0 && x[row] < terrain.width)) x[row] = x[row] > 0 ? terrain.width - 1 : 0;
  if (!(y[row] >= 0 && y[row] < terrain.height)) y[row] = y[row] > 0 ? terrain.height - 1 : 0;
}

/** Lists a row in the grid, where its columns say that it is. */
export function enterGrid(rows: Rows, row: number): void {
  keepOnMap(rows, row);
  rows.kernel.enterGrid(row);
}
