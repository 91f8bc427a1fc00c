import { type ReadonlySignal, signal } from '@preact/signals';
import { drawSprite, loadImage } from '../../../../stage/crowd/atlas.ts';

const SIDE = 128;
/** Edits bring new art for as long as the editor is open. */
const MAX_KEPT = 500;

const bitmaps = new Map<string, ReadonlySignal<string | undefined>>();

/**
 * A small copy of a picture as plain pixels, once it is ready. A browser draws vector art afresh whenever
 * anything near it changes, which without a graphics card costs more than the battlefield does.
 */
export function bitmapOf(url: string): ReadonlySignal<string | undefined> {
  const known = bitmaps.get(url);
  if (known) return known;
  if (bitmaps.size >= MAX_KEPT) bitmaps.clear();
  const bitmap = signal<string | undefined>();
  bitmaps.set(url, bitmap);
  void loadImage(url).then((image) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    pen?.scale(SIDE, SIDE);
    if (image && pen) drawSprite(pen, image, { size: SIDE });
    bitmap.value = image && pen ? canvas.toDataURL() : url;
  });
  return bitmap;
}
