import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer, type TestServer } from './support/server.ts';
import {
  button,
  dialog,
  expectBattlefield,
  expectTimeToPass,
  region,
  runLink,
  SKIRMISHES,
  skirmishPack,
} from './support/siege.ts';
import { expect, test } from './support/test.ts';

const pack = skirmishPack();
let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(['--pack', pack]);
});
test.afterAll(() => server.stop());
test.use({ viewport: { width: 640, height: 400 } });

test('a browser without WebGL gets a plain message', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(server.url + runLink('drill'));
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
});

test('a run outlives broken art, a lost graphics context and an edit to its pack', async ({ page }) => {
  await page.goto(server.url + runLink('drill', { boss: 'colossus', cards: ['troll'] }));
  await expectBattlefield(page);
  const canvas = await page.locator('.siege-canvas canvas').elementHandle();
  await canvas.evaluate((lost) => lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await canvas.waitForElementState('hidden');
  await expectBattlefield(page);
  await expectTimeToPass(page);

  writeFileSync(join(pack, 'games.yaml'), SKIRMISHES.replace('name: Yard', 'name: Orchard'));
  await expect(region(page, 'Progress')).toContainText(/Orchard.*Colossus/);
  await expect(region(page, 'Army').getByRole('button', { name: /^Troll/ })).toBeVisible();
  await expectBattlefield(page);
  await expectTimeToPass(page);
});

test('a worker that dies gets a plain message, and the run continues from its save @long', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/out of memory/);
  await page.goto(server.url + runLink('drill'));
  await expectTimeToPass(page);
  await page.keyboard.press('p');
  await expect(page).toHaveURL(/continue/);
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error('out of memory');
    });
  });
  await expect(page.getByRole('alert')).toContainText(/The simulation stopped.*out of memory/);
  await page.reload();
  await button(dialog(page, 'Paused'), 'Resume').click();
  await expectTimeToPass(page);
});

test('a worker that only falls silent is noticed too', async ({ page }) => {
  await page.clock.install();
  await page.goto(server.url + runLink('drill'));
  await expect(region(page, 'Progress')).toBeVisible();
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect(async () => {
    for (let second = 0; second < 10; second++) await page.clock.fastForward(1000);
    expect(await page.getByRole('alert').allTextContents()).toEqual([
      expect.stringContaining('no longer answers'),
    ]);
  }).toPass({ intervals: [0] });
});
