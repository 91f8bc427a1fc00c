import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollforge } from '../server/cli/testing.ts';
import { button, create, expectSaved, field, form, modal, verdict } from './support/editor.ts';
import { folderWith, manifest } from './support/folders.ts';
import { doubleClick } from './support/gestures.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const DICE = `dice:
  lucky: # mine
    extends: high-roller:heavy
    price: 11 # was 12
    name: "Lucky" # quoted
    description: >- # folded
      Hi.
    color: red # for now
    faces: [1, 2] # a coin
    weights: [1, 3]
    params: { bonus: 7 } # tuned
    rules:
      six:
        when: score
        if: die.value == 2 # heads
        do:
          # first
          - add_bonus: 3 # small
          - multiply: 2
`;
const PATCH = `# Cheaper
patches:
  - kind: dice
    id: high-roller:glass
    set:
      price: 11 # was 12
`;

/** Backspaces over a box, and types `text` or else what it held, a key at a time. */
async function retype(box, text) {
  const old = await box.inputValue();
  await box.focus();
  await box.evaluate((input) => input.setSelectionRange(input.value.length, input.value.length));
  for (const _ of old) await box.page().keyboard.press('Backspace');
  await expect(box).toHaveValue('');
  await box.page().keyboard.type(text ?? old);
  await expect(box).toBeFocused();
}

test('retyping and moving keep every comment in place, and an outage loses no tab’s edit @long', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  const folder = folderWith({
    'pack.yaml': manifest('mine', 'high-roller'),
    'a.yaml': DICE,
    'b.yaml': PATCH,
  });
  const onDisk = () => ['a.yaml', 'b.yaml'].map((file) => readFileSync(join(folder, file), 'utf8'));
  let server = await startServer(['--pack', folder]);
  try {
    await page.goto(`${server.url}/editor#kind=dice&id=mine:lucky`);
    for (const name of ['Name', 'Description', 'Color', 'Faces 2', 'bonus', 'Compared with', 'Add bonus'])
      await retype(field(page, name));
    await retype(field(page, 'Price'), '14');
    await button(form(page), 'Move down').first().click();
    const moved = DICE.replace(/( +# first\n.*\n)(.*\n)/, '$2$1');
    await expect.poll(onDisk).toEqual([moved.replace('11', '14'), PATCH]);

    const other = await context.newPage();
    await other.goto(`${server.url}/editor#kind=dice&id=high-roller:glass`);
    await retype(field(other, 'Price'), '14');
    await expect.poll(() => onDisk()[1]).toBe(PATCH.replace('11', '14'));
    await expectSaved(other);

    await server.stop();
    await retype(field(page, 'Price'), '15');
    await retype(field(other, 'Price'), '16');
    await expect(other.getByRole('contentinfo')).toContainText('Not saved');
    await other.close();
    server = await startServer(['--pack', folder, '--port', new URL(server.url).port]);
    await expect.poll(onDisk).toEqual([moved.replace('11', '15'), PATCH.replace('11', '16')]);
    await expectSaved(page);
    await page.close();
  } finally {
    await server.stop();
  }
});

test('a double click deletes nothing, and each deletion can be undone @long', async ({ page }) => {
  const undo = button(page.locator('.notice'), 'Undo');
  const row = (name) => page.getByRole('treeitem', { name });
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('/editor');
  await create(page, 'High Roller', 'item', 'Charm');
  await doubleClick(button(page, 'Delete'));
  await button(modal(page), 'Delete').click();
  await create(page, 'High Roller', 'die', 'Later');
  await undo.click();
  await expect(heading).toHaveText('Charm');
  await expect(row(/^Later/)).toBeVisible();

  await row(/^Files/).click();
  await row('items/charm.yaml').click();
  await doubleClick(button(page, 'Delete file'));
  await expect(heading).toHaveText('What will you make?');
  await undo.click();
  await expect(heading).toHaveText('items/charm.yaml');

  await button(page, 'My Mod').click();
  await doubleClick(button(page, 'Delete My Mod'));
  await button(page, 'Yes, delete it').click();
  await expect(modal(page).getByRole('listitem')).toHaveCount(0);
  await undo.click();
  await expect(modal(page).getByRole('listitem')).toHaveCount(1);
  await page.reload();
  await expect(heading).toHaveText('items/charm.yaml');
});

test('the forms work in a frame that may not submit forms @long', async ({ page, context }) => {
  const site = join(folderWith(), 'site');
  await rollforge(['export', '--out', site]);
  await context.route('/site/**', (route) =>
    route.fulfill({ path: join(site, '..', new URL(route.request().url()).pathname) }),
  );
  const body = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="/site/editor.html" sandbox="allow-scripts allow-same-origin" style="width: 99vw; height: 98vh"></iframe>`;
  await page.route('/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/host');
  const editor = page.frameLocator('iframe');
  await button(editor, 'New item').click();
  await field(editor, 'Name').press('Enter');
  await expect(editor.getByRole('heading', { level: 1 })).toHaveText('My item');
  await expect(verdict(editor)).toHaveText('No problems');

  await button(editor, 'Playtest').click();
  await button(editor, 'Options').click();
  await button(editor, 'Start with these').click();
  await expect(button(editor, 'Start with these')).toBeHidden();
  await button(editor, 'Balance lab').click();
  await editor.getByLabel('Seeds').fill('1');
  await button(editor, 'Compare').click();
  await expect(editor.locator('.lab').getByRole('status')).toBeVisible();
});
