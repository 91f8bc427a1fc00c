// A mod's way to its players: its settings, and its game as an app.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { rollforge } from '../server/cli/testing.ts';
import { hostZip } from './support/file-host.ts';
import { folderWith, manifest } from './support/folders.ts';
import { startServer, type TestServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const NAME = 'Dice & <Dragons>';
const mod = folderWith({
  'pack.yaml': `${manifest('dragons', 'high-roller')}
settings:
  purse: { name: Starting purse, description: In dollars., default: 7, min: 0, max: 99 }
`,
  'art/icon.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#0f8"/></svg>',
  'game.yaml': `
games:
  dragons:
    extends: high-roller:high-roller
    name: "${NAME}"
    icon: art/icon.svg
    starting_set: purse
starting_sets:
  purse: { extends: high-roller:classic, money: $settings.purse }
`,
});
let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(['--pack', mod]);
});
test.afterAll(() => server.stop());

const roll = (page) => page.getByRole('button', { name: 'Roll', exact: true });

test('a setting holds for new runs, and a saved run keeps its own @long', async ({ page }) => {
  const purse = page.getByRole('spinbutton', { name: /Starting purse/ });
  async function setPurse(value) {
    await page.goto(`${server.url}/#/mods`);
    await purse.fill(value);
    await purse.press('Tab');
  }
  await setPurse('100');
  await expect(page.getByRole('alert')).toHaveText('Starting purse must be a number from 0 to 99.');
  await setPurse('42');
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/settings.png` });
  await page.goto(`${server.url}/#/play/dragons?seed=1`);
  await expect(page.getByText('$42', { exact: true })).toBeVisible();
  await roll(page).click();
  await expect(page).toHaveURL(/continue/);
  const saved = page.url();

  await setPurse('13');
  await page.goto(saved);
  await expect(page.getByText('$42', { exact: true })).toBeVisible();
  await page.goto(`${server.url}/#/runs`);
  await page.getByRole('button', { name: 'Verify' }).click();
  await expect(page.getByText(/^Verified/)).toBeVisible();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export replay' }).click(),
  ]);
  expect((await rollforge(['replay', await file.path(), '--pack', mod])).stdout).toContain('Verified');
});

test('a published game opens straight away, can be installed, and plays offline @long', async ({ page }) => {
  await page.goto(`${server.url}/editor`);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: /Publish a game/ }).click();
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/publish.png` });
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  const zip = readFileSync(await download.path());
  const out = join(folderWith(), 'game.zip');
  await rollforge(['publish', 'dragons', '--pack', mod, '--out', out]);
  const [ours, commands] = [unzipSync(zip), unzipSync(readFileSync(out))];
  expect(Object.keys(ours).sort()).toEqual(Object.keys(commands).sort());
  expect(Object.keys(ours).filter((name) => /editor|bloodtide/.test(name))).toEqual([]);
  for (const files of [ours, commands]) {
    const { width, data } = PNG.sync.read(Buffer.from(files['icon-512.png']));
    expect([width, ...data.subarray(0, 3)]).toEqual([512, 0, 255, 136]);
  }

  const host = await hostZip(zip);
  await page.goto(`${host.url}/index.html`);
  await expect(page).toHaveTitle(NAME);
  await expect(page).toHaveURL(/#\/play\/dragons/);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], NAME]);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await host.close();

  await page.goto('about:blank');
  await page.goto(`${host.url}/#/play/dragons?seed=1`);
  await roll(page).click();
  await expect(page).toHaveURL(/continue/);
  await page.goto(`${host.url}/index.html`);
  await expect(page.getByRole('button', { name: /^Reroll/ })).toBeVisible();
});
