import { startServer, type TestServer } from './support/server.ts';
import {
  button,
  commandsSoFar,
  dialog,
  expectBattlefield,
  expectTimeToPass,
  HORN_SECONDS,
  region,
  runLink,
  skirmishPack,
} from './support/siege.ts';
import { expect, test } from './support/test.ts';

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(['--pack', skirmishPack()]);
});
test.afterAll(() => server.stop());
test.use({ viewport: { width: 900, height: 560 } });

async function playFromLauncher(page, game) {
  await page.goto(server.url);
  await page.getByRole('article', { name: game, exact: true }).getByRole('link', { name: 'Play' }).click();
}

test('a player builds a deck, levels up with it, and continues the run later @long', async ({ page }) => {
  await playFromLauncher(page, 'Bloodtide');
  await button(page, 'Deck builder').click();
  const [cards, deck] = [region(page, 'All cards'), region(page, 'Your deck')];
  await button(deck, 'Clear').click();
  await page.getByRole('searchbox').fill('troll');
  for (let copy = 0; copy < 5; copy++) await button(cards, 'Add Troll').press('Enter');
  await expect(button(cards, 'Add Troll')).toBeDisabled();
  await expect(deck.getByRole('listitem')).toContainText('100%');
  await expect(deck.getByRole('status')).toContainText('this one has 5');
  await expect(button(deck, 'Save deck')).toBeDisabled();
  for (const name of ['Squire', 'Skeleton', 'Acolyte']) {
    await page.getByRole('searchbox').fill(name);
    for (let copy = 0; copy < 5; copy++) await button(cards, `Add ${name}`).press('Enter');
  }
  await expect(deck.getByRole('listitem').filter({ hasText: '25%' })).toHaveCount(4);
  await page.getByLabel('Deck name').fill('<b>Mine</b>');
  await button(deck, 'Save deck').click();
  await page.reload();
  await expect(page.getByRole('button', { name: '<b>Mine</b>', pressed: true })).toBeVisible();

  await button(page, 'Settings').click();
  await page.getByLabel('Game speed').press('End');
  await page.getByLabel('Pause when a card is rolled').check();
  await page.keyboard.press('Escape');
  await button(page, 'Easy').click();
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start run').click();
  await expectBattlefield(page);
  const rolled = dialog(page, 'Card roll');
  await expect(rolled.getByRole('heading', { name: /^(Troll|Squire|Skeleton|Acolyte)$/ })).toBeVisible({
    timeout: 120_000,
  });
  await expect(region(page, 'You')).toContainText('Level 2');
  await button(rolled, 'Resume').click();

  await page.keyboard.press('p');
  await button(page, 'Save and quit').click();
  await page.getByRole('link', { name: /^Continue wave/ }).click();
  await expect(dialog(page, 'Paused')).toContainText('Easy · Seed 1');
  await expect(
    region(page, 'Army')
      .getByRole('button', { name: /^(Troll|Squire|Skeleton|Acolyte)/ })
      .first(),
  ).toBeVisible();
  await page.keyboard.press('Enter');
  await expectTimeToPass(page);
});

test('a run goes from the launcher past two bosses and a new zone to victory, and on into endless play', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = new Set();
    AudioBufferSourceNode.prototype.start = function (at) {
      if (this.buffer.getChannelData(0).some((sample) => sample > 0.01))
        window.heard.add(this.buffer.duration);
      start.call(this, at);
    };
  });
  await playFromLauncher(page, 'Skirmish');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start run').click();
  await expectBattlefield(page);
  await expect(region(page, 'Progress')).toContainText('Yard');
  await expect(page.getByRole('list', { name: 'Objective' })).toContainText('The way is open');
  await expect(region(page, 'You')).toContainText(/Level [2-9]/);
  await page.keyboard.down('d');
  await expect(region(page, 'Progress')).toContainText('Keep');
  const victory = dialog(page, 'Victory');
  await expect(victory.getByRole('list', { name: 'Damage by card' })).toContainText('Fire Imp');
  await page.keyboard.up('d');
  const heard = await page.evaluate(() => [...window.heard]);
  expect(heard.length).toBeGreaterThan(5);
  expect(heard).toContainEqual(expect.closeTo(HORN_SECONDS, 3));
  await button(victory, 'Play on, endless').click();
  await expect(region(page, 'Progress')).toContainText('Endless wave');
  await expectTimeToPass(page);
});

test('a shrine says what it offers, and then what it gave', async ({ page }) => {
  await page.goto(server.url + runLink('pilgrimage'));
  await expectBattlefield(page);
  await expect(region(page, 'Altar')).toContainText(/Shrine.*Kneel.*Step into the circle/);
  await page.keyboard.down('d');
  await expect(page.locator('.siege-banners')).toContainText(/Altar \+30% damage/i);
  await expect(region(page, 'Altar')).toBeHidden();
});

test('a boss kills the player, who plays again @long', async ({ page }) => {
  await page.goto(server.url + runLink('skirmish', { boss: 'reaper' }));
  const defeat = dialog(page, 'Defeat');
  await expect(defeat).toContainText('Seed 1');
  await expect(defeat).toContainText(/Harm in your last 5 seconds: \D+\d.*Reaper had .*% health left/);
  await expect(page.getByRole('meter', { name: 'Reaper' })).toBeVisible();
  await button(defeat, 'Play again').click();
  await expect(defeat).toContainText(/Seed \d\d/);
});

