import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { rollforge } from '../../server/cli/testing.ts';
import { doubledScores } from '../support/doubled-scores.ts';
import { startServer } from '../support/server.ts';
import { type Figure, median } from './benchmark.ts';
import { inSoftware, withPage } from './crowd/chromium.ts';

const TRIALS = 5;

/** In a new page, so that the workers start cold and no earlier run is reused. */
async function timeUntil(page: Page, url: string, game: string, selector: string): Promise<number> {
  await page.goto(`${url}/editor#page=lab`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: game });
  return page.getByRole('button', { name: 'Compare' }).evaluate(async (button: HTMLElement, wanted) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector(wanted) && performance.now() - start < 300_000)
      await new Promise((resolve) => setTimeout(resolve, 15));
    return performance.now() - start;
  }, selector);
}

/** The median time in the editor, from Compare until `selector` shows. */
async function inEditor(mod: string, game: string, selector: string, trials: number): Promise<number> {
  const server = await startServer(['--pack', mod]);
  const times: number[] = [];
  await inSoftware(async (browser) => {
    while (times.length < trials)
      times.push(await withPage(browser, (page) => timeUntil(page, server.url, game, selector)));
  }).finally(server.stop);
  return median(times);
}

/** The whole command, start-up included. */
async function byCommand(mod: string, verdict: string): Promise<number> {
  const start = performance.now();
  const flags = ['--pack', mod, '--until-clear', '--jobs', '2', '--json'];
  const { stdout } = await rollforge(['compare', 'bloodtide', ...flags]);
  assert.equal(JSON.parse(stdout).verdict, verdict);
  return performance.now() - start;
}

export default async function measure(): Promise<Figure[]> {
  const value = await inEditor(doubledScores(), 'High Roller', '.comparison', TRIALS);
  const figures: Figure[] = [
    { name: 'first lab figures for High Roller', value, unit: 'ms', target: { atMost: 2000 } },
  ];
  for (const [name, verdict] of Object.entries({ double: 'easier', half: 'harder' })) {
    const mod = fileURLToPath(new URL(`balance/${name}-damage`, import.meta.url));
    const times = {
      'the editor': await inEditor(mod, 'Bloodtide', `.comparison-verdict.${verdict}`, 1),
      '`compare --until-clear`': await byCommand(mod, verdict),
    };
    for (const [where, ms] of Object.entries(times)) {
      const figure = `${where} tells that ${name} damage makes Bloodtide ${verdict}`;
      figures.push({ name: figure, value: ms / 1000, unit: 's', target: { atMost: 30 } });
    }
  }
  return figures;
}
