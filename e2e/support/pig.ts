import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

const example = (path: string): string =>
  fileURLToPath(new URL(`../../examples/pig/${path}`, import.meta.url));

/** The example mode needs no WebGL, which makes it the quickest way to test what surrounds any game. */
const PIG_PLUGIN = ['--plugin', example('plugin.js')];
export const PIG = [...PIG_PLUGIN, '--pack', example('pack')];

export const pigStatus = (page: Page) => page.locator('.game-frame section [role=status]');

/** Ends a turn, and waits until it is saved and shown. */
export async function holdUntilTurn(page: Page, turn: number): Promise<void> {
  await page.getByRole('button', { name: 'Hold' }).click();
  await expect(pigStatus(page)).toContainText(`Turn ${turn} of`);
}
