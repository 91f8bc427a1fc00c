import type { Page } from '@playwright/test';

/** Has the page's workers see this many processor cores. */
export async function pretendCores(page: Page, cores: number): Promise<void> {
  const prefix = `if (!globalThis.document) Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores}, configurable: true });`;
  await page.context().route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: prefix + (await response.text()) });
  });
}
