// From an empty editor to a game in a player's hands, by forms and single keys.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { asepriteJson, pictureFile, TILES, TILESET, textFile, tmx } from '../editor/imports/testing.ts';
import { button, field, modal, verdict, yamlView } from './support/editor.ts';
import { hostZip } from './support/file-host.ts';
import { expectBattlefield, region } from './support/siege.ts';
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

async function name(page, text) {
  await expect(field(modal(page), 'Name')).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

const title = (page) => page.getByRole('heading', { level: 1 });

async function makeGameAndHero(page) {
  await button(page, /^New game Your own/).press('Enter');
  await expect(modal(page).getByRole('radio', { name: /^Siege/ })).toBeChecked();
  await expectAccessible(page, 'new-game');
  await name(page, 'Moon Cave');
  const own = page.getByRole('region', { name: 'Moon Cave' });
  await expect(own).toBeVisible();
  await expectAccessible(page, 'start', '.ed-start-ways');
  await button(own, 'New hero').press('Enter');
  await name(page, 'Miner');
  await field(page, 'Health').press('ControlOrMeta+a');
  await page.keyboard.type('250');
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

async function publish(page) {
  await button(page, 'Export').press('Enter');
  await button(modal(page), /Publish a game/).press('Enter');
  await expect(button(page, 'Download the game')).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  return readFileSync(await download.path());
}

test('a new game gets a hero, an animated enemy and an imported map, is published, and plays offline', async ({
  page,
}) => {
  await page.goto('/editor');
  await makeGameAndHero(page);
  await importEnemy(page);
  await importMap(page);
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
  const options = encodeURIComponent(
    JSON.stringify({ hero: 'moon-cave:miner', zone: 'moon-cave:cave', level: 1 }),
  );
  await page.goto(`${host.url}/#/play/moon-cave?seed=1&options=${options}`);
  await expectBattlefield(page);
  await expect(region(page, 'You')).toContainText('/ 250');
  // The map's own picture: a patch of its sand, and its red sign.
  await expect
    .poll(async () => {
      const { data } = PNG.sync.read(await page.screenshot());
      const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
      return [0xff78b8d8, 0xff0000ff].map((color) => pixels.includes(color));
    })
    .toEqual([true, true]);
  await look(page, 'offline');
});
