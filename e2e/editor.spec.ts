import { rollforge } from '../server/cli/testing.ts';
import {
  appendYaml,
  button,
  create,
  field,
  form,
  modal,
  openBySearch,
  pick,
  upload,
  verdict,
  yamlView,
} from './support/editor.ts';
import { expectAccessible } from './support/editor-rules.ts';
import { PIG, pigStatus } from './support/pig.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const PICTURE = {
  name: 'My Wyrm.SVG',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle cx="32" cy="32" r="30" fill="#8ef"/></svg>',
  ),
};
const SOUND = {
  name: 'roar.wav',
  mimeType: 'audio/wav',
  buffer: Buffer.from('UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=', 'base64'),
};

const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const playLink = (game, options) =>
  `/#/play/${game}?seed=1&options=${encodeURIComponent(JSON.stringify(options))}`;
const json = async (...args) => JSON.parse((await rollforge([...args, '--json'])).stdout);

async function makeDie(page) {
  await create(page, 'High Roller', 'die', 'Lucky Die');
  for (let presses = 0; presses < 4; presses++) await button(page, 'Make 6 likelier').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('6: 50%');
  await button(page, 'Add Rule').click();
  await button(page, 'Only if…').click();
  await field(page, 'Test').selectOption('die.value');
  await field(page, 'Compared with').fill('6');
  await button(page, 'Add Effect').click();
  await pick(page, 'Add … bonus');

  await field(page, 'Add bonus').fill('2 * die.valeu');
  await expect(group(page, 'Add bonus')).toContainText('A piece has no valeu. Did you mean value?');
  await button(page, 'Playtest').click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('dice/lucky-die.yaml');
  await expectAccessible(page);
  await field(page, 'Add bonus').fill('2 * die.value');
  await expect(verdict(page)).toHaveText('No problems');
}

async function makeCreature(page) {
  await create(page, 'Bloodtide', 'creature', 'Frost Wyrm', 'Fire Imp');
  await field(page, 'Damage').fill('42');
  await button(form(page), 'Color: Red').click();
  await pick(page, 'Blue');
  await button(form(page), /^Art: Fire imp/).click();
  await upload(button(page, 'Upload a picture'), SOUND);
  await expect(modal(page).getByRole('alert')).toContainText('roar.wav is not one of: svg, png');
  await expectAccessible(page);
  await upload(button(page, 'Upload a picture'), PICTURE);
  await button(page, 'Add Sound').click();
  await button(page, 'Add File').click();
  await button(page, 'File: none').click();
  await upload(button(page, 'Upload a sound'), SOUND);
  await expect(yamlView(page)).toContainText('sounds/roar.wav');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /Frost Wyrm.*42.*Evolution.*Flame Fiend/s,
  );
}

async function makeZone(page) {
  await create(page, 'Bloodtide', 'zone', 'Glacier', 'Nothing');
  const map = page.getByRole('application', { name: /^Map/ });
  const { width, height } = await map.boundingBox();
  const tile = (x, y) => ({ x: ((x + 0.5) * width) / 32, y: ((y + 0.5) * height) / 32 });
  await map.dragTo(map, { sourcePosition: tile(2, 1), targetPosition: tile(6, 1) });
  await page.getByRole('radio', { name: 'Spawn' }).check();
  await map.press('ArrowRight');
  await map.press('Space');
  await button(page, 'Add Boss').click();
  await button(page, 'Boss: none').click();
  await pick(page, 'Ice Queen');
  await expectAccessible(page);
}

