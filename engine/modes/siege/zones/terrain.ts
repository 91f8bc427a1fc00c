import { type Point, Terrain } from '../../../core/terrain.ts';
import { STANDARD_LEGEND, type Tile, type Zone } from '../schema/zones.ts';

/** A zone's map, read. Points are the middles of tiles, in pixels. */
export interface Layout {
  terrain: Terrain;
  start: Point;
  /** Every tile that is more than plain floor or wall. */
  marks: (Point & { tile: Tile })[];
  /** 1 for each tile that can be walked to from the start, and a list of those. */
  reachable: Uint8Array;
  open: number[];
}

/** What a character stands for, if anything. */
export function meaningOf(zone: Zone, character: string): Tile | undefined {
  return [zone.legend, STANDARD_LEGEND].find((legend) => Object.hasOwn(legend, character))?.[character];
}

/** All outside the map is wall. */
export function tileAt(zone: Zone, column: number, row: number): Tile {
  return meaningOf(zone, zone.map[row]?.[column] ?? '#') ?? STANDARD_LEGEND['.'];
}

export const middleOf = ({ columns, tileSize }: Terrain, tile: number): Point => ({
  x: ((tile % columns) + 0.5) * tileSize,
  y: (Math.floor(tile / columns) + 0.5) * tileSize,
});

function flood({ columns, solid }: Terrain, from: number): Pick<Layout, 'reachable' | 'open'> {
  const reachable = new Uint8Array(solid.length);
  const open = [from];
  reachable[from] = 1;
  for (const tile of open) {
    const column = tile % columns;
    for (const next of [
      tile - columns,
      tile + columns,
      column > 0 ? tile - 1 : -1,
      column < columns - 1 ? tile + 1 : -1,
    ]) {
      if (solid[next] !== 0 || reachable[next]) continue;
      reachable[next] = 1;
      open.push(next);
    }
  }
  return { reachable, open };
}

export function layoutOf(zone: Zone): Layout {
  const size = zone.tile_size;
  const terrain = new Terrain(zone.map[0].length, zone.map.length, size);
  const marks: Layout['marks'] = [];
  for (let index = 0; index < terrain.solid.length; index++) {
    const tile = tileAt(zone, index % terrain.columns, Math.floor(index / terrain.columns));
    const middle = middleOf(terrain, index);
    if (tile.type === 'wall') terrain.fill(middle.x, middle.y, 1, 1, true);
    if (tile.enemy || tile.site || (tile.type !== 'wall' && tile.type !== 'floor'))
      marks.push({ ...middle, tile });
  }
  const start =
    marks.find(({ tile }) => tile.type === 'start') ??
    middleOf(terrain, Math.max(0, terrain.solid.indexOf(0)));
  return { terrain, start, marks, ...flood(terrain, terrain.tileAt(start.x, start.y)) };
}
