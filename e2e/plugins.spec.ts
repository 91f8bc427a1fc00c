import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { rollforge } from '../server/cli/testing.ts';
import { listen } from '../server/listen.ts';
import { folderWith } from './support/folders.ts';
import { holdUntilTurn } from './support/pig.ts';
import { extendedStarter } from './support/starter-plugin.ts';
import { expect, test } from './support/test.ts';

const released = (path) =>
  fileURLToPath(new URL(`../server/plugins/fixtures/pig-1.0/${path}`, import.meta.url));

test('exported plugins share the engine, in the page and in a worker @long', async ({ page }) => {
  // Node and the browser must read these bytes alike, or the replay's packs would differ.
  const legacy = folderWith({
    'pack.yaml': 'format: 1\nid: legacy\nname: L\nversion: 1.0.0\nrequires: { my-game: "*" }\n',
    'a.yaml': Buffer.from(
      'patches: [{ kind: games, id: my-game, set: { name: L\x92\x9cil \x96 5\x80 } }]',
      'latin1',
    ),
  });
  const pig = ['--plugin', released('plugin.js'), '--pack', released('pack')];
  const flags = [...extendedStarter(), '--pack', legacy, ...pig];
  const root = folderWith();
  const results = await Promise.all([
    rollforge(['export', '--out', join(root, 'games'), ...flags]),
    rollforge(['simulate', 'my-game', '--record', root, ...flags]),
  ]);
  expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);

  const host = await listen(new Hono().use(serveStatic({ root })), { port: 0, host: '127.0.0.1' });
  try {
    await page.goto(`${host.url}/games/#/play/my-game?seed=1`);
    await expect(page.getByRole('heading', { name: 'L’œil – 5€' })).toBeVisible();
    await page.locator('.delve-doors button').first().click();
    await expect(page.getByText('Depth 1 of 10')).toBeVisible();
    const hud = page.locator('.luck');
    await expect(hud).toContainText('Luck 300');
    await expect(hud).toHaveCSS('color', 'rgb(1, 200, 3)');
    await hud.getByRole('button', { name: 'Tally 0' }).click();
    await expect(hud).toContainText('Tally 1');
    await hud.getByRole('button', { name: 'Ring' }).click();
    await expect(page.getByRole('dialog', { name: 'Rung' }).locator('..')).toHaveCSS(
      'position',
      /absolute|fixed/,
    );

    await page.goto(`${host.url}/games/#/play/pig?seed=1`);
    await holdUntilTurn(page, 2);

    await page.goto(`${host.url}/games/#/runs`);
    const replay = join(root, 'my-game-1.replay.json');
    await page.locator('input[type=file]').first().setInputFiles(replay);
    const row = page.getByRole('listitem').filter({ hasText: /L’œil/ }).filter({ hasText: /won/i });
    await row.getByRole('button', { name: 'Verify' }).click();
    await expect(row.getByRole('status')).toContainText(
      `state, ${JSON.parse(readFileSync(replay, 'utf8')).hash}`,
    );
  } finally {
    await page.close();
    await host.close();
  }
});
