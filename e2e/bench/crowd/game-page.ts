// Plays the built game in Chromium, and watches it from outside.
import type { Browser, Page } from '@playwright/test';
import { folderWith, manifest } from '../../support/folders.ts';
import { startServer } from '../../support/server.ts';
import { withPage } from './chromium.ts';
import { tideMod } from './tide.ts';

export const TIDE = 'tide?seed=1';
const WHEEL_TURNS = 20;

/** Runs in the page: `onScreen()` counts the sprites of the crowd's last frame whose centres are on the screen. */
function watchCrowd(): void {
  const gl = WebGL2RenderingContext.prototype;
  const { bufferData, uniform3f, uniform4f } = gl;
  let places: Uint16Array = new Uint16Array(0);
  let [latest, camera, origin]: number[][] = [[], [], []];
  let columns = 0;
  gl.uniform4f = function (place, ...values) {
    latest = values;
    uniform4f.call(this, place, ...values);
  };
  gl.uniform3f = function (place, ...values) {
    [camera, origin] = [latest, values];
    uniform3f.call(this, place, ...values);
  };
  Reflect.set(
    gl,
    'bufferData',
    function (this: unknown, ...args: [number, unknown, number, number, number?]) {
      const [, data, , , length] = args;
      // A frame's places go first, and then its looks.
      if (data instanceof Uint32Array && length && columns++ % 2 === 0)
        places = new Uint16Array(data.buffer, data.byteOffset, 2 * length);
      Reflect.apply(bufferData, this, args);
    },
  );
  const inside = (value: number, axis: number): boolean =>
    value > 0 && Math.abs((origin[axis] + value * origin[2]) * camera[axis] + camera[axis + 2]) <= 1;
  Reflect.set(
    globalThis,
    'onScreen',
    () => places.filter((x, at) => at % 2 === 0 && inside(x, 0) && inside(places[at + 1], 1)).length,
  );
}

export const countOnScreen = (page: Page): Promise<number> => page.evaluate('onScreen()');

/** Opens a run whose player cannot die, once `prepare` has set the page up, and waits for enemies to show. */
export async function withGame<Result>(
  browser: Browser,
  run: string,
  use: (page: Page) => Promise<Result>,
  prepare?: (page: Page) => Promise<unknown>,
): Promise<Result> {
  const mod = folderWith({ 'pack.yaml': manifest('benchmark', 'bloodtide'), 'tide.yaml': tideMod(100_000) });
  const server = await startServer(['--pack', mod]);
  return withPage(browser, async (page) => {
    await prepare?.(page);
    await page.addInitScript(watchCrowd);
    await page.goto(`${server.url}/#/play/${run}`);
    await waitForCrowd(page, 1);
    return use(page);
  }).finally(server.stop);
}

async function waitForCrowd(page: Page, count: number): Promise<void> {
  for (let seconds = 0; (await countOnScreen(page)) < count; seconds++) {
    if (seconds > 120)
      throw new Error(`Only ${await countOnScreen(page)} of ${count} enemies came on screen.`);
    await page.waitForTimeout(1000);
  }
}

/** Zooms out as a player would, and waits for the tide to fill the screen. */
export async function fillScreen(page: Page, count: number): Promise<void> {
  await page.evaluate((turns) => {
    const field = document.elementFromPoint(innerWidth / 2, innerHeight / 3);
    for (let turn = 0; turn < turns; turn++)
      field?.dispatchEvent(new WheelEvent('wheel', { deltaY: 120, bubbles: true }));
  }, WHEEL_TURNS);
  await waitForCrowd(page, count);
}

/** The milliseconds between animation frames. */
export const frameTimes = (page: Page, seconds: number): Promise<number[]> =>
  page.evaluate(async (ms) => {
    const times: number[] = [];
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last < start + ms; ) {
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  }, seconds * 1000);

export const framesASecond = (times: readonly number[]): number =>
  (1000 * times.length) / times.reduce((sum, ms) => sum + ms);
