// Exported sites, on a host like itch.io's: one origin for all, a new folder for each upload, and no directory index.
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { rollforge } from '../server/cli/testing.ts';
import { listen } from '../server/listen.ts';
import { create, expectSaved } from './support/editor.ts';
import { modZip } from './support/files.ts';
import { folderWith, manifest } from './support/folders.ts';
import { holdUntilTurn, PIG } from './support/pig.ts';
import { expect, test } from './support/test.ts';

const root = folderWith({
  'framed.html':
    '<iframe src="roller/index.html" width="1200" height="680" sandbox="allow-scripts allow-same-origin"></iframe>',
});
let host: Awaited<ReturnType<typeof listen>>;

async function upload(folder, ...args) {
  expect((await rollforge(['export', ...args, '--out', join(root, folder)])).stderr).toBe('');
}

/** A copy of an upload. Without an id, it stores under its folder's name, as the first release's sites did. */
function copy(from, to, { withId }) {
  cpSync(join(root, from), join(root, to), { recursive: true });
  const path = join(root, to, 'site.json');
  if (!withId)
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), id: undefined }));
}

test.beforeAll(async () => {
  const app = new Hono().get('*', (context) => {
    const path = join(root, context.req.path);
    if (!existsSync(path) || !statSync(path).isFile()) return context.notFound();
    return context.body(readFileSync(path), 200, { 'Content-Type': getMimeType(path) ?? 'text/plain' });
  });
  host = await listen(app, { port: 0, host: '127.0.0.1' });
  await upload('roller', 'high-roller');
});
test.afterAll(() => host.close());

test("a new upload has all that was stored in earlier ones, and another maker's site has none of it @long", async ({
  page,
}) => {
  const extra = folderWith({ 'pack.yaml': manifest('extra', 'pig') });
  await Promise.all([upload('2', ...PIG), upload('other', ...PIG, '--pack', extra, '--id', 'other')]);
  copy('2', '1', { withId: false });
  copy('2', '3', { withId: true });
  const open = (folder, hash) => page.goto(`${host.url}/${folder}/index.html#/${hash}`);
  const rows = page.getByRole('listitem');

  await open('1', 'play/pig?seed=1');
  await holdUntilTurn(page, 2);
  await open('1', 'mods');
  await page.locator('input[type=file]').setInputFiles(modZip('mine'));
  await expect(page.getByRole('listitem', { name: 'mine' })).toBeVisible();
  await page.getByRole('link', { name: 'Editor' }).click();
  await create(page, 'High Roller', 'die', 'Old Die');
  await expectSaved(page);
  await page.getByTitle('Back to the games').click();
  await expect(page.getByRole('link', { name: 'Continue turn 2' })).toBeVisible();

  await open('2', '');
  await expect(page.getByText('has been copied here')).toBeVisible();
  await page.getByRole('link', { name: 'Continue turn 2' }).click();
  await holdUntilTurn(page, 3);
  await open('3', 'runs');
  await expect(rows).toHaveText([/At turn 3/]);
  await page.getByRole('link', { name: 'Mods' }).click();
  await expect(page.getByRole('listitem', { name: 'mine' })).toContainText('Loaded');
  await page.getByRole('link', { name: 'Editor' }).click();
  await expect(page.getByText('Old Die').first()).toBeVisible();
  await open('1', 'runs');
  await expect(rows).toHaveText([/At turn 2/]);

  await open('other', 'runs');
  await expect(page.getByText('No runs yet.')).toBeVisible();
  await page.getByRole('region', { name: '/1/' }).getByRole('button', { name: 'Copy here' }).click();
  await expect(rows).toHaveText([/At turn 2/]);
  await expect(page.getByRole('region', { name: '/1/' })).toBeHidden();
});

test('a site that gains an id keeps what its folder stored, once', async ({ page }) => {
  copy('roller', 'own', { withId: false });
  await page.goto(`${host.url}/own/index.html#/mods`);
  await page.locator('input[type=file]').setInputFiles(modZip('mine'));
  const mine = page.getByRole('listitem', { name: 'mine' });
  await expect(mine).toBeVisible();

  copy('roller', 'own', { withId: true });
  await page.reload();
  await mine.getByRole('button', { name: 'Remove' }).click();
  await mine.getByRole('button', { name: 'Remove for good?' }).click();
  await expect(mine).toBeHidden();
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText([/High Roller/]);
});

test('a frame that forbids forms, dialogs and downloads still plays, and gives a backup', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/allow-downloads/);
  await context.grantPermissions(['clipboard-read']);
  await page.goto(`${host.url}/framed.html`);
  const site = page.frameLocator('iframe');
  await site.getByRole('link', { name: 'Play', exact: true }).click();
  await site.getByRole('button', { name: 'Start run' }).click();
  await expect(site.getByText('Ante 1/8')).toBeVisible();

  await page.frames()[1].evaluate(() => location.assign('#/runs'));
  await site.getByRole('button', { name: 'Back up everything' }).click();
  await site.getByRole('button', { name: 'Copy as text' }).click();
  await expect(site.getByText('Copied.')).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).parts.runs).toHaveLength(1);
});
