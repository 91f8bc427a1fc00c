import { AxeBuilder } from '@axe-core/playwright';
import { expectFitsPhones, ON_A_PHONE } from './support/phone.ts';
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
  await expect(odds.getByRole('row', { name: /4d6kh3/ })).toContainText('5…2014.24');
  await odds.getByRole('slider').press('End');
  await expect(odds).toContainText('20: 1.62%');

  await field(page).fill('1d20+x');
  await expect(field(page)).toHaveAccessibleDescription(/found "x"/);
  await expect(page.locator('mark')).toHaveText('x');

  await field(page).fill('1d20+5');
  await page.getByRole('radio', { name: 'Advantage', exact: true }).check();
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(page.getByRole('img', { name: /^d20/ })).toHaveCount(2);
  await expect(page.getByRole('list', { name: 'Earlier rolls' })).toContainText(/4d6kh3 \[.*] \+ 2/);

  const [, url, data] = /^curl (\S+) -d '(.*)'$/.exec(await page.locator('pre').textContent());
  expect(await (await request.post(url, { data })).json()).toMatchObject({
    expression: '1d20+5',
    mode: 'advantage',
  });
});

test('odds are compared, also heavy ones, and a link brings the comparison back', async ({ page }) => {
  await page.goto('/#/dice');
  const odds = page.getByRole('region', { name: 'Exact odds' });
  await field(page).fill('d100+LUCK');
  await page.getByRole('textbox', { name: 'Variables' }).fill('LUCK=10');
  await page.getByRole('combobox', { name: 'Notation' }).selectOption('Roll20');
  await odds.getByRole('spinbutton', { name: 'At least' }).fill('91');
  await odds.getByRole('button', { name: 'Compare' }).click();
  await page.keyboard.type('2d6r<5');
  const worker = page.waitForEvent('worker');
  await odds.getByRole('button', { name: 'Compare' }).press('Enter');
  await page.keyboard.insertText('200d100');
  await worker;
  const figures = ['11…110', '60.5', '20.00%', '12…12', '12', '0%', '200…20000', '10100', '100%'];
  await expect(odds.getByRole('cell')).toHaveText(figures);

  await expect(page).toHaveURL(/vs=200d100/);
  await page.reload();
  await expect(odds.getByRole('cell')).toHaveText(figures);
  await odds.getByRole('button', { name: 'Remove 2d6r<5' }).click();
  await expect(odds.getByRole('cell')).toHaveCount(6);
});

test('history and named rolls outlive the page, and a label stays text', async ({ page }) => {
  await page.goto('/#/dice');
  await field(page).fill('3d1[<img src=x>]+2d{high-roller:odd}*0');
  await field(page).press('Enter');
  await page.getByRole('textbox', { name: 'Name this roll' }).fill('Dagger');
  await page.keyboard.press('Enter');
  await field(page).fill('1d4');
  await page.reload();
  await page.getByRole('button', { name: /^Dagger/ }).click();
  await expect(total(page)).toHaveText('3');
  const earlier = page.getByRole('list', { name: 'Earlier rolls' }).getByRole('listitem');
  await expect(earlier).toContainText(['3d1 [1 1 1] [<img src=x>]', '3d1 [1 1 1] [<img src=x>]']);

  await page.getByRole('button', { name: 'Delete Dagger' }).click();
  await expect(page.getByRole('button', { name: /^Dagger/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: /^Dagger/ })).toHaveCount(1);
});

test('its forms work in a sandbox that may not submit one', async ({ page }) => {
  // The header gives the page the restrictions of a sandboxed frame.
  const headers = {
    'content-type': 'text/html',
    'content-security-policy': 'sandbox allow-scripts allow-same-origin',
  };
  await page.route('/', async (route) =>
    route.fulfill({ body: await (await route.fetch()).text(), headers }),
  );
  await page.goto('/#/dice');
  await field(page).fill('7d1');
  await field(page).press('Enter');
  await expect(total(page)).toHaveText('7');
  await page.getByRole('textbox', { name: 'Name this roll' }).fill('Seven');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: /^Seven/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(ON_A_PHONE);

  test('it rolls by taps alone, needs no API, fits, and has no accessibility fault @long', async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.route('**/api/{roll,odds}', (route) => route.abort());
    await page.goto('/#/dice?vs=advantage:1d20');
    for (const name of ['Clear', 'd6', 'd6', 'd100', 'Roll'])
      await page.getByRole('button', { name, exact: true }).click();
    await expect(field(page)).toHaveValue('2d6+1d100');
    await expect(page.getByRole('img', { name: /^d(6|100)/ })).toHaveCount(3);
    await page.getByRole('button', { name: /Count successes/ }).tap();
    await expect(total(page)).toBeInViewport();
    await page.getByRole('textbox', { name: 'Name this roll' }).fill('Sneak');
    await page.getByRole('button', { name: 'Save' }).tap();
    await field(page).fill('20d20>10+20d20');
    await field(page).press('Enter');
    await expect(page.getByRole('img', { name: /^d20/ })).toHaveCount(40);
    await expectFitsPhones(page, 'dice page');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
