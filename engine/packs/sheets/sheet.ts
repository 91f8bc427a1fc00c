// A sheet's definition, worked out into rectangles and times.

import { imageMeta } from 'image-meta';
import { memoized } from '../../core/memoized.ts';
import type { Asset } from '../loaded.ts';
import type { Animation, SheetFrame, Size, SpriteSheet } from './animation.ts';
import type { AnimationDefinition, SheetDefinition } from './schema.ts';

/** Raster art no larger than this is taken for pixel art. */
const LARGEST_PIXEL_ART = 64;

/** Undefined for a file that does not say. */
export const sizeOfImage = memoized((bytes: Uint8Array): Size | undefined => {
  try {
    const { width, height } = imageMeta(bytes);
    return width && height ? { width, height } : undefined;
  } catch {
    return undefined;
  }
});

export function gridOf({ frame, grid }: SheetDefinition, image: Size): { columns: number; rows: number } {
  const { margin = 0, spacing = 0 } = grid ?? {};
  const fitting = (whole: number, each: number): number =>
    Math.max(0, Math.floor((whole - 2 * margin + spacing) / (each + spacing)));
  return { columns: fitting(image.width, frame.width), rows: fitting(image.height, frame.height) };
}

function frameOf(sheet: SheetDefinition, image: Size, index: number): SheetFrame {
  if (sheet.frames) return sheet.frames[index];
  const { margin = 0, spacing = 0 } = sheet.grid ?? {};
  const { width, height } = sheet.frame;
  const { columns } = gridOf(sheet, image);
  const x = margin + (index % columns) * (width + spacing);
  const y = margin + Math.floor(index / columns) * (height + spacing);
  return { x, y, width, height, left: 0, top: 0 };
}

function animationOf(written: AnimationDefinition, frameAt: (index: number) => SheetFrame): Animation {
  const { from = 0, to = from, duration, durations, direction, loop } = written;
  const numbers = written.frames ?? Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const steps = numbers.map((index, step) => ({ frame: frameAt(index), ms: durations?.[step] ?? duration }));
  if (direction.endsWith('reverse')) steps.reverse();
  // Played once, it comes all the way back.
  if (direction.startsWith('ping-pong')) steps.push(...steps.slice(loop ? 1 : 0, -1).reverse());
  return { steps, ms: steps.reduce((sum, { ms }) => sum + ms, 0), loop };
}

/** For a definition that has passed its checks. `url` is the address of the whole `image`. */
export function sheetOf(sheet: SheetDefinition, { bytes, mediaType }: Asset, url: string): SpriteSheet {
  const size = sizeOfImage(bytes) ?? sheet.frame;
  const frames = new Map<number, SheetFrame>();
  const frameAt = (index: number): SheetFrame => {
    const frame = frames.get(index) ?? frameOf(sheet, size, index);
    frames.set(index, frame);
    return frame;
  };
  const animations = new Map(
    Object.entries(sheet.animations).map(([name, written]) => [name, animationOf(written, frameAt)]),
  );
  const body = sheet.body ?? { x: 0, y: 0, ...sheet.frame };
  const isVector = mediaType === 'image/svg+xml';
  return {
    url,
    size,
    frame: sheet.frame,
    body,
    smooth: sheet.smooth ?? (isVector || Math.max(body.width, body.height) > LARGEST_PIXEL_ART),
    still: animations.get('idle')?.steps[0].frame ?? frameAt(0),
    animations,
  };
}
