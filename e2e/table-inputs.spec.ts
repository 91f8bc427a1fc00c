import { folderWith, manifest } from './support/folders.ts';
import { dragByFinger, middleOf, quickTaps } from './support/gestures.ts';
import { expectFitsPhones, ON_A_PHONE } from './support/phone.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, region } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// Every die shows a 1 until it is stamped, so each figure is known.
const PARLOUR = `
games:
  parlour:
    mode: table
    name: Parlour
    targets: [5, 5]
    max_dice: 2
    shop: { items: 0, hands: 0, consumables: 0, shelves: { packs: { name: Pack, from: catalog.choices } } }
dice: { one: { name: One, weights: [1, 0, 0, 0, 0, 0] } }
hands: { sum: { name: Sum, pattern: { any: 2 }, points: 8 } }
items:
  times: { name: Times, rules: { r: { when: score, do: [multiply: 2] } } }
  plus: { name: Plus, rules: { r: { when: score, do: [add_multiplier: 4, add_money: 2] } } }
  prize: { name: Trinket, description: It does nothing. }
consumables:
  stamp: { name: Stamp, description: A die shows a 6., actions: { go: { from: dice, do: [for_dice: { in: targets, do: [set_face: 6] }] } } }
choices:
  box: { name: Box, price: 1, do: [offer: { title: Box, from: catalog.items }] }
starting_sets:
  first: { name: First, dice: [one, one], items: [times, plus], consumables: [stamp], money: 0 }
  second: { name: Second, dice: [one], items: [prize] }
achievements:
  stamped: { name: Stamped, description: Use a stamp., when: use, unlocks: { starting_sets: [second] } }
`;

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer([
    '--pack',
    folderWith({ 'pack.yaml': manifest('parlour'), 'all.yaml': PARLOUR }),
  ]);
});
test.afterAll(() => server.stop());

const named = (scope, name) => scope.getByRole('button', { name });

async function pressByKeys(page, control) {
  const radio = (await control.getAttribute('type')) === 'radio';
  const target = radio ? page.getByRole('radio', { checked: true }) : control;
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, 'Tab reaches it').toBeLessThan(25);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(radio ? 'ArrowRight' : 'Enter');
}

const INPUTS = {
  mouse: { press: (_, control) => control.click(), move: (_, from, to) => from.dragTo(to) },
  keyboard: { press: pressByKeys, move: (_, from) => from.press('Shift+ArrowRight') },
  touch: { press: async (page, control) => quickTaps(page, await middleOf(control)), move: dragByFinger },
};

for (const [name, { press, move }] of Object.entries(INPUTS)) {
  test.describe(`by ${name}`, () => {
    test.use({ reducedMotion: 'reduce', actionTimeout: 30_000, ...(name === 'touch' && ON_A_PHONE) });

    test('a player reorders items, uses a consumable, opens a pack and plays what that unlocked @long', async ({
      page,
    }) => {
      const fits = (screen) => name === 'touch' && expectFitsPhones(page, `table ${screen}`);
      const total = page.locator('.table-total b');
      await page.addInitScript(() => localStorage.setItem('rollforge/1/table-speed', '4'));
      await page.goto(`${server.url}/#/play/parlour`);
      await expect(page.getByRole('radio', { name: 'Not unlocked yet Second' })).toBeVisible();
      await press(page, button(page, 'Start run'));
      await press(page, button(page, 'Roll'));
      await expect(named(page, /^Score/)).toBeEnabled();
      await expect(total).toHaveText('60');

      await move(page, button(page, 'Times'), button(page, 'Plus'));
      await expect(total).toHaveText('100');
      await expect(page.locator('.table-rack .table-share')).toHaveText(['+4', '×2', '']);

      const stamp = dialog(page, 'Stamp');
      await press(page, button(page, 'Stamp'));
      await press(page, named(stamp, /^One/).last());
      await expect(stamp).toContainText('Sum 150');
      await fits('targets');
      await press(page, button(stamp, 'Use'));
      await expect(page.getByText('From your next run: Second')).toBeVisible();
      await expect(total).toHaveText('150');

      await press(page, button(page, 'Score +$11'));
      await expect(page.getByRole('list', { name: 'Winnings' })).toHaveText(/Prize \+\$6.*\+\$3Plus \+\$2/);
      await expect(page.getByLabel('Money')).toHaveText('$0');
      await press(page, button(page, 'Collect $11'));
      await expect(page.getByLabel('Money')).toHaveText('$11');
      await press(page, named(region(page, 'Shop'), /Box/));
      await expect(dialog(page, 'Box')).toBeVisible();
      await fits('pack');
      // An offer ignores a press in its first moment.
      await expect(async () => {
        if (await dialog(page, 'Box').isVisible()) await press(page, named(dialog(page, 'Box'), /Trinket/));
        await expect(button(page, 'Trinket')).toBeVisible({ timeout: 300 });
      }).toPass({ intervals: [0] });

      await press(page, button(page, 'Menu'));
      await press(page, button(page, 'New run'));
      await press(page, page.getByRole('radio', { name: 'Second', exact: true }));
      await press(page, button(page, 'Start run'));
      await expect(page.locator('.table-item-name')).toHaveText(['Trinket']);
    });
  });
}
