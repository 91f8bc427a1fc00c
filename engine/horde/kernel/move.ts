import { CELL_SIZE, LEAVING } from '../store/layout';
import { cellOf, link, tileAt, unlink } from './grid';
import { add, all, appendRows, fixed, fixedWhole, floor, LANES, mul, pick, read, readBytes, write } from './lanes';
import { at, back, cell, cells, found, get, next, perTile, put, solid, states, tileColumns, tileRows, vx, vy, x, y } from './memory';

/** Rows are moved so many at a time, so that those which need a second look are still in the cache. */
const BATCH = 512;
/** From this many rows on, the grid does not stay in the cache. */
const MANY = 1 << 15;
const PER_CELL = fixed(1 / f32(CELL_SIZE));
const GOING = fixedWhole(LEAVING);
/** Adding this leaves a small signed whole number in a float's low bits. */
const WHOLE = fixed(12582912);

/** Moves every row by its velocity, keeps it out of walls, and keeps the grid up to date. A free row has no velocity. */
export function move(rows: i32): void {
  for (let start = 0; start < rows; start += BATCH) {
    const count = advance(start, min(start + BATCH, rows));
    if (rows > MANY) warm(count);
    for (let index = 0; index < count; index++) cross(get<i32>(found, index));
  }
}

@inline
function crosses(from: v128, to: v128, perSquare: v128): v128 {
  return f32x4.ne(floor(mul(from, perSquare)), floor(mul(to, perSquare)));
}

/** Moves the rows that stay in their cell and their tile, and lists the few others in `found`. */
function advance(start: i32, end: i32): i32 {
  const tiles = all(perTile);
  let count = 0;
  for (let row = start; row < end; row += LANES) {
    const fromX = read(x, row);
    const fromY = read(y, row);
    const toX = add(fromX, read(vx, row));
    const toY = add(fromY, read(vy, row));
    const newCell = v128.or(crosses(fromX, toX, PER_CELL), crosses(fromY, toY, PER_CELL));
    const newTile = v128.or(crosses(fromX, toX, tiles), crosses(fromY, toY, tiles));
    const listed = v128.or(v128.or(newCell, newTile), i32x4.eq(readBytes(states, row), GOING));
    count = appendRows(found, count, row, listed);
    write(x, row, pick(listed, fromX, toX));
    write(y, row, pick(listed, fromY, toY));
  }
  return count;
}

/** WebAssembly cannot prefetch, so this reads what `cross` will write, in a loop so short that the misses overlap. */
function warm(count: i32): void {
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const row = get<i32>(found, index);
    const record = at<u64>(cells, get<i32>(cell, row));
    sum += load<i32>(record) + load<i32>(get<usize>(back, row)) + get<i32>(back, get<i32>(next, row) - 1);
  }
  // So that no compiler drops the reads. The place is spare.
  put<i32>(found, -1, sum);
}

@inline
function cross(row: i32): void {
  unlink(row);
  if (i32(get<u8>(states, row)) == LEAVING) {
    put<f32>(vx, row, 0);
    put<f32>(vy, row, 0);
    return;
  }
  const toX = get<f32>(x, row) + get<f32>(vx, row);
  const toY = get<f32>(y, row) + get<f32>(vy, row);
  if (isClear(get<f32>(y, row), toX, toY)) {
    put<f32>(x, row, toX);
    put<f32>(y, row, toY);
  } else slide(row, toX, toY);
  link(row, cellOf(row));
}

/** Whether a step, first across and then down, meets neither a wall nor the map's edge. */
@inline
function isClear(fromY: f32, toX: f32, toY: f32): bool {
  const tiles = i32x4.sub(add(floor(mul(f32x4(toX, toY, fromY, 0), all(perTile))), WHOLE), WHOLE);
  const column = i32x4.extract_lane(tiles, 0);
  const line = i32x4.extract_lane(tiles, 1);
  if (u32(column) >= u32(tileColumns) || u32(line) >= u32(tileRows)) return false;
  return (get<u8>(solid, i32x4.extract_lane(tiles, 2) * tileColumns + column) | get<u8>(solid, line * tileColumns + column)) == 0;
}

/** A row inside a wall may walk out of it. */
@inline
function canEnter(from: i32, to: i32): bool {
  return to >= 0 && (get<u8>(solid, to) == 0 || from < 0 || get<u8>(solid, from) == 1);
}

/** Takes the part of a step that meets no wall: one axis at a time, so that nothing slips through a corner. */
function slide(row: i32, toX: f32, toY: f32): void {
  let tile = tileAt(get<f32>(x, row), get<f32>(y, row));
  const beside = tileAt(toX, get<f32>(y, row));
  if (canEnter(tile, beside)) {
    tile = beside;
    put<f32>(x, row, toX);
  } else put<f32>(vx, row, 0);
  if (canEnter(tile, tileAt(get<f32>(x, row), toY))) put<f32>(y, row, toY);
  else put<f32>(vy, row, 0);
}
