import { fileURLToPath } from 'node:url';
import { appendYaml, button, create, form, pick, verdict } from './support/editor.ts';
import { startServer } from './support/server.ts';
import { expectBattlefield, runLink } from './support/siege.ts';
import { expect, test } from './support/test.ts';

const example = (path) => fileURLToPath(new URL(`../examples/reaper/${path}`, import.meta.url));

test.use({ viewport: { width: 900, height: 560 } });

test("Bloodtide plays with a plugin's effect and enemy behaviour @long", async ({ page }) => {
  const server = await startServer(['--plugin', example('plugin.ts'), '--pack', example('pack')]);
  try {
    await page.goto(server.url + runLink('bloodtide'));
    // The worker can compile this enemy and the starting charm only if it has loaded the plugin.
    await expect(page.getByText('Vanishes when it is hit')).toBeVisible({ timeout: 30_000 });
    await expectBattlefield(page);
  } finally {
    await server.stop();
  }
});

test("the editor offers a plugin's effect in its forms, and its behaviour in completion", async ({
  page,
}) => {
  const server = await startServer(['--plugin', example('plugin.ts')]);
  try {
    await page.setViewportSize({ width: 1400, height: 800 });
    await page.goto(`${server.url}/editor`);
    await create(page, 'Bloodtide', 'artifact', 'Scythe');
    await button(page, 'Add Rule').click();
    await button(page, 'Add Effect').click();
    await pick(page, 'Reap');
    await expect(form(page).getByLabel('Radius', { exact: true })).toBeVisible();
    await expect(verdict(page)).toHaveText('No problems');

    await appendYaml(page, 'enemies:\n  shade:\n    behaviors:\n      b');
    await page.keyboard.press('l');
    await expect(page.getByRole('option', { name: /^blink/ })).toBeVisible();
  } finally {
    await server.stop();
  }
});
