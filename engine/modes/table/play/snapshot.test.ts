import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../../core/user-error.ts';
import { parseRecord } from '../../../runs/record.ts';
import { Run } from '../../../runs/run.ts';
import { tableMode } from '../mode.ts';
import { facesOf, highRoller, play, playUntil, restore, start, winRound, withMod } from '../testing.ts';

const stored = (game) => JSON.parse(JSON.stringify(game.snapshot()));

it('a save from the first release opens, and plays on to an end', () => {
  const record = parseRecord(readFileSync(new URL('../fixtures/save-1.json', import.meta.url), 'utf8'));
  const { game } = Run.resume(tableMode, highRoller, record);
  // Only a die has a level.
  const offers = record.snapshot.offers.map(
    (ware) => ware && (ware.kind === 'dice' ? ware : { kind: ware.kind, id: ware.id }),
  );
  expect(game.snapshot()).toMatchObject({ ...record.snapshot, version: 2, offers });
  expect(game.table.state.items).toHaveLength(5);
  expect(playUntil(game, () => false).outcome().over).toBe(true);
});

describe('a restored run', () => {
  it('rolls what it would have rolled, so a reload changes no result', () => {
    const game = play(start({ dice: ['echo'] }), 'roll', { type: 'lock', die: 1 });
    const restored = restore(highRoller, stored(game));
    expect(facesOf(play(restored, 'reroll'))).toEqual(facesOf(play(game, 'reroll')));
  });

  it('follows renamed ids', () => {
    const before = withMod('{ dice: { old: { extends: odd } }, items: { old: { name: Charm } } }');
    const after = withMod(
      '{ dice: { new: { extends: odd } }, items: { new: { name: Charm } } }',
      'renamed: { dice: { old: new }, items: { old: new } }',
    );
    const game = restore(after, stored(winRound(start({ dice: ['old'], items: ['old'] }, 1, before))));
    expect(JSON.stringify(game.snapshot())).not.toContain('mod:old');
    expect([game.table.state.dice[0].type.id, game.table.state.items[0].type.id]).toEqual([
      'mod:new',
      'mod:new',
    ]);
  });

  it('takes up patched numbers', () => {
    const richer = withMod('patches: [{ kind: dice, id: glass, set: { params.bonus: 1000 } }]');
    const game = winRound(restore(richer, stored(start({ dice: ['glass'] }))));
    expect(game.table.state.last.total).toBe((50 + 30 + 1000) * 6);
  });

  it('does without a boss that is gone, but names a held die that is', () => {
    const content = withMod('{ dice: { d: { name: D } }, bosses: { b: { name: B } } }');
    expect(restore(highRoller, stored(start({ boss: 'b' }, 1, content))).table.state.boss).toBeUndefined();
    expect(() => restore(highRoller, stored(start({ dice: ['d'] }, 1, content)))).toThrow(/needs mod:d/);
  });
});

describe('a snapshot', () => {
  const sound = stored(winRound(start({ items: ['ladder'] })));

  it.each(Object.keys(sound))('with a damaged "%s" is refused plainly', (field) => {
    // Older saves do not have the best hand.
    for (const damage of [...(field === 'best' ? [] : [undefined]), 'nonsense', [[]]])
      expect(() => restore(highRoller, { ...sound, [field]: damage })).toThrow(UserError);
  });

  it.each([
    [null, /damaged/],
    [{ ...sound, dice: [] }, /`dice`/],
    [{ ...sound, random: [0, 0, 0, 0] }, /generator/],
    [{ ...sound, version: 3 }, /newer Rollforge/],
  ])('that cannot be played is refused plainly (%#)', (snapshot, message) => {
    expect(() => restore(highRoller, snapshot)).toThrow(message);
  });
});
