import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { rollforge } from '../server/cli/testing.ts';
import { listen } from '../server/listen.ts';
import { folderWith, manifest } from './support/folders.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

/** Resolves to the directive that stopped an inline script. */
function tryInlineScript(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        window.ran = () => resolve('it ran');
        document.body.append(Object.assign(document.createElement('script'), { textContent: 'ran()' }));
      }),
  );
}

test('the launcher offers every game, fits a phone and has no serious accessibility fault', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/');
  await expect(page.getByRole('article')).toHaveCount(3);
  for (const link of ['Games', 'Saves', 'Mods']) {
    await page.getByRole('navigation').getByRole('link', { name: link }).click();
    await expect(page.locator('[aria-current]')).toHaveText(link);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test('a player without mods fetches only the chosen game, and no loader', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/');
  await page.getByRole('article', { name: 'High Roller' }).getByRole('link', { name: 'Play' }).click();
  await expect(page).toHaveTitle('High Roller');
  const names = (pattern) => fetched.flatMap((url) => url.match(pattern)?.[1] ?? []);
  expect(names(/packs\/(.+)-\w+\.zip/)).toEqual(['high-roller']);
  expect(names(/(game)-\w+\.json/)).toEqual(['game']);
  expect(names(/(validators)-/)).toEqual([]);

  await page.goto('/#/mods');
  await expect(page.getByRole('listitem', { name: 'Bloodtide' })).toBeVisible();
  expect(names(/packs\/(.+)-\w+\.zip/)).toEqual(['high-roller', 'bloodtide']);
  expect(names(/(validators)-/)).toEqual(['validators']);
});

test('a mistyped link, or a server that has stopped, gets a plain message', async ({
  page,
  expectedErrors,
}) => {
  await page.goto('/#/play/bloodtid');
  await expect(page.getByRole('alert')).toContainText('did you mean `bloodtide`');

  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/packs/*', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('the server did not answer');
});

test('a pack that is broken from the start shows its file, line and a suggestion', async ({ page }) => {
  const folder = folderWith({
    'pack.yaml': manifest('typo', 'high-roller'),
    'dice.yaml': 'dice:\n  mine:\n    extends: normal\n    wieghts: [1, 1, 1, 1, 1, 2]\n',
  });
  const server = await startServer(['--pack', folder], ['serve']);
  await page
    .goto(server.url)
    .finally(() => page.getByRole('alert').waitFor())
    .finally(server.stop);
  await expect(page.getByRole('alert')).toContainText(/dice\.yaml:4:5.*did you mean `weights`/s);
  await expect(page.getByRole('alert')).not.toContainText(folder);
  await expect(page.getByRole('article')).toHaveCount(3);
});

test('an exported game plays, with its mod, from a sub-folder of a plain file host @long', async ({
  page,
  expectedErrors,
}) => {
  const mod = folderWith({
    'pack.yaml': manifest('retitled', 'bloodtide'),
    'a.yaml': 'patches:\n  - { kind: games, id: bloodtide, set: { name: Redder Tide } }\n',
  });
  const root = folderWith();
  const out = join(root, 'my', 'game');
  expect((await rollforge(['export', 'bloodtide', '--pack', mod, '--out', out])).status).toBe(0);
  expect(readFileSync(join(out, 'site.json'), 'utf8')).not.toMatch(/high-roller|rollforge-/);

  const host = await listen(new Hono().use(serveStatic({ root })), { port: 0, host: '127.0.0.1' });
  try {
    await page.goto(`${host.url}/my/game/`);
    await expect(page.getByRole('article')).toHaveText([/Redder Tide/]);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await page.goto(`${host.url}/my/game/#/play/bloodtide?seed=1`);
    await expect(page.getByRole('region', { name: 'Army' })).toContainText('Lv 1');
    await expect(page.locator('canvas').first()).toBeVisible();

    expectedErrors.push(/Content Security Policy/);
    expect(await tryInlineScript(page)).toBe('script-src-elem');
    await page.goto(`${host.url}/my/game/editor.html`);
    expect(await tryInlineScript(page)).toBe('script-src-elem');
  } finally {
    await page.close();
    await host.close();
  }
});
