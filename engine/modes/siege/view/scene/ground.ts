import type { ViewRect } from 'rollforge/horde';
import type { Painter, Picture, Tint } from 'rollforge/stage';
import { rgbOf } from 'rollforge/stage';
import type { Point } from '../../schema/readouts.ts';
import type { Tile } from '../../schema/zones.ts';
import { BLACK, WHITE } from './colors.ts';
import type { Pictures } from './pictures.ts';
import { isRaised, type TileMap } from './tile-map.ts';

/** The width on the map of one repeat of the zone's ground. */
const GROUND_REPEAT = 256;
/** The share of a wall tile that shows its face, where open ground lies below it. */
const FACE = 0.55;
/** The share of a tile over which the zone's ground fades into a road or a pool. */
const VERGE = 0.25;
const NEAR_LIGHT = 1.4;
const FAR_LIGHT = 0.6;
// biome-ignore format: the four neighbours
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]];

export interface GroundView {
  tileMap: TileMap;
  sight: ViewRect;
  /** The light is brightest here. */
  torch: Point;
  /** Multiplies the zone's own light. */
  mood: Tint;
}

const isPlain = (tile: Tile): boolean => !tile.ground && !isRaised(tile);

function eachTile(
  { tileMap, sight }: GroundView,
  wanted: (tile: Tile) => boolean,
  visit: (column: number, row: number) => void,
): void {
  const size = tileMap.zone.tile_size;
  for (let row = Math.floor(sight.top / size); row * size < sight.bottom; row++)
    for (let column = Math.floor(sight.left / size); column * size < sight.right; column++)
      if (wanted(tileMap.at(column, row))) visit(column, row);
}

/** The light is carried by the tiles' corners, so that it needs no second layer over the whole screen. */
function lightAt({ sight, torch }: GroundView, x: number, y: number): number {
  const reach = ((sight.right - sight.left) ** 2 + (sight.bottom - sight.top) ** 2) / 14;
  return FAR_LIGHT + (NEAR_LIGHT - FAR_LIGHT) / (1 + ((x - torch.x) ** 2 + (y - torch.y) ** 2) / reach);
}

function drawTiles(
  painter: Painter,
  view: GroundView,
  picture: Picture | undefined,
  wanted: (tile: Tile) => boolean,
  onlyBeyondMap = false,
): void {
  if (!picture) return;
  const { tileMap } = view;
  const size = tileMap.zone.tile_size;
  const repeat = wanted === isPlain ? GROUND_REPEAT : size;
  const corner = (column: number, row: number): void => {
    const [x, y] = [column * size, row * size];
    const shade = wanted === isRaised ? tileMap.wallShade(column, row) : tileMap.groundShade(column, row);
    painter.corner(x, y, x / repeat, y / repeat, lightAt(view, x, y) * shade);
  };
  eachTile(view, wanted, (column, row) => {
    if (onlyBeyondMap && tileMap.has(column, row)) return;
    painter.begin(picture);
    corner(column, row);
    corner(column, row + 1);
    corner(column + 1, row);
    corner(column + 1, row + 1);
  });
}

function drawVerges(painter: Painter, view: GroundView, ground: Picture): void {
  const { tileMap } = view;
  const size = tileMap.zone.tile_size;
  eachTile(
    view,
    (tile) => tile.ground !== undefined,
    (column, row) => {
      for (const [dx, dy] of SIDES) {
        if (!isPlain(tileMap.at(column + dx, row + dy))) continue;
        painter.begin(ground);
        for (const along of [0, 1]) {
          const [cornerX, cornerY] = [
            column + (dx ? (dx + 1) / 2 : along),
            row + (dy ? (dy + 1) / 2 : along),
          ];
          for (const inward of [0, 1]) {
            const [x, y] = [(cornerX - dx * inward * VERGE) * size, (cornerY - dy * inward * VERGE) * size];
            const shade = lightAt(view, x, y) * tileMap.groundShade(cornerX, cornerY);
            painter.corner(x, y, x / GROUND_REPEAT, y / GROUND_REPEAT, shade, 1 - inward);
          }
        }
      }
    },
  );
}

/** A dark face and bright edges raise the walls off the ground. */
function drawRelief(painter: Painter, view: GroundView, solid: Picture): void {
  const { tileMap } = view;
  const size = tileMap.zone.tile_size;
  eachTile(view, isRaised, (column, row) => {
    const [x, y] = [(column + 0.5) * size, row * size];
    const faced = !tileMap.raisedAt(column, row + 1);
    const height = faced ? size * (1 - FACE) : size;
    if (faced) {
      painter.paint(BLACK, 0.42).stamp(solid, x, y + size * (1 - FACE / 2), size, size * FACE);
      painter.paint(BLACK, 0.3).stamp(solid, x, y + size + 7, size, 14);
      painter.light(WHITE, 0.1).stamp(solid, x, y + height, size, 4);
    }
    if (!tileMap.raisedAt(column, row - 1)) painter.light(WHITE, 0.08).stamp(solid, x, y + 2, size, 4);
    for (const side of [-1, 1]) {
      if (tileMap.raisedAt(column + side, row)) continue;
      painter.light(WHITE, 0.07).stamp(solid, x + side * (size / 2 - 2), y + height / 2, 4, height);
      painter.paint(BLACK, 0.45).stamp(solid, x + side * (size / 2 + 2), y + size / 2, 4, size);
    }
  });
}

/** A map's own picture has its shadows in it, and shows as it was drawn. */
function drawBackdrop(painter: Painter, view: GroundView, picture: Picture | undefined): void {
  if (!picture) return;
  const { x, y } = view.tileMap.extent;
  painter.stamp(picture, x / 2, y / 2, x, y);
}

export function drawGround(painter: Painter, view: GroundView, pictures: Pictures, solid: Picture): void {
  const { look, tile_size: size } = view.tileMap.zone;
  const ground = pictures.tile(look.ground, look.ground_color, GROUND_REPEAT);
  const [red, green, blue] = rgbOf(look.light ?? WHITE).map((part, index) => part * rgbOf(view.mood)[index]);
  painter.paint([red, green, blue]).opaque(() => {
    const wall = pictures.tile(look.wall, look.wall_color, size);
    if (look.picture) {
      drawTiles(painter, view, wall, isRaised, true);
      drawBackdrop(painter, view, pictures.backdrop(look.picture, look.ground_color, view.tileMap.extent.x));
    } else {
      drawTiles(painter, view, ground, isPlain);
      drawTiles(painter, view, wall, isRaised);
    }
    for (const art of view.tileMap.grounds)
      drawTiles(painter, view, pictures.tile(art, look.ground_color, size), (tile) => tile.ground === art);
  });
  if (look.picture) return;
  if (ground) drawVerges(painter, view, ground);
  drawRelief(painter, view, solid);
}
