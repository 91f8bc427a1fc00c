// A Tiled map as things to draw, each belonging to parts that the maker can give a meaning.
import type { JsonObject } from '../../../engine/core/json.ts';
import type { Rectangle, Size } from '../../../engine/packs/sheets/animation.ts';
import { decodeText } from '../../../engine/packs/text.ts';
import { t } from '../../../engine/stage/text.ts';
import type { Cell } from '../../previews/map/grid.ts';
import {
  badFile,
  flagIn,
  MissingFiles,
  mapIn,
  mapsIn,
  numberIn,
  stemOf,
  textIn,
  type Upload,
} from '../uploads.ts';
import { readDocument } from './document.ts';
import { type Box, cellsOf, isTurned, type Matrix, matrixOf, type Point } from './shapes.ts';
import { tilesOfLayer } from './tile-data.ts';
import { type Cut, classOf, propertiesOf, type Tile, Tilesets } from './tilesets.ts';

/** A layer, the objects with one name, the tiles with one trait, a single tile, or the places with no tile. */
export interface Part {
  key: string;
  type: 'layer' | 'objects' | 'trait' | 'tile' | 'gaps';
  label: string;
  /** What its meaning can be guessed from, the most telling first. */
  clues: string[];
  count: number;
  /** Whether Tiled shows it. Absent if it has no picture. */
  visible?: boolean;
  /** A single tile's picture. */
  cut?: Cut;
}

export interface Stamp {
  cut: Cut;
  matrix: Matrix;
  opacity: number;
  /** As `#RRGGBB`; each multiplies the picture. */
  tints: readonly string[];
}

/** One tile, object or image. */
export interface Placement {
  /** The most particular last. */
  parts: readonly Part[];
  middle?: Cell;
  area: readonly Cell[];
  stamp?: Stamp;
}

export interface TiledMap {
  name: string;
  /** In tiles. An infinite map need not start at 0, 0. */
  bounds: Rectangle;
  tile: Size;
  background: string | undefined;
  parts: Part[];
  /** In the order of drawing. */
  placements: Placement[];
  /** What cannot be carried over. */
  notes: string[];
}

/** What a layer has from the groups round it. */
interface Setting {
  names: string[];
  offset: Point;
  opacity: number;
  tints: string[];
  visible: boolean;
}

const TOP: Setting = { names: [], offset: { x: 0, y: 0 }, opacity: 1, tints: [], visible: true };

/** Tiled writes `#RRGGBB` or `#AARRGGBB`. */
function colorIn(text: string): { color: string; alpha: number } | undefined {
  const [, alpha = 'ff', color] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? [];
  return color ? { color: `#${color}`, alpha: Number.parseInt(alpha, 16) / 255 } : undefined;
}

/** A property as words: `solid`, `kind lava`, or `not walkable`. */
function traitsOf(fields: JsonObject): string[] {
  return propertiesOf(fields).flatMap(([name, value]) => {
    if (/^(true|1)$/i.test(value)) return name;
    if (/^(false|0)$/i.test(value)) return /walk|pass/i.test(name) ? `not ${name}` : [];
    return value === '' ? [] : `${name} ${value}`;
  });
}

class MapReader {
  readonly parts = new Map<string, Part>();
  readonly placements: Placement[] = [];
  readonly notes = new Set<string>();
  readonly properties = new Set<string>();
  readonly tilesets: Tilesets;
  readonly tile: Size;
  /** In tile layers. */
  tileCount = 0;
  private readonly map: JsonObject;
  private readonly tileParts = new Map<Tile, Part[]>();

  constructor(map: JsonObject, uploads: readonly Upload[]) {
    this.map = map;
    this.tile = { width: numberIn(map.tilewidth), height: numberIn(map.tileheight) };
    this.tilesets = new Tilesets(uploads, map);
  }

  part(made: Omit<Part, 'count'>): Part {
    const part = this.parts.get(made.key) ?? { ...made, count: 0 };
    this.parts.set(made.key, part);
    return part;
  }

