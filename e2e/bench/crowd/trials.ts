import type { Browser } from '@playwright/test';
import { bundle } from '../../support/bundle.ts';
import { dropDrawCalls, withPage } from './chromium.ts';
import type { Timing, Trial } from './page.ts';

export type RunTrial = (trial: Trial) => Promise<Timing>;

/** Returns what runs trials, each in a fresh page. */
export async function trialsIn(browser: Browser): Promise<RunTrial> {
  const open = await bundle(new URL('./page.ts', import.meta.url));
  return (trial) =>
    withPage(browser, async (page) => {
      if (!trial.raster) await page.addInitScript(dropDrawCalls);
      await open(page);
      const timing: Timing = await page.evaluate(
        `import('/page.js').then((page) => page.runTrial(${JSON.stringify(trial)}))`,
      );
      if (trial.raster && timing.covered < 0.2) throw new Error(`${trial.engine} did not draw the field.`);
      return timing;
    });
}
