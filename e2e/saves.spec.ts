import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollforge } from '../server/cli/testing.ts';
import { downloaded } from './support/files.ts';
import { folderWith } from './support/folders.ts';
import { doubleClick } from './support/gestures.ts';
import { holdUntilTurn, PIG, pigStatus } from './support/pig.ts';
import { startServer, type TestServer } from './support/server.ts';
import { expectTimeToPass } from './support/siege.ts';
import { expect, test } from './support/test.ts';

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(PIG);
});
test.afterAll(() => server.stop());

async function startRun(page) {
  await page.goto(`${server.url}/#/play/pig?seed=3`);
  await holdUntilTurn(page, 2);
}

/** Replaces the stored text of every run. */
function rewriteSaves(page, from, to) {
  return page.evaluate(
    ([pattern, replacement]) =>
      new Promise((resolve) => {
        indexedDB.open('rollforge/').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('records', 'readwrite');
          transaction.objectStore('records').openCursor().onsuccess = ({ target: { result: cursor } }) => {
            cursor?.update(cursor.value.replace(pattern, replacement));
            cursor?.continue();
          };
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [from, to],
  );
}

test('a run continues after a reload and from the launcher, and its save verifies in the terminal', async ({
  page,
}) => {
  await startRun(page);
  await page.reload();
  await holdUntilTurn(page, 3);
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('link', { name: 'Continue turn 3' }).click();
  await holdUntilTurn(page, 4);

  await page.goto(`${server.url}/#/runs`);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  const file = await downloaded(page.getByRole('button', { name: 'Download' }));
  const { stdout } = await rollforge(['replay', file, '--json', ...PIG]);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'verified', progress: 4 });
});

test('a row tells of its run, which opening does not redate, importing does not double and Undo brings back', async ({
  page,
}) => {
  await page.clock.setFixedTime('2030-01-02T12:00:00Z');
  await page.goto(`${server.url}/#/play/pig?seed=Lucky Pig`);
  await holdUntilTurn(page, 2);
  await page.reload();
  await holdUntilTurn(page, 3);
  await page.clock.setFixedTime('2031-01-02T12:00:00Z');
  await page.reload();
  await expect(pigStatus(page)).toContainText('Turn 3 of');
  await page.goto(`${server.url}/#/runs`);
  const rows = page.getByRole('listitem');
  await expect(rows).toHaveText([/^Saved game Pig At turn 3.*Seed Lucky Pig · Jan \d, 2030.*Mods: Pig 1/]);

  const save = await downloaded(rows.getByRole('button', { name: 'Download' }));
  const replay = await downloaded(rows.getByRole('button', { name: 'Export replay' }));
  const { stdout } = await rollforge(['replay', replay, '--json', ...PIG]);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'verified', progress: 3 });
  await page.locator('input[type=file]').setInputFiles([save, replay]);
  await expect(page.getByText('is already here')).toHaveCount(2);

  await doubleClick(rows.getByRole('button', { name: 'Delete' }));
  await rows.getByRole('button', { name: 'Delete for good?' }).press('Enter');
  await expect(page.getByText('No runs yet.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rows).toHaveText([/^Saved game.*2030/]);

  await rows.getByRole('button', { name: 'Delete' }).click();
  await rows.getByRole('button', { name: 'Delete for good?' }).click();
  await expect(rows).toHaveCount(0);
  await page.locator('input[type=file]').setInputFiles(replay);
  await expect(rows).toHaveText([/^Replay Pig.*Seed Lucky Pig/]);
});

