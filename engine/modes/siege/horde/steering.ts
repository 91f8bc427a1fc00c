import { createColumn } from '../../../core/columns.ts';
import { ALIVE } from '../../../core/entity-pool.ts';
import { BORDER, CELL_SIZE, cellAt, END, LARGE_CELL } from '../../../core/spatial-grid.ts';
import { createGaits, type Gaits, MAX_STEP } from './kinds.ts';
import { ENGAGED, FACING_LEFT, type HordeColumns, PATROLLING, type Rows } from './rows.ts';

/** Every row moves on each tick, and chooses its way on one tick in this many. */
export const STEER_PERIOD = 4;
/** Rows take their turns in runs of this many, which share cache lines. */
const RUN = 32;
/** The rows of one piece of work. */
export const PIECE = 64 * RUN * STEER_PERIOD;
/** Up to this many rows also avoid each other one by one. A larger horde has only the density field. */
const PAIRWISE_LIMIT = 1500;

/** The share of its old velocity that a row keeps when it steers. Knockback fades by this too. */
export const MOMENTUM = 0.35;
const RETREAT_WITHIN = 0.7;
const FLANK_FROM = 70;
const FLANK_FADE = 160;
const PATROL_DRIVE = 0.5;

// The places in `SteeringData.inputs`.
export const TICK = 0;
export const ROWS = 1;
export const PLAYER_X = 2;
export const PLAYER_Y = 3;
export const FLANKING = 4;

/**
 * All that steering reads and writes, as plain data on shared memory. A row writes only its own velocity
 * and flags, and reads neither of any other row, so pieces give the same result in any order on any thread.
 */
export interface SteeringData {
  readonly inputs: Float64Array;
  readonly columns: HordeColumns;
  readonly states: Uint8Array;
  readonly gaits: Gaits;
  readonly headings: Float32Array;
  readonly tileSize: number;
  readonly tileColumns: number;
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly density: Int32Array;
  readonly cellColumns: number;
}

export function createSteeringData(rows: Rows, headings: Float32Array): SteeringData {
  const { columns, grid, pool, terrain } = rows;
  return {
    inputs: createColumn(Float64Array, FLANKING + 1),
    columns,
    states: pool.states,
    gaits: createGaits(rows.kinds),
    headings,
    tileSize: terrain.tileSize,
    tileColumns: terrain.columns,
    first: grid.first,
    next: grid.next,
    density: grid.density,
    cellColumns: grid.columns,
  };
}

/** Where each row of the run in hand wants to go, as a share of its speed. */
const wishX = new Float64Array(RUN);
const wishY = new Float64Array(RUN);

/** Sets the velocity of those rows of a piece whose turn it is. */
export function steerPiece(data: SteeringData, piece: number): void {
  const rows = data.inputs[ROWS] | 0;
  const last = Math.min((piece + 1) * PIECE, rows);
  const turn = (data.inputs[TICK] | 0) % STEER_PERIOD;
  for (let start = piece * PIECE + turn * RUN; start < last; start += RUN * STEER_PERIOD) {
    const end = Math.min(start + RUN, last);
    seek(data, start, end);
    yieldToDensity(data, start, end);
    if (rows <= PAIRWISE_LIMIT)
      for (let row = start; row < end; row++) yieldToNeighbours(data, row, row - start);
    accelerate(data, start, end);
  }
}

function seek(data: SteeringData, start: number, end: number): void {
  const { inputs, states, headings, tileColumns } = data;
  const { x, y, kind, flags } = data.columns;
  const { keepDistance, flank } = data.gaits;
  const perTile = 1 / data.tileSize;
  for (let row = start; row < end; row++) {
    if (states[row] !== ALIVE) continue;
    const tile = ((y[row] * perTile) | 0) * tileColumns + ((x[row] * perTile) | 0);
    let wayX = headings[2 * tile];
    let wayY = headings[2 * tile + 1];
    let drive = 1;
    if (wayX === 0 && wayY === 0) {
      const dx = inputs[PLAYER_X] - x[row];
      const dy = inputs[PLAYER_Y] - y[row];
      const distance = Math.sqrt(dx * dx + dy * dy) + 1e-6;
      const keep = keepDistance[kind[row]];
      const circling = flank[kind[row]] + inputs[FLANKING];
      wayX = dx * (1 / distance);
      wayY = dy * (1 / distance);
      if (distance < keep) drive = distance < keep * RETREAT_WITHIN ? -0.5 : 0;
      else if (circling > 0 && distance > FLANK_FROM) {
        const width = 1.5 * Math.min(circling, 1) * Math.min((distance - FLANK_FROM) / FLANK_FADE, 1);
        const aside = row & 1 ? width : -width;
        const straightX = wayX;
        wayX -= wayY * aside;
        wayY += straightX * aside;
        drive = 1 / Math.sqrt(1 + aside * aside);
      }
    }
    wishX[row - start] = wayX * drive;
    wishY[row - start] = wayY * drive;
    flags[row] = (flags[row] & ~FACING_LEFT) | (+(wayX < 0) * FACING_LEFT);
    if (flags[row] & (PATROLLING | ENGAGED)) holdBack(data, row, row - start);
  }
}

