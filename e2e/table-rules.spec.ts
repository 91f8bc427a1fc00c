import { fileURLToPath } from 'node:url';
import { folderWith, manifest } from './support/folders.ts';
import { expectFitsPhones, ON_A_PHONE } from './support/phone.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog } from './support/siege.ts';
import { expect, test } from './support/test.ts';

const example = (name) => fileURLToPath(new URL(`../content-packs/examples/${name}`, import.meta.url));

const SAMPLER = `
starting_sets:
  sampler:
    name: Sampler
    items: [understudy, coin-dish, spatula]
    consumables: [signet, cleaver]
    money: 40
    rules:
      gift: { when: run_start, do: [attach: { id: silvered, to: first(items) }, attach: { id: leaning, to: run }] }
      fog: { when: settle, if: die == last(dice), do: [hide] }
      easy: { when: score, do: [add_bonus: 100] }
`;

let server: TestServer;
test.beforeAll(async () => {
  const sampler = folderWith({ 'pack.yaml': manifest('sampler', 'table-cookbook'), 'all.yaml': SAMPLER });
  server = await startServer(
    [example('farkle'), example('table-cookbook'), sampler].flatMap((path) => ['--pack', path]),
  );
});
test.afterAll(() => server.stop());

test.describe.configure({ timeout: 60_000 });

const settled = (page) => expect(page.locator('.table-play')).toHaveAttribute('aria-busy', 'false');
const names = (page) => page.getByRole('group', { name: 'Your items' }).locator('.table-item-name');

async function begin(page, game, set?) {
  await page.goto(`${server.url}/#/play/${game}`);
  if (set) await page.getByRole('radio', { name: set }).check();
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start run').click();
}

test.describe('on a phone', () => {
  test.use(ON_A_PHONE);

  test('Farkle shows only what it uses, refuses a bad keep, and goes on to the next turn', async ({
    page,
  }) => {
    await begin(page, 'farkle');
    await page.getByRole('button', { name: /^Roll/ }).click();
    await expect(page.getByRole('button', { name: /^Roll on/ })).toBeVisible();
    await settled(page);
    await expect(page.locator('.table-play')).not.toContainText(/Ante|Multiplier|Hands|Item|\$/);
    await page.getByRole('button', { name: /^Roll on/ }).click({ force: true });
    await expect(page.getByText('Keep at least one die that scores')).toBeVisible();
    await page
      .getByRole('button', { name: /showing [15]/ })
      .first()
      .click();
    await expectFitsPhones(page, 'farkle');
    await page.getByRole('button', { name: /^Roll on/ }).click();
    // With this seed, the other five dice score nothing.
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 2/20');
    await page.getByRole('button', { name: /^Roll/ }).click();
    await page.getByRole('button', { name: /^Bank/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 3/20');
  });

  test('consumables, actions and marks fit a phone', async ({ page }) => {
    await begin(page, 'high-roller', /Sampler/);
    await page.getByRole('button', { name: /^Roll/ }).click();
    await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(1);
    await settled(page);
    await expectFitsPhones(page, 'table with consumables');
  });
});

test('a player reorders items, uses a consumable and opens a pack @long', async ({ page }) => {
  const shot = (name) =>
    process.env.TABLE_SHOTS && page.screenshot({ path: `${process.env.TABLE_SHOTS}/${name}.png` });
  await begin(page, 'high-roller', /Sampler/);
  await names(page).first().dragTo(names(page).last());
  await expect(names(page)).toHaveText(['Coin Dish', 'Spatula', 'Understudy']);
  await page.getByRole('button', { name: 'Understudy, Silvered' }).press('Shift+ArrowLeft');
  await expect(names(page)).toHaveText(['Coin Dish', 'Understudy', 'Spatula']);
  await page.keyboard.press('a');
  await button(page, 'Move Coin Dish later').click();
  await page.keyboard.press('Escape');
  await expect(names(page)).toHaveText(['Understudy', 'Coin Dish', 'Spatula']);

  await page.keyboard.press('r');
  await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(1);
  await settled(page);
  await expect(page.locator('.table-total')).toContainText('?');
  await button(page, 'Signet').click();
  await dialog(page, 'Signet')
    .getByRole('button', { name: /Normal/ })
    .first()
    .click();
  await shot('targets');
  await button(page, 'Use').click();
  await expect(page.getByRole('button', { name: /Sealed on its [56]/ })).toHaveCount(1);
  await settled(page);
  await shot('round');
  await page.keyboard.press('f');
  await expect(dialog(page, 'Spatula')).toContainText('1/1');
  await page.keyboard.press('Escape');

  await page.keyboard.press('s');
  await page.keyboard.press('Shift');
  await page.getByRole('button', { name: /^Collect/ }).click();
  await page.getByRole('button', { name: /Grab Bag/ }).click();
  await expect(dialog(page, 'Grab Bag').getByRole('listitem')).toHaveCount(3);
  await shot('offer');
  await expect(async () => {
    await page.keyboard.press('2');
    await expect(names(page)).toHaveCount(4, { timeout: 300 });
  }).toPass();
  await shot('shop');
});
