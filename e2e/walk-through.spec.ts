// From an empty editor to a game in a player's hands, by forms and single keys.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { asepriteJson, pictureFile, TILES, TILESET, textFile, tmx } from '../editor/imports/testing.ts';
import { button, field, form, modal, verdict, yamlView } from './support/editor.ts';
import {
  buildRule,
  debug,
  keepAsTest,
  playToNextRule,
  retype,
  ruleVerdicts,
} from './support/editor-rules.ts';
import { hostZip } from './support/file-host.ts';
import { tuneNumber, writeTunedValue } from './support/lab.ts';
import { dialog } from './support/siege.ts';
import { expect, test } from './support/test.ts';

const SHEET = textFile(
  'blob.json',
  asepriteJson(4, [
    { name: 'Run', from: 0, to: 2, direction: 'pingpong' },
    { name: 'Melt', from: 2, to: 3, repeat: '1' },
  ]),
);
const BLOB = pictureFile('blob.png', 64, 16, (x, y) => {
  const [across, height] = [(x % 16) - 7.5, [9, 12, 7, 3][x >> 4]];
  if (y === 16 - (height >> 1) - 1 && [1.5, 4.5].includes(across)) return 0x201030ff;
  return (across / 7) ** 2 + ((15 - y) / height) ** 2 < 1 ? 0xe060c0ff : 0;
});

const ROOM = [
  '222222222222',
  '211111111112',
  '211133111112',
  '211133111112',
  '211111111112',
  '211111111112',
  '222222222222',
];
const layer = (name, gids) =>
  `<layer name="${name}" width="12" height="7"><data encoding="csv">${gids.join()}</data></layer>`;
const CAVE = tmx(
  `${layer('Ground', [...ROOM.join('')])}
   ${layer('Signs', new Array(84).fill(0).with(13, 0xa0000004))}
   <objectgroup name="Things">
     <object name="Start" x="20" y="36"><point/></object>
     <object name="Blob 1" x="76" y="20"><point/></object>
     <object x="8" y="8"><text>Beware</text></object>
   </objectgroup>`,
  'width="12" height="7"',
);

async function look(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

async function expectAccessible(page, name, part = 'dialog[open]') {
  await look(page, name);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(part)
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect.soft(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function choose(page, ...uploads) {
  const opener = button(modal(page), /^(Choose|Add) files/);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.press('Enter')]);
  await chooser.setFiles(
    uploads.map(({ name, bytes }) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })),
  );
}

async function start(page, way) {
  await button(page, 'New').press('Enter');
  await button(page, way).first().press('Enter');
}

async function open(page, words, heading) {
  await retype(page.getByLabel('Search all packs'), words);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText(heading);
}

const title = (page) => page.getByRole('heading', { level: 1 });

async function makeGameAndHero(page) {
  await button(page, /^New game Your own/).press('Enter');
  await expect(modal(page).getByRole('radio', { name: /^Siege/ })).toBeChecked();
  await expectAccessible(page, 'new-game');
  await expect(field(modal(page), 'Name')).toBeFocused();
  await page.keyboard.type('Moon Cave');
  await page.keyboard.press('Enter');
  const own = page.getByRole('region', { name: 'Moon Cave' });
  await expect(own).toBeVisible();
  await expectAccessible(page, 'start', '.ed-start-ways');
  await button(own, 'New hero').press('Enter');
  await expect(field(modal(page), 'Name')).toBeFocused();
  await page.keyboard.type('Miner');
  await page.keyboard.press('Tab');
  await page.keyboard.type('keeper');
  await page.keyboard.press('Enter');
  await button(modal(page), 'Create').press('Enter');
  await retype(field(page, 'Health'), '250');
  await expect(yamlView(page)).toContainText('health: 250');
}

async function importEnemy(page) {
  await start(page, /^Import an Aseprite sheet/);
  await choose(page, SHEET, TILES);
  await expect(modal(page).getByRole('alert')).toContainText('tiles.png is 16 x 16, but blob.json');
  await expectAccessible(page, 'mismatch');
  await choose(page, BLOB);
  await expect(field(page, 'Run plays when')).toHaveValue('walk');
  await field(page, 'Melt plays when').press('d');
  const walking = modal(page).locator('canvas').first();
  const frames = new Set();
  await expect
    .poll(
      async () => frames.add(await walking.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())).size,
      { intervals: [70] },
    )
    .toBeGreaterThan(2);
  await expectAccessible(page, 'sheet');
  await button(modal(page), 'Import').press('Enter');
  await expect(title(page)).toHaveText('Blob');
  await expect(yamlView(page)).toContainText('art: art/blob.png');
}

