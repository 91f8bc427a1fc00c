// Where a tile or an object lies. Lengths are the map's pixels.
import type { JsonObject } from '../../../engine/core/json.ts';
import type { Rectangle, Size } from '../../../engine/packs/sheets/animation.ts';
import { type Cell, lineBetween } from '../../previews/map/grid.ts';
import { flagIn, mapsIn, numberIn } from '../uploads.ts';

const FLIPS = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 };
const ELLIPSE_CORNERS = 24;
/** No map is this many tiles across, so an object that is reaches far beyond it. */
const MOST_SPAN = 1024;

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, measured from `origin` and turned round it by `degrees`. */
export interface Box extends Rectangle {
  origin: Point;
  degrees: number;
}

/** As a canvas takes it. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

function onMap({ origin, degrees }: Box, x: number, y: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
}

const within = (box: Box, u: number, v: number): Point =>
  onMap(box, box.x + u * box.width, box.y + v * box.height);

export const isTurned = (gid: number): boolean => (gid & FLIPS.diagonal) !== 0;

/** Takes the unit square to a tile's place. The diagonal flip comes first. */
export function matrixOf(box: Box, gid: number): Matrix {
  const place = (u: number, v: number): Point => {
    const [across, down] = isTurned(gid) ? [v, u] : [u, v];
    return within(box, gid & FLIPS.across ? 1 - across : across, gid & FLIPS.down ? 1 - down : down);
  };
  const [corner, right, below] = [place(0, 0), place(1, 0), place(0, 1)];
  return [right.x - corner.x, right.y - corner.y, below.x - corner.x, below.y - corner.y, corner.x, corner.y];
}

function outlineOf(object: JsonObject, box: Box): Point[] {
  const points = mapsIn(object.polygon ?? object.polyline);
  if (points.length > 0) return points.map(({ x, y }) => onMap(box, numberIn(x), numberIn(y)));
  if (!flagIn(object.ellipse))
    return [within(box, 0, 0), within(box, 1, 0), within(box, 1, 1), within(box, 0, 1)];
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return within(box, (1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2);
  });
}

function holds(outline: readonly Point[], x: number, y: number): boolean {
  return outline.reduce((inside, to, index) => {
    const from = outline.at(index - 1) ?? to;
    const crosses =
      from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    return crosses ? !inside : inside;
  }, false);
}

const cellAt = ({ x, y }: Point): Cell => ({ x: Math.floor(x), y: Math.floor(y) });

/** The cell at an object's middle, and those whose middles it covers. A thin wall covers a line of cells. */
export function cellsOf(object: JsonObject, box: Box, tile: Size): { middle: Cell; area: Cell[] } {
  const outline = outlineOf(object, box).map(({ x, y }) => ({ x: x / tile.width, y: y / tile.height }));
  const least = (axis: 'x' | 'y'): number =>
    outline.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const most = (axis: 'x' | 'y'): number =>
    outline.reduce((high, point) => Math.max(high, point[axis]), -Infinity);
  const [left, top, right, bottom] = [least('x'), least('y'), most('x'), most('y')];
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const middle = cellAt(centre);
  if (Math.max(right - left, bottom - top) > MOST_SPAN) return { middle, area: [] };
  if (object.polyline) {
    const corners = outline.map(cellAt);
    return { middle, area: corners.flatMap((cell, index) => lineBetween(corners[index - 1] ?? cell, cell)) };
  }
  const area: Cell[] = [];
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      const across = right - left < 1 && x === middle.x ? centre.x : x + 0.5;
      const down = bottom - top < 1 && y === middle.y ? centre.y : y + 0.5;
      if (holds(outline, across, down)) area.push({ x, y });
    }
  }
  return { middle, area: area.length > 0 ? area : [middle] };
}
