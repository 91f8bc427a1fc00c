// Seen without perspective, each side of a cube is a parallelogram, so a 2D transform can draw a tumbling die.
import { AffineMatrix, Color, type ExcaliburGraphicsContext, type Rgba } from 'rollforge/stage';

export type Axis = readonly [x: number, y: number, z: number];

export interface Turn {
  axis: Axis;
  angle: number;
}

const X: Axis = [1, 0, 0];
const Y: Axis = [0, 1, 0];
const Z: Axis = [0, 0, 1];
const minus = ([x, y, z]: Axis): Axis => [-x, -y, -z];

/** Each side's outward direction, its right and its down. The front comes first and the back last. */
const SIDES: readonly (readonly [Axis, Axis, Axis])[] = [
  [Z, X, Y],
  [Y, X, minus(Z)],
  [X, minus(Z), Y],
  [minus(X), Z, Y],
  [minus(Y), X, Z],
  [minus(Z), X, minus(Y)],
];

/** A die at rest shows a sliver of its near side. */
const RESTING: Turn = { axis: X, angle: 0.13 };
/** Blank slices at these distances from the centre fill the gaps between the rounded faces. */
const SLICES = [-0.33, 0, 0.33];
/** A side that faces the player less than this is left blank. */
const EDGE_ON = 0.2;

function rotate([x, y, z]: Axis, { axis: [u, v, w], angle }: Turn): Axis {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const along = (u * x + v * y + w * z) * (1 - cos);
  return [
    x * cos + (v * z - w * y) * sin + u * along,
    y * cos + (w * x - u * z) * sin + v * along,
    z * cos + (u * y - v * x) * sin + w * along,
  ];
}

export function drawCentred(pen: ExcaliburGraphicsContext, image: HTMLCanvasElement, size: number): void {
  pen.drawImage(image, 0, 0, image.width, image.height, -size / 2, -size / 2, size, size);
}

export interface Cube {
  size: number;
  turn: Turn;
  /** The picture on a side, from 0 (the front) to 5 (the back). */
  side(index: number): HTMLCanvasElement;
  /** The outline of a side, in white. */
  blank: HTMLCanvasElement;
  body: Rgba;
  /** From 0 to 1. */
  brightness: number;
}

export function drawCube(
  pen: ExcaliburGraphicsContext,
  { size, turn, side, blank, body, brightness }: Cube,
): void {
  const drawPlane = (
    image: HTMLCanvasElement,
    [out, right, down]: Axis[],
    distance: number,
    tint: Color,
  ): void => {
    const matrix = AffineMatrix.identity();
    matrix.data.set([
      right[0],
      right[1],
      down[0],
      down[1],
      out[0] * distance * size,
      out[1] * distance * size,
    ]);
    pen.save();
    pen.multiply(matrix);
    pen.tint = tint;
    drawCentred(pen, image, size);
    pen.restore();
  };
  const visible = SIDES.map((axes, index) => ({
    index,
    axes: axes.map((axis) => rotate(rotate(axis, turn), RESTING)),
  })).filter(({ axes }) => axes[0][2] > EDGE_ON);
  const [red, green, blue] = body.map((channel) => channel * 0.5 * brightness);
  for (const { axes } of visible) {
    for (const distance of SLICES) drawPlane(blank, axes, distance, new Color(red, green, blue));
  }
  for (const { index, axes } of visible) {
    const light = 255 * brightness * Math.min(1, 0.42 + 0.6 * axes[0][2]);
    drawPlane(side(index), axes, 0.5, new Color(light, light, light));
  }
}
