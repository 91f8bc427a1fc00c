import { join } from 'node:path';
import { rollforge } from '../server/cli/testing.ts';
import { folderWith, manifest } from './support/folders.ts';
import { doubleClick, doubleTap, holdKey, middleOf, quickTaps } from './support/gestures.ts';
import { ON_A_PHONE, PHONES } from './support/phone.ts';
import { holdUntilTurn, PIG, pigStatus } from './support/pig.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, region, runLink, skirmishPack } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// The shop is full, so that a ware lies under any box.
const EASY = `
patches:
  - { kind: games, id: high-roller, set: { targets: [2], shop.dice: 6 } }
  - { kind: starting_sets, id: classic, set: { money: 90 } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const easy = folderWith({ 'pack.yaml': manifest('easy', 'high-roller'), 'easy.yaml': EASY });
  server = await startServer([...PIG, '--pack', easy, '--pack', skirmishPack()]);
});
test.afterAll(() => server.stop());
test.use({ actionTimeout: 30_000 });
test.beforeEach(({ context }) =>
  context.addInitScript(() => location.host && localStorage.setItem('rollforge/1/table-speed', '4')),
);

const named = (page, name) => page.getByRole('button', { name });
const money = async (page) => Number((await page.getByLabel('Money').innerText()).slice(1));
const offers = (page) => region(page, 'Shop').getByRole('button');

async function roll(page) {
  await page.goto(server.url + runLink('high-roller', { items: ['prism', 'ladder'] }));
  await doubleClick(button(page, 'Roll'));
  await expect(named(page, /^Score/)).toBeEnabled();
}

async function goShopping(page) {
  await page.keyboard.press('s');
  await named(page, /^Collect/).click();
  await expect(offers(page)).toHaveCount(11);
}

/** What a stranger's plugin might put on the page: plain buttons, which know nothing of the guard. */
async function showPlainControls(page) {
  await page.goto(`${server.url}/#/runs`);
  await expect(page.getByRole('navigation')).toBeVisible();
  await page.evaluate(() => {
    document.body.innerHTML = `<li>Copies <b>0</b> <button id="more">+</button></li><button id="ask">Delete</button>
      <li><button id="next">Remove</button> <i>A</i></li><p><button>One</button><button>Two</button></p>
      <p><button>Buy</button><span id="veil"></span></p>`;
    const $ = (selector) => document.querySelector(selector);
    for (const each of document.querySelectorAll('button, #veil'))
      each.style.cssText = 'width: 150px; height: 60px';
    Object.assign($('#veil').style, { position: 'absolute', left: 0 });
    window.pressed = [];
    document.addEventListener(
      'click',
      ({ target }) => target.matches('button') && pressed.push(target.textContent),
    );
    $('#more').onclick = () => $('b').textContent++;
    $('#ask').onclick = () => setTimeout(() => ($('#ask').textContent = 'Sure?'));
    $('#next').onclick = () => ($('i').textContent += 'B');
    $('#veil').onpointerdown = () => $('#veil').remove();
  });
  return () => page.evaluate(() => pressed.splice(0));
}

test('with a mouse and keys, any control takes repeats, unless the first press has changed it', async ({
  page,
}) => {
  let pressed = await showPlainControls(page);
  for (const name of ['+', 'Delete', 'Remove']) await doubleClick(button(page, name));
  await button(page, 'Sure?').click();
  expect(await pressed()).toEqual(['+', '+', 'Delete', 'Remove', 'Sure?']);

  await page.goto('about:blank');
  pressed = await showPlainControls(page);
  for (const name of ['+', 'Delete']) {
    await button(page, name).focus();
    await holdKey(page, 'Enter');
  }
  await page.keyboard.press('Enter');
  expect(await pressed()).toEqual(['+', '+', '+', '+', 'Delete', 'Sure?']);
});

test('a plugin’s game still takes quick repeats', async ({ page }) => {
  await page.goto(`${server.url}/#/play/pig?seed=1`);
  await holdUntilTurn(page, 2);
  await doubleClick(button(page, 'Hold'));
  await expect(pigStatus(page)).toContainText('Turn 4 of');
});

test('in High Roller a double click rolls, rerolls, sells or buys once', async ({ page }) => {
  await roll(page);
  const reroll = named(page, /^Reroll/);
  const rerolls = Number(/\d/.exec(await reroll.innerText())[0]);
  expect(rerolls).toBeGreaterThanOrEqual(3);
  await doubleClick(reroll, () => expect(reroll).toBeEnabled());
  await expect(reroll).toBeEnabled();
  await reroll.click();
  await expect(button(page, `Reroll ${rerolls - 2}`)).toBeEnabled();
  await goShopping(page);

  const before = await money(page);
  await button(page, 'Prism').click();
  const sell = named(page, /^Sell for/);
  const price = Number(/\d+/.exec(await sell.innerText())[0]);
  const { x, y } = await middleOf(sell);
  await doubleClick(sell);
  expect(
    await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest('.table-offer'), [x, y]),
  ).toBe(true);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await money(page)).toBe(before + price);
  await doubleClick(named(page, /^New offers/));
  expect(await money(page)).toBe(before + price - 2);
});

