import { drawSprite, loadImage, newPen, type SpriteArt } from './art.ts';

const MAX_SIDE = 1024;

/** What a `Painter` stamps: a rectangle of a canvas, in shares of its size. The canvas must not change. */
export interface Picture {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** It tiles, for coordinates outside 0 to 1. */
  repeats?: boolean;
  /** It is drawn without smoothing, which a software rasteriser does a third faster. */
  rough?: boolean;
  /** A white spot on the canvas. Plain shapes that follow this picture then join its batch. */
  white?: readonly [x: number, y: number];
}

/** A square picture, `side` pixels wide, drawn with the Canvas 2D API. */
export function drawPicture(
  side: number,
  draw: (pen: CanvasRenderingContext2D, side: number) => void,
): Picture {
  const pen = newPen(side, side);
  draw(pen, side);
  return { canvas: pen.canvas, left: 0, top: 0, right: 1, bottom: 1 };
}

/** Pack art, with `sharpness` texels to a pixel of the world. Never rejects: art that will not load gets a token. */
export async function loadPicture(art: SpriteArt, sharpness = 2): Promise<Picture> {
  const image = await loadImage(art.url);
  return drawPicture(Math.min(MAX_SIDE, Math.ceil(art.size * sharpness) || 1), (pen, side) => {
    pen.scale(side, side);
    drawSprite(pen, image, art);
  });
}
