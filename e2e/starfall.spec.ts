import { fileURLToPath } from 'node:url';
import { folderWith } from './support/folders.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, expectBattlefield, region } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// The game as it is, but for its pace, a purse to start with and a ship that mends.
const HASTE = `
patches:
  - { kind: games, id: starfall, set: { waves.seconds: 5, waves.distance: 300, cards.kills_per_level: 3 } }
  - { kind: heroes, id: bulwark, set: { regeneration: 1 } }
  - { kind: variables, id: scrap, set: { start: 40 } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const starfall = fileURLToPath(new URL('../content-packs/examples/starfall', import.meta.url));
  const manifest = 'format: 1\nid: haste\nname: Haste\nversion: 1.0.0\nrequires: { starfall: ^1.0.0 }';
  const haste = folderWith({ 'pack.yaml': manifest, 'haste.yaml': HASTE });
  server = await startServer(['--pack', starfall, '--pack', haste]);
});
test.afterAll(() => server.stop());

test('Starfall is played: a ship is chosen, uses its action, is refitted at a level and shops between waves', async ({
  page,
}) => {
  await page.goto(`${server.url}/#/play/starfall`);
  await region(page, 'Hero').getByRole('button', { name: 'Bulwark' }).click();
  await expect(region(page, 'Hero')).toContainText('Pulse');
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Start run').click();
  await expectBattlefield(page);
  await expect(region(page, 'You')).toContainText('/ 150');

  const [refit, shop] = [dialog(page, 'Refit'), dialog(page, 'Trading post')];
  await expect(refit.getByRole('listitem')).toHaveCount(3);
  await expect(async () => {
    if (await refit.isVisible()) await page.keyboard.press('1');
    await expect(shop).toBeVisible({ timeout: 400 });
  }).toPass();

  const purse = page.getByRole('list', { name: 'In effect' });
  const before = await purse.innerText();
  await expect(async () => {
    const ware = shop.getByRole('listitem').first().getByRole('button');
    if (await ware.isEnabled()) await ware.click({ timeout: 2000 });
    await expect(purse).not.toHaveText(before, { timeout: 1000, useInnerText: true });
  }).toPass();

  const pulse = page.getByRole('group', { name: 'Actions' }).getByRole('button', { name: /Pulse/ });
  await expect(async () => {
    if (await shop.isVisible()) await button(shop, 'Leave').click();
    await page.keyboard.press((await refit.isVisible()) ? '1' : 'Space');
    await expect(pulse).toHaveAttribute('aria-disabled', 'true', { timeout: 400 });
  }).toPass();
});