test("a word typed in either game's menu names the run, and a reload on the menu stays there", async ({
  page,
}) => {
  for (const [game, word, playing, leave] of [
    ['high-roller', 'Snake Eyes', page.getByText('Ante 1/8'), 'New run'],
    ['bloodtide', 'Crimson', page.getByRole('region', { name: 'Army' }), 'Choose another deck'],
  ] as const) {
    await page.goto(`${server.url}/#/play/${game}`);
    await page.getByLabel('Seed').fill(word);
    await page.getByRole('button', { name: 'Start run' }).click();
    await expect(playing).toBeVisible();
    if (game === 'bloodtide') await expectTimeToPass(page);
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(/#\/continue\//);
    await page.getByRole('dialog').getByRole('button', { name: leave }).click();
    await expect(page.getByLabel('Seed')).toBeVisible();
    await page.reload();
    await expect(page.getByLabel('Seed')).toBeVisible();
  }
  await page.goto(`${server.url}/#/runs`);
  await expect(page.getByRole('listitem')).toHaveText([
    /Bloodtide.*Normal · Seed Crimson/,
    /High Roller.*Normal · Seed Snake Eyes/,
  ]);
});

for (const [fault, from, to, message] of [
  ['damaged', '"turn":2', '"turn":9', 'does not match its checksum'],
  ['from a newer version', '"format":1', '"format":2', 'newer Rollforge'],
]) {
  test(`a save that is ${fault} is reported, and outlives a new run`, async ({ page }) => {
    await startRun(page);
    await rewriteSaves(page, from, to);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(message);

    await page.getByRole('link', { name: 'New run' }).click();
    await holdUntilTurn(page, 2);
    await page.goto(`${server.url}/#/runs`);
    await expect(page.getByRole('listitem')).toHaveCount(2);
    const row = page.getByRole('listitem', { name: 'Pig 3', exact: true });
    expect(readFileSync(await downloaded(row.getByRole('button', { name: 'Download' })), 'utf8')).toContain(
      to,
    );
  });
}

test('a save made with a pack that is gone says so, and goes on only as a copy', async ({ page }) => {
  await startRun(page);
  await rewriteSaves(page, '"packs":[', '"packs":[{"id":"lost-mod","version":"2.0.0","digest":"0"},');
  await page.reload();
  await expect(page.getByText('The pack lost-mod 2.0.0 is missing.')).toBeVisible();
  await page.getByRole('button', { name: 'Continue with a copy' }).click();
  await holdUntilTurn(page, 3);
  await page.goto(`${server.url}/#/runs`);
  await expect(page.getByRole('listitem')).toHaveText([/At turn 3/, /At turn 2/]);
});

test('two tabs on one run both keep their progress', async ({ page, context }) => {
  await startRun(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await holdUntilTurn(other, 3);
  await holdUntilTurn(other, 4);
  await holdUntilTurn(page, 3);
  await expect(page.getByText('another tab')).toBeVisible();
  await page.goto(`${server.url}/#/runs`);
  await expect(page.getByRole('listitem')).toHaveText([/At turn 3/, /At turn 4/]);
});

test('with full storage the game says so, goes on, offers its save and keeps the last one', async ({
  page,
}) => {
  await startRun(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await holdUntilTurn(page, 3);
  await holdUntilTurn(page, 4);
  await expect(page.getByText("Your run is not being saved. This browser's storage is full.")).toBeVisible();
  const rescued = await downloaded(page.getByRole('button', { name: 'Download save' }));

  await page.reload();
  await expect(pigStatus(page)).toContainText('Turn 2 of');
  await page.goto(`${server.url}/#/runs`);
  await page.locator('input[type=file]').setInputFiles(rescued);
  await expect(page.getByRole('listitem')).toHaveText([/At turn 4/, /At turn 2/]);
});

test('without any storage the launcher and the game still work', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await page.goto(server.url);
  await page.getByRole('article', { name: 'Pig' }).getByRole('link', { name: 'Play' }).click();
  await holdUntilTurn(page, 2);
  await expect(page.getByText('storage is unavailable')).toBeVisible();
});

test('runs that bots played in Node end on the same hash in the browser, and a forged one does not @long', async ({
  page,
}) => {
  const folder = folderWith();
  await page.goto(`${server.url}/#/runs`);
  for (const [game, name] of [
    ['high-roller', 'High Roller'],
    ['bloodtide', 'Bloodtide'],
  ]) {
    const { stdout } = await rollforge([
      'simulate',
      game,
      '--seed',
      '1',
      '--json',
      '--record',
      folder,
      ...PIG,
    ]);
    await page.locator('input[type=file]').setInputFiles(join(folder, `${game}-1.replay.json`));
    const row = page.getByRole('listitem', { name: `${name} 1` });
    await row.getByRole('button', { name: 'Verify' }).click();
    const verified = new RegExp(`^Verified.*${JSON.parse(stdout).runs[0].hash}`);
    await expect(row.getByRole('status')).toHaveText(verified, { timeout: 120_000 });
  }

  const forged = readFileSync(join(folder, 'high-roller-1.replay.json'), 'utf8').replace(
    '"seed":1',
    '"seed":2',
  );
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(forged) });
  const row = page.getByRole('listitem', { name: 'High Roller 2' });
  await row.getByRole('button', { name: 'Verify' }).click();
  await expect(row.getByRole('status')).toContainText('does not match');
});

// What this test stores is frozen: a change that needs it edited loses people's saves and mods.
test('a database of version 1 still gives its save and its mod', async ({ page }) => {
  const frozen = (path) => readFileSync(new URL(`../content-packs/fixtures/${path}`, import.meta.url));
  await page.goto(`${server.url}/licenses.txt`);
  await page.evaluate(
    ([save, zip]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('rollforge/', 1);
        request.onupgradeneeded = () => {
          const outcome = { over: false, won: false, progress: 4 };
          const run = { game: 'high-roller:high-roller', mode: 'table', seed: 3, outcome, resumable: true };
          const mod = { packId: 'lucky-sevens', fileName: 'sevens.zip', zip: new Uint8Array(zip) };
          const database = request.result;
          database
            .createObjectStore('headers', { keyPath: 'key' })
            .put({ key: '1-2', revision: 9, savedAt: 0, ...run });
          database.createObjectStore('records').put(save, '1-2');
          database
            .createObjectStore('mods', { keyPath: 'key' })
            .put({ key: '3-4', enabled: true, order: 0, ...mod });
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [frozen('runs-1/high-roller.save.json').toString(), [...frozen('format-1.zip')]],
  );
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Continue round 4' }).click();
  await expect(page.getByText('The pack lucky-sevens was not part of the game then.')).toBeVisible();
  await page.getByRole('button', { name: 'Continue with a copy' }).click();
  await expect(page.getByText('Ante 2/8')).toBeVisible();
});
