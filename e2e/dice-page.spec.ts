import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/test.ts';

const field = (page) => page.getByRole('textbox', { name: 'Dice expression' });
const total = (page) => page.getByRole('status', { name: 'Total' });

test('a visitor rolls, reads the odds, fixes a mistake and repeats the roll over HTTP', async ({
  page,
  request,
}) => {
  await page.goto('/#/dice');
  await field(page).fill('4d6kh3+2');
  await field(page).press('Enter');
  await expect(page.getByRole('img', { name: /^d6: \d, not counted$/ })).toHaveCount(1);
  const kept = page.getByRole('img', { name: /^d6: \d$/ });
  const faces = await kept.evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel.at(-1))));
  await expect(total(page)).toHaveText(`${faces[0] + faces[1] + faces[2] + 2}`);

  const odds = page.getByRole('region', { name: 'Exact odds' });
  await expect(odds).toContainText('Mean14.24');
  await odds.getByRole('slider').press('End');
  await expect(odds).toContainText('20: 1.62%');

  await field(page).fill('1d20+x');
  await expect(field(page)).toHaveAccessibleDescription(/found "x"/);
  await expect(page.locator('mark')).toHaveText('x');

  await field(page).fill('1d20+5');
  await page.getByRole('radio', { name: 'Advantage', exact: true }).check();
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(page.getByRole('img', { name: /^d20/ })).toHaveCount(2);
  await expect(page.getByRole('list', { name: 'Earlier rolls' })).toContainText('4d6kh3+2');

  const [, url, data] = /^curl (\S+) -d '(.*)'$/.exec(await page.locator('pre').textContent());
  expect(await (await request.post(url, { data })).json()).toMatchObject({
    expression: '1d20+5',
    mode: 'advantage',
  });
});

test('it fits a phone, needs no API, and has no accessibility fault', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route('**/api/{roll,odds}', (route) => route.abort());
  await page.goto('/#/dice');
  await page.getByRole('button', { name: /Add and subtract dice/ }).click();
  await expect(total(page)).toBeInViewport();
  await field(page).fill('20d20+20d20');
  await field(page).press('Enter');
  await expect(page.getByRole('img', { name: /^d20/ })).toHaveCount(40);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
