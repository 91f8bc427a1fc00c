import { folderWith, manifest } from './support/folders.ts';
import { doubleClick } from './support/gestures.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, region, runLink, skirmishPack } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// One kill makes a veteran.
const SCHOOL = `
games:
  school: { extends: trial:drill, name: School, army: { kill_levels: [1] }, scaling: { ranks: { swarm: { per_wave: 3000, credit: 0.001 } } } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const school = folderWith({ 'pack.yaml': manifest('school', 'trial'), 'school.yaml': SCHOOL });
  server = await startServer(['--pack', skirmishPack(), '--pack', school]);
});
test.afterAll(() => server.stop());
test.use({ viewport: { width: 900, height: 560 }, actionTimeout: 30_000 });

const storedDecks = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem('rollforge/siege-decks')).decks.map(({ name }) => name),
  );

test('a second deck joins the first, Back keeps unsaved changes, and deleting can be undone @long', async ({
  page,
}) => {
  await page.goto(server.url);
  await page.getByRole('article', { name: 'Drill' }).getByRole('link', { name: 'Play' }).click();
  const saveAs = async (opener, name) => {
    await button(page, opener).click();
    await page.getByLabel('Deck name').fill(name);
    await button(page, 'Save deck').click();
  };
  await saveAs('Deck builder', 'First');
  await saveAs('Deck builder', 'Second');
  expect(await storedDecks(page)).toEqual(['First', 'Second']);
  await saveAs('Edit', 'Third');
  expect(await storedDecks(page)).toEqual(['First', 'Third']);
  await button(page, 'Undo').click();
  expect(await storedDecks(page)).toEqual(['First', 'Second']);

  await button(page, 'Edit').click();
  const deck = region(page, 'Your deck');
  const size = deck.getByText(/^\d+ cards$/);
  const before = Number.parseInt(await size.innerText(), 10);
  await button(deck, 'Clear').click();
  await button(deck, 'Undo').click();
  await page.getByRole('searchbox').fill('troll');
  await doubleClick(button(region(page, 'All cards'), 'Add Troll'));
  await page.goBack();
  await expect(page.getByRole('article', { name: 'Drill' })).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(dialog(page, 'Edit Second')).toBeVisible();
  await expect(size).toHaveText(`${before + 2} cards`);
  await button(page, 'Close').click();
  await button(page, 'Discard').click();
  await page.reload();

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  expect(await storedDecks(page)).toEqual(['First']);
  await button(page, 'Undo').click();
  await expect(page.getByRole('button', { name: /^Second/, pressed: true })).toBeVisible();
  expect(await storedDecks(page)).toEqual(['First', 'Second']);
});

test('keys set in two tabs are both kept, and resetting them can be undone @long', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${server.url}/#/play/drill`);
    await button(tab, 'Settings').click();
  }
  await button(other, 'Move left: A').click();
  await other.keyboard.press('j');
  await expect(button(page, 'Move left: J')).toBeVisible();
  await button(page, 'Move up: W').click();
  await page.keyboard.press('a');
  await button(page, 'Reset keys').click();
  await expect(button(page, 'Move left: A')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(other, 'Move left: J')).toBeVisible();
  await expect(button(other, 'Move up: A')).toBeVisible();
});

test('the player is asked before a creature loses its level, by hand or by rule', async ({ page }) => {
  await page.goto(server.url + runLink('school'));
  await region(page, 'Army')
    .getByRole('button', { name: /^Fire Imp.*level 2/ })
    .waitFor();
  await button(page, 'Cards').click();
  const imp = page.getByRole('row', { name: /^Fire Imp/ });
  await doubleClick(button(imp, 'Unequip'));
  const question = dialog(page, 'Unequip Fire Imp?');
  await expect(question).toContainText('It is level 2. Equipped again, it starts at level 1.');
  await button(question, 'Cancel').click();
  await button(imp, 'Unequip').click();
  await button(question, 'Unequip').click();
  await expect(imp).toBeHidden();

  await page.getByRole('tab', { name: 'Auto-equip' }).click();
  for (const rule of [page.getByLabel('rarest first'), page.getByLabel('Combine duplicates')]) {
    await rule.click();
    await button(page, 'Cancel').click();
    await expect(rule).not.toBeChecked();
    await rule.click();
    await button(dialog(page, 'lose their levels'), 'Turn on').click();
    await expect(rule).toBeChecked();
  }
});