async function importMap(page) {
  await start(page, /^Import a Tiled map/);
  await choose(page, CAVE, TILESET);
  await expect(modal(page).getByRole('alert')).toHaveText('cave.tmx also needs: tiles.png');
  await choose(page, TILES);
  await expect(field(page, 'Blob becomes').locator(':checked')).toHaveText('Blob');
  await expect(page.getByRole('region', { name: 'Not carried over' })).toContainText('text objects');
  await button(page, 'cave 0').press('ArrowRight');
  await page.keyboard.press('Space');
  await expectAccessible(page, 'map');
  await button(modal(page), 'Import').press('Enter');
  await expect(title(page)).toHaveText('Cave');

  await page.getByRole('radio', { name: 'Slime', exact: true }).press('Space');
  const map = page.getByRole('application', { name: /^Map/ });
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Space']) await map.press(key);
  await expectAccessible(page, 'painter', '.ed-painter');
  await button(page, 'Add Legend').press('Enter');
  await expect(verdict(page)).toHaveText('No problems');
}

/** The number of pixels with the hue of the map's sand, however far it has faded in. */
async function sandIn(part) {
  const { data } = PNG.sync.read(await part.screenshot());
  const isSand = (at) =>
    Math.abs(data[at + 1] / data[at] - 0xb8 / 0xd8) < 0.02 &&
    Math.abs(data[at + 2] / data[at] - 0x78 / 0xd8) < 0.02;
  return Array.from({ length: data.length / 4 }, (_, pixel) => 4 * pixel).filter(isSand).length;
}

async function debugRule(page) {
  await open(page, 'garden zones', 'The Garden');
  await button(page.locator('.ed-page-head'), 'Delete').press('Enter');
  await button(modal(page), 'Delete').press('Enter');

  await open(page, 'miner', 'Miner');
  await buildRule(page, {
    when: 'a second passes',
    condition: ['the seconds played', 'is at least', '200'],
    effect: ['blast'],
  });
  await debug(page);
  await playToNextRule(page);
  await expect(ruleVerdicts(page)).toContainText('is at least 200');
  await expect.poll(() => sandIn(page.locator('.ed-game'))).toBeGreaterThan(10_000);
  await look(page, 'debugger');
  await retype(field(page, 'Compared with'), '1');
  await keepAsTest(page);
  await button(page, 'Stop').press('Enter');
}

/** Blobs become deadly, and reach the hero in the second of some very short waves. */
async function tuneWaves(page) {
  await open(page, 'blob enemies', 'Blob');
  await button(form(page), 'Add Health').press('Enter');
  for (const [label, value] of Object.entries({ Health: '900', Damage: '300', Speed: '130' }))
    await retype(field(page, label), value);
  await open(page, 'moon cave games', 'Moon Cave');
  const waves = form(page).getByRole('group', { name: 'Waves', exact: true });
  await retype(field(waves, 'Seconds'), '3');
  const request = { number: 'waves.per_zone', target: 90, from: 1, to: 2, seeds: 10, bot: 'idle' };
  expect(await tuneNumber(page, request, 120_000)).toBe('Set waves.per_zone to 1');
  expect(await writeTunedValue(page)).toBe(1);
}

async function publish(page) {
  await button(page, 'Export').press('Enter');
  await button(modal(page), /Publish a game/).press('Enter');
  await expect(button(page, 'Download the game')).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  return readFileSync(await download.path());
}

test('a new game is made, debugged, tuned and published, and is won offline @long', async ({ page }) => {
  test.slow();
  await page.goto('/editor');
  await makeGameAndHero(page);
  await importEnemy(page);
  await importMap(page);
  await debugRule(page);
  await tuneWaves(page);
  const zip = await publish(page);

  const files = Object.entries(unzipSync(zip));
  expect(files.map(([path]) => path).filter((path) => /editor|bloodtide|high-roller/.test(path))).toEqual([]);

  const host = await hostZip(zip);
  await page.goto(`${host.url}/index.html`);
  await expect(page).toHaveTitle('Moon Cave');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await look(page, 'menu');
  await host.close();
  await page.goto('about:blank');
  await page.goto(`${host.url}/index.html`);
  await button(page, 'Miner').press('Enter');
  await retype(page.getByRole('textbox', { name: 'Seed' }), '1');
  await button(page, 'Start run').press('Enter');
  await expect(dialog(page, 'Victory')).toBeVisible();
  await look(page, 'offline');
});
