// Finds living rows in the area that `area` describes, and lists them in `found`.
//
// `found` is first a queue, of the first row of each cell nearby. Reading a row from it queues the next of that cell,
// so that no loop ends on a list's end, which the processor could not predict.
import { AREA_COSINE, AREA_DX, AREA_DY, AREA_RADIUS, AREA_X, AREA_Y, FARTHEST } from '../layout';
import { ALIVE, BORDER, CELL_BITS, CELL_SIZE, END, LARGE_CELL } from '../store/layout';
import { add, all, appendRows, LANES, mul, read, sub } from './lanes';
import {
  area, at, cellColumns, cellRows, cells, exponent, flags, found, get, health, hurtAt, kind, mark, maxHealth, next, overhang,
  put, radius, states, statusBits, x, y,
} from './memory';

const CIRCLE = 0;
const CONE = 1;
const LINE = 2;
/** No two points of a cell are farther apart. */
const DIAGONAL: f32 = f32(CELL_SIZE) * 1.42;

/** A smaller circle is not worth cutting the corners off its square. */
const ROUND_FROM: f32 = 80;
/** Past so many rows, a search looks at every row in order. That is kinder to the cache, here and in its caller. */
const MANY = 1024;

/** 1 if the queue holds the first rows of cells, and 0 if it holds every row that may be wanted. */
let follows = 0;

@inline
export function given(place: i32): f32 {
  return get<f32>(area, place);
}

/** Writes a link's row, and counts it unless it is the end. */
@inline
function enqueue(count: i32, link: i32): i32 {
  put<i32>(found, count, link - 1);
  return count + i32(link != END);
}

@inline
function cellAlong(position: f32, count: i32): i32 {
  return min(max((i32(position) >> CELL_BITS) + BORDER, BORDER), count - 1);
}

/** Queues for a circle. Where that covers more cells than there are rows, it is quicker to look at every row. */
function queueAround(atX: f32, atY: f32, reach: f32, rows: i32): i32 {
  const margin = reach + overhang;
  follows = i32(margin * margin < f32(rows * ((CELL_SIZE * CELL_SIZE) / 16)));
  if (!follows) return queueRows(atX, atY, reach, rows);
  const bottom = cellAlong(atY + margin, cellRows);
  let left = cellAlong(atX - margin, cellColumns);
  let right = cellAlong(atX + margin, cellColumns);
  let count = 0;
  for (let line = cellAlong(atY - margin, cellRows); line <= bottom; line++) {
    if (margin > ROUND_FROM) {
      const away = abs<f32>((f32(line - BORDER) + 0.5) * f32(CELL_SIZE) - atY) - f32(CELL_SIZE / 2);
      const half = sqrt<f32>(abs<f32>(margin * margin - away * (away + abs<f32>(away)) * 0.5));
      left = cellAlong(atX - half, cellColumns);
      right = cellAlong(atX + half, cellColumns);
    }
    const last = at<u64>(cells, line * cellColumns + right);
    for (let record = at<u64>(cells, line * cellColumns + left); record <= last; record += sizeof<u64>()) {
      const link = load<i32>(record);
      if (link != END) put<i32>(found, count++, link - 1);
    }
  }
  return count;
}

function queueRows(atX: f32, atY: f32, reach: f32, rows: i32): i32 {
  let count = 0;
  for (let row = 0; row < rows; row += LANES) {
    const dx = sub(read(x, row), all(atX));
    const dy = sub(read(y, row), all(atY));
    const within = add(read(radius, row), all(reach));
    count = appendRows(found, count, row, f32x4.le(add(mul(dx, dx), mul(dy, dy)), mul(within, within)));
  }
  return count;
}

@inline
function queueLarge(count: i32): i32 {
  return enqueue(count, get<i32>(cells, 2 * LARGE_CELL) * follows);
}

/** Whether a circle at (dx, dy) from the area's origin touches the area. */
@inline
function touches(shape: i32, dx: f32, dy: f32, size: f32): bool {
  const within = given(AREA_RADIUS) + size;
  if (shape == LINE) return fromLine(dx, dy) <= within * within;
  const isNear = dx * dx + dy * dy <= within * within;
  return shape == CONE ? isNear && faces(dx, dy, size) : isNear;
}

/** The square of the distance. */
@inline
function fromLine(dx: f32, dy: f32): f32 {
  const toX = given(AREA_DX);
  const toY = given(AREA_DY);
  const along = min<f32>(max<f32>((dx * toX + dy * toY) / (toX * toX + toY * toY + 1e-20), 0), 1);
  return (dx - toX * along) * (dx - toX * along) + (dy - toY * along) * (dy - toY * along);
}

