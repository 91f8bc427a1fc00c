// A pack's art as pixels: a plain picture, the token that stands in for one, or all the frames of a sheet.
import type { SheetFrame, SpriteSheet } from '../packs/sheets/animation.ts';

export interface SpriteArt {
  /** An SVG or raster image that faces right. */
  url?: string;
  /** Its animations, from `host.spriteSheet`. */
  sheet?: SpriteSheet;
  /** Its width in the world. */
  size: number;
  /** With `label`, this makes the token that stands in for art that is missing or unreadable. */
  color?: string;
  label?: string;
  /** Gives it a patch of shadow to stand on. */
  shadow?: boolean;
}

/** Where a sprite's frames lie on one canvas: in rows of square cells, each with its body in the middle. */
export interface Cells {
  /** Each frame's cell; the still's is the first. A plain picture has none, and one cell. */
  frames: ReadonlyMap<SheetFrame, number>;
  count: number;
  columns: number;
  rows: number;
  /** In pixels, a cell's side and the body's longer one. */
  side: number;
  body: number;
}

const TOKEN_COLOR = '#8d8499';
const LARGEST_PIXEL_ART = 64;
/** Pixels that stay clear round a cell, so that none bleeds into the next even at an eighth of the size. */
export const RIM = 4;
/** All that WebGL 2 promises, and all that Firefox gives while it resists fingerprinting. */
export const LARGEST_TEXTURE = 2048;

/** Undefined for art that is missing or unreadable. */
export async function loadImage(url: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!url) return undefined;
  const image = new Image();
  image.src = url;
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** On the CPU: hundreds of vector paths through a software graphics card would take seconds. */
export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

// These draw into the unit square.

function drawShadow(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = 'rgb(0 0 0 / 0.3)';
  pen.beginPath();
  pen.ellipse(0.5, 0.9, 0.32, 0.1, 0, 0, 2 * Math.PI);
  pen.fill();
}

function drawFitted(pen: CanvasRenderingContext2D, image: HTMLImageElement): void {
  const aspect = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = aspect > 1 ? [1, 1 / aspect] : [aspect, 1];
  // Small raster art is pixel art, and should stay crisp.
  pen.imageSmoothingEnabled = image.naturalWidth > LARGEST_PIXEL_ART;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, (1 - width) / 2, (1 - height) / 2, width, height);
}

/** A little hooded figure in the sprite's colour, with its initial. */
function drawToken(pen: CanvasRenderingContext2D, { color, label }: SpriteArt): void {
  pen.scale(1 / 64, 1 / 64);
  const figure = new Path2D('M12 58V30a20 22 0 0 1 40 0v28l-7-5-6 5-7-5-7 5-6-5z');
  pen.fillStyle = TOKEN_COLOR;
  pen.fillStyle = color ?? TOKEN_COLOR;
  pen.strokeStyle = '#17121c';
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.fill(figure);
  pen.stroke(figure);
  const initial = [...(label || '?')][0].toUpperCase();
  pen.font = 'bold 26px sans-serif';
  pen.textAlign = 'center';
  pen.fillStyle = '#fff';
  pen.strokeText(initial, 32, 42);
  pen.fillText(initial, 32, 42);
}

export function drawSprite(
  pen: CanvasRenderingContext2D,
  picture: HTMLImageElement | undefined,
  sprite: SpriteArt,
): void {
  if (sprite.shadow) drawShadow(pen);
  if (picture) drawFitted(pen, picture);
  else drawToken(pen, sprite);
}

