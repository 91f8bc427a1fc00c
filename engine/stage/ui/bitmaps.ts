import { type ReadonlySignal, signal } from '@preact/signals';
import { loadImage } from '../crowd/atlas.ts';

type Bitmap = ReadonlySignal<string | undefined>;

/** By width, then by the picture's address. */
const bitmaps = new Map<number, Map<string, Bitmap>>();
let queue: Promise<unknown> = Promise.resolve();

async function rasterise(url: string, width: number): Promise<string> {
  const image = await loadImage(url);
  if (!image) return url;
  const height = Math.min(4 * width, Math.ceil((width * image.naturalHeight) / image.naturalWidth) || width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

/**
 * The address of a picture as plain pixels, once that is ready. A browser draws vector art afresh whenever
 * anything near it changes, which without a graphics card stalls a page for seconds.
 *
 * @example <img src={bitmapOf(url, 256).value} alt="" />
 */
export function bitmapOf(url: string, width: number): Bitmap {
  if (!url.startsWith('data:image/svg')) return signal(url);
  const known = bitmaps.get(width) ?? new Map<string, Bitmap>();
  bitmaps.set(width, known);
  const kept = known.get(url);
  if (kept) return kept;
  const bitmap = signal<string | undefined>();
  known.set(url, bitmap);
  // One at a time, so that the page answers meanwhile and the first to ask are the first shown.
  queue = queue.then(async () => {
    bitmap.value = await rasterise(url, width).catch(() => url);
  });
  return bitmap;
}
