import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { rollforge } from '../server/cli/testing.ts';
import { doubledScores } from './support/doubled-scores.ts';
import { folderWith, manifest } from './support/folders.ts';
import { tuneNumber, writeTunedValue } from './support/lab.ts';
import { PIG } from './support/pig.ts';
import { startServer, type TestServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const mod = doubledScores();
let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(['--pack', mod]);
});
test.afterAll(() => server.stop());

async function openLab(page) {
  await page.goto(`${server.url}/editor#page=lab`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'High Roller' });
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('random');
}

async function compare(page, seeds) {
  await page.getByRole('spinbutton', { name: 'Seeds' }).fill(`${seeds}`);
  await page.getByRole('button', { name: 'Compare' }).click();
}

async function save(page, format) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Save ${format}` }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('stopping keeps the figures so far, and a worker that dies is reported', async ({ page }) => {
  await openLab(page);
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('greedy');
  await compare(page, 10_000);
  await expect(page.getByRole('heading', { name: 'Win rate' })).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText(/^Stopped after \d+ seeds$/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(JSON.parse(await save(page, 'JSON')).finished).toBe(false);

  await page.route('**/worker-*.js', (route) => route.abort());
  await compare(page, 10_000);
  await expect(page.getByRole('alert').filter({ hasText: 'A worker stopped' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Win rate' })).toBeVisible();
});

test('the lab finds doubled scores as the terminal does, and no difference once they are undone @long', async ({
  page,
  context,
}) => {
  await openLab(page);
  await compare(page, 60);
  await expect(page.getByText('Finished 60 seeds')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'The mod makes the game easier' })).toBeVisible();
  expect((await new AxeBuilder({ page }).include('.lab').analyze()).violations).toEqual([]);

  const flags = ['--pack', mod, '--bot', 'random', '--runs', '60', '--jobs', '1', '--json'];
  const { stdout } = await rollforge(['compare', 'high-roller', ...flags]);
  expect(JSON.parse(await save(page, 'JSON'))).toEqual(JSON.parse(stdout));

  const html = await save(page, 'HTML');
  const report = await context.newPage();
  await report.setContent(html);
  await expect(report.getByRole('heading', { level: 1 })).toHaveText('High Roller with doubled 1.0.0');
  await expect(report.locator('.comparison')).toHaveCSS('display', 'grid');
  await report.close();

  await expect(page.getByText('Your mod has changed since these runs')).toBeHidden();
  writeFileSync(join(mod, 'patches.yaml'), 'patches: []\n');
  await expect(page.getByText('Your mod has changed since these runs')).toBeVisible();
  await compare(page, 60);
  await expect(page.getByRole('heading', { name: 'No clear difference', exact: true })).toBeVisible();
  await expect(page.getByText('Every seed ended exactly alike')).toBeVisible();
});

test('the lab plays Bloodtide, whose horde needs WebAssembly', async ({ page }) => {
  await page.goto(`${server.url}/editor#page=lab`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Bloodtide' });
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('idle');
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption({ label: 'Nightmare' });
  await compare(page, 2);
  await expect(page.getByRole('heading', { name: 'Win rate' })).toBeVisible();
});

test("the lab compares a plugin's game, and tunes one of its numbers by keys alone @long", async ({
  page,
}) => {
  const piglet = folderWith({ 'pack.yaml': manifest('piglet', 'pig') });
  const pig = await startServer([...PIG, '--pack', piglet]);
  try {
    await page.goto(`${pig.url}/editor#page=lab`);
    const game = page.getByRole('combobox', { name: 'Game' });
    await game.selectOption({ label: 'Pig' });
    await compare(page, 20);
    await expect(page.getByText('Finished 20 seeds')).toBeVisible();
    const verdict = page.getByRole('heading', { name: 'No clear difference' });
    await game.selectOption({ label: 'High Roller' });
    await expect(verdict).toBeHidden();
    await game.selectOption({ label: 'Pig' });
    await expect(verdict).toBeVisible();

    const request = { game: 'Pig', definition: 'Pig', number: 'target', target: 60, seeds: 100 };
    expect(await tuneNumber(page, request)).toMatch(/^Set target to \d+$/);
    expect((await new AxeBuilder({ page }).include('.lab').analyze()).violations).toEqual([]);
    const tuning = JSON.parse(await save(page, 'JSON'));
    const flags = ['games', 'pig', 'target', '--target', '60%', '--jobs', '1', '--json', ...PIG];
    const { stdout } = await rollforge(['tune', 'pig', ...flags]);
    expect({ ...tuning, written: [] }).toEqual(JSON.parse(stdout));

    expect(await writeTunedValue(page)).toBe(tuning.proposal.value);
    await expect(page.getByText('Your mod has changed since these runs').last()).toBeHidden();
    const patches = join(piglet, 'patches.yaml');
    await expect
      .poll(() => existsSync(patches) && readFileSync(patches, 'utf8'))
      .toContain(`target: ${tuning.proposal.value}`);
  } finally {
    await page.close();
    await pig.stop();
  }
});
