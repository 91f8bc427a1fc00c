import type { Browser } from '@playwright/test';
import { type Figure, percentile } from './benchmark.ts';
import { launchOnCard } from './crowd/chromium.ts';
import { countOnScreen, fillScreen, framesASecond, frameTimes, TIDE, withGame } from './crowd/game-page.ts';
import { trialsIn } from './crowd/trials.ts';

async function measure(browser: Browser, card: string): Promise<Figure[]> {
  const game = await withGame(browser, TIDE, async (page): Promise<Figure[]> => {
    await fillScreen(page, 20_000);
    const times = await frameTimes(page, 10);
    return [
      { name: `tide on ${card}`, value: framesASecond(times), unit: 'frames a second' },
      { name: 'tide, p99 between frames', value: percentile(times, 0.99), unit: 'ms' },
      { name: 'tide, on screen', value: await countOnScreen(page), unit: 'enemies' },
    ];
  });
  const run = await trialsIn(browser);
  const trial = { count: 100_000, frames: 100, raster: true, card: true };
  const ours = await run({ ...trial, engine: 'rollforge' });
  const theirs = await run({ ...trial, engine: 'bitecsPixi' });
  const name = '100,000 on screen, from the tick to finished pixels';
  return [
    ...game,
    { name, value: ours.frame, unit: 'ms', peer: { name: 'bitECS with PixiJS', value: theirs.frame } },
  ];
}

export default async function gpu(): Promise<Figure[]> {
  const found = await launchOnCard();
  if (found) return measure(found.browser, found.card).finally(() => found.browser.close());
  console.error('Chromium found no graphics card, so frames a second on one are unmeasured.');
  return [];
}
