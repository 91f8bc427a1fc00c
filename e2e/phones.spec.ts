import { folderWith, manifest } from './support/folders.ts';
import { expectFitsPhones, ON_A_PHONE, phoneFaults } from './support/phone.ts';
import { startServer, type TestServer } from './support/server.ts';
import { button, dialog, region, runLink, skirmishPack } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// A game of one ante that any hand wins, and a Bloodtide in which nobody dies.
const GENTLE = `
patches:
  - { kind: games, id: high-roller, set: { targets: [2] } }
  - { kind: starting_sets, id: hall-of-mirrors, set: { money: 90 } }
  - { kind: games, id: bloodtide, set: { player.health: 1e9 } }
`;

let server: TestServer;
test.beforeAll(async () => {
  const gentle = folderWith({
    'pack.yaml': manifest('gentle', 'high-roller', 'bloodtide'),
    'a.yaml': GENTLE,
  });
  server = await startServer(['--pack', skirmishPack(), '--pack', gentle]);
});
test.afterAll(() => server.stop());
test.use({ ...ON_A_PHONE, reducedMotion: 'reduce', actionTimeout: 30_000 });

test('the measure finds each kind of fault', async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width"><style>button { width: 50px; height: 50px }</style>
    <p style="font-size: 11px">tiny</p><button style="height: 40px">low</button><button>fine</button>
    <div style="overflow: auto"><button style="margin-left: 500px">aside</button></div>
    <div style="height: 60px; overflow: auto"><button style="margin-top: 900px">below</button></div>
    <div><button>under</button><b style="position: absolute; left: 0; padding: 20px">lid</b></div>`);
  expect(await phoneFaults(page, 'b, div:last-child > button')).toEqual([
    '<p > "tiny" has 11.0 px text',
    '<button > "low" is 50x40 px',
    '<button > "aside" is off the screen',
    '<button > "under" is covered by <b > "lid"',
    '<button > "under" overlaps <b > "lid"',
  ]);
});

test('every screen of High Roller fits a phone @long', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('rollforge/1/table-speed', '4'));
  const fits = (screen) =>
    expectFitsPhones(page, `table ${screen}`, '.table-side > *, .table-rack, .table-on-felt > *');
  const press = (name) => page.getByRole('button', { name }).first().click();
  const visit = async (name, screen) => {
    await press(name);
    await expect(page.getByRole('dialog')).toBeVisible();
    await fits(screen);
    await page.keyboard.press('Escape');
  };
  const open = (options) => page.goto(server.url + runLink('high-roller', options).replace('easy', 'normal'));
  const roll = async () => {
    await press(/^Roll/);
    await expect(page.getByRole('button', { name: /^Score/ })).toBeEnabled();
  };

  await page.goto(`${server.url}/#/play/high-roller`);
  await expect(button(page, 'Start run')).toBeVisible();
  await fits('menu');
  await press('Start run');
  await roll();
  await fits('first roll');

  const items = ['ladder', 'prism', 'scales', 'encore', 'top-hat'];
  await open({ starting_set: 'hall-of-mirrors', dice: ['wild', ...Array(6).fill('heavy')], items });
  await visit(/^Prism/, 'item');
  await visit('Menu', 'pause');
  await roll();
  await visit(/^Wild Die/, 'wild');
  await press(/^Heavy Die/);
  await expect(page.getByText('Locked', { exact: true })).toBeVisible();
  await fits('full table');
  await visit('Hands', 'hands');
  await press(/^Score/);
  await expect(page.getByRole('button', { name: /^Collect/ })).toBeVisible();
  await fits('receipt');
  await press(/^Collect/);
  await fits('shop');
  await visit(/^Heavy Die/, 'die');
  await visit(/^Die /, 'replace');

  await open({ round: 3, boss: 'the-purist', items });
  await roll();
  await fits('boss');
  await press(/^Score/);
  await expect(dialog(page, 'You broke the bank!')).toBeVisible();
  await fits('won');
  await press(/endlessly/);
  await open({ round: 90 });
  await roll();
  await press(/^Score/);
  await fits('concede');
  await press('Score anyway');
  await expect(button(page, 'Same seed')).toBeVisible();
  await fits('lost');
});

test('every screen of Bloodtide fits a phone @long', async ({ page }) => {
  const fits = (screen) => expectFitsPhones(page, `siege ${screen}`, '.siege-hud > *');
  await page.goto(`${server.url}/#/play/bloodtide`);
  await button(page, 'Deck builder').click();
  await fits('builder');
  await button(page, 'Your deck').click();
  await fits('builder deck');
  await button(page, 'Save deck').click();
  await fits('menu');
  await button(page, 'Delete').click();
  await fits('confirm');
  await button(page, 'Cancel').click();
  await button(page, 'Settings').click();
  await fits('settings');

  const army = ['fire-imp', 'fire-imp', 'troll', 'squire', 'skeleton', 'siren', 'griffin'];
  const cards = [...army, 'bone-wand', 'frost-wand', 'oak-bow', 'whetstone', 'last-bastion'];
  await page.goto(server.url + runLink('bloodtide', { cards, boss: 'colossus' }));
  await button(page, 'Cards').click();
  await page.getByRole('tab', { name: 'Army' }).click();
  await button(page.getByRole('row', { name: /Griffin/ }), 'Unequip').click();
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await fits(await tab.textContent());
  }
  await page.getByRole('tab', { name: 'Inventory' }).click();
  await button(page.getByRole('tabpanel'), 'Keep or combine').first().click();
  await fits('evolve');
  await page.keyboard.press('Escape');
  await button(dialog(page, 'Your cards'), 'Close').click();
  await expect(page.getByRole('meter', { name: 'Colossus' })).toBeVisible();
  await fits('field');
  await button(page, 'Pause').click();
  await fits('pause');

  await page.goto(server.url + runLink('pilgrimage', { cards }));
  await expect(region(page, 'Altar')).toBeVisible();
  await fits('shrine');

  await page.evaluate(() => localStorage.setItem('rollforge/1/siege/pause-on-cards', 'true'));
  await page.goto('about:blank');
  await page.goto(server.url + runLink('skirmish'));
  await expect(dialog(page, 'Card roll')).toBeVisible();
  await fits('card roll');
  await page.evaluate(() => localStorage.removeItem('rollforge/1/siege/pause-on-cards'));
  await page.goto('about:blank');
  await page.goto(server.url + runLink('skirmish', { boss: 'reaper' }));
  await expect(dialog(page, 'Defeat')).toBeVisible();
  await fits('defeat');
  await page.goto(server.url + runLink('skirmish', { zone: 'keep' }));
  await expect(region(page, 'Progress')).toContainText('Keep');
  await page.keyboard.down('d');
  await expect(dialog(page, 'Victory')).toBeVisible();
  await fits('victory');
});