test('a newcomer makes five things by forms alone, plays them, and shares them @long', async ({ page }, {
  outputDir,
}) => {
  await page.goto('/editor');
  await expect(page.getByRole('heading', { name: 'What will you make?' })).toBeVisible();
  await expectAccessible(page);
  await makeDie(page);
  await makeCreature(page);

  await button(page, 'Playtest').click();
  const army = page.getByRole('region', { name: 'Army' });
  await expect(button(army, /^Frost Wyrm/)).toBeVisible();
  await field(form(page), 'Name').fill('Rime Wyrm');
  await expect(button(army, /^Rime Wyrm/)).toBeVisible();
  await button(page, 'Stop').click();

  await create(page, 'Bloodtide', 'enemy', 'Snow Troll');
  await button(page, 'Add Shield').click();
  await create(page, 'Bloodtide', 'boss', 'Ice Queen', 'Nothing');
  await button(group(page, 'Phases'), 'Add Phase').click();
  await field(page, 'Below').fill('1');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('100%');
  await makeZone(page);
  await button(page, 'Where it is used').click();
  await button(page, /^Game: zones/).click();
  await pick(page, 'Bloodtide');
  await expect(button(page, /^Zones 6: Glacier/)).toBeVisible();

  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, /^Download a zip/).click(),
  ]);
  const zip = `${outputDir}/${download.suggestedFilename()}`;
  await download.saveAs(zip);
  expect((await json('check', zip)).ok).toBe(true);
  expect((await json('show', 'zones', 'glacier', '--pack', zip)).value.map[1]).toMatch(/^\.\.#####S\.+$/);

  await page.goto('/#/mods');
  await page.locator('input[type=file]').setInputFiles(zip);
  await expect(page.getByRole('listitem', { name: 'My Mod' })).toContainText('Loaded');
  await page.goto(playLink('high-roller', { dice: ['my-mod:lucky-die'] }));
  await expect(button(page, /^Lucky Die/)).toBeVisible();
  await page.goto(
    playLink('bloodtide', {
      cards: ['my-mod:frost-wyrm'],
      enemies: ['my-mod:snow-troll'],
      zone: 'my-mod:glacier',
      boss: 'my-mod:ice-queen',
    }),
  );
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText(/Glacier.*Ice Queen/s);
  await expect(button(army, /^Rime Wyrm/)).toBeVisible();
});

test('the YAML view completes, explains and corrects, and shares one history with the form', async ({
  page,
}) => {
  await page.goto('/editor');
  await button(page, 'Start a YAML file').click();
  await page.keyboard.press('Enter');
  await appendYaml(page, 'dice:\n  lucky:   # mine\n    name: "Lucky"\n    pric: 3\n    ');
  await page.keyboard.type('exte');
  await page.getByRole('option', { name: 'extends' }).click();
  await page.getByRole('option', { name: /high-roller:heavy/ }).click();

  await expect(verdict(page)).toHaveText('1 error');
  await yamlView(page).getByText('pric').hover();
  await button(page, /Change to price/).click();
  await expect(verdict(page)).toHaveText('No problems');
  await yamlView(page).getByText('extends').hover();
  await expect(page.locator('.cm-help')).toContainText('whose fields this one inherits');

  await button(page, 'Form for Lucky').click();
  await field(page, 'Name').fill('Lady');
  await expect(yamlView(page)).toContainText('lucky:   # mine    name: "Lady"    price: 3');
  await yamlView(page).press('ControlOrMeta+z');
  await expect(field(page, 'Name')).toHaveValue('Lucky');
  await button(page, 'Redo').click();
  await appendYaml(page, '\n  other: { extends: lucky, name: Other }');
  await expect(field(page, 'Name')).toHaveValue('Other');

  await button(page, 'Lady').click();
  await button(page, 'Rename').click();
  await field(page, 'Id').fill('lady');
  await page.keyboard.press('Enter');
  await expect(yamlView(page)).toContainText('other: { extends: lady, name: Other }');
  await button(page, 'Delete').click();
  await expect(modal(page).getByRole('listitem')).toHaveText(/Other.*content\.yaml:7/);
});

test('by keys alone, a shipped die gets a patch that says who set what @long', async ({ page }) => {
  const tabTo = async (locator) => {
    const control = await locator.elementHandle();
    for (
      let presses = 0;
      presses < 60 && !(await control.evaluate((element) => element.matches(':focus')));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(locator).toBeFocused();
  };
  await page.goto('/editor');
  await expect(verdict(page)).toHaveText('No problems');
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('glass dice');
  for (const key of ['ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await tabTo(field(page, 'Price'));
  const row = (name) => page.locator('.ed-row', { has: field(page, name) });
  await expect(row('Name')).toContainText('High Roller');
  await page.keyboard.type('41');
  await page.keyboard.press('ArrowUp');
  await expect(row('Price')).toContainText('My Mod');
  await expect(yamlView(page)).toHaveText(/id: high-roller:glass\s+set:\s+price: 42/);

  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(button(page.getByRole('region', { name: 'Playtest' }), /^Glass Die/)).toBeVisible();
  await button(page, 'Options').press('Enter');
  await expectAccessible(page);
});

test('a plugin’s kinds get forms, and its game a playtest', async ({ page }) => {
  const server = await startServer(PIG);
  try {
    await page.goto(`${server.url}/editor#mod=draft`);
    await openBySearch(page, 'pig games');
    await button(page, 'Playtest').click();
    await expect(pigStatus(page)).toContainText('Turn 1');
    await field(page, 'Target').fill('31');
    await expect(pigStatus(page)).toContainText('of 31');
    await page.close();
  } finally {
    await server.stop();
  }
});
