import { expect, test } from 'vitest';
import { afflictUnit } from '../play/combat/harm.ts';
import { TestRun } from '../testing.ts';
import { Wounds } from './wounds.ts';

const hurt = (by, amount, key = 0) => ({ type: 'hurt' as const, x: 0, y: 0, key, by, amount });

function totalsAfter(...reports) {
  const wounds = new Wounds();
  for (const report of reports) wounds.note(report);
  return wounds.totals();
}

test('adds up the recent wounds of the player alone, worst first', () => {
  expect(
    totalsAfter(
      { tick: 0, events: [hurt('shot', 999)] },
      { tick: 100, events: [hurt('pack:rat', 2), hurt('area', '1e400'), hurt('shot', 50, 7)] },
      { tick: 200, events: [hurt('pack:rat', 3)] },
    ),
  ).toEqual([
    { by: 'area', amount: '1e400' },
    { by: 'pack:rat', amount: 5 },
  ]);
});

test('poison, reflection and decay are told apart, whatever heals meanwhile', () => {
  const run = new TestRun({ mod: 'statuses: { venom: { name: Venom, seconds: 9, damage: 0.5 } }' }).alone();
  const { world } = run;
  world.army.boost({ player_regeneration: -0.01 - world.player.stats.regeneration });
  world.army.settle();
  afflictUnit(world, world.player, 'mod:venom', 100);
  world.battle.player.takeReflected(0.04);
  run.seconds(1).world.player.health = 1;
  expect(totalsAfter({ tick: 60, events: run.seconds(1).events })).toEqual([
    { by: 'mod:venom', amount: expect.closeTo(100) },
    { by: 'reflection', amount: expect.closeTo(40) },
    { by: 'decay', amount: expect.closeTo(20) },
  ]);
});
