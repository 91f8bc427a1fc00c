import { type ColumnsOf, createColumns } from '../../../core/columns.ts';
import { EntityPool } from '../../../core/entity-pool.ts';
import { cellAt, LARGE_CELL, SpatialGrid } from '../../../core/spatial-grid.ts';
import type { Terrain } from '../../../core/terrain.ts';
import { completeKind, type HordeKind, LARGE_RADIUS } from './kinds.ts';

/** Passes through the army, and strikes only the player. */
export const PHASING = 1;
/** Has not yet noticed the player. */
export const PATROLLING = 2;
/** Stands and fights a blocker until its next strike is due. */
export const ENGAGED = 4;
export const STUNNED = 8;
export const FACING_LEFT = 16;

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
  /** The lasting factor on speed, before statuses. */
  basePace: Float32Array,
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
  cell: Int32Array,
  bulk: Uint16Array,
};

export type HordeColumns = ColumnsOf<typeof SAVED_COLUMNS & typeof DERIVED_COLUMNS>;

/** The data that the horde's systems work on. */
export interface Rows {
  readonly terrain: Terrain;
  readonly kinds: readonly Required<HordeKind>[];
  readonly pool: EntityPool;
  readonly grid: SpatialGrid;
  readonly columns: HordeColumns;
  /** How far a row in an ordinary cell can stick out of it. */
  readonly overhang: number;
  tick: number;
}

export function createRows(terrain: Terrain, kinds: readonly HordeKind[], capacity: number): Rows {
  const radii = kinds.map((kind) => Math.ceil(kind.radius)).filter((radius) => radius <= LARGE_RADIUS);
  return {
    terrain,
    kinds: kinds.map(completeKind),
    pool: new EntityPool(capacity),
    grid: new SpatialGrid(terrain.width, terrain.height, capacity),
    columns: createColumns({ ...SAVED_COLUMNS, ...DERIVED_COLUMNS }, capacity),
    overhang: radii.reduce((widest, radius) => Math.max(widest, radius), 0),
    tick: 0,
  };
}

/** The area of the square round the largest row that a cell lists. */
export const LARGE_BULK = 4 * LARGE_RADIUS * LARGE_RADIUS;

/** Lists a row in the grid, where its columns say that it is. */
export function enterGrid({ columns, grid, terrain }: Rows, row: number): void {
  const { x, y, radius, bulk, cell } = columns;
  x[row] = x[row] >= terrain.width ? terrain.width - 1 : Math.max(x[row] || 0, 0);
  y[row] = y[row] >= terrain.height ? terrain.height - 1 : Math.max(y[row] || 0, 0);
  bulk[row] = Math.min(Math.ceil(4 * radius[row] * radius[row]), LARGE_BULK + 1);
  cell[row] = bulk[row] > LARGE_BULK ? LARGE_CELL : cellAt(grid.columns, x[row], y[row]);
  grid.add(row, cell[row], bulk[row]);
}

export function leaveGrid({ columns, grid }: Rows, row: number): void {
  grid.delete(row, columns.cell[row], columns.bulk[row]);
}
