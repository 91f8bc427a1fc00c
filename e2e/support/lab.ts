// The tuner's steps, by single keys.
import { expect, type Locator, type Page } from '@playwright/test';

export interface TuneSteps {
  /** As the lists name them. The game and the definition are the last that were open, if left out. */
  game?: string;
  definition?: string;
  /** The dotted path. */
  number: string;
  /** In per cent. */
  target: number;
  from?: number;
  to?: number;
  seeds?: number;
  bot?: string;
}

/** Types the start of an option's name, as one does in a closed list. */
async function choose(list: Locator, name: string): Promise<void> {
  const shown = (): Promise<string> =>
    list.evaluate((select: HTMLSelectElement) => select.selectedOptions[0].text);
  if (!(await shown()).startsWith(name)) await list.pressSequentially(name);
  await expect.poll(shown).toContain(name);
}

/** Opens the tuner from anywhere in the editor, runs it to its end, and returns the verdict's heading. */
export async function tuneNumber(page: Page, steps: TuneSteps, timeout = 60_000): Promise<string> {
  for (const name of ['Balance lab', 'Tune a number'])
    await page.getByRole('button', { name, exact: true }).press('Enter');
  const { game, definition, number, target, from, to, seeds, bot } = steps;
  for (const [name, value] of Object.entries({
    Game: game,
    Definition: definition,
    Number: number,
    Bot: bot,
  }))
    if (value) await choose(page.getByRole('combobox', { name, exact: true }), value);
  const numbers = { 'Target win rate, %': target, From: from, To: to, 'Seeds a value': seeds };
  for (const [name, value] of Object.entries(numbers)) {
    if (value === undefined) continue;
    const box = page.getByRole('spinbutton', { name, exact: true });
    await box.selectText();
    await box.pressSequentially(`${value}`);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').getByText('Finished', { exact: true })).toBeVisible({ timeout });
  return page.locator('.tuning-verdict h2').innerText();
}

/** Agrees to the proposal, and returns the value. */
export async function writeTunedValue(page: Page): Promise<number> {
  const button = page.locator('.tuning-verdict button');
  if (!(await button.innerText()).startsWith('Your mod has')) await button.press('Enter');
  await expect(button).toContainText('Your mod has');
  return Number((await button.innerText()).split(' ').at(-1));
}
