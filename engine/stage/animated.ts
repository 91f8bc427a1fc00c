import { frameAt } from '../packs/sheets/animation.ts';
import { boundsOf, cellsFor, drawCells, type SpriteArt } from './art.ts';
import type { Picture } from './picture.ts';

/** The most texels across a plain picture, and across the body of one with many frames. */
const MOST_TEXELS = { plain: 1024, sheet: 320 };

/** A picture and its animations, if it has any, for a `Painter` to stamp. */
export interface Animated {
  /** How many seconds an animation lasts, or undefined if there is no such animation. */
  secondsOf(animation: string): number | undefined;
  /**
   * What an animation shows so long after it began, or the still if there is no such animation. A frame may
   * overhang, so stamp it `scale` times as wide as the body is to be.
   */
  at(animation: string, seconds: number): Picture & { scale: number };
}

/**
 * As `loadPicture`, with the art's `sheet`.
 *
 * @example
 * const hero = await loadAnimated({ url: host.assetUrl(art), sheet: host.spriteSheet(art), size: 48 });
 * const frame = hero.at('walk', seconds);
 * painter.stamp(frame, x, y, 48 * frame.scale);
 */
export async function loadAnimated(art: SpriteArt, sharpness = 2): Promise<Animated> {
  const { sheet } = art;
  const cells = cellsFor(art, Math.min(art.size * sharpness, MOST_TEXELS[sheet ? 'sheet' : 'plain']));
  const pen = await drawCells(art, cells);
  const { canvas } = pen;
  const { columns, side, body } = cells;
  const pictures = Array.from({ length: cells.count }, (_, cell) => {
    const { left, top, right, bottom } = boundsOf(pen, cells, cell);
    const half = Math.min(
      Math.max(side / 2 - Math.min(left, top), Math.max(right, bottom) - side / 2) + 2,
      side / 2,
    );
    const [x, y] = [((cell % columns) + 0.5) * side, (Math.floor(cell / columns) + 0.5) * side];
    return {
      canvas,
      left: (x - half) / canvas.width,
      right: (x + half) / canvas.width,
      top: (y - half) / canvas.height,
      bottom: (y + half) / canvas.height,
      scale: (2 * half) / body,
    };
  });
  return {
    secondsOf(name) {
      const animation = sheet?.animations.get(name);
      return animation && animation.ms / 1000;
    },
    at(name, seconds) {
      const animation = sheet?.animations.get(name);
      return pictures[(animation && cells.frames.get(frameAt(animation, 1000 * seconds))) ?? 0];
    },
  };
}
