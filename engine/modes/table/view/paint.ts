// The one place that knows what a die looks like. The tray uses these pictures as textures, and the DOM shows them.
import type { ViewHost } from 'rollforge';
import { type Rgba, rgbaOf, type Signal, signal } from 'rollforge/stage';
import type { DieFields } from '../schema/pieces.ts';

export type DieStyle = Pick<DieFields, 'color' | 'glow' | 'art' | 'surface' | 'pip' | 'roundness'>;

/** A die's style, with those of its pictures that have loaded. */
export interface DieLook {
  color: string;
  roundness: number;
  emblem: HTMLImageElement | undefined;
  surface: HTMLImageElement | undefined;
  pip: HTMLImageElement | undefined;
}

/** The value that paints the back of a die that lies face down. */
export const FACE_DOWN = Number.NaN;

export const shownFace = ({ hidden, value }: { hidden: boolean; value: number }): number =>
  hidden ? FACE_DOWN : value;

export const FACE_PIXELS = 192;
const SIZE_STEP = 64;
const USUAL_ROUNDNESS = 0.35;
const PIP_SIZE = { one: 32, several: 23 };
const MAX_CACHED = 400;

/** Pips by their place in a grid of three by three. */
const PIPS: Readonly<Record<number, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

const pictures = new Map<string, HTMLCanvasElement>();
const images = new Map<string, Signal<HTMLImageElement | undefined>>();

/** A picture drawn in a square from 0 to 100, once for each key. */
function picture(
  key: string,
  paint: (pen: CanvasRenderingContext2D) => void,
  pixels = FACE_PIXELS,
): HTMLCanvasElement {
  const known = pictures.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.scale(pixels / 100, pixels / 100);
  if (pen) paint(pen);
  if (pictures.size >= MAX_CACHED) pictures.clear();
  pictures.set(key, canvas);
  return canvas;
}

/** A pack may say just `blue`. A share of slate turns any such colour into one that looks like a material. */
export function bodyColor(color: string): Rgba {
  const [red, green, blue] = rgbaOf(color);
  const soften = (channel: number, slate: number): number => Math.round(channel * 0.66 + slate * 0.34);
  return [soften(red, 128), soften(green, 150), soften(blue, 165), 255];
}

function imageOf(url: string | undefined): HTMLImageElement | undefined {
  if (!url) return undefined;
  if (!images.has(url)) {
    const loaded = signal<HTMLImageElement>();
    const image = new Image();
    image.onload = () => {
      loaded.value = image;
    };
    image.src = url;
    images.set(url, loaded);
  }
  return images.get(url)?.value;
}

/** Calling it in an effect or a component subscribes to the loading of the die's pictures. */
export const lookOf = (style: DieStyle, assetUrl?: ViewHost['assetUrl']): DieLook => ({
  color: style.color,
  roundness: style.roundness ?? USUAL_ROUNDNESS,
  emblem: imageOf(assetUrl?.(style.art)),
  surface: imageOf(assetUrl?.(style.surface)),
  pip: imageOf(assetUrl?.(style.pip)),
});

const traceOutline = (pen: CanvasRenderingContext2D, roundness: number): void =>
  pen.roundRect(1, 1, 98, 98, 49 * roundness);

function paintPips(
  pen: CanvasRenderingContext2D,
  pips: readonly number[],
  { pip, roundness }: DieLook,
): void {
  const size = pips.length === 1 ? PIP_SIZE.one : PIP_SIZE.several;
  // Round corners leave less room.
  const step = 24 - 3 * Math.max(0, roundness - USUAL_ROUNDNESS);
  for (const place of pips) {
    const [x, y] = [place % 3, Math.floor(place / 3)].map((at) => 50 + step * (at - 1));
    if (pip) {
      pen.drawImage(pip, x - size / 2, y - size / 2, size, size);
    } else {
      pen.beginPath();
      pen.arc(x, y, 0.39 * size, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** With an outline, so that it reads on any surface. */
function paintNumeral(pen: CanvasRenderingContext2D, value: number): void {
  const text = Number.isNaN(value) ? '?' : String(value);
  pen.font = '800 56px "Inter Variable", system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 7;
  pen.strokeStyle = '#201b26';
  pen.fillStyle = '#fffaf0';
  pen.strokeText(text, 50, 53, 78);
  pen.fillText(text, 50, 53, 78);
}

function paintFace(pen: CanvasRenderingContext2D, look: DieLook, value: number): void {
  const [red, green, blue] = bodyColor(look.color);
  const pale = 0.3 * red + 0.59 * green + 0.11 * blue > 165;
  const sheen = pen.createLinearGradient(20, 0, 70, 100);
  sheen.addColorStop(0, '#ffffff42');
  sheen.addColorStop(0.5, '#ffffff00');
  sheen.addColorStop(1, '#00000030');
  traceOutline(pen, look.roundness);
  pen.fillStyle = `rgb(${red} ${green} ${blue})`;
  pen.fill();
  pen.clip();
  pen.globalAlpha = 0.24;
  if (look.emblem) pen.drawImage(look.emblem, 11, 11, 78, 78);
  pen.globalAlpha = 1;
  if (look.surface) pen.drawImage(look.surface, 0, 0, 100, 100);
  pen.fillStyle = sheen;
  pen.fill();
  pen.strokeStyle = '#ffffff38';
  pen.lineWidth = 4;
  pen.stroke();
  pen.fillStyle = pale ? '#201b26' : '#fffaf0';
  pen.shadowColor = '#00000060';
  pen.shadowBlur = pen.canvas.width / 50;
  pen.shadowOffsetY = pen.canvas.width / 100;
  if (value in PIPS) paintPips(pen, PIPS[value], look);
  else paintNumeral(pen, value);
}

/** Textures have no mipmaps, so a face is painted near the size at which it will be shown. */
export function facePicture(look: DieLook, value: number, shownAt = FACE_PIXELS): HTMLCanvasElement {
  const { color, roundness, emblem, surface, pip } = look;
  const pixels = Math.max(1, Math.ceil(shownAt / SIZE_STEP)) * SIZE_STEP;
  const key = [pixels, color, value, roundness, emblem?.src, surface?.src, pip?.src].join();
  return picture(key, (pen) => paintFace(pen, look, value), pixels);
}

/** The outline of a face in plain white, to be tinted. */
export const blankPicture = ({ roundness }: DieLook): HTMLCanvasElement =>
  picture(`blank ${roundness}`, (pen) => {
    traceOutline(pen, roundness);
    pen.fillStyle = '#fff';
    pen.fill();
  });

/** White in the middle and clear at the rim, to be tinted into a glow or a shadow. */
export const haloPicture = (): HTMLCanvasElement =>
  picture('halo', (pen) => {
    const fade = pen.createRadialGradient(50, 50, 18, 50, 50, 50);
    fade.addColorStop(0, '#fff');
    fade.addColorStop(0.55, '#ffffff50');
    fade.addColorStop(1, '#ffffff00');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 100, 100);
  });

/** A white polygon, to be tinted. Its corners are given as x, y, x, y... */
export const shapePicture = (corners: readonly number[]): HTMLCanvasElement =>
  picture(corners.join(), (pen) => {
    for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at], corners[at + 1]);
    pen.fillStyle = '#fff';
    pen.fill();
  });
