import { describe, expect, test } from 'vitest';
import { siege } from '../../mode.ts';
import { TestRun, tuned } from '../../testing.ts';
import { nextZone } from '../zones/progress.ts';
import { wound } from './strike.ts';

const SWARM = 5000;
const MOD = `${tuned({ 'waves.max_alive': SWARM, 'scaling.ranks.swarm.credit': 0.001 })}
enemies: { mote: { extends: dummy, rank: swarm } }
artifacts:
  tally:
    name: Tally
    rules:
      slain:
        when: kill
        if: target.has('slow') and target.id == 'mote' and hit.damage == 7 and hit.tier == 1
        do: [count: { name: slain, add: 1 }]`;

function slaughter() {
  const run = new TestRun({ mod: MOD, cards: ['mod:tally'] }).alone();
  const killer = Object.assign(run.creature('imp'), { cooldown: 1e6 });
  const rows = Array.from({ length: SWARM }, (_, index) =>
    run.enemy('mote', 100 + (index % 70), Math.floor(index / 70)),
  );
  for (const row of rows) run.game.battle.enemy(run.game.horde.handle(row)).afflict('arena:slow');
  for (const row of rows) wound(run.world, row, 1, killer.id, killer, 7, 1);
  return run;
}

const heard = ({ world }) => Object.values(world.state.counters)[0];

describe('a great slaughter', () => {
  test('clears the field and counts at once', () => {
    const { game, world } = slaughter();
    expect([game.horde.count, world.state.tally.kills]).toEqual([0, SWARM]);
  });

  test('is settled over a few ticks, and each rule still sees its own victim and hit', () => {
    const run = slaughter().ticks(1);
    expect(heard(run)).toBeGreaterThan(1000);
    expect(heard(run)).toBeLessThan(SWARM / 2);
    run.ticks(3);
    expect(heard(run)).toBe(SWARM);
    expect(run.world.state.meter).toBeCloseTo(5);
    expect([run.world.state.fallen, run.game.horde.rows]).toEqual([undefined, 0]);
  });

  test('gives no newcomer the row of one who still waits', () => {
    const run = slaughter().ticks(2);
    for (let left = 500; left > 0; left--) run.enemy('grunt', 300);
    expect(heard(run.ticks(3))).toBe(SWARM);
  });

  test.each([0, 1, 2])('goes on alike from a save made %i ticks after', (ticks) => {
    const run = slaughter().ticks(ticks);
    if (ticks === 0) run.world.pieces.settle();
    const restored = siege.restore(run.content, run.setup, JSON.parse(JSON.stringify(run.game.snapshot())));
    for (let left = 5; left > 0; left--) {
      expect(restored.snapshot()).toEqual(run.game.snapshot());
      restored.step();
      run.game.step();
    }
    expect(heard(restored)).toBe(SWARM);
  });

  test('is settled whole before the zone is left', () => {
    const run = slaughter();
    nextZone(run.world);
    expect(heard(run)).toBe(SWARM);
  });
});
