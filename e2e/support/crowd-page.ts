// Runs in the browser: draws a few known sprites, so that a test can look at their pixels.

import { Fallen } from '../../engine/horde/frames/fallen.ts';
import { Frame } from '../../engine/horde/frames/frame.ts';
import { PRESENT, STEP_SCALE } from '../../engine/horde/frames/look.ts';
import { sheetOf } from '../../engine/packs/sheets/sheet.ts';
import { CrowdLayer } from '../../engine/stage/crowd/layer.ts';
import { fieldFor, SCREEN } from '../bench/crowd/field.ts';
import { startExcalibur } from '../bench/crowd/scenes/excalibur.ts';

/** Red on the left, and green on the right. */
const FLAG = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v2H0z" fill="#f00"/><path d="M1 0h1v2H1z" fill="#0f0"/></svg>',
)}`;
const TICK = 300;
const ORIGIN = -100;

/** Pixel art, with frames of one colour each. The second of the strike is trimmed to the frame's right half. */
async function pixelSheet() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 12, height: 2 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const frames = ['#f00', '#0f0', '#00f', '#ff0', '#0ff', '#fff'].map((fillStyle, index) => {
    Object.assign(pen, { fillStyle }).fillRect(2 * index, 0, 2, 2);
    return { x: 2 * index, y: 0, width: index === 3 ? 1 : 2, height: 2, left: index === 3 ? 1 : 0, top: 0 };
  });
  const play = (from: number, to: number) => ({
    from,
    to,
    duration: 200,
    direction: 'forward' as const,
    loop: false,
  });
  const animations = { idle: play(0, 0), walk: play(1, 1), strike: play(2, 3), die: play(4, 5) };
  const url = canvas.toDataURL();
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const definition = { id: '', image: '', frame: { width: 2, height: 2 }, frames, animations };
  return sheetOf(definition, { bytes, mediaType: 'image/png' }, url);
}

export interface Drawing {
  software: boolean;
  blend: number;
  /** Kind 0 is the flag, kind 1 has broken art and kind 2 has the sheet; all are 80 wide. */
  sprites: [x: number, y: number, dx: number, look: number][];
  bodies: [x: number, y: number, kind: number, ticksAgo: number][];
  probes: [x: number, y: number][];
}

/** The red, green and blue at each probe. */
export async function draw({ software, blend, sprites, bodies, probes }: Drawing): Promise<number[][]> {
  const { engine, frame: render } = await startExcalibur({ ...fieldFor(1), ...SCREEN, zoom: 1 });
  const latest = new Frame(new ArrayBuffer(Frame.bytesFor(sprites.length)));
  Object.assign(latest, { tick: TICK, count: sprites.length, fallenCount: bodies.length });
  latest.origin.set([ORIGIN, ORIGIN, 1]);
  latest.kinds.fill(PRESENT);
  latest.places.set(sprites.map(([x, y]) => (x - ORIGIN) | ((y - ORIGIN) << 16)));
  latest.steps.set(sprites.map(([, , dx]) => (dx * STEP_SCALE) & 0xff));
  latest.looks.set(sprites.map(([, , , look]) => look));
  latest.fallen.set(bodies.flatMap(([x, y, kind, ticksAgo]) => [x, y, kind, TICK - ticksAgo]));
  const fallen = new Fallen();
  fallen.add(latest);
  const art = [
    { url: FLAG, size: 80 },
    { url: 'data:image/png;base64,AAAA', size: 80, color: '#ff00ff' },
    { sheet: await pixelSheet(), size: 80 },
  ];
  const crowd = new CrowdLayer({
    sprites: art,
    frames: { latest, received: 1, fallen },
    tints: ['#00f'],
    software,
  });
  crowd.time = { blend };
  await crowd.ready;
  engine.add(crowd);
  render();
  render();
  const pen = new OffscreenCanvas(SCREEN.width, SCREEN.height).getContext('2d', { willReadFrequently: true });
  pen?.drawImage(engine.canvas, 0, 0);
  return probes.map(([x, y]) => [...(pen?.getImageData(x, y, 1, 1).data.slice(0, 3) ?? [])]);
}