/** Whether a circle reaches into the cone's angle. */
@inline
function faces(dx: f32, dy: f32, size: f32): bool {
  const cosine = given(AREA_COSINE);
  const sine = sqrt<f32>(abs<f32>(1 - cosine * cosine));
  const ahead = dx * given(AREA_DX) + dy * given(AREA_DY);
  const aside = abs<f32>(dx * given(AREA_DY) - dy * given(AREA_DX));
  const distance = sqrt<f32>(dx * dx + dy * dy);
  const overSide = i32(ahead * cosine + aside * sine > 0) & i32(aside * cosine - ahead * sine <= size);
  return (i32(distance <= size) | i32(ahead >= cosine * distance) | overSide) != 0;
}

@inline
function rowTouches(shape: i32, row: i32, size: f32): i32 {
  return i32(touches(shape, get<f32>(x, row) - given(AREA_X), get<f32>(y, row) - given(AREA_Y), size));
}

@inline
function isAlive(row: i32): i32 {
  return i32(i32(get<u8>(states, row)) == ALIVE);
}

/** Drops the queued cells that cannot touch the area. */
@inline
function dropCells(shape: i32, queued: i32): i32 {
  let kept = 0;
  for (let index = 0; index < queued; index++) {
    const row = get<i32>(found, index);
    put<i32>(found, kept, row);
    kept += rowTouches(shape, row, DIAGONAL + overhang);
  }
  return kept;
}

@inline
function collect(shape: i32, atX: f32, atY: f32, reach: f32, rows: i32, most: i32): i32 {
  const heads = queueAround(atX, atY, reach, rows);
  let queued = queueLarge(shape != CIRCLE && follows ? dropCells(shape, heads) : heads);
  let count = 0;
  for (let index = 0; index < queued && count < most; index++) {
    if (count == max(MANY, rows >> 6) && follows) {
      follows = count = index = 0;
      queued = queueRows(atX, atY, reach, rows);
    }
    const row = get<i32>(found, index);
    const wanted = rowTouches(shape, row, get<f32>(radius, row)) & isAlive(row);
    queued = enqueue(queued, get<i32>(next, row) * follows);
    put<i32>(found, count, row);
    count += wanted;
  }
  return count;
}

/** These return how many they found, up to `most`. */
export function inCircle(rows: i32, most: i32): i32 {
  return collect(CIRCLE, given(AREA_X), given(AREA_Y), given(AREA_RADIUS), rows, most);
}

export function inCone(rows: i32, most: i32): i32 {
  return collect(CONE, given(AREA_X), given(AREA_Y), given(AREA_RADIUS), rows, most);
}

export function inLine(rows: i32, most: i32): i32 {
  const halfX = given(AREA_DX) / 2;
  const halfY = given(AREA_DY) / 2;
  const reach = sqrt<f32>(halfX * halfX + halfY * halfY) + given(AREA_RADIUS);
  return collect(LINE, given(AREA_X) + halfX, given(AREA_Y) + halfY, reach, rows, most);
}

/** Reads what a hit on each row found will read, in a loop so short that the cache misses overlap. */
export function warmFound(count: i32): void {
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const row = get<i32>(found, index);
    sum += get<i32>(health, 2 * row) + get<i32>(maxHealth, 2 * row) + get<i32>(exponent, 2 * row);
    sum += get<i32>(hurtAt, row) + get<i32>(statusBits, row) + get<u16>(kind, row) + get<u16>(mark, row) + get<u8>(flags, row);
  }
  // So that no compiler drops the reads. The place is spare.
  put<i32>(found, -1, sum);
}

let best = -1;
let bestGap: f32 = 0;

function weigh(heads: i32, deeply: i32): void {
  const atX = given(AREA_X);
  const atY = given(AREA_Y);
  let queued = queueLarge(heads);
  for (let index = 0; index < queued; index++) {
    const row = get<i32>(found, index);
    const dx = get<f32>(x, row) - atX;
    const dy = get<f32>(y, row) - atY;
    const gap = sqrt<f32>(dx * dx + dy * dy) - get<f32>(radius, row);
    queued = enqueue(queued, get<i32>(next, row) * (follows & deeply));
    if (gap < bestGap && isAlive(row)) {
      best = row;
      bestGap = gap;
    }
  }
}

/** The row whose edge is nearest, within the radius, or -1. */
export function nearest(rows: i32): i32 {
  best = -1;
  bestGap = min<f32>(given(AREA_RADIUS), f32(FARTHEST));
  // One row of each cell is enough to tell how far the full search must go.
  for (let reach: f32 = 16; best < 0 && reach * 2 < bestGap; reach *= 3) {
    weigh(queueAround(given(AREA_X), given(AREA_Y), reach, rows), 0);
    if (best >= 0 && !follows) return best;
  }
  weigh(queueAround(given(AREA_X), given(AREA_Y), max<f32>(bestGap, 0), rows), 1);
  return best;
}
