import { CELL_SIZE, LEAVING } from '../store/layout';
import { cellOf, link, tileAt, unlink } from './grid';
import { add, all, allWhole, floor, LANES, mul, pick, read, readBytes, write } from './lanes';
import { get, perTile, put, solid, states, tileColumns, tileRows, vx, vy, x, y } from './memory';

/** Rows are moved so many at a time, with a bit for each. */
const BATCH = 64;

/** Moves every row by its velocity, keeps it out of walls, and keeps the grid up to date. A free row has no velocity. */
export function move(rows: i32): void {
  for (let start = 0; start < rows; start += BATCH) {
    for (let left = advance(start, min(start + BATCH, rows)); left; left &= left - 1) cross(start + i32(ctz(left)));
  }
}

@inline
function crosses(from: v128, to: v128, perSquare: v128): v128 {
  return f32x4.ne(floor(mul(from, perSquare)), floor(mul(to, perSquare)));
}

/** Moves the rows that stay in their cell and their tile, and returns a bit for each of the few others. */
@inline
function advance(start: i32, end: i32): u64 {
  const tiles = all(perTile);
  const cells = all(1 / f32(CELL_SIZE));
  let others: u64 = 0;
  for (let row = start; row < end; row += LANES) {
    const fromX = read(x, row);
    const fromY = read(y, row);
    const toX = add(fromX, read(vx, row));
    const toY = add(fromY, read(vy, row));
    const newCell = v128.or(crosses(fromX, toX, cells), crosses(fromY, toY, cells));
    const newTile = v128.or(crosses(fromX, toX, tiles), crosses(fromY, toY, tiles));
    const listed = v128.or(v128.or(newCell, newTile), i32x4.eq(readBytes(states, row), allWhole(LEAVING)));
    others |= u64(i32x4.bitmask(listed)) << u64(row - start);
    write(x, row, pick(listed, fromX, toX));
    write(y, row, pick(listed, fromY, toY));
  }
  return others;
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
  const column = i32(Mathf.floor(toX * perTile));
  const line = i32(Mathf.floor(toY * perTile));
  if (u32(column) >= u32(tileColumns) || u32(line) >= u32(tileRows)) return false;
  return (get<u8>(solid, i32(fromY * perTile) * tileColumns + column) | get<u8>(solid, line * tileColumns + column)) == 0;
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
