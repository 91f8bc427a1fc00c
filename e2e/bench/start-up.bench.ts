import { gzipSync } from 'node:zlib';
import { chromium, type Page, type Response } from '@playwright/test';
import { launchOptions } from '../../tools/chromium.js';
import { startServer } from '../support/server.ts';
import { type Figure, median } from './benchmark.ts';
import { withPage } from './crowd/chromium.ts';

const VISITS = 5;

interface Visit {
  launcherMs: number;
  playMs: number;
  scriptBytes: number;
}

/** Runs in the page: notes when the launcher first lists a game, and when WebGL first draws. */
function markMoments(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('article')) return;
    performance.mark('launcher');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ] as const) {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...args: number[]): void {
      Object.assign(gl, { [name]: draw });
      requestAnimationFrame(() => performance.mark('frame'));
      Reflect.apply(draw, this, args);
    };
  }
}

/** A first visit, with an empty cache. */
async function visit(page: Page, url: string, game: string): Promise<Visit> {
  const scripts: Response[] = [];
  page.context().on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.addInitScript(markMoments);
  const moment = async (name: string): Promise<number> =>
    Number(
      await (
        await page.waitForFunction((mark) => performance.getEntriesByName(mark)[0]?.startTime, name)
      ).jsonValue(),
    );

  await page.goto(url);
  const launcherMs = await moment('launcher');
  const chosenAt = await page.evaluate((hash) => {
    location.hash = hash;
    return performance.now();
  }, `#/play/${game}?seed=1`);
  const playMs = (await moment('frame')) - chosenAt;
  const addresses = new Set(scripts.map((script) => script.url()));

  let scriptBytes = 0;
  for (const address of addresses) scriptBytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  return { launcherMs, playMs, scriptBytes };
}

export default async function startUp(): Promise<Figure[]> {
  const server = await startServer([], ['serve']);
  const browser = await chromium.launch(launchOptions());
  const figures: Figure[] = [];
  const launcherTimes: number[] = [];
  try {
    for (const game of ['bloodtide', 'high-roller']) {
      const visits: Visit[] = [];
      for (let count = 0; count < VISITS; count++)
        visits.push(await withPage(browser, (page) => visit(page, server.url, game)));
      launcherTimes.push(...visits.map(({ launcherMs }) => launcherMs));
      const playMs = median(visits.map((each) => each.playMs));
      const kilobytes = Math.max(...visits.map(({ scriptBytes }) => scriptBytes)) / 1000;
      figures.push(
        { name: `${game}, launcher to first frame`, value: playMs, unit: 'ms', target: { atMost: 1000 } },
        { name: `${game}, gzipped script by then`, value: kilobytes, unit: 'kB', target: { atMost: 600 } },
      );
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return [
    { name: 'address to launcher', value: median(launcherTimes), unit: 'ms', target: { atMost: 1500 } },
    ...figures,
  ];
}
