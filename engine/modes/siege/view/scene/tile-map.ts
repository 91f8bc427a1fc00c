import { maths } from 'rollforge';
import { tileAt } from '../../schema/layout.ts';
import type { Point } from '../../schema/readouts.ts';
import { STANDARD_LEGEND, type Tile, type Zone } from '../../schema/zones.ts';

export interface Prop extends Point {
  art: string;
  size: number;
  blocks: boolean;
}

/** By how many of the four tiles round a corner are raised. */
const CORNER_SHADE = [1, 0.72, 0.6, 0.5, 0.5];

/** Beyond the map, every corner this many tiles out or more is shaded alike. */
const MARGIN = 2;

/** Smooth, fixed variation from -1 to 1, which hides that the ground repeats. */
const mottle = (column: number, row: number): number =>
  (Math.sin(column * 0.83 + 2.1 * Math.sin(row * 0.47)) +
    Math.sin(row * 0.71 + 1.7 * Math.sin(column * 0.39))) /
  2;

/** A wall with a prop or a ground of its own blocks too, but as a tree or as water does. */
export const isRaised = ({ type, art, ground }: Tile): boolean => type === 'wall' && !art && !ground;

/** A zone's map, worked out once for drawing. */
export class TileMap {
  readonly zone: Zone;
  readonly columns: number;
  readonly rows: number;
  /** The far corner, in pixels. */
  readonly extent: Point;
  /** From the top down. Each stands with its feet on its tile. */
  readonly props: Prop[] = [];
  readonly exits: Point[] = [];
  /** The pictures that tiles have in place of the zone's ground. */
  readonly grounds = new Set<string>();
  private readonly tiles: Tile[] = [];
  /** Made on first use, since the minimap needs neither. */
  private groundShades?: Float32Array;
  private wallShades?: Float32Array;

  constructor(zone: Zone) {
    this.zone = zone;
    this.rows = zone.map.length;
    this.columns = zone.map[0].length;
    this.extent = { x: this.columns * zone.tile_size, y: this.rows * zone.tile_size };
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const tile = tileAt(zone, column, row);
        const middle = { x: (column + 0.5) * zone.tile_size, y: (row + 0.5) * zone.tile_size };
        const size = (tile.size ?? 1) * zone.tile_size;
        this.tiles.push(tile);
        if (tile.art) this.props.push({ ...middle, art: tile.art, size, blocks: tile.type === 'wall' });
        if (tile.ground) this.grounds.add(tile.ground);
        if (tile.type === 'exit') this.exits.push(middle);
      }
    }
  }

  has(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  at(column: number, row: number): Tile {
    return this.has(column, row) ? this.tiles[row * this.columns + column] : STANDARD_LEGEND['#'];
  }

  raisedAt(column: number, row: number): boolean {
    return isRaised(this.at(column, row));
  }

  /** How bright the ground is at a tile's top left corner: darker at the foot of a wall. */
  groundShade(column: number, row: number): number {
    this.groundShades ??= this.forCorners(this.shadeOfGround);
    return this.groundShades[this.cornerAt(column, row)];
  }

  /** How bright a wall is at a tile's top left corner: darker away from the open ground. */
  wallShade(column: number, row: number): number {
    this.wallShades ??= this.forCorners(this.shadeWithinWall);
    return this.wallShades[this.cornerAt(column, row)];
  }

  private get cornersAcross(): number {
    return this.columns + 1 + 2 * MARGIN;
  }

  private cornerAt(column: number, row: number): number {
    const across = maths.clamp(column, -MARGIN, this.columns + MARGIN) + MARGIN;
    return (maths.clamp(row, -MARGIN, this.rows + MARGIN) + MARGIN) * this.cornersAcross + across;
  }

  private forCorners(shade: (column: number, row: number) => number): Float32Array {
    const { cornersAcross } = this;
    return new Float32Array(cornersAcross * (this.rows + 1 + 2 * MARGIN)).map((_, corner) =>
      shade.call(this, (corner % cornersAcross) - MARGIN, Math.floor(corner / cornersAcross) - MARGIN),
    );
  }

  private shadeOfGround(column: number, row: number): number {
    return CORNER_SHADE[this.raisedRound(column, row)] * (1 + 0.12 * mottle(column, row));
  }

  private shadeWithinWall(column: number, row: number): number {
    if (this.raisedRound(column, row) < 4) return 1;
    const near = [-1, 1].some((dx) => [-1, 1].some((dy) => this.raisedRound(column + dx, row + dy) < 4));
    return near ? 0.6 : 0.32;
  }

  private raisedRound(column: number, row: number): number {
    const above = Number(this.raisedAt(column - 1, row - 1)) + Number(this.raisedAt(column, row - 1));
    return above + Number(this.raisedAt(column - 1, row)) + Number(this.raisedAt(column, row));
  }
}
