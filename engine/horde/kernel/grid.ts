// The grid: for each cell, a list of the rows in it and their total bulk. store/spatial-grid.ts has the layout.
import { BORDER, CELL_BITS, CELL_SIZE, LARGE_BULK, LARGE_CELL, WALLED } from '../store/layout';
import {
  at, back, bulk, cell, cellColumns, cellRows, cells, get, next, perTile, put, radius, solid, tileColumns, tileRows, x, y,
} from './memory';

/** -1 outside the map. */
@inline
export function tileAt(atX: f32, atY: f32): i32 {
  const column = i32(Mathf.floor(atX * perTile));
  const line = i32(Mathf.floor(atY * perTile));
  return u32(column) < u32(tileColumns) && u32(line) < u32(tileRows) ? line * tileColumns + column : -1;
}

/** The cell that a row belongs in. */
@inline
export function cellOf(row: i32): i32 {
  const column = (i32(get<f32>(x, row)) >> CELL_BITS) + BORDER;
  const line = (i32(get<f32>(y, row)) >> CELL_BITS) + BORDER;
  return select(LARGE_CELL, line * cellColumns + column, i32(get<u16>(bulk, row)) > LARGE_BULK);
}

// At the end of a list these two write to `back[-1]`, which is spare, and so need no test.
@inline
export function link(row: i32, place: i32): void {
  const record = at<u64>(cells, place);
  const head = get<i32>(record, 0);
  put<i32>(record, 1, get<i32>(record, 1) + i32(get<u16>(bulk, row)));
  put<i32>(record, 0, row + 1);
  put<i32>(next, row, head);
  put<usize>(back, row, record);
  put<usize>(back, head - 1, at<i32>(next, row));
  put<i32>(cell, row, place);
}

@inline
export function unlink(row: i32): void {
  const record = at<u64>(cells, get<i32>(cell, row));
  const from = get<usize>(back, row);
  const after = get<i32>(next, row);
  put<i32>(record, 1, get<i32>(record, 1) - i32(get<u16>(bulk, row)));
  store<i32>(from, after);
  put<usize>(back, after - 1, from);
}

/** Lists a row first in the cell where it stands, which must be on the map. */
export function enterGrid(row: i32): void {
  const width = get<f32>(radius, row) * 2;
  put<u16>(bulk, row, u16(min<f32>(Mathf.ceil(width * width), f32(LARGE_BULK + 1))));
  link(row, cellOf(row));
}

export function leaveGrid(row: i32): void {
  unlink(row);
}

/** Marks each cell whose middle is in a wall or off the map. */
export function markWalls(): void {
  for (let line = 0; line < cellRows; line++) {
    for (let column = 0; column < cellColumns; column++) {
      const tile = tileAt((f32(column - BORDER) + 0.5) * f32(CELL_SIZE), (f32(line - BORDER) + 0.5) * f32(CELL_SIZE));
      const record = at<u64>(cells, line * cellColumns + column);
      const isWall = tile < 0 || get<u8>(solid, tile) != 0;
      put<i32>(record, 1, (get<i32>(record, 1) & ~WALLED) | (isWall ? WALLED : 0));
    }
  }
}
