import { imageMeta } from 'image-meta';
import { decodeText } from '../text.ts';

const SOUND = /^(OggS|RIFF|ID3|fLaC|\xff[\xe0-\xff]|....ftyp)/s;
const judged = new WeakMap<Uint8Array, { path: string; fits: boolean }>();

function isRaster(bytes: Uint8Array): boolean {
  try {
    return imageMeta(bytes).type !== 'svg';
  } catch {
    return false;
  }
}

function judge(path: string, bytes: Uint8Array): boolean {
  if (/\.svg$/i.test(path)) return /<([\w.-]+:)?svg\b/.test(decodeText(bytes));
  if (/\.(png|jpe?g|webp|gif)$/i.test(path)) return isRaster(bytes);
  return !/\.(ogg|mp3|wav)$/i.test(path) || SOUND.test(String.fromCharCode(...bytes.subarray(0, 8)));
}

/**
 * Whether a file holds the picture or sound that its name promises. A browser goes by the contents among raster
 * formats and among sounds, so a JPEG named `.png` passes.
 */
export function fitsItsName(path: string, bytes: Uint8Array): boolean {
  const known = judged.get(bytes);
  const fits = known?.path === path ? known.fits : judge(path, bytes);
  judged.set(bytes, { path, fits });
  return fits;
}
