import type { Page } from '@playwright/test';

/** Runs a script at the start of each of the page's workers. */
export async function addWorkerScript(page: Page, script: string): Promise<void> {
  await page.context().route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `if (!globalThis.document) { ${script} }\n${await response.text()}`,
    });
  });
}

/** The script that has a worker see this many processor cores. */
export const seeCores = (cores: number): string =>
  `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores}, configurable: true });`;
