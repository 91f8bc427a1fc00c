import { expect, it } from 'vitest';
import { catalogOf } from '../schema/catalog.ts';
import { highRoller, start, winRound, withMod } from '../testing.ts';
import { describePiece, describeType } from './describe.ts';

it("a tooltip shows a patched number, at the die's level", () => {
  const content = withMod(
    'patches: [{ kind: dice, id: glass, set: { params.bonus: 40, params.break_chance: 0.07 } }]',
  );
  const { table } = start({ dice: ['glass'] }, 1, content);
  expect(describePiece(table, { ...table.state.dice[0], level: 2 })).toMatch(/^\+50 bonus.* 7% chance/);
});

it("a tooltip follows an item's counter", () => {
  const { table } = winRound(start({ items: ['snowball'] }));
  expect(describePiece(table, table.state.items[0])).toMatch(/Now ×1\.14\.$/);
});

it('a die without a description gets one from its rules', () => {
  const content = withMod(`
    dice:
      lucky:
        extends: normal
        params: { bonus: 7 }
        rules: { sixes: { when: score, if: die.value == 6, do: [add_bonus: params.bonus + 2 * die.level] } }
  `);
  const { table } = start({ dice: ['lucky'] }, 1, content);
  expect(describePiece(table, { ...table.state.dice[0], level: 1 })).toBe(
    'On score, if its face is 6: +9 bonus.',
  );
});

it('a placeholder that is no formula shows as written', () => {
  expect(describeType({ id: 'x', description: '{1 + 1} {oops} {}' })).toBe('2 {oops} {}');
});

it('every shipped tooltip is filled in', () => {
  const catalog = catalogOf(highRoller);
  for (const kind of ['dice', 'items', 'bosses', 'starting_sets', 'difficulties'])
    for (const type of catalog.all(kind)) expect(describeType(type)).not.toMatch(/[{}]/);
});
