// A tile layer's global tile ids, however they are stored.
import { decompressSync } from 'fflate';
import type { JsonObject } from '../../../engine/core/json.ts';
import { fromBase64 } from '../../../engine/site/base64.ts';
import { t } from '../../../engine/stage/text.ts';
import { badFile, mapsIn, numberIn, textIn } from '../uploads.ts';

/** Of one layer, with all its chunks. */
const MOST_TILES = 2 ** 20;

export interface PlacedTile {
  x: number;
  y: number;
  /** With its flip flags. */
  gid: number;
}

function fromBinary(text: string, compression: string, count: number): number[] {
  const stored = fromBase64(text.trim());
  // With room for one tile too many, so that a surplus shows.
  const bytes = compression ? decompressSync(stored, { out: new Uint8Array(4 * count + 4) }) : stored;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(4 * index, true));
}

function gidsOf(layer: JsonObject, { data }: JsonObject, count: number): number[] {
  const [name, compression] = [textIn(layer.name), textIn(layer.compression)];
  if (!['', 'gzip', 'zlib'].includes(compression))
    throw badFile(
      t(
        'The layer "{name}" is compressed with {compression}, which is not supported. In Tiled, set Map Properties > Tile Layer Format to CSV, gzip or zlib.',
        { name, compression },
      ),
    );
  const damaged = badFile(t('The tiles of the layer "{name}" are damaged.', { name }));
  let gids: number[];
  try {
    gids = Array.isArray(data) ? data.map(Number) : fromBinary(textIn(data), compression, count);
  } catch {
    throw damaged;
  }
  if (gids.some((gid) => gid !== gid >>> 0)) throw damaged;
  if (gids.length === count) return gids;
  throw badFile(
    gids.length < count
      ? t('The layer "{name}" has {found} tiles, but its size needs {count}.', {
          name,
          found: gids.length,
          count,
        })
      : t('The layer "{name}" has more than the {count} tiles that its size needs.', { name, count }),
  );
}

/** Those that are not empty. */
export function tilesOfLayer(layer: JsonObject, isInfinite: boolean): PlacedTile[] {
  const chunks = isInfinite || layer.chunks ? mapsIn(layer.chunks) : [layer];
  const areaOf = ({ width, height }: JsonObject): number => Math.abs(numberIn(width) * numberIn(height));
  if (chunks.reduce((sum, chunk) => sum + areaOf(chunk), 0) > MOST_TILES)
    throw badFile(
      t('The layer "{name}" has more than {most} tiles.', { name: textIn(layer.name), most: MOST_TILES }),
    );
  return chunks.flatMap((chunk) => {
    const [left, top, width] = [numberIn(chunk.x), numberIn(chunk.y), numberIn(chunk.width)];
    return gidsOf(layer, chunk, areaOf(chunk)).flatMap((gid, index) =>
      gid === 0 ? [] : { x: left + (index % width), y: top + Math.floor(index / width), gid },
    );
  });
}
