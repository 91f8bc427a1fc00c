import { fileURLToPath } from 'node:url';
import { button, create, field, yamlView } from './support/editor.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));

test('a plugin offers a preview that edits, a thumbnail and a map, and its faults stay in the preview @long', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Too many pigs/);
  const server = await startServer([
    '--plugin',
    pathTo('support/pens/plugin.tsx'),
    '--pack',
    pathTo('../examples/pig/pack'),
  ]);
  try {
    await page.goto(`${server.url}/editor#mod=draft`);
    await create(page, 'Pig', 'pen', 'Sty');
    const preview = page.getByRole('region', { name: 'Preview' });
    await page.getByRole('radio', { name: 'Gate' }).check();
    await page.getByRole('application', { name: /^Map/ }).press('Space');
    await expect(yamlView(page)).toContainText(/- G\.{31}/);

    await button(preview, 'More than 1').click();
    await expect(field(page, 'Pigs')).toHaveValue('2');
    await expect(page.locator('.ed-page-head')).toContainText('2 in pen');
    await button(preview, 'More than 2').click();
    await expect(preview).toContainText('The preview failed: Too many pigs.');
    await field(page, 'Pigs').press('ArrowUp');
    await expect(page.locator('.ed-page-head')).toContainText('4 in pen');
    await expect(preview).toContainText('The preview failed');
    await field(page, 'Pigs').fill('1');
    await button(preview, 'Pig').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pig');
    await page.close();
  } finally {
    await server.stop();
  }
});
