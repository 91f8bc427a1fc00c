import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readZip, writeZip } from '../engine/packs/zip.ts';
import {
  appendYaml,
  button,
  create,
  expectSaved,
  field,
  modal,
  upload,
  verdict,
  yamlView,
} from './support/editor.ts';
import { folderWith, manifest } from './support/folders.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const FROZEN = JSON.parse(readFileSync(new URL('fixtures/editor-draft-1.json', import.meta.url), 'utf8'));
const LUCKY = '/editor#mod=frozen&kind=dice&id=frozen:lucky';

/** Fills the browser's database as the editor of that version left it. */
async function seed(page, version = FROZEN.version) {
  await page.route('/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
  await page.evaluate(
    async ({ database, version, stores }) => {
      const request = indexedDB.open(database, version);
      request.onupgradeneeded = () => {
        for (const [name, { keyPath, records }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const record of records)
            store.put(record.bytes ? { ...record, bytes: new TextEncoder().encode(record.bytes) } : record);
        }
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    },
    { ...FROZEN, version },
  );
}

/** Makes every write to the database fail while `storageIsFull` is set. */
function fillableStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (globalThis.storageIsFull) throw new DOMException('No room.', 'QuotaExceededError');
    return put.apply(this, args);
  };
}

test('a draft of format 1 opens, and neither invalid text, a reload, full storage nor a crash loses it', async ({
  page,
  context,
}) => {
  await context.addInitScript(fillableStorage);
  await seed(page);
  await page.goto(LUCKY);
  await expect(field(page, 'Name')).toHaveValue('Glückswürfel');
  await appendYaml(page, '    tags: [broken');
  await expect(field(page, 'Name')).toBeDisabled();
  await page.reload();
  await button(page, 'Show the error that may hide it').click();
  await appendYaml(page, ']');
  await expect(verdict(page)).toHaveText('No problems');
  await expectSaved(page);

  await page.evaluate('storageIsFull = true');
  await appendYaml(page, '\n    price: 77\n');
  await expect(page.getByRole('alert')).toContainText(/Could not save.*storage is full/);
  const session = await context.newCDPSession(page);
  session.send('Page.crash').catch(() => 'A page that has crashed never answers.');
  await page.waitForEvent('crash');

  const next = await context.newPage();
  await next.goto(LUCKY);
  await expect(field(next, 'Price')).toHaveValue('77');
  await expect(field(next, 'Tags 1')).toHaveValue('broken');
  await expectSaved(next);
});

test('a second tab follows the first, and a clash waits for a choice @long', async ({ page, context }) => {
  await context.addInitScript(fillableStorage);
  await seed(page);
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(LUCKY);
  await field(page, 'Price').fill('11');
  await expect(field(other, 'Price')).toHaveValue('11');

  await other.evaluate('storageIsFull = true');
  await field(other, 'Price').fill('22');
  await field(page, 'Price').fill('33');
  await expect(other.getByText('was changed in another tab')).toBeVisible();
  await other.evaluate('storageIsFull = false');
  await button(other, 'Side by side').click();
  const clash = other.getByRole('radiogroup', { name: /^Clash 1/ });
  await expect(clash.locator('mark')).toHaveText([/price: 22/, /price: 33/]);
  if (process.env.SHOTS) await other.screenshot({ path: `${process.env.SHOTS}/clash.png` });
  await button(other, 'Use these').click();
  await field(page, 'Price').blur();
  await expect(field(page, 'Price')).toHaveValue('22');
});

test('a newer version’s drafts are refused plainly and left whole', async ({ page }) => {
  await seed(page, FROZEN.version + 1);
  await page.goto('/editor');
  await expect(page.getByRole('alert')).toContainText('stored by a newer Rollforge');
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({
    name: FROZEN.database,
    version: FROZEN.version + 1,
  });
});