  place(placement: Placement): void {
    for (const part of placement.parts) {
      part.count++;
      if (placement.stamp) part.visible ??= true;
    }
    this.placements.push(placement);
  }

  readLayers(holder: JsonObject, outer: Setting): void {
    this.noteProperties(holder);
    for (const layer of mapsIn(holder.layers)) {
      const setting = this.settingOf(layer, outer);
      if (layer.type === 'group') this.readLayers(layer, setting);
      else this.readLayer(layer, setting);
    }
  }

  private noteProperties(fields: JsonObject): void {
    for (const [name] of propertiesOf(fields)) this.properties.add(name);
  }

  private settingOf(layer: JsonObject, outer: Setting): Setting {
    const name = textIn(layer.name) || t('Unnamed');
    const tint = colorIn(textIn(layer.tintcolor));
    if (numberIn(layer.parallaxx, 1) !== 1 || numberIn(layer.parallaxy, 1) !== 1)
      this.notes.add(t('The parallax of "{name}": it moves with the ground.', { name }));
    if ((textIn(layer.mode) || 'normal') !== 'normal')
      this.notes.add(t('The blend mode of "{name}".', { name }));
    return {
      names: [...outer.names, name],
      offset: { x: outer.offset.x + numberIn(layer.offsetx), y: outer.offset.y + numberIn(layer.offsety) },
      opacity: outer.opacity * numberIn(layer.opacity, 1) * (tint?.alpha ?? 1),
      tints: tint ? [...outer.tints, tint.color] : outer.tints,
      visible: outer.visible && flagIn(layer.visible, true),
    };
  }

  private readLayer(layer: JsonObject, setting: Setting): void {
    const label = setting.names.join(' / ');
    const clues = [...traitsOf(layer), textIn(layer.class), ...setting.names.toReversed()];
    const part = this.part({ key: `layer ${this.parts.size}`, type: 'layer', label, clues });
    this.noteProperties(layer);
    if (layer.type === 'tilelayer') this.readTiles(layer, part, setting);
    else if (layer.type === 'objectgroup') this.readObjects(layer, part, setting);
    else if (layer.type === 'imagelayer' && layer.image) this.readImage(layer, part, setting);
    if (part.visible) part.visible = setting.visible;
  }

  private partsOf(tile: Tile): Part[] {
    const known = this.tileParts.get(tile);
    if (known) return known;
    const { fields, key, label, cut, terrains } = tile;
    const hasShapes = mapsIn(mapIn(fields.objectgroup).objects).length > 0;
    const traits = [
      ...terrains,
      hasShapes ? t('With collision shapes') : '',
      ...traitsOf(fields),
      classOf(fields),
    ].filter(Boolean);
    const parts = [
      ...traits.map((trait) =>
        this.part({ key: `trait ${trait}`, type: 'trait', label: trait, clues: [trait] }),
      ),
      this.part({ key, type: 'tile', label, clues: [], cut }),
    ];
    this.noteProperties(fields);
    if (fields.animation) this.notes.add(t('Tile animations: each shows its first frame.'));
    if (hasShapes) this.notes.add(t('The outlines of collision shapes: a wall fills its whole tile.'));
    this.tileParts.set(tile, parts);
    return parts;
  }

  private stampOf(
    { cut, tileset }: Tile,
    gid: number,
    box: Box,
    { opacity, tints }: Setting,
  ): Stamp | undefined {
    const shift = mapIn(tileset.tileoffset);
    const shifted = { ...box, x: box.x + numberIn(shift.x), y: box.y + numberIn(shift.y) };
    return cut && { cut, matrix: matrixOf(shifted, gid), opacity, tints };
  }

