import { maths } from 'rollforge';
import type { Picture } from 'rollforge/stage';

const CELL = 64;
const COLUMNS = 8;
const CHARACTERS = '0123456789.,E+!×';
export const DIGIT_FONT = '900 48px "Inter Variable", system-ui, sans-serif';

type Drawing = (pen: CanvasRenderingContext2D) => void;

function fade(...stops: [at: number, opacity: number][]): Drawing {
  return (pen) => {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 30);
    for (const [at, opacity] of stops) gradient.addColorStop(at, `rgb(255 255 255 / ${opacity})`);
    pen.fillStyle = gradient;
    pen.fillRect(-31, -31, 62, 62);
  };
}

const path =
  (outline: string): Drawing =>
  (pen) =>
    pen.fill(new Path2D(outline));

// biome-ignore format: x, y and radius of each drop
const SPLAT = [[0, 0, 13], [10, 5, 9], [-9, -5, 10], [-4, 10, 7], [21, -9, 4], [-22, 9, 4], [13, 20, 3], [-14, -21, 3], [26, 8, 2], [5, -19, 4]];

/** White shapes, which the painter tints. */
const SHAPES = {
  solid: path('M-31-31h62v62h-62z'),
  glow: fade([0, 1], [0.3, 0.5], [0.65, 0.13], [1, 0]),
  disc: fade([0, 1], [0.75, 0.9], [1, 0]),
  bubble: fade([0, 0.05], [0.7, 0.25], [0.92, 0.9], [1, 0]),
  star: path('M0-30Q4-4 30 0Q4 4 0 30Q-4 4-30 0Q-4-4 0-30z'),
  cross: path('M-8-26h16v18h18v16h-18v18h-16v-18h-18v-16h18z'),
  chevron: path('M28 0L-20 26L-8 0L-20-26z'),
  splat: (pen) => {
    for (const [x, y, radius] of SPLAT) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, maths.TAU);
      pen.fill();
    }
  },
} satisfies Record<string, Drawing>;

const character =
  (text: string): Drawing =>
  (pen) => {
    Object.assign(pen, {
      font: DIGIT_FONT,
      textAlign: 'center',
      lineJoin: 'round',
      lineWidth: 10,
      strokeStyle: '#14060a',
    });
    pen.strokeText(text, 0, 17);
    pen.fillText(text, 0, 17);
  };

export type Glyphs = Record<keyof typeof SHAPES, Picture> & { characters: Record<string, Picture> };

/** The shapes and digits of every effect, on one canvas so that they draw in one batch. */
export function drawGlyphs(): Glyphs {
  const canvas = Object.assign(document.createElement('canvas'), { width: CELL * COLUMNS, height: CELL * 4 });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  let cells = 0;
  const place = (drawing: Drawing, inset = 0): Picture => {
    const [x, y] = [(cells % COLUMNS) * CELL, Math.floor(cells / COLUMNS) * CELL];
    cells++;
    pen.setTransform(1, 0, 0, 1, x + CELL / 2, y + CELL / 2);
    pen.fillStyle = '#fff';
    drawing(pen);
    const [left, right] = [(x + inset) / canvas.width, (x + CELL - inset) / canvas.width];
    return {
      canvas,
      // The first cell is the solid one.
      white: [CELL / 2 / canvas.width, CELL / 2 / canvas.height],
      left,
      right,
      top: (y + inset) / canvas.height,
      bottom: (y + CELL - inset) / canvas.height,
    };
  };
  const shapes = Object.entries(SHAPES).map(([name, shape]) => [
    name,
    place(shape, name === 'solid' ? 8 : 0),
  ]);
  const characters = [...CHARACTERS].map((text) => [text, place(character(text))]);
  return { ...Object.fromEntries(shapes), characters: Object.fromEntries(characters) };
}
