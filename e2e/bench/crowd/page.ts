// Runs in the browser. One page measures one engine at one count.
import { loadPicture } from '../../../engine/stage/picture.ts';
import { median } from '../benchmark.ts';
import { type CreateScene, fieldFor, type Scene } from './field.ts';

const ENGINES = {
  rollforge: async () => (await import('./scenes/rollforge.ts')).rollforge,
  excaliburActors: async () => (await import('./scenes/excalibur.ts')).excaliburActors,
  phaserBlitter: async () => (await import('./scenes/phaser.ts')).phaserBlitter,
  phaserGpuLayer: async () => (await import('./scenes/phaser.ts')).phaserGpuLayer,
  bitecsPixi: async () => (await import('./scenes/pixi.ts')).bitecsPixi,
  pixiMesh: async () => (await import('./scenes/pixi-mesh.ts')).pixiMesh,
} satisfies Record<string, () => Promise<CreateScene>>;

export interface Trial {
  engine: keyof typeof ENGINES;
  count: number;
  frames: number;
  /** With this, a frame lasts until its pixels exist. Without it, draw calls are dropped and all else is timed. */
  raster: boolean;
  /** True where a graphics card does the rastering. */
  card?: boolean;
}

/** Medians, in milliseconds. */
export interface Timing {
  step: number;
  draw: number;
  frame: number;
  /** The share of the screen's middle row that sprites covered; 0 without `raster`. */
  covered: number;
}

const ART_PIXELS = 32;

async function createArt(): Promise<HTMLCanvasElement> {
  return (await loadPicture({ size: ART_PIXELS, color: '#c0503c', label: 'e' }, 1)).canvas;
}

/** Reading pixels back waits for all that was sent to be done. */
function readCoverage(gl: WebGLRenderingContext): number {
  const row = new Uint8Array(4 * gl.drawingBufferWidth);
  gl.readPixels(0, gl.drawingBufferHeight >> 1, gl.drawingBufferWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
  return row.filter((red, index) => index % 4 === 0 && red > row[index + 1]).length / gl.drawingBufferWidth;
}

async function time(scene: Scene, { frames, raster }: Trial): Promise<Timing> {
  const gl = (scene.canvas.getContext('webgl2') ?? scene.canvas.getContext('webgl')) as WebGLRenderingContext;
  const samples: Timing[] = [];
  for (let frame = 0; frame < 2 * frames; frame++) {
    const start = performance.now();
    scene.step();
    const stepped = performance.now();
    scene.draw();
    const sent = performance.now();
    const covered = readCoverage(gl);
    const end = raster ? performance.now() : sent;
    samples.push({ step: stepped - start, draw: end - stepped, frame: end - start, covered });
  }
  // The first half warms the compiler.
  const middle = (key: keyof Timing): number => median(samples.slice(frames).map((sample) => sample[key]));
  return { step: middle('step'), draw: middle('draw'), frame: middle('frame'), covered: middle('covered') };
}

export async function runTrial(trial: Trial): Promise<Timing> {
  const create = await ENGINES[trial.engine]();
  return time(
    await create({
      field: fieldFor(trial.count),
      art: await createArt(),
      software: trial.raster && !trial.card,
    }),
    trial,
  );
}
