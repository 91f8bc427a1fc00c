// From a global tile id to the tile's picture and traits.
import { isJsonObject, type JsonObject } from '../../../engine/core/json.ts';
import type { Rectangle } from '../../../engine/packs/sheets/animation.ts';
import { sizeOfImage } from '../../../engine/packs/sheets/sheet.ts';
import { t } from '../../../engine/stage/text.ts';
import { badFile, baseName, mapIn, mapsIn, numberIn, textIn, type Upload, uploadAt } from '../uploads.ts';
import { readDocument } from './document.ts';

/** The four highest bits of a global id are flags. */
const ID_BITS = 0x0fffffff;

/** A rectangle of a picture. */
export interface Cut extends Rectangle {
  image: Upload;
  /** A colour that stands for transparency. */
  transparent: string;
}

export interface Tile {
  key: string;
  label: string;
  tileset: JsonObject;
  /** Its own entry in the tileset, if it has one. */
  fields: JsonObject;
  /** The terrains that cover more than half of it. */
  terrains: string[];
  /** Absent while its picture is missing. */
  cut?: Cut;
}

/** Names and values. Before 1.2, Tiled's JSON had a map in place of a list. */
export const propertiesOf = ({ properties }: JsonObject): [name: string, value: string][] =>
  isJsonObject(properties)
    ? Object.entries(properties).map(([name, value]) => [name, textIn(value)])
    : mapsIn(properties).map(({ name, value }) => [textIn(name), textIn(value)]);

/** Tiled 1.9 alone wrote an object's or a tile's class as `class`. */
export const classOf = (fields: JsonObject): string => textIn(fields.class) || textIn(fields.type);

function entryOf(tileset: JsonObject, id: number): JsonObject {
  const { tiles, tileproperties } = tileset;
  if (Array.isArray(tiles)) return mapsIn(tiles).find((tile) => numberIn(tile.id) === id) ?? {};
  return { ...mapIn(mapIn(tiles)[id]), properties: mapIn(mapIn(tileproperties)[id]) };
}

/** A Wang id has a colour, numbered from 1, for each corner and edge. */
function terrainsOf({ wangsets }: JsonObject, id: number): string[] {
  return mapsIn(wangsets).flatMap(({ colors, wangtiles }) => {
    const { wangid } = mapsIn(wangtiles).find(({ tileid }) => numberIn(tileid) === id) ?? {};
    const painted = String(wangid).split(',').map(Number).filter(Boolean);
    return mapsIn(colors)
      .filter((_, index) => 2 * painted.filter((color) => color === index + 1).length > painted.length)
      .map(({ name }) => textIn(name));
  });
}

/** The files that a map names, and its tiles. */
export class Tilesets {
  /** The paths of files that are needed and were not given. */
  readonly missing = new Set<string>();
  private readonly uploads: readonly Upload[];
  private readonly sets: JsonObject[];
  private readonly tiles = new Map<number, Tile>();
  private readonly documents = new Map<Upload, JsonObject>();
  private readonly picturePaths = new Map<Upload, string>();

  constructor(uploads: readonly Upload[], map: JsonObject) {
    this.uploads = uploads;
    this.sets = mapsIn(map.tilesets).sort((a, b) => numberIn(a.firstgid) - numberIn(b.firstgid));
  }

  file(path: string): Upload | undefined {
    const upload = uploadAt(this.uploads, path);
    if (!upload) this.missing.add(path);
    return upload;
  }

  /** An object with what its template gives it. */
  withTemplate(object: JsonObject): JsonObject {
    const template = object.template ? this.document(textIn(object.template)) : undefined;
    if (!template) return object;
    const [base, itsSet] = [mapIn(template.object), mapIn(template.tileset)];
    const properties = Object.fromEntries([...propertiesOf(base), ...propertiesOf(object)]);
    const merged = { ...base, ...object, properties };
    if (!base.gid || object.gid) return merged;
    // A template numbers tiles from its own tileset.
    const isSame = ({ source }: JsonObject): boolean =>
      baseName(textIn(source)) === baseName(textIn(itsSet.source));
    const set = this.sets.find(isSame) ?? this.add(itsSet);
    return { ...merged, gid: numberIn(base.gid) - numberIn(itsSet.firstgid, 1) + numberIn(set.firstgid, 1) };
  }

  tile(flagged: number): Tile {
    const gid = flagged & ID_BITS;
    const tile = this.tiles.get(gid) ?? this.read(gid);
    this.tiles.set(gid, tile);
    return tile;
  }

