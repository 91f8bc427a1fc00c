// Draws a Tiled map as one picture.
import { newPen } from '../../../engine/stage/art.ts';
import { decodePicture } from '../import-dialog.tsx';
import type { Upload } from '../uploads.ts';
import type { Part, TiledMap } from './read-map.ts';
import type { Cut } from './tilesets.ts';

/** The widest texture that every graphics card takes. */
export const MOST_PIXELS = 4096;
const BACKGROUND = '#17141d';

export type Images = ReadonlyMap<Upload, HTMLImageElement>;

export async function imagesOf({ placements }: TiledMap): Promise<Images> {
  const uploads = new Set(placements.flatMap(({ stamp }) => stamp?.cut.image ?? []));
  return new Map(
    await Promise.all([...uploads].map(async (file) => [file, await decodePicture(file)] as const)),
  );
}

const channelsOf = (color: string): number[] =>
  [4, 2, 0].map((shift) => (Number.parseInt(color.slice(-6), 16) >> (4 * shift)) & 255);

/** On a canvas of its own, so that no neighbour in the tileset bleeds into it. */
export function cutOut(images: Images, cut: Cut, tints: readonly string[] = []): HTMLCanvasElement {
  const { x, y, width, height, transparent } = cut;
  const pen = newPen(Math.max(1, width), Math.max(1, height));
  const image = images.get(cut.image);
  if (image) pen.drawImage(image, -x, -y);
  if (!transparent && tints.length === 0) return pen.canvas;
  const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = pixels;
  const key = transparent ? channelsOf(transparent) : [-1];
  const factors = [0, 1, 2].map((channel) =>
    tints.reduce((all, tint) => (all * channelsOf(tint)[channel]) / 255, 1),
  );
  for (let at = 0; at < data.length; at += 4) {
    if (key.every((value, channel) => data[at + channel] === value)) data[at + 3] = 0;
    for (let channel = 0; channel < 3; channel++) data[at + channel] *= factors[channel];
  }
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

/** At most 1. Tiles stay a whole number of pixels wide, so that no seam shows. */
export function scaleOf({ bounds, tile }: TiledMap): number {
  const fit = MOST_PIXELS / Math.max(bounds.width * tile.width, bounds.height * tile.height);
  return fit >= 1 ? 1 : Math.max(1, Math.floor(fit * tile.width)) / tile.width;
}

export function drawTiledMap(map: TiledMap, images: Images, hidden: ReadonlySet<Part>): HTMLCanvasElement {
  const { bounds, tile } = map;
  const scale = scaleOf(map);
  const pen = newPen(
    Math.round(bounds.width * tile.width * scale),
    Math.round(bounds.height * tile.height * scale) || 1,
  );
  pen.fillStyle = map.background ?? BACKGROUND;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.imageSmoothingEnabled = scale < 1;
  const canvases = new Map<Cut, Map<string, HTMLCanvasElement>>();
  for (const { stamp, parts } of map.placements) {
    if (!stamp || parts.some((part) => hidden.has(part))) continue;
    const { cut, tints, matrix, opacity } = stamp;
    const tinted = canvases.get(cut) ?? new Map<string, HTMLCanvasElement>();
    const canvas = tinted.get(tints.join()) ?? cutOut(images, cut, tints);
    canvases.set(cut, tinted.set(tints.join(), canvas));
    pen.setTransform(scale, 0, 0, scale, -bounds.x * tile.width * scale, -bounds.y * tile.height * scale);
    pen.transform(...matrix);
    pen.globalAlpha = opacity;
    pen.drawImage(canvas, 0, 0, 1, 1);
  }
  return pen.canvas;
}
