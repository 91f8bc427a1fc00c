import { fileURLToPath } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { dropDrawCalls, withPage } from './chromium.ts';
import type { Timing, Trial } from './page.ts';

const ORIGIN = 'http://localhost';
/** Isolation also gives the page a finer clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Builds a module for production, and returns what opens a page that can `import('/page.js')`. No socket is opened. */
export async function bundle(entry: URL): Promise<(page: Page) => Promise<void>> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: fileURLToPath(entry),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'page.js' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return async (page) => {
    await page.route(`${ORIGIN}/**`, (route) => {
      const file = output.find(({ fileName }) => route.request().url() === `${ORIGIN}/${fileName}`);
      if (!file)
        return route.fulfill({ headers: ISOLATED, contentType: 'text/html', body: '<!doctype html><body>' });
      const body = Buffer.from(file.type === 'chunk' ? file.code : file.source);
      return route.fulfill({ headers: ISOLATED, contentType: 'text/javascript', body });
    });
    await page.goto(ORIGIN);
  };
}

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
