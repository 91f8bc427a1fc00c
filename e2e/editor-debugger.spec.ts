import { create, field, verdict, yamlView } from './support/editor.ts';
import {
  buildRule,
  debug,
  debuggerOf,
  expectAccessible,
  give,
  keepAsTest,
  playToNextRule,
  retype,
  ruleVerdicts,
  testStatus,
} from './support/editor-rules.ts';
import { expect, test } from './support/test.ts';

test('a rule is built in words, its fault is found with the debugger, and a kept test guards it', async ({
  page,
}) => {
  await page.goto('/editor');
  await create(page, 'High Roller', 'item', 'Six Shooter');
  await buildRule(page, {
    when: 'a die scores',
    condition: ['its face', 'is', '7'],
    effect: ['add bonus', '10'],
  });
  await expect(yamlView(page)).toContainText(/when: score_die\s+if: die.value == 7\s+do:\s+- add_bonus: 10/);
  await expect(verdict(page)).toHaveText('No problems');

  await debug(page);
  await expect(ruleVerdicts(page)).toContainText('Did not fire: “a die scores” has not come to it.');
  await give(page, 'insurance');
  await expect(debuggerOf(page).getByTitle('items.count').getByRole('definition')).toHaveText('2');
  await playToNextRule(page);
  await expect(ruleVerdicts(page)).toContainText(/It needs “its face is 7”, but its face was [1-6]\./);

  await retype(field(page, 'Compared with'), '6');
  await expect(ruleVerdicts(page)).toContainText('Not fired since your edit');
  await keepAsTest(page);
  await expectAccessible(page);
  await retype(field(page, 'Add bonus'), '11');
  await expect(testStatus(page)).toHaveText('Tests: 1 of 1 fail');
});
