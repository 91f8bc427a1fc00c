import type { Page } from '@playwright/test';
import { doubledScores } from '../support/doubled-scores.ts';
import { startServer } from '../support/server.ts';
import { type Figure, median } from './benchmark.ts';
import { inSoftware, withPage } from './crowd/chromium.ts';

const TRIALS = 5;

/** In a new page, so that the workers start cold and no earlier run is reused. */
async function timeToFirstFigures(page: Page, url: string): Promise<number> {
  await page.goto(`${url}/editor#page=lab`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'High Roller' });
  return page.getByRole('button', { name: 'Compare' }).evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('.comparison')) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

export default async function measure(): Promise<Figure[]> {
  const server = await startServer(['--pack', doubledScores()]);
  const times: number[] = [];
  await inSoftware(async (browser) => {
    while (times.length < TRIALS)
      times.push(await withPage(browser, (page) => timeToFirstFigures(page, server.url)));
  }).finally(server.stop);
  return [
    { name: 'first lab figures for High Roller', value: median(times), unit: 'ms', target: { atMost: 2000 } },
  ];
}
