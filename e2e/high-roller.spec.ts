import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { folderWith, manifest } from './support/folders.ts';
import { startServer, type TestServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

// One ante that any hand wins, so that a whole run takes three rounds. Endless play is out of reach.
const SHORT_GAME = `
items:
  mint: { name: <b>Mint</b>, shop_weight: 0.001, rules: { r: { when: bonus, do: [add_money: 1] } } }
  gilder: { name: Gilder, shop_weight: 0.001, rules: { r: { when: earn, do: [add_bonus: 1] } } }
patches:
  - { kind: games, id: high-roller, set: { targets: [2], endless_scale: 1e400, final_boss: the-warden } }
  - { kind: starting_sets, id: hall-of-mirrors, set: { money: 40 } }
  - { kind: dice, id: glass, set: { params.bonus: 77, params.break_chance: 1 } }
`;

const mod = folderWith({ 'pack.yaml': manifest('short', 'high-roller'), 'short.yaml': SHORT_GAME });
let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(['--pack', mod]);
});
test.afterAll(() => server.stop());

test.beforeEach(({ context }) =>
  context.addInitScript(() => location.host && localStorage.setItem('rollforge/1/table-speed', '4')),
);

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const dice = (page) => page.getByRole('group', { name: 'Your dice' }).getByRole('button');
const settled = (page) => expect(button(page, /^Score( \+|$)/)).toBeEnabled();
const labels = (page) => dice(page).evaluateAll((all) => all.map((die) => die.ariaLabel));

const open = (page, options = {}) =>
  page.goto(`${server.url}/#/play/high-roller?seed=1&options=${encodeURIComponent(JSON.stringify(options))}`);

async function roll(page) {
  await button(page, 'Roll').click();
  await settled(page);
}

async function scoreAndCollect(page) {
  await button(page, /^Score( \+|$)/).click();
  await button(page, /^Collect/).click();
}

async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await new AxeBuilder({ page }).include('.table-view').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a run by clicks: a round, a Wild, the shop, a reload, a boss and both endings', async ({ page }) => {
  await page.goto(`${server.url}/#/play/high-roller`);
  await page.getByRole('radio', { name: /Hall of Mirrors/ }).check();
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Start run').click();
  await expect(page.getByText('Roll the dice!')).toBeVisible();
  await roll(page);

  await button(page, /^Wild Die/).click();
  await button(page, /^6:/).click();
  await dice(page).nth(4).click();
  await expect(dice(page).nth(4)).toHaveAttribute('aria-pressed', 'true');
  const locked = (await labels(page))[4];
  await expect(page.getByRole('region', { name: 'Hands' })).toContainText(/\d%/);
  await button(page, 'Reroll 2').click();
  await expect(button(page, 'Reroll 1')).toBeEnabled();
  const before = await labels(page);
  expect([before[0], before[4]]).toEqual(['Wild Die, showing 6, Chosen', locked]);

  await page.reload();
  await expect(button(page, 'Reroll 1')).toBeEnabled();
  expect(await labels(page)).toEqual(before);
  await scoreAndCollect(page);

  const money = page.getByLabel('Money');
  await expect(money).toHaveText('$55');
  const offer = page.getByRole('region', { name: 'Shop' }).getByRole('button').first();
  const name = await offer.locator('strong').innerText();
  await offer.click();
  await expect(money).not.toHaveText('$55');
  await button(page, name).click();
  await button(page, /^Sell for/).click();
  await expect(button(page, name)).toHaveCount(0);
  await button(page, /^Die /).first().click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Mirror Die/ })
    .click();
  await button(page, /Extra die/).click();
  await button(page, 'Next round').click();
  await expect(dice(page)).toHaveCount(6);
  await roll(page);
  await scoreAndCollect(page);

  await button(page, 'Next round').click();
  await roll(page);
  await button(page, /Seized/).click();
  await expect(page.getByText('The boss has locked that die.')).toBeVisible();
  await button(page, /^Score( \+|$)/).click();
  await expect(page.getByRole('dialog', { name: 'You broke the bank!' })).toContainText(
    /Best score · .+\) × .+Your build.+Wild Die/,
  );

  await button(page, /endlessly/).click();
  await button(page, 'Next round').click();
  await expect(page.getByRole('region', { name: 'Score' })).toContainText('2.00E+400');
  await roll(page);
  await button(page, /^Score( \+|$)/).click();
  await button(page, 'Score anyway').click();
  await button(page, 'New run').click();
  await expect(page.getByRole('radio', { name: /Hall of Mirrors/ })).toBeChecked();
});