test('in Bloodtide a double click takes one card, and a held Enter answers no question', async ({ page }) => {
  await page.goto(server.url + runLink('drill', { cards: ['troll', 'troll', 'squire', 'squire'] }));
  await button(page, 'Cards').click();
  const unequip = (name) => button(page.getByRole('row', { name }), 'Unequip');
  await doubleClick(unequip(/^Troll.*×2/), () => expect(unequip(/^Troll.*×2/)).toHaveCount(0));
  await doubleClick(unequip(/^Troll/));
  await expect(unequip(/^Troll/)).toHaveCount(0);
  await expect(unequip(/^Squire.*×2/)).toHaveCount(1);
  await page.getByRole('tab', { name: 'Inventory' }).click();
  const cards = page.getByRole('tabpanel');
  await doubleClick(button(cards, 'Trash'), () => expect(cards).toContainText('Quality +5%'));
  await page.keyboard.press('Escape');
  await expect(region(page, 'Card rolls')).toContainText('Troll');
  await expect(page.locator('.notice')).toHaveCount(0);

  await holdKey(page, 'Escape');
  await button(page, 'Restart').focus();
  await holdKey(page, 'Enter');
  await expect(dialog(page, 'Start a new run?')).toBeVisible();
  await holdKey(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Paused');
  await expect(region(page, 'Card rolls')).toContainText('Troll');
});

test('both games start by click and by Enter in a frame that may not submit forms @long', async ({
  page,
  context,
}) => {
  const folder = folderWith();
  await rollforge(['export', '--out', join(folder, 'site')]);
  await context.route('/site/**', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  const frame = page.frameLocator('iframe');
  for (const [game, sign] of Object.entries({ 'high-roller': 'Roll', bloodtide: 'Pause' })) {
    const body = `<link rel="icon" href="data:,">
      <iframe src="/site/index.html#/play/${game}" sandbox="allow-scripts allow-same-origin" width="800" height="500"></iframe>`;
    await page.route('/host', (route) => route.fulfill({ contentType: 'text/html', body }));
    for (const start of [
      () => button(frame, 'Start run').click(),
      () => frame.getByLabel('Seed').press('Enter'),
    ]) {
      await page.goto('about:blank');
      await page.goto('/host');
      await start();
      await expect(button(frame, sign)).toBeVisible();
    }
  }
});

test.describe('on a phone', () => {
  test.use(ON_A_PHONE);

  test('any control takes quick taps, unless what is under the finger has changed', async ({ page }) => {
    const pressed = await showPlainControls(page);
    for (const name of ['+', 'Delete', 'Remove']) await doubleTap(button(page, name));
    const one = await middleOf(button(page, 'One'));
    await quickTaps(page, { ...one, x: one.x + 65 }, { ...one, x: one.x + 85 });
    const buy = await middleOf(button(page, 'Buy'));
    await quickTaps(page, buy);
    expect(await pressed()).toEqual(['+', '+', 'Delete', 'Remove', 'One', 'Two']);
    await quickTaps(page, buy);
    expect(await pressed()).toEqual(['Buy']);
  });

  test('a tap outside a dialog only closes it, and the shop’s arrow only scrolls @long', async ({ page }) => {
    await roll(page);
    const dice = page.getByRole('group', { name: 'Your dice' });
    await quickTaps(
      page,
      await middleOf(named(dice, /Die/).nth(0)),
      await middleOf(named(dice, /Die/).nth(1)),
    );
    await expect(dice.getByRole('button', { pressed: true })).toHaveCount(2);

    const table = () => page.locator('.table-header, .table-foot .table-actions').allInnerTexts();
    const tapOutsideOver = async (control, taps) => {
      const [before, point] = [await table(), await middleOf(control)];
      await quickTaps(page, await middleOf(button(page, 'Prism')));
      await expect(dialog(page, 'Prism')).toBeVisible();
      await quickTaps(page, ...Array(taps).fill(point));
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(page.locator('.table-play')).toHaveAttribute('aria-busy', 'false');
      expect(await table()).toEqual(before);
    };
    await tapOutsideOver(named(page, /^Reroll/), 1);
    await tapOutsideOver(named(page, /^Score/), 2);
    await goShopping(page);
    await tapOutsideOver(offers(page).first(), 1);

    await page.setViewportSize(PHONES[1]);
    const [before, down] = [await money(page), await middleOf(button(page, 'Scroll down'))];
    await expect(async () => {
      await quickTaps(page, down);
      await expect(button(page, 'Scroll down')).toBeDisabled({ timeout: 300 });
    }).toPass({ intervals: [0] });
    await quickTaps(page, down);
    await expect(offers(page).last()).toBeInViewport({ ratio: 0.9 });
    expect(await money(page)).toBe(before);
  });
});
