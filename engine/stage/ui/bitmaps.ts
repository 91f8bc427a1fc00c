import { type ReadonlySignal, signal } from '@preact/signals';
import { loadImage } from '../art.ts';

type Bitmap = ReadonlySignal<string | undefined>;

/** Milder protections change a channel by no more than this, which nobody sees. */
const UNSEEN_NOISE = 3;

/** By width, then by the picture's address. */
const bitmaps = new Map<number, Map<string, Bitmap>>();
let queue: Promise<unknown> = Promise.resolve();

let faithful: boolean | undefined;

/** Against fingerprinting, a browser may answer with noise when it is asked what a canvas holds. */
function readsBackFaithfully(): boolean {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) return false;
  const written = new ImageData(4, 4);
  written.data.set(written.data.map((_, at) => (at % 4 === 3 ? 255 : 4 * at)));
  pen.putImageData(written, 0, 0);
  return pen
    .getImageData(0, 0, 4, 4)
    .data.every((byte, at) => Math.abs(byte - written.data[at]) <= UNSEEN_NOISE);
}

async function rasterise(url: string, width: number): Promise<string> {
  faithful ??= readsBackFaithfully();
  if (!faithful) return url;
  const image = await loadImage(url);
  if (!image) return url;
  const height = Math.min(4 * width, Math.ceil((width * image.naturalHeight) / image.naturalWidth) || width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

/**
 * The address of a picture as plain pixels, once that is ready. A browser draws vector art afresh whenever
 * anything near it changes, which without a graphics card stalls a page for seconds. Where the pixels cannot
 * be read, it is the picture's own address.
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
