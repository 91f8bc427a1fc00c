import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { folderWith, manifest } from './support/folders.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, expectBattlefield, expectTimeToPass, region } from './support/siege.ts';
import { expect, test } from './support/test.ts';

const example = (name) => fileURLToPath(new URL(`../content-packs/examples/${name}`, import.meta.url));

// Barer still: a siege without cards, and a table without a shop.
const BARE = `
games:
  duel: { mode: siege, name: Duel, waves: { seconds: 2, per_zone: 1 } }
  toss: { mode: table, name: Toss, targets: [1, 1], max_dice: 5, shop: { hands: 0 } }
weapons: { stick: { name: Stick, stats: { damage: 5 } } }
enemies: { rat: { name: Rat } }
decks: { kit: { name: Kit, starting_weapon: stick } }
zones: { pit: { name: Pit, tile_size: 256, map: [...., .P.., ....] } }
hands: { sum: { name: Sum, pattern: { any: 5 } } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const bare = folderWith({ 'pack.yaml': manifest('bare'), 'all.yaml': BARE });
  server = await startServer(
    [example('last-stand'), example('five-dice'), bare].flatMap((path) => ['--pack', path]),
  );
});
test.afterAll(() => server.stop());

test('a siege of ten lines is played without an army, a choice of deck or a difficulty', async ({ page }) => {
  await page.goto(`${server.url}/#/play/last-stand`);
  await expect(page.getByRole('heading', { name: 'Last Stand' })).toBeVisible();
  await expect(page.locator('.siege-setup')).not.toContainText(/Deck|Difficulty|Time pressure/);
  await button(page, 'Start run').click();
  await expectBattlefield(page);
  await expect(page.getByRole('complementary', { name: 'Tutorial' })).toContainText(
    /1\/4.*Your weapons attack/,
  );
  await expect(page.getByRole('navigation', { name: 'Commands' }).getByRole('button')).toHaveText([
    /Cards/,
    /Pause/,
  ]);
  await page.keyboard.press('f');
  await expectTimeToPass(page);
  await page.keyboard.press('i');
  await expect(page.getByRole('tab')).toHaveText(['Inventory', 'Equipped', 'Next roll', 'Auto-equip']);
  await expect(dialog(page, 'Your cards')).not.toContainText(/Creatures|Affinity|Mega/);
  await page.getByRole('tab', { name: 'Auto-equip' }).click();
  await expect(dialog(page, 'Your cards')).not.toContainText(/creature|colour/i);
  await page.keyboard.press('i');
  await button(page, 'Pause').click();
  await button(page, 'Settings').click();
  await expect(dialog(page, 'Settings')).toContainText('Move up');
  await expect(dialog(page, 'Settings')).not.toContainText(/formation|orders|creatures|combine/i);
});

test('a siege without cards has no meter and no cards to open, and is won', async ({ page }) => {
  await page.goto(`${server.url}/#/play/duel?seed=1`);
  await expect(region(page, 'You')).toBeVisible();
  await expect(page.getByRole('meter', { name: 'Murder Meter' })).toHaveCount(0);
  await expect(button(page, 'Cards')).toHaveCount(0);
  await expect(dialog(page, 'Victory')).toContainText('Kills');
  await expect(dialog(page, 'Victory')).not.toContainText(/Level|Normal/);
});

test('a table game of seven lines is played without items, antes or choices, and another without a shop @long', async ({
  page,
}) => {
  await page.addInitScript(() => location.host && localStorage.setItem('rollforge/1/table-speed', '4'));
  const playRound = async () => {
    await page.getByRole('button', { name: 'Roll', exact: true }).click();
    await expect(page.getByRole('button', { name: /^Score/ })).toBeEnabled();
    await page.getByRole('button', { name: /^Score/ }).click();
  };
  await page.goto(`${server.url}/#/play/five-dice`);
  await expect(page.getByRole('heading', { name: 'Five Dice' })).toBeVisible();
  await expect(page.locator('.table-menu')).not.toContainText(/Starting set|Difficulty/);
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Start run').click();
  await expect(page.getByRole('heading', { name: 'Round 1/6' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your items' })).toHaveCount(0);
  await playRound();
  await page.getByRole('button', { name: /^Collect/ }).click();
  await expect(region(page, 'Shop').getByRole('button')).toHaveText([/Hand upgrade/, /Hand upgrade/]);

  await page.goto(`${server.url}/#/play/toss?seed=1`);
  await playRound();
  await button(page, 'Next round').click();
  await expect(page.getByRole('heading', { name: 'Round 2/2' })).toBeVisible();
  await expect(page.locator('.table-play')).not.toContainText('$');
  await playRound();
  await expect(dialog(page, 'You broke the bank!')).toContainText('Round 2');
});

test('a mod whose plugin is absent gets one plain message on the Mods page', async ({ page }) => {
  const zip = zipSync({
    'pack.yaml': strToU8(`${manifest('keep')}plugins: [towers]`),
    'towers.yaml': strToU8('towers: { arrow: { name: Arrow } }\ncreeps: { ant: { name: Ant } }'),
  });
  await page.goto(`${server.url}/#/mods`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'keep.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  const mod = page.getByRole('listitem', { name: 'keep' });
  await expect(mod).toContainText(/needs the plugin .?towers.?, which is not loaded/);
  await expect(mod).not.toContainText('unknown kind');
});
