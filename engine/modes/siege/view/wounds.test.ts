import { expect, test } from 'vitest';
import { DRAINED, Wounds } from './wounds.ts';

const hurt = (by, amount, key = 0) => ({ type: 'hurt' as const, x: 0, y: 0, key, by, amount });

function totalsAfter(...reports) {
  const wounds = new Wounds((status) => status === 'pack:venom');
  for (const { tick = 0, events = [], health = 1, shield = 0, statuses = [] } of reports)
    wounds.note({ tick, events, player: { health, shield, statuses }, maxHealth: 80 });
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

test('what is lost beyond the hits is put down to a harmful status, or else to draining', () => {
  expect(
    totalsAfter(
      { shield: 0.25 },
      { health: 0.875, events: [hurt('shot', 10)], statuses: ['pack:chill'] },
      { health: 0.5, statuses: ['pack:chill', 'pack:venom'] },
      { health: 0 },
    ),
  ).toEqual([
    { by: 'pack:venom', amount: 70 },
    { by: DRAINED, amount: 20 },
    { by: 'shot', amount: 10 },
  ]);
});
