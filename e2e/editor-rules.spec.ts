import { button, create, field, form, modal, openBySearch, verdict, yamlView } from './support/editor.ts';
import { chooseBySearch as add, retype } from './support/editor-rules.ts';
import { expect, test } from './support/test.ts';

test('a rule with a variable and a selector, and its test, are made by forms and single keys @long', async ({
  page,
}) => {
  const { keyboard } = page;
  const group = (name) => form(page).getByRole('group', { name, exact: true });
  const suggested = (box) =>
    box.evaluate((input) => [...(input.list?.options ?? [])].map(({ value }) => value));

  await page.goto('/editor');
  await create(page, 'High Roller', 'variable', 'Heat');
  await create(page, 'High Roller', 'item', 'Furnace Door', 'Nothing');
  await button(page, 'Add Rule').press('Enter');
  await field(page, 'When').selectOption({ label: 'the hand is scored' });
  await add(button(page, 'Add Effect'), 'for each');
  await field(page, 'In, in words').selectOption({ label: 'a formula…' });
  await retype(field(page, 'In'), 'where(dice, it.va');
  await expect.poll(() => suggested(field(page, 'In'))).toContain('where(dice, it.value');
  await keyboard.type('lue > 3)');
  await add(button(group('For each'), 'Add Effect'), 'add');
  await retype(field(page, 'Add'), 'it.value');
  await add(button(page, 'Add Effect').last(), 'add bonus');
  await retype(field(page, 'Add bonus'), 'vars.heat');
  await add(button(page, 'Add Effect').last(), 'wait');
  await field(group('Wait'), 'Unit').selectOption('antes');
  await expect(yamlView(page)).toContainText('antes: 1');
  await expect(verdict(page)).toHaveText('No problems');

  await openBySearch(page, 'heat variables');
  await button(page, 'Rename').press('Enter');
  await retype(modal(page).getByRole('textbox'), 'glow');
  await keyboard.press('Enter');
  await openBySearch(page, 'furnace door');
  await expect(field(page, 'Add bonus, in words')).toHaveValue('vars.glow');

  await button(page, 'New').click();
  await button(page.getByRole('region', { name: 'High Roller' }), 'New test').press('Enter');
  await keyboard.press('Enter');
  await button(page, 'Add Items').press('Enter');
  await add(button(page, 'Add to Items'), 'furnace door');
  await add(button(page, 'Add Step'), 'score');
  await button(page, 'Add to Score').press('Enter');
  await retype(field(page, 'Score 1'), '6');
  for (let die = 1; die < 5; die++) await button(page, 'Add to Score').press('Enter');
  await button(page, 'Move up').last().press('Enter');
  await button(form(page), 'Write a formula').press('Enter');
  await retype(field(page, 'Expect'), 'vars.glow == 99');
  await expect(form(page).getByRole('status')).toContainText('Failed at line');
  await retype(field(page, 'Expect'), 'vars.glow == 30');
  await expect(form(page).getByRole('status')).toHaveText('Passed.');
});
