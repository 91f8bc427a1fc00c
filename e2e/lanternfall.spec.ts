import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { rollforge } from '../server/cli/testing.ts';
import { listen } from '../server/listen.ts';
import { create, field } from './support/editor.ts';
import { folderWith } from './support/folders.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const folder = fileURLToPath(new URL('../examples/lanternfall', import.meta.url));
const FLAGS = ['--plugin', join(folder, 'plugin.ts'), '--pack', join(folder, 'pack')];

test('the tower defence is exported, holds 50,000 creeps, and goes on from its save @long', async ({
  page,
}) => {
  const root = folderWith();
  const exported = await rollforge(['export', 'lanternfall', '--out', join(root, 'site'), ...FLAGS]);
  expect(exported).toMatchObject({ status: 0 });
  const host = await listen(new Hono().use(serveStatic({ root })), { port: 0, host: '127.0.0.1' });
  try {
    await page.goto(`${host.url}/site/#/play/lanternfall?seed=1&options={"wave":10}`);
    const figures = page.locator('.defence > header');
    await expect(figures).toContainText('Gold 5,790');
    const map = page.locator('.defence-map');
    const { width, height } = await map.boundingBox();
    const tile = Math.min(width / 33, height / 15);
    const pressTile = (x, y) =>
      map.click({ position: { x: width / 2 + (x - 16) * tile, y: height / 2 + (y - 7) * tile } });
    await page.getByRole('button', { name: /Brazier/ }).click();
    await pressTile(13, 6);
    await expect(figures).toContainText('Gold 5,700');
    await pressTile(13, 6);
    await page.getByRole('button', { name: 'Raise for 90' }).click();
    await expect(page.getByText('Brazier, level 2')).toBeVisible();
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: /Prism/ }).click();
    await pressTile(19, 8);
    await page.keyboard.press('n');
    await expect(figures).toContainText(/(49|50),\d{3} creeps/, { timeout: 90_000 });

    await page.keyboard.press('p');
    await page.getByRole('button', { name: 'Leave' }).click();
    await page.getByRole('link', { name: /Continue/ }).click();
    await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Wave 10 of 10');
    await expect(figures).toContainText(/[345]\d,\d{3} creeps/);
  } finally {
    await page.close();
    await host.close();
  }
});

test('the editor previews a tower as it is edited @long', async ({ page }) => {
  const server = await startServer(FLAGS);
  try {
    await page.goto(`${server.url}/editor#mod=draft`);
    await create(page, 'Lanternfall', 'tower', 'Beacon');
    await field(page, 'Damage').fill('12');
    await field(page, 'Cooldown').fill('0.5');
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('24.0 damage a second');
  } finally {
    await page.close();
    await server.stop();
  }
});
