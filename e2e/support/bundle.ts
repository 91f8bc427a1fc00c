import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

const ORIGIN = 'http://localhost:4809';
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
