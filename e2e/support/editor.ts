import { expect, type Locator, type Page } from '@playwright/test';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });

export const field = (scope: Scope, name: string): Locator =>
  scope.getByLabel(name, { exact: true }).and(scope.locator('input, select, textarea'));

export const modal = (page: Page): Locator => page.locator('dialog[open]');
export const form = (page: Page): Locator => page.getByRole('region', { name: 'Form' });
export const yamlView = (page: Page): Locator => page.getByRole('textbox', { name: /^YAML of/ });
export const verdict = (page: Page): Locator => page.getByRole('contentinfo').getByRole('status');
export const expectSaved = (page: Page): Promise<void> =>
  expect(page.getByRole('contentinfo')).toContainText('Saved to');

/** Picks a tile in the open dialog, by its name. */
export async function pick(page: Page, name: string): Promise<void> {
  await modal(page).getByRole('searchbox').fill(name);
  await modal(page)
    .getByRole('option')
    .filter({ has: page.locator('span').and(page.getByText(name, { exact: true })) })
    .click();
}

export async function create(
  page: Page,
  game: string,
  thing: string,
  name: string,
  parent?: string,
): Promise<void> {
  await button(page, 'New').click();
  await button(page.getByRole('region', { name: game }), `New ${thing}`).click();
  await field(modal(page), 'Name').fill(name);
  if (parent) await pick(page, parent);
  await button(modal(page), 'Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

export async function openBySearch(page: Page, words: string): Promise<void> {
  await page.getByLabel('Search all packs').fill(words);
  await page.keyboard.press('Enter');
}

/** Answers the file chooser that `opener` opens. */
export async function upload(
  opener: Locator,
  file: string | { name: string; mimeType: string; buffer: Buffer },
): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(file);
}

/** Adds text at the end of the YAML view, as a paste would. */
export async function appendYaml(page: Page, text: string): Promise<void> {
  await yamlView(page).press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}