/** Overrules the wish of a row that is fighting a blocker or on patrol. */
function holdBack({ inputs, columns, gaits }: SteeringData, row: number, place: number): void {
  const { x, y, homeX, homeY, kind, flags, readyAt } = columns;
  if (flags[row] & ENGAGED) {
    if (readyAt[row] < inputs[TICK]) flags[row] &= ~ENGAGED;
    else wishX[place] = wishY[place] = 0;
    return;
  }
  const dx = inputs[PLAYER_X] - x[row];
  const dy = inputs[PLAYER_Y] - y[row];
  if (Math.sqrt(dx * dx + dy * dy) < gaits.notice[kind[row]]) {
    flags[row] &= ~PATROLLING;
    return;
  }
  const outX = x[row] - homeX[row] || 1;
  const outY = y[row] - homeY[row];
  const out = Math.sqrt(outX * outX + outY * outY);
  const stray = Math.min(2 * (out / gaits.patrol[kind[row]] - 1), 2);
  const scale = PATROL_DRIVE / (out * Math.sqrt(1 + stray * stray));
  wishX[place] = (-outY - outX * stray) * scale;
  wishY[place] = (outX - outY * stray) * scale;
  flags[row] = wishX[place] < 0 ? flags[row] | FACING_LEFT : flags[row] & ~FACING_LEFT;
}

/** Fullness is the share of a cell that its rows' squares cover. Walkers slow from the first, and stop at the second. */
const CROWDED = 0.5;
const JAMMED = 1.1;
const LOOK_AHEAD = 14;
const PRESSURE = 0.6;
const FIDGET = 0.3;

/** Slows each row by how full the ground ahead is, and pushes it toward emptier ground. */
function yieldToDensity(data: SteeringData, start: number, end: number): void {
  const { density, cellColumns } = data;
  const { x, y, bulk } = data.columns;
  const salt = Math.imul((data.inputs[TICK] | 0) >> 4, 0x632be5ab);
  for (let row = start; row < end; row++) {
    const place = row - start;
    const atX = (x[row] + wishX[place] * LOOK_AHEAD) / CELL_SIZE + (BORDER - 0.5);
    const atY = (y[row] + wishY[place] * LOOK_AHEAD) / CELL_SIZE + (BORDER - 0.5);
    const cell = (atY | 0) * cellColumns + (atX | 0);
    const across = atX - (atX | 0);
    const down = atY - (atY | 0);
    const topRise = density[cell + 1] - density[cell];
    const bottomRise = density[cell + cellColumns + 1] - density[cell + cellColumns];
    const top = density[cell] + topRise * across;
    const bottom = density[cell + cellColumns] + bottomRise * across;
    const fullness = (top + (bottom - top) * down - bulk[row]) / (CELL_SIZE * CELL_SIZE);
    if (fullness <= CROWDED) continue;
    const jam = Math.min((fullness - CROWDED) * (1 / (JAMMED - CROWDED)), 1);
    const push = PRESSURE / (CELL_SIZE * CELL_SIZE * fullness);
    const noise = Math.imul(row ^ salt, 0x9e3779b1);
    const awayX = (noise >> 16) * (FIDGET / 0x8000) - (topRise + (bottomRise - topRise) * down) * push;
    const awayY = ((noise << 16) >> 16) * (FIDGET / 0x8000) - (bottom - top) * push;
    wishX[place] += (awayX - wishX[place]) * jam;
    wishY[place] += (awayY - wishY[place]) * jam;
  }
}

const NEIGHBOURS_A_CELL = 4;
const SHOVE = 0.9;
const QUEUEING = 3;
const SIDESTEP = 0.3;

/** Pushes a row out of those that it overlaps, and has it wait for those in its way. */
function yieldToNeighbours(data: SteeringData, row: number, place: number): void {
  const { first, next, cellColumns } = data;
  const { x, y, radius, cell } = data.columns;
  if (cell[row] <= LARGE_CELL) return;
  const corner = cellAt(cellColumns, x[row] + CELL_SIZE / 2, y[row] + CELL_SIZE / 2) - cellColumns - 1;
  let awayX = 0;
  let awayY = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    let link = first[corner + (quarter & 1) + (quarter >> 1) * cellColumns];
    for (let seen = 0; link !== END && seen < NEIGHBOURS_A_CELL; link = next[link - 1], seen++) {
      const other = link - 1;
      // The tiny offset parts rows that stand on the very same spot.
      const dx = x[row] - x[other] + (row - other) * 1e-5;
      const dy = y[row] - y[other];
      const apart = radius[row] + radius[other];
      const square = dx * dx + dy * dy;
      if (square >= apart * apart || other === row) continue;
      const overlap = 1 / Math.sqrt(square + 1e-12) - 1 / apart;
      awayX += dx * overlap;
      awayY += dy * overlap;
    }
  }
  const against = -(awayX * wishX[place] + awayY * wishY[place]);
  const waiting = Math.min(Math.max(against * QUEUEING, 0), 1);
  const aside = waiting * (row & 1 ? SIDESTEP : -SIDESTEP);
  const wayX = wishX[place];
  wishX[place] = wayX * (1 - waiting) - wishY[place] * aside + awayX * SHOVE;
  wishY[place] = wishY[place] * (1 - waiting) + wayX * aside + awayY * SHOVE;
}

/** Adding and subtracting this rounds a dying velocity to zero, before it gets so small that arithmetic slows. */
const NEVER_DENORMAL = 1e9;

function accelerate(data: SteeringData, start: number, end: number): void {
  const { vx, vy, kind, pace } = data.columns;
  const { speed } = data.gaits;
  const { states } = data;
  for (let row = start; row < end; row++) {
    if (states[row] !== ALIVE) continue;
    const toX = wishX[row - start];
    const toY = wishY[row - start];
    const square = toX * toX + toY * toY;
    let gain = Math.min(speed[kind[row]] * pace[row], MAX_STEP) * (1 - MOMENTUM);
    if (square > 1.01) gain /= Math.sqrt(square);
    vx[row] = vx[row] * MOMENTUM + toX * gain + NEVER_DENORMAL - NEVER_DENORMAL;
    vy[row] = vy[row] * MOMENTUM + toY * gain + NEVER_DENORMAL - NEVER_DENORMAL;
  }
}
