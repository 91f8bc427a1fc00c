import type { Browser, Page } from '@playwright/test';
import { addWorkerScript, seeCores } from '../support/workers.ts';
import { type Figure, median, percentile } from './benchmark.ts';
import { dropDrawCalls, inSoftware, VIEWPORT } from './crowd/chromium.ts';
import { countOnScreen, fillScreen, framesASecond, frameTimes, TIDE, withGame } from './crowd/game-page.ts';
import { traceFrames } from './crowd/trace.ts';

const ON_SCREEN = 20_000;
const SETTLE_SECONDS = 8;

async function leaveOnlyCpu(page: Page): Promise<void> {
  await page.addInitScript(dropDrawCalls);
  // With no helpers, all of a tick is on one thread's clock.
  await addWorkerScript(page, seeCores(1));
}

function wholeFrame(browser: Browser): Promise<Figure[]> {
  const measure = async (page: Page): Promise<Figure[]> => {
    await fillScreen(page, ON_SCREEN);
    await page.waitForTimeout(SETTLE_SECONDS * 1000);
    const frames = await traceFrames(browser, page, 10);
    const totals = frames.map((frame) => frame.page + frame.worker);
    return [
      {
        name: 'tide, on screen',
        value: await countOnScreen(page),
        unit: 'enemies',
        target: { atLeast: ON_SCREEN },
      },
      { name: 'tide, CPU for a tick and a frame', value: median(totals), unit: 'ms', target: { atMost: 8 } },
      { name: 'tide, the same at p99', value: percentile(totals, 0.99), unit: 'ms', target: { atMost: 16 } },
      { name: "tide, the page's part", value: median(frames.map((frame) => frame.page)), unit: 'ms' },
      { name: "tide, the worker's part", value: median(frames.map((frame) => frame.worker)), unit: 'ms' },
    ];
  };
  return withGame(browser, TIDE, measure, leaveOnlyCpu);
}

function softwareRun(browser: Browser, wave: number, name = `wave ${wave} in software`): Promise<Figure[]> {
  return withGame(browser, `bloodtide?seed=1&options={"wave":${wave}}`, async (page) => {
    await page.waitForTimeout(SETTLE_SECONDS * 1000);
    const value = framesASecond(await frameTimes(page, 8));
    const width = Number(await page.locator('canvas').first().getAttribute('width'));
    return [
      { name, value, unit: 'frames a second', target: { atLeast: 30 } },
      { name: `${name}, the resolution chosen`, value: (100 * width) / VIEWPORT.width, unit: '%' },
    ];
  });
}

export default async function frame(): Promise<Figure[]> {
  return [
    ...(await inSoftware(wholeFrame)),
    ...(await inSoftware((browser) => softwareRun(browser, 8))),
    ...(await inSoftware((browser) => softwareRun(browser, 35))),
    ...(await inSoftware(
      (browser) => softwareRun(browser, 8, 'wave 8, composited by SwiftShader too'),
      true,
    )),
  ];
}
