import { readFileSync } from 'node:fs';
import { button, field, modal, upload, verdict, yamlView } from './support/editor.ts';
import { expectAccessible } from './support/editor-rules.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a sheet is filtered, sorted and edited by keys, and goes out and in as CSV @long', async ({ page }) => {
  const { keyboard } = page;
  const keys = async (...all) => {
    for (const key of all) await keyboard.press(key);
  };
  const grid = page.getByRole('grid');
  const active = grid.locator('[data-active=true]');
  const selected = grid.locator('[aria-selected=true]');

  await page.goto('/editor#kind=creatures&id=bloodtide:fire-imp');
  await button(page, 'Sheet').click();
  await grid.press('ControlOrMeta+End');
  await expect(active).toBeInViewport();
  await keyboard.press('ControlOrMeta+Home');
  await field(page, 'Filter').fill('color=red role=ranged');
  await grid.getByRole('columnheader', { name: 'Stats Damage', exact: true }).click();
  await keys('ArrowDown', 'ControlOrMeta+Shift+ArrowDown');
  const damages = (await selected.allTextContents()).map(Number);
  expect(damages).toEqual(damages.toSorted((a, b) => a - b));
  expect(damages[0]).toBeLessThan(damages.at(-1));

  await keyboard.type('*=2');
  await keyboard.press('ControlOrMeta+Enter');
  await expect(selected).toHaveText(damages.map((damage) => `${damage * 2}`));
  await keyboard.type('lots\n');
  await expect(page.locator('.ed-sheet').getByRole('status')).toContainText('is not a number');
  await keys('Escape', 'Delete');
  await expect(selected).toHaveText(damages.map(String));

  await keyboard.press('Escape');
  await page.evaluate(() => navigator.clipboard.writeText('7,5\t70\r\n8\t80\r\n'));
  await keyboard.press('ControlOrMeta+v');
  await expect(selected).toHaveText(['7.5', '70', '8', '80']);
  await keyboard.press('ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^7\.5\t70\r?\n8\t80$/);
  await expectAccessible(page);

  await button(page, 'Export CSV').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Semicolons/).click()]);
  const csv = readFileSync(await download.path(), 'utf8');
  const importing = (text) =>
    upload(button(page, 'Import CSV'), { name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  expect(csv).toContain(';7,5;70;');
  await importing(csv);
  await expect(modal(page)).toContainText('Nothing would change.');
  await keyboard.press('Escape');

  await field(page, 'Filter').fill('imp');
  await importing('My imps\nid;name;extends;stats.damage\nfire-imp;;;x\nash-imp;=Ash;fire-imp;2,5\n');
  await expect(modal(page)).toContainText('D3 · fire-imp · stats.damage');
  await expect(modal(page).getByRole('row').last()).toContainText('2.5');
  await expectAccessible(page);
  await button(modal(page), 'Apply the rest').click();
  const ash = grid.getByRole('rowheader', { name: 'ash-imp' });
  await button(page, 'Undo').click();
  await expect(ash).toHaveCount(0);
  await button(page, 'Redo').click();
  await ash.dblclick();
  await expect(yamlView(page)).toContainText('name: =Ash');
  await expect(verdict(page)).toHaveText('No problems');
});