test('with no storage at all, a mod can still be imported, edited and exported', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/editor');
  await button(page, 'My Mod').click();
  const zip = (buffer) => ({ name: 'old.zip', mimeType: 'application/zip', buffer: Buffer.from(buffer) });
  await upload(button(page, 'Import a zip'), zip('not a zip'));
  await expect(modal(page).getByRole('alert')).toContainText('old.zip');
  await upload(
    button(page, 'Import a zip'),
    zip(writeZip(new Map([['pack.yaml', Buffer.from(manifest('old'))]]))),
  );
  await expect(button(page, 'old')).toBeVisible();
  await create(page, 'High Roller', 'item', 'Charm');
  await expect(page.getByRole('alert')).toContainText(
    /storage is unavailable.*Export the mod before you close/,
  );
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export a copy').click(),
  ]);
  expect(readFileSync(await download.path()).includes('items/charm.yaml')).toBe(true);
});

test('a folder gets one changed line, follows outside edits, and outlives its server @long', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  const text = '\uFEFF# Mine\r\ndice:\r\n  lucky: { name: Lucky,   price: 3 } # cheap\r\n';
  const folder = folderWith({ 'pack.yaml': manifest('on-disk', 'high-roller'), 'dice.yaml': text });
  const onDisk = () => readFileSync(join(folder, 'dice.yaml'), 'utf8');
  let server = await startServer(['--pack', folder]);
  try {
    await page.goto(`${server.url}/editor#kind=dice&id=on-disk:lucky`);
    await field(page, 'Price').fill('4');
    await expect.poll(onDisk).toBe(text.replace('3', '4'));
    await expectSaved(page);
    writeFileSync(join(folder, 'dice.yaml'), text.replace('Lucky', 'Outside'));
    await expect(field(page, 'Name')).toHaveValue('Outside');

    await server.stop();
    await appendYaml(page, '# offline\n');
    await expect(page.getByRole('alert')).toContainText('The server does not answer');
    server = await startServer(['--pack', folder, '--port', new URL(server.url).port]);
    await expect.poll(onDisk).toBe(`${text.replace('Lucky', 'Outside')}# offline\r\n`);
    await expectSaved(page);
    await expect(yamlView(page)).toContainText('# offline');
    await page.close();
  } finally {
    await server.stop();
  }
});

test('a mod builds on one that is installed in this browser', async ({ page }) => {
  await page.goto('/editor');
  await create(page, 'High Roller', 'item', 'Charm');
  await button(page, 'Export').click();
  await button(page, /^Install in this browser/).click();
  await expect(modal(page)).toContainText('Installed.');
  await page.keyboard.press('Escape');
  await button(page, 'My Mod').click();
  const files = { 'pack.yaml': manifest('add-on', 'my-mod'), 'a.yaml': 'items: { big: { extends: charm } }' };
  const zip = writeZip(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  await upload(button(page, 'Import a zip'), {
    name: 'a.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zip),
  });
  await expect(button(page, 'add-on')).toBeVisible();
  await expect(verdict(page)).toHaveText('No problems');
});

test('export leaves strays out unless asked, and installing asks before it displaces a namesake', async ({
  page,
}) => {
  const files = { 'pack.yaml': manifest('twin'), 'art/private-notes.txt': 'Secret' };
  const zip = writeZip(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  const file = { name: 'theirs.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) };
  await page.goto('/#/mods');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('checkbox')).toBeChecked();
  await page.goto('/editor');
  await button(page, 'My Mod').click();
  await upload(button(page, 'Import a zip'), file);
  await expect(button(page, 'twin')).toBeVisible();
  await button(page, 'Export').click();

  const downloaded = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return [...readZip('mine.zip', readFileSync(await download.path())).files.keys()].sort();
  };
  await expect(modal(page)).toContainText('art/private-notes.txt');
  expect(await downloaded(/^Download a zip/)).toEqual(['pack.yaml']);
  expect(await downloaded('Download with them')).toEqual(['art/private-notes.txt', 'pack.yaml']);

  await button(page, /^Install in this browser/).click();
  await expect(modal(page)).toContainText('theirs.zip is installed with the id "twin"');
  await button(page, 'Switch it off, and use mine').click();
  await modal(page).getByRole('link', { name: 'Go to the games' }).click();
  await page.getByRole('link', { name: 'Mods', exact: true }).click();
  await expect(page.getByRole('checkbox').first()).not.toBeChecked();
  await expect(page.getByRole('checkbox').last()).toBeChecked();
});
