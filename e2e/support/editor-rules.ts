// Steps of the rule builder and the debugger. Each presses keys, and none uses the pointer.
import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, field, form, modal } from './editor.ts';

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .exclude('.ed-game')
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function retype(box: Locator, text: string): Promise<void> {
  await box.press('ControlOrMeta+a');
  await box.page().keyboard.type(text);
}

/** Opens a gallery, and takes the best match for some words. */
export async function chooseBySearch(opener: Locator, words: string): Promise<void> {
  const page = opener.page();
  await opener.press('Enter');
  await expect(modal(page).getByRole('searchbox')).toBeFocused();
  await page.keyboard.type(words);
  await expect(modal(page).getByRole('option').first()).toBeVisible();
  await page.keyboard.press('Enter');
}

interface RuleInWords {
  when: string;
  /** What is tested, how, and against what. */
  condition?: [subject: string, comparison: string, value: string];
  /** Words that find the effect, and what to type into its first box. */
  effect: [search: string, value?: string];
}

/** Adds a rule to the open definition, which must have none yet. */
export async function buildRule(
  page: Page,
  { when, condition, effect: [search, amount] }: RuleInWords,
): Promise<void> {
  const rule = form(page).locator('.ed-rule');
  await button(form(page), 'Add Rule').press('Enter');
  await field(rule, 'When').selectOption({ label: when });
  if (condition) {
    await button(rule, 'Only if…').press('Enter');
    await expect(field(rule, 'Test')).toBeFocused();
    await field(rule, 'Test').selectOption({ label: condition[0] });
    await field(rule, 'Comparison').selectOption({ label: condition[1] });
    await retype(field(rule, 'Compared with'), condition[2]);
  }
  await chooseBySearch(button(rule, 'Add Effect'), search);
  if (amount === undefined) return;
  await expect(rule.locator('.ed-sentence input').first()).toBeFocused();
  await page.keyboard.type(amount);
}

export const debuggerOf = (page: Page): Locator => page.getByRole('region', { name: 'Debugger' });

/** What the debugger says of the open definition's rules. */
export const ruleVerdicts = (page: Page): Locator =>
  debuggerOf(page).getByRole('region', { name: /^Rules of/ });

export const testStatus = (page: Page): Locator => button(page.getByRole('contentinfo'), /^Tests:/);

/** Starts a playtest of the open definition, with the debugger open. */
export async function debug(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(button(page, 'Debugger')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+b');
  await expect(button(debuggerOf(page), 'Keep as a test')).toBeEnabled({ timeout: 30_000 });
}

export const playToNextRule = (page: Page): Promise<void> =>
  button(debuggerOf(page), 'Next rule').press('Enter');

export const give = (page: Page, name: string): Promise<void> =>
  chooseBySearch(button(debuggerOf(page), 'Give…'), name);

/** Keeps the scene as a test, and waits until all of the mod's tests pass. */
export async function keepAsTest(page: Page): Promise<void> {
  await button(debuggerOf(page), 'Keep as a test').press('Enter');
  await expect(debuggerOf(page).getByRole('status')).toContainText('Kept:', { timeout: 30_000 });
  await expect(testStatus(page)).toHaveText(/(\d+) of \1 pass/, { timeout: 30_000 });
}