  private readTiles(layer: JsonObject, part: Part, setting: Setting): void {
    const order = textIn(this.map.renderorder);
    const [across, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
    const placed = tilesOfLayer(layer, flagIn(this.map.infinite));
    this.tileCount += placed.length;
    const { offset } = setting;
    const shift = { x: Math.round(offset.x / this.tile.width), y: Math.round(offset.y / this.tile.height) };
    for (const { x, y, gid } of placed.sort((a, b) => down * (a.y - b.y) || across * (a.x - b.x))) {
      const tile = this.tilesets.tile(gid);
      const size = tile.tileset.tilerendersize === 'grid' ? this.tile : (tile.cut ?? this.tile);
      const [width, height] = isTurned(gid) ? [size.height, size.width] : [size.width, size.height];
      // A tile stands on the bottom left corner of its cell.
      const origin = { x: offset.x + x * this.tile.width, y: offset.y + (y + 1) * this.tile.height };
      const stamp = this.stampOf(tile, gid, { origin, degrees: 0, x: 0, y: -height, width, height }, setting);
      const middle = { x: x + shift.x, y: y + shift.y };
      this.place({ parts: [part, ...this.partsOf(tile)], middle, area: [middle], stamp });
    }
  }

  private boxOf(object: JsonObject, tile: Tile | undefined, { offset }: Setting): Box {
    const [width, height] = [
      numberIn(object.width) || (tile?.cut?.width ?? 0),
      numberIn(object.height) || (tile?.cut?.height ?? 0),
    ];
    const written = textIn(tile?.tileset.objectalignment).replace('unspecified', '');
    const anchor = tile ? written || 'bottomleft' : 'topleft';
    const share = (low: string, high: string): number =>
      anchor.includes(low) ? 0 : anchor.includes(high) ? 1 : 0.5;
    return {
      origin: { x: offset.x + numberIn(object.x), y: offset.y + numberIn(object.y) },
      degrees: numberIn(object.rotation),
      x: -width * share('left', 'right'),
      y: -height * share('top', 'bottom'),
      width,
      height,
    };
  }

  private readObjects(layer: JsonObject, part: Part, setting: Setting): void {
    const objects = mapsIn(layer.objects).map((object) => this.tilesets.withTemplate(object));
    if (layer.draworder !== 'index') objects.sort((a, b) => numberIn(a.y) - numberIn(b.y));
    for (const object of objects) {
      this.noteProperties(object);
      if (object.text) {
        this.notes.add(t('The text objects of "{name}".', { name: part.label }));
        continue;
      }
      const gid = numberIn(object.gid);
      const tile = gid ? this.tilesets.tile(gid) : undefined;
      const box = this.boxOf(object, tile, setting);
      // `Slime 1` and `Slime 2` are of one sort.
      const names = [textIn(object.name).replace(/[\s_#-]*\d+$/, ''), classOf(object)].filter(Boolean);
      const traits = traitsOf(object).filter((trait) => !/\d/.test(trait));
      const label = [
        ...new Map((names.length > 0 ? names : traits).map((name) => [name.toLowerCase(), name])).values(),
      ].join(', ');
      const clues = [...names, ...traits];
      const sort = label ? [this.part({ key: `${part.key} ${label}`, type: 'objects', label, clues })] : [];
      const opacity = setting.opacity * numberIn(object.opacity, 1);
      const isDrawn = tile && flagIn(object.visible, true);
      this.place({
        parts: [part, ...(tile ? this.partsOf(tile) : []), ...sort],
        ...cellsOf(object, box, this.tile),
        stamp: isDrawn ? this.stampOf(tile, gid, box, { ...setting, opacity }) : undefined,
      });
    }
  }

  private readImage(layer: JsonObject, part: Part, { offset, opacity, tints }: Setting): void {
    const cut = this.tilesets.picture(layer, part.label);
    if (flagIn(layer.repeatx) || flagIn(layer.repeaty))
      this.notes.add(t('The repeating of "{name}": it is drawn once.', { name: part.label }));
    const stamp: Stamp | undefined = cut && {
      cut,
      matrix: [cut.width, 0, 0, cut.height, offset.x, offset.y],
      opacity,
      tints,
    };
    this.place({ parts: [part], area: [], stamp });
  }
}

function boundsOf(placements: readonly Placement[]): Rectangle {
  const cells = placements.flatMap(({ middle }) => middle ?? []);
  const extreme = (pick: typeof Math.min, axis: 'x' | 'y'): number =>
    cells.reduce((found, cell) => pick(found, cell[axis]), cells[0]?.[axis] ?? 0);
  const [x, y] = [extreme(Math.min, 'x'), extreme(Math.min, 'y')];
  return { x, y, width: extreme(Math.max, 'x') - x + 1, height: extreme(Math.max, 'y') - y + 1 };
}

/** The places with no tile. Where tiles cover most of a map, the rest is taken to be out of bounds. */
function addGaps(reader: MapReader, { x, y, width, height }: Rectangle): void {
  const tiled = reader.placements.filter(({ stamp }) => stamp);
  const covered = new Set(tiled.flatMap(({ area }) => area.map((cell) => `${cell.x},${cell.y}`)));
  const area = Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  })).filter((cell) => !covered.has(`${cell.x},${cell.y}`));
  if (area.length === 0) return;
  const isOutside =
    2 * area.length < Math.min(width * height, 2 * reader.tileCount) && tiled.every(({ middle }) => middle);
  const part = reader.part({
    key: 'gaps',
    type: 'gaps',
    label: t('Empty places'),
    clues: isOutside ? ['wall'] : [],
  });
  part.count = area.length;
  reader.placements.unshift({ parts: [part], area });
}

/** The maps among some files. JSON may as well be a tileset or a template. */
export const mapsAmong = (uploads: readonly Upload[]): Upload[] =>
  uploads.filter(
    ({ name, bytes }) =>
      /\.tm[xj]$/i.test(name) || (/\.(json|xml)$/i.test(name) && /"tilesets"|<map\b/.test(decodeText(bytes))),
  );

/** The last map among `uploads`, which must be at most `mostSide` tiles each way. */
export function readTiledMap(uploads: readonly Upload[], mostSide: number): TiledMap {
  const file = mapsAmong(uploads).at(-1);
  if (!file) throw badFile(t('There is no Tiled map among these files. Add a .tmx, .tmj or .json map.'));
  const { name } = file;
  const map = readDocument(file);
  const reader = new MapReader(map, uploads);
  const { tile, notes, placements } = reader;
  if ((map.type ?? 'map') !== 'map' || !(tile.width >= 1 && tile.height >= 1))
    throw badFile(t('{name} is not a Tiled map.', { name }));
  const orientation = textIn(map.orientation) || 'orthogonal';
  if (orientation !== 'orthogonal')
    throw badFile(
      t('{name} is {orientation}, and only orthogonal maps can be imported.', { name, orientation }),
    );
  const fitting = (bounds: Rectangle): Rectangle => {
    const { width, height } = bounds;
    if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= mostSide))
      return bounds;
    throw badFile(
      t('{name} is {width} x {height} tiles, but a map has 1 to {mostSide} each way.', {
        name,
        width,
        height,
        mostSide,
      }),
    );
  };
  const stated = { x: 0, y: 0, width: numberIn(map.width), height: numberIn(map.height) };
  if (!flagIn(map.infinite)) fitting(stated);
  reader.readLayers(map, TOP);
  if (reader.tilesets.missing.size > 0) throw new MissingFiles(name, reader.tilesets.missing);
  if (placements.length === 0) throw badFile(t('{name} has no tiles and no objects.', { name }));
  const bounds = flagIn(map.infinite) ? fitting(boundsOf(placements)) : stated;
  addGaps(reader, bounds);

  const others = mapsAmong(uploads).slice(0, -1);
  if (others.length > 0)
    notes.add(
      t('The other maps, as each is imported by itself: {names}.', {
        names: others.map((other) => other.name).join(', '),
      }),
    );
  if (tile.width !== tile.height)
    notes.add(t('The shape of the tiles: {width} x {height} is stretched to a square.', { ...tile }));
  if (reader.properties.size > 0)
    notes.add(
      t('Custom properties, which only guide the guesses here: {names}.', {
        names: [...reader.properties].join(', '),
      }),
    );
  return {
    name: stemOf(name),
    bounds,
    tile,
    background: colorIn(textIn(map.backgroundcolor))?.color,
    parts: [...reader.parts.values()].filter(({ count }) => count > 0),
    placements,
    notes: [...notes],
  };
}