  /** The whole of the picture that `fields` names. */
  picture(fields: JsonObject, user: string): Cut | undefined {
    const path = textIn(fields.image);
    if (path === '') throw badFile(t('The picture of "{name}" is not in a file of its own.', { name: user }));
    const image = this.file(path);
    if (!image) return undefined;
    const size = sizeOfImage(image.bytes);
    if (!size) throw badFile(t('{name} is not a picture that can be read.', { name: image.name }));
    this.refuseNamesake(image, path);
    return { image, transparent: textIn(fields.transparentcolor), x: 0, y: 0, ...size };
  }

  /** Two paths may lead to one file from two folders, but not if the folders that hold the file differ. */
  private refuseNamesake(image: Upload, path: string): void {
    const folderOf = (whole: string): string | undefined =>
      whole
        .split(/[/\\]/)
        .filter((step) => !/^\.\.?$/.test(step))
        .at(-2);
    const other = this.picturePaths.get(image) ?? path;
    this.picturePaths.set(image, other);
    if (folderOf(path) && folderOf(other) && folderOf(path) !== folderOf(other))
      throw badFile(t('{path} and {other} have the same file name. Rename one of them.', { path, other }));
  }

  private add({ source }: JsonObject): JsonObject {
    const set = { source, firstgid: numberIn(this.sets.at(-1)?.firstgid) + 2 ** 20 };
    this.sets.push(set);
    return set;
  }

  private document(path: string): JsonObject | undefined {
    const upload = this.file(path);
    if (!upload) return undefined;
    const document = this.documents.get(upload) ?? readDocument(upload);
    this.documents.set(upload, document);
    return document;
  }

  private read(gid: number): Tile {
    const set = this.sets.findLast(({ firstgid }) => numberIn(firstgid, 1) <= gid);
    if (!set) throw badFile(t('The map uses tile {id}, which none of its tilesets has.', { id: gid }));
    const id = gid - numberIn(set.firstgid, 1);
    const tileset = set.source ? this.document(textIn(set.source)) : set;
    const name = textIn(tileset?.name) || baseName(textIn(set.source));
    const fields = entryOf(tileset ?? {}, id);
    const shown = numberIn(mapsIn(fields.animation)[0]?.tileid, id);
    const cut = tileset && this.cutOf(tileset, name, shown);
    return {
      key: `tile ${gid}`,
      label: `${name} ${id}`,
      tileset: tileset ?? {},
      fields,
      cut,
      terrains: terrainsOf(tileset ?? {}, id),
    };
  }

  private cutOf(tileset: JsonObject, name: string, id: number): Cut | undefined {
    const own = entryOf(tileset, id);
    if (tileset.image === undefined) {
      if (own.image === undefined)
        throw badFile(t('The map uses tile {id} of "{name}", which has no such tile.', { id, name }));
      const whole = this.picture(own, name);
      const [width, height] = [numberIn(own.width, whole?.width), numberIn(own.height, whole?.height)];
      return whole && { ...whole, x: numberIn(own.x), y: numberIn(own.y), width, height };
    }
    const whole = this.picture(tileset, name);
    if (!whole) return undefined;
    const [width, height, margin, spacing] = ['tilewidth', 'tileheight', 'margin', 'spacing'].map((field) =>
      numberIn(tileset[field]),
    );
    const columnsIn = (across: number): number => Math.floor((across - margin + spacing) / (width + spacing));
    const columns = columnsIn(whole.width);
    const [x, y] = [
      margin + (id % columns) * (width + spacing),
      margin + Math.floor(id / columns) * (height + spacing),
    ];
    const expected = {
      width: numberIn(tileset.imagewidth, whole.width),
      height: numberIn(tileset.imageheight, whole.height),
    };
    const sizes = {
      name,
      file: whole.image.name,
      size: `${whole.width} x ${whole.height}`,
      expected: `${expected.width} x ${expected.height}`,
    };
    if (columns !== columnsIn(expected.width))
      throw badFile(
        t('{file} is {size}, but the tileset "{name}" was made for a picture of {expected}.', sizes),
      );
    if (!(width > 0 && height > 0 && y + height <= whole.height))
      throw badFile(
        t('The map uses tile {id} of "{name}", which lies outside {file} ({size}).', { ...sizes, id }),
      );
    return { ...whole, x, y, width, height };
  }
}
