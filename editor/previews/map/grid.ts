// A map as rows of characters, and the ways to paint on it.
import type { Json } from '../../../engine/core/json.ts';

export type Rows = readonly string[];

export interface Cell {
  x: number;
  y: number;
}

export const rowsOf = (value: Json | undefined): string[] => (Array.isArray(value) ? value.map(String) : []);

/** A letter that is not `taken`: one of `wished` if it can be. */
export function freeCharacter(taken: ReadonlySet<string>, wished = ''): string {
  const isFree = (character: string): boolean => /[\p{Lu}\p{Ll}]/u.test(character) && !taken.has(character);
  let code = 'A'.charCodeAt(0);
  while (!isFree(String.fromCharCode(code))) code++;
  return (
    wished
      .replace(/[^a-z]/gi, '')
      .split('')
      .find(isFree) ?? String.fromCharCode(code)
  );
}

export function resized(rows: Rows, width: number, height: number, floor: string): string[] {
  return Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, floor));
}

export function painted(rows: Rows, cells: readonly Cell[], brush: string): string[] {
  const tiles = rows.map((row) => row.split(''));
  for (const { x, y } of cells) if (tiles[y]?.[x] !== undefined) tiles[y][x] = brush;
  return tiles.map((row) => row.join(''));
}

/** With no diagonal step, so that nothing slips through a wall drawn with it. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let across = 0, down = 0; across < width || down < height; ) {
    if ((0.5 + across) * height < (0.5 + down) * width) across++;
    else down++;
    cells.push({
      x: from.x + across * Math.sign(to.x - from.x),
      y: from.y + down * Math.sign(to.y - from.y),
    });
  }
  return cells;
}

export function boxBetween(from: Cell, to: Cell): Cell[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  return span(from.y, to.y).flatMap((y) => span(from.x, to.x).map((x) => ({ x, y })));
}

/** The cells that are joined to `start` by its own character. */
export function regionAt(rows: Rows, start: Cell): Cell[] {
  const character = rows[start.y]?.[start.x];
  const region = new Map(character === undefined ? [] : [[`${start.x},${start.y}`, start]]);
  for (const { x, y } of region.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (rows[next.y]?.[next.x] === character) region.set(`${next.x},${next.y}`, next);
    }
  }
  return [...region.values()];
}