test('the keyboard plays a round, and sorts the dice', async ({ page }) => {
  await open(page, { dice: ['wild'] });
  await expect(button(page, 'Roll')).toBeFocused();
  await page.keyboard.press('Enter');
  await settled(page);
  await page.keyboard.press('1');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('3');
  await page.keyboard.press('2');
  await expect
    .poll(async () => (await labels(page)).map((label) => label.split(', ')[2] ?? ''))
    .toEqual(['Chosen', 'Locked', '', '', '']);

  await page.keyboard.press('o');
  await expect(button(page, 'Sort: face')).toBeVisible();
  const faces = (await labels(page)).map((label) => /\d/.exec(label)[0]);
  expect(faces).toEqual(faces.toSorted());
  await expectAccessible(page);

  await page.keyboard.press('s');
  await expect(button(page, /^Collect/)).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByRole('region', { name: 'Shop' })).toBeVisible();
  await expectAccessible(page);
});

test("a mod's numbers and names show as text, its runaway is stopped, and its glass shatters @long", async ({
  page,
}) => {
  await open(page, { dice: ['glass'], items: ['mint', 'gilder'] });
  await roll(page);
  await button(page, /^Glass Die/).hover();
  await expect(page.getByRole('tooltip')).toContainText('+77 bonus');
  await button(page, /^Score( \+|$)/).click();
  await expect(page.getByText('<b>Mint</b> and Gilder kept triggering each other')).toBeVisible();
  await button(page, /^Collect/).click();
  await expect(dice(page).first()).toHaveAccessibleName('Normal Die');
});

test('a forgiven miss shows its spent life, and the coach speaks of a new thing once', async ({ page }) => {
  await page.goto(`${server.url}/#/play/high-roller?seed=1&difficulty=easy&options={"round":4}`);
  const lesson = page.getByText('A heart is a spare life.');
  await expect(page.getByRole('img', { name: 'Spare lives: 1 left, 0 spent' })).toBeVisible();
  await expect(lesson).toBeVisible();
  await button(page, 'Got it').click();
  await page.reload();
  await expect(button(page, 'Roll')).toBeVisible();
  await expect(lesson).toBeHidden();
  await roll(page);
  await button(page, 'Score').click();
  await button(page, 'Score anyway').click();
  await expect(page.getByText('You missed, and Easy spent a spare life on it.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Spare lives: 0 left, 1 spent' })).toBeVisible();
});

test('a run carries on when its mod is edited', async ({ page }) => {
  await open(page, { items: ['gilder'] });
  await roll(page);
  const before = await labels(page);
  writeFileSync(join(mod, 'short.yaml'), SHORT_GAME.replace('name: Gilder', 'name: Goldsmith'));
  try {
    await expect(button(page, 'Goldsmith')).toBeVisible();
    expect(await labels(page)).toEqual(before);
  } finally {
    writeFileSync(join(mod, 'short.yaml'), SHORT_GAME);
  }
});

test('the table draws only while something moves, and comes back from a lost context', async ({ page }) => {
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.draws = (window.draws ?? 0) + 1;
      clear.call(this, mask);
    };
  });
  const drawsInTenFrames = () =>
    page.evaluate(async () => {
      const before = window.draws;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.draws - before;
    });
  await open(page);
  await roll(page);
  await expect.poll(drawsInTenFrames).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  const drawn = await page.evaluate(() => {
    const gl = document.querySelector('.table-cloth > canvas').getContext('webgl2');
    gl.getExtension('WEBGL_lose_context').loseContext();
    return window.draws;
  });
  await expect.poll(() => page.evaluate(() => window.draws)).toBeGreaterThan(drawn);
  await scoreAndCollect(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a full table fits, and is played by touch to a loss', async ({ page }) => {
    const items = ['ladder', 'prism', 'scales', 'encore', 'top-hat'];
    await open(page, { round: 4, boss: 'the-purist', dice: Array(7).fill('odd'), items });
    await button(page, 'Roll').tap();
    await settled(page);
    await dice(page).last().tap();
    await expect(dice(page).last()).toHaveAttribute('aria-pressed', 'true');
    // On so small a screen, a hint has the place of the odds until it is closed.
    await button(page, 'Got it').tap();
    await expect(page.getByRole('list', { name: 'Odds on the next reroll' })).toContainText('≈');
    for (const control of await page.locator('.table-view').getByRole('button').all())
      await expect(control).toBeInViewport({ ratio: 0.99 });
    await button(page, /^Score( \+|$)/).tap();
    await button(page, 'Score anyway').tap();
    await expect(page.getByRole('dialog', { name: 'The house wins' })).toBeVisible();
  });
});
