import { readFileSync } from 'node:fs';
import { folderWith, manifest } from './support/folders.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, region, skirmishPack } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// The chest is out of sight to the east. Opening it unlocks a hero.
const VAULT = `
zones:
  hall: { extends: trial:yard, legend: { C: { object: bloodtide:chest } }, map: ["###################", "#BXP............C.#", "###################"] }
heroes:
  burglar: { extends: bloodtide:windrunner, name: Burglar }
  runner: { extends: bloodtide:warden, name: Runner, speed: 500 }
achievements:
  thief: { name: Thief, description: Hold a third card., count: count(creatures) + count(weapons) + count(artifacts), goal: 3, unlocks: { heroes: [burglar] } }
games:
  vault: { extends: trial:drill, name: Vault, zones: [hall], scaling: { ranks: { swarm: { per_wave: 0 } } } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const vault = folderWith({ 'pack.yaml': manifest('vault', 'trial', 'bloodtide'), 'vault.yaml': VAULT });
  server = await startServer(['--pack', skirmishPack(), '--pack', vault]);
});
test.afterAll(() => server.stop());
test.use({ viewport: { width: 640, height: 400 } });

test('a hero uses an ability and picks from a chest, and a link gives a stranger the same run @long', async ({
  page,
}) => {
  await page.goto(`${server.url}/#/play/vault`);
  await page.getByRole('button', { name: /^Burglar/ }).click();
  await expect(region(page, 'Hero')).toContainText(/Dash.*Every \d+ seconds.*Hold a third card/);
  await expect(button(page, 'Start run')).toBeDisabled();
  await button(page, 'Runner').click();
  await button(page, 'Start run').click();

  await expect(page.getByRole('img', { name: 'This way: Chest' })).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: /^Rally/ })).toContainText(/\d+ s/);
  await page.keyboard.down('d');
  // The first card is pressed in the very frame that shows it, as by a player who was still fighting.
  await page.waitForFunction(() => {
    const card = document.querySelector<HTMLElement>('.rules-options button');
    card?.click();
    return card;
  });
  const chest = dialog(page, 'A chest');
  await expect(chest.locator('.siege-card')).toHaveCount(3);
  await expect(chest).toContainText('Time stands still');
  await chest.getByRole('button').nth(1).hover();
  await page.keyboard.press('2');
  await expect(chest).toBeHidden();
  await page.keyboard.up('d');

  await expect(page.getByText('From your next run: Burglar')).toBeVisible();
  await page.keyboard.press('p');
  await button(page, 'Choose another deck').click();
  await expect(region(page, 'Goals')).toContainText(/Just unlocked\s*Burglar/);
  await button(page, 'Burglar').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/\?run=/);
  const [link, seed] = [
    await page.getByLabel('Link').inputValue(),
    await page.getByLabel('Seed').inputValue(),
  ];

  await page.evaluate(() => localStorage.clear());
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await page.goto(link);
  await expect(dialog(page, 'A run shared with you')).toContainText(
    `Burglar · Inferno · Normal · Seed ${seed}`,
  );
  await page.keyboard.press('Enter');
  await page.keyboard.press('p');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download replay').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).setup.unlocked).toEqual(['vault:thief']);
});