test('the army takes orders, evolves and changes formation, and cards are managed by hand and by rule @long', async ({
  page,
}) => {
  await page.goto(server.url + runLink('drill', { cards: ['fire-imp', 'fire-imp', 'troll'] }));
  await expectBattlefield(page);
  const army = region(page, 'Army');
  await page.keyboard.press('c');
  await expect(region(page, 'Keep')).toContainText(/Fire Imp.*×3.*Damage a second/);
  await expect(region(page, 'Combine')).toContainText(/Flame Fiend.*Damage a second.*%/);
  await expect(page.getByLabel('Where it leads')).toContainText(/Flame Fiend.*Inferno Demon Final form/);
  await button(page, 'Combine').click();
  await expect(army.getByRole('button')).toHaveCount(2);

  await army.getByRole('button', { name: /^Flame Fiend/ }).click();
  await page.mouse.click(520, 300, { button: 'right' });
  await button(page, 'Cancel orders').click();
  await page.mouse.move(150, 170);
  await page.mouse.down();
  await page.mouse.move(800, 400);
  await page.mouse.up();
  await expect(army.getByRole('button', { pressed: true })).toHaveCount(2);
  await page.keyboard.press('l');
  await expect(button(page, 'Lock formation')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('f');
  await button(page, 'Move Troll to: Mid line').click();
  await expect(region(page, 'Mid line')).toContainText('Troll');
  await page.getByRole('tab', { name: 'Auto-equip' }).click();
  await button(page, 'Add a rule').click();
  await expect(page.getByRole('tabpanel')).toContainText('Not in force yet');
  await page.getByLabel('Colour').first().selectOption({ label: 'Green' });
  await page.getByRole('tab', { name: 'Army' }).click();
  await button(page.getByRole('row', { name: /Troll/ }), 'Unequip').click();
  await page.keyboard.press('Escape');
  await expect(army.getByRole('button')).toHaveCount(1);
  await expect(region(page, 'Card rolls')).toContainText('Troll');
  await page.keyboard.press('x');
  await expect(region(page, 'Card rolls')).not.toContainText('Troll');

  const commands = await commandsSoFar(page);
  expect(commands.find(({ type }) => type === 'order').units).toHaveLength(1);
  expect(commands.find(({ type }) => type === 'formation').formation.lines).toEqual({
    'bloodtide:troll': 'mid',
  });
  expect(commands.filter(({ type }) => type === 'auto_equip').map(({ settings }) => settings.rules)).toEqual([
    [{ action: 'keep', color: 'bloodtide:green' }, { action: 'equip' }],
  ]);
  expect(commands.at(-1).type).toBe('trash');
});

test('numbers past 1e308 reach the HUD, the overlay times each system, and a hidden tab pauses @long', async ({
  page,
}) => {
  await page.goto(server.url + runLink('drill', { cards: ['titan'], boss: 'colossus', level: 51 }));
  await expectBattlefield(page);
  await expect(region(page, 'You')).toContainText(/Level 5\d.*\d\.\d\dE\+400/);
  await expect(region(page, 'Progress')).toContainText(/Colossus.*\/ \d\.\d\dE\+8999/);
  await page.keyboard.press('F3');
  await expect(page.getByRole('table', { name: 'Performance' })).toContainText(
    /Entities\d+.*horde\d+\.\d\d ms.*draw\d/,
  );

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await button(dialog(page, 'Paused'), 'Your cards').click();
  await expect(page.getByRole('row', { name: /^Titan/ })).toContainText('E+400');
  await expect(page.locator('.siege')).not.toContainText(/NaN|Infinity|undefined/);
});

test('keys can be changed, and a gamepad works the launcher, the menu and the field @long', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const hold = (state) =>
    page.evaluate(async (change) => {
      Object.assign(window.pad, change);
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }, state);
  const press = async (index) => {
    await hold({ buttons: { [index]: { pressed: true } } });
    await hold({ buttons: {} });
  };
  const [A, B, TRIGGER, MENU, DOWN] = [0, 1, 7, 9, 13];

  await page.goto(server.url);
  await page.getByRole('article', { name: 'Drill' }).getByRole('link', { name: 'Play' }).focus();
  // A press that is still held when the menu opens does nothing there.
  await hold({ buttons: { [A]: { pressed: true } } });
  await expect(button(page, 'Start run')).toBeVisible();
  await hold({});
  await expect(button(page, 'Start run')).not.toBeFocused();
  await hold({ buttons: {} });
  await press(DOWN);
  await expect(button(page, 'Start run')).toBeFocused();
  await button(page, 'Settings').click();
  await button(page, 'Move left: A').click();
  await page.keyboard.press('j');
  await expect(button(page, 'Move left: J')).toBeVisible();
  await press(B);
  await expect(button(page, 'Settings')).toBeFocused();
  await button(page, 'Start run').focus();
  await press(A);
  await expectBattlefield(page);
  await hold({ axes: [0, 1, -0.3, 0] });
  await press(TRIGGER);
  await hold({ axes: [0, 0, 0, 0] });
  await press(MENU);
  await expect(dialog(page, 'Paused')).toBeVisible();
  await press(A);
  await expect(dialog(page, 'Paused')).toBeHidden();
  await page.keyboard.press('a');
  await page.keyboard.press('j');
  const stand = { type: 'move', x: 0, y: 0 };
  expect(await commandsSoFar(page)).toMatchObject([
    { type: 'move', x: 0, y: 1 },
    { type: 'order' },
    stand,
    { type: 'move', x: -1, y: 0 },
    stand,
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test('a finger steers, and the HUD fits the screen', async ({ page, context }) => {
    await page.goto(server.url + runLink('drill'));
    await expectBattlefield(page);
    for (const part of await page.locator('.siege-hud > :visible').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 150, y: 420 }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 250, y: 420 }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await commandsSoFar(page)).toEqual([
      { type: 'move', x: 1, y: 0 },
      { type: 'move', x: 0, y: 0 },
    ]);
  });
});