/** Cells in which the body is about `pixels` wide, or less if they would not fit in a texture. */
export function cellsFor({ sheet }: SpriteArt, pixels: number): Cells {
  const frames = new Map<SheetFrame, number>();
  let [body, reach] = [Math.max(1, Math.round(pixels)), 0.5];
  if (sheet) {
    const { x, y, width, height } = sheet.body;
    const longer = Math.max(width, height);
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const played = [...sheet.animations.values()].flatMap(({ steps }) => steps.map(({ frame }) => frame));
    for (const frame of new Set([sheet.still, ...played])) {
      frames.set(frame, frames.size);
      const [left, top] = [middleX - frame.left, middleY - frame.top];
      reach = Math.max(reach, Math.max(left, top, frame.width - left, frame.height - top) / longer);
    }
    // Pixel art keeps square pixels only at a whole multiple of its size.
    if (!sheet.smooth && pixels > longer / 2) body = longer * Math.max(1, Math.round(pixels / longer));
  }
  const count = Math.max(1, frames.size);
  const side = 2 * RIM * (Math.ceil((reach * body) / RIM) + 1);
  const columns = Math.min(count, Math.max(1, Math.floor(LARGEST_TEXTURE / side)));
  const rows = Math.ceil(count / columns);
  const isTooLarge = rows * side > LARGEST_TEXTURE && pixels > 1;
  return isTooLarge
    ? cellsFor({ sheet, size: 0 }, pixels * 0.8)
    : { frames, count, columns, rows, side, body };
}

/** What draws one frame with the middle of its body at 0, 0. */
function frameDrawer(sheet: SpriteSheet, image: HTMLImageElement, cells: Cells) {
  const { size, body } = sheet;
  const scale = cells.body / Math.max(body.width, body.height);
  let [source, density]: [CanvasImageSource, number] = [image, 1];
  if (sheet.url.startsWith('data:image/svg')) {
    // Each drawing of a vector image works through all of it, so it is drawn just once.
    density = Math.min(scale, LARGEST_TEXTURE / Math.max(size.width, size.height));
    const whole = newPen(Math.ceil(size.width * density), Math.ceil(size.height * density));
    whole.drawImage(image, 0, 0, size.width * density, size.height * density);
    source = whole.canvas;
  }
  return (pen: CanvasRenderingContext2D, { x, y, width, height, left, top }: SheetFrame): void => {
    const [fromX, fromY, fromWidth, fromHeight] = [x, y, width, height].map((at) => Math.round(at * density));
    const place = [left - body.x - body.width / 2, top - body.y - body.height / 2, width, height];
    const [toX, toY, toWidth, toHeight] = place.map((at) => Math.round(at * scale));
    pen.imageSmoothingEnabled = sheet.smooth || scale < 1;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(source, fromX, fromY, fromWidth, fromHeight, toX, toY, toWidth, toHeight);
  };
}

/** Never rejects: art that will not load gets a token in every cell. */
export async function drawCells(art: SpriteArt, cells: Cells): Promise<CanvasRenderingContext2D> {
  const { columns, rows, side, body } = cells;
  // A `data:` picture decodes within the task that asks for it, so a queue of sheets would be one long frame.
  if (art.sheet) await new Promise((resolve) => setTimeout(resolve));
  const image = await loadImage(art.sheet?.url ?? art.url);
  const pen = newPen(columns * side, rows * side);
  const drawFrame = art.sheet && image && frameDrawer(art.sheet, image, cells);
  const frames = [...cells.frames.keys()];
  for (let cell = 0; cell < cells.count; cell++) {
    const [x, y] = [((cell % columns) + 0.5) * side, (Math.floor(cell / columns) + 0.5) * side];
    pen.setTransform(body, 0, 0, body, Math.round(x - body / 2), Math.round(y - body / 2));
    if (!drawFrame) drawSprite(pen, image, art);
    else if (art.shadow) drawShadow(pen);
    pen.setTransform(1, 0, 0, 1, x, y);
    drawFrame?.(pen, frames[cell]);
  }
  return pen;
}

/** The outermost pixels of a cell that are not clear. Filling no more than that saves most of a sprite's cost in software. */
export function boundsOf(pen: CanvasRenderingContext2D, { columns, side }: Cells, cell: number) {
  const { data } = pen.getImageData((cell % columns) * side, Math.floor(cell / columns) * side, side, side);
  let [left, top, right, bottom] = [side / 2, side / 2, side / 2, side / 2];
  for (let y = 0, alpha = 3; y < side; y++) {
    for (let x = 0; x < side; x++, alpha += 4) {
      if (data[alpha] < 8) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
  }
  return { left, top, right, bottom };
}
