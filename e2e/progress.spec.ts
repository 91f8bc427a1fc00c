import { folderWith, manifest } from './support/folders.ts';
import { expectFitsPhones, ON_A_PHONE } from './support/phone.ts';
import { startServer } from './support/server.ts';
import { button, dialog, region } from './support/siege.ts';
import { expect, test } from './support/test.ts';

// Only the locked deck's weapon can end a run.
const PACK = `
games:
  duel:
    mode: siege
    name: Duel
    deck: kit
    player: { health: 1e9 }
    progress:
      daily: true
      collection: { weapons: Weapons, enemies: Enemies }
      bests: { time: { name: Fastest win, value: seconds, lowest: true, wins_only: true } }
weapons:
  stick: { name: Stick, description: It is a stick., stats: { damage: 5 } }
  horn: { name: War Horn, stats: { damage: 5 }, rules: { ends: { when: second, do: [win] } } }
  spoon: { name: Spoon, stats: { damage: 5 } }
enemies: { rat: { name: Rat } }
decks:
  kit: { name: Kit, starting_weapon: stick }
  band: { name: Band, starting_weapon: horn }
zones: { pit: { name: Pit, tile_size: 256, map: [...., .P.., ....] } }
achievements:
  patient:
    name: Patient
    description: Last two seconds.
    when: second
    goal: 2
    unlocks: { decks: [band], weapons: [horn] }
  regular: { name: Regular, description: Play three runs., goal: 3, across_runs: true }
`;

test.use(ON_A_PHONE);

test('an unlock is earned in a worker, outlives a reload, and is used in the next run @long', async ({
  page,
}) => {
  const server = await startServer([
    '--pack',
    folderWith({ 'pack.yaml': manifest('bare'), 'all.yaml': PACK }),
  ]);
  const toMenu = async () => {
    await page.goto(`${server.url}/#/play/duel`);
    await page.reload();
  };
  const band = page.getByRole('button', { name: /Band/ });
  try {
    await page.goto(`${server.url}/#/play/duel`);
    await band.tap();
    await expect(region(page, 'Deck').getByText('Last two seconds.')).toBeVisible();
    await expect(button(page, 'Start run')).toBeDisabled();
    await expect(button(page, 'History')).toBeHidden();
    await expectFitsPhones(page, 'locked deck');
    await page.getByRole('button', { name: /Kit/ }).click();
    await button(page, 'Start run').click();
    await expect(page.getByText('From your next run: Band, War Horn')).toBeVisible({ timeout: 30_000 });

    await toMenu();
    await page.getByRole('button', { name: 'Achievements 1/2' }).press('Enter');
    await expect(dialog(page, 'Achievements')).toContainText(/Unlocked: Band, War Horn.*Regular.*1 of 3/);
    await expectFitsPhones(page, 'achievements');
    await page.keyboard.press('Escape');
    await band.click();
    await button(page, 'Start run').click();
    await expect(page.getByRole('heading', { name: /Victory/ })).toBeVisible({ timeout: 30_000 });

    await toMenu();
    await button(page, 'History').click();
    await expect(dialog(page, 'History')).toContainText(/Runs1Wins1.*Fastest win1.*Won, wave 1/);
    await expectFitsPhones(page, 'history');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Collection \d+\/\d+/ }).click();
    await expect(dialog(page, 'Collection')).toContainText(/Weapons 2 of 3.*It is a stick/);
    await page.keyboard.press('ArrowRight');
    await expect(dialog(page, 'Collection').locator('strong')).toHaveText('War Horn');
    await expectFitsPhones(page, 'collection');
  } finally {
    await server.stop();
  }
});
