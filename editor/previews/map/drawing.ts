import { signal } from '@preact/signals';
import type { Brush } from '../../../engine/stage/previews.ts';
import type { Rows } from './grid.ts';

const PICTURE_SIDE = 40;

export const isMarker = ({ type }: Brush): boolean => type === 'marker' || type === 'start';

/** Small canvases are quicker on the processor than on a graphics card, above all an emulated one. */
const penOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D | null =>
  canvas.getContext('2d', { willReadFrequently: true });

const square = (side: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width: side, height: side });

const pictures = new Map<number, Map<string, HTMLCanvasElement>>();
let awaited = 0;
/** Rises once the pictures that were asked for have arrived, and the map must be drawn again. */
export const picturesArrived = signal(0);

/** Blank until it has arrived. It is kept as pixels, because drawing an SVG is slow. */
export function pictureAt(url: string, side = PICTURE_SIDE): HTMLCanvasElement {
  const ofSide = pictures.get(side) ?? new Map<string, HTMLCanvasElement>();
  const known = ofSide.get(url);
  if (known) return known;
  const [picture, image] = [square(side), Object.assign(new Image(), { src: url })];
  pictures.set(side, ofSide.set(url, picture));
  awaited++;
  void image
    .decode()
    .then(() => penOf(picture)?.drawImage(image, 0, 0, side, side))
    .catch(() => 'A picture that cannot be read stays blank.')
    .finally(() => --awaited === 0 && picturesArrived.value++);
  return picture;
}

function drawPicture(pen: CanvasRenderingContext2D, url: string | undefined): void {
  if (url) pen.drawImage(pictureAt(url), 0, 0, 1, 1);
}

function drawGround(pen: CanvasRenderingContext2D, brush: Brush | undefined): void {
  pen.fillStyle = brush?.color ?? '#ff00ff';
  pen.fillRect(0, 0, 1, 1);
  drawPicture(pen, brush?.ground);
  // A game's walls may be as dim as its ground, but here they must stand out.
  pen.fillStyle = brush?.type === 'wall' ? '#ffffff38' : '#00000048';
  if (!brush || !isMarker(brush)) pen.fillRect(0, 0, 1, 1);
}

/** Over a picture of the whole map, a wall is a red veil with a stroke through it. */
function drawVeil(pen: CanvasRenderingContext2D): void {
  Object.assign(pen, { fillStyle: '#e0203c55', strokeStyle: '#ffffff90', lineWidth: 0.07 });
  pen.fillRect(0, 0, 1, 1);
  pen.stroke(new Path2D('M0 1L1 0'));
}

/** Draws one tile in a space where tiles are one unit wide. */
function drawTile(
  pen: CanvasRenderingContext2D,
  brush: Brush | undefined,
  character: string,
  hasBackdrop: boolean,
): void {
  if (!hasBackdrop || !brush || brush.ground || isMarker(brush)) drawGround(pen, brush);
  if (hasBackdrop && brush?.type === 'wall') drawVeil(pen);
  drawPicture(pen, brush?.prop);
  if (brush && !isMarker(brush)) return;
  pen.scale(0.1, 0.1);
  Object.assign(pen, { fillStyle: '#110e15', font: 'bold 9px sans-serif', textAlign: 'center' });
  // A spare paint's stand-in character has no glyph.
  pen.fillText(/\p{Co}/u.test(character) ? (brush?.label[0] ?? '') : character, 5, 8.2);
}

export function drawMap(
  canvas: HTMLCanvasElement,
  rows: Rows,
  brushes: readonly Brush[],
  backdrop?: HTMLCanvasElement,
): void {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const size = Math.max(6, Math.floor(1200 / Math.max(columns, rows.length)));
  Object.assign(canvas, { width: columns * size, height: rows.length * size });
  const pen = penOf(canvas);
  if (backdrop) pen?.drawImage(backdrop, 0, 0, canvas.width, canvas.height);
  const stamps = new Map<string, HTMLCanvasElement>();
  const stampOf = (character: string): HTMLCanvasElement => {
    const known = stamps.get(character);
    if (known) return known;
    const stamp = square(size);
    const stampPen = penOf(stamp);
    stampPen?.scale(size, size);
    if (stampPen)
      drawTile(
        stampPen,
        brushes.find((brush) => brush.character === character),
        character,
        backdrop !== undefined,
      );
    stamps.set(character, stamp);
    return stamp;
  };
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) pen?.drawImage(stampOf(row[x]), x * size, y * size);
  }
}

/** One pixel a tile. */
export function drawMiniature(canvas: HTMLCanvasElement, rows: Rows, brushes: readonly Brush[]): void {
  Object.assign(canvas, { width: rows[0]?.length ?? 1, height: rows.length });
  const pen = penOf(canvas);
  if (!pen) return;
  for (const { character, color } of brushes) {
    pen.fillStyle = color;
    for (const [y, row] of rows.entries()) {
      for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1))
        pen.fillRect(x, y, 1, 1);
    }
  }
}
