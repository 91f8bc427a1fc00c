import { describe, expect, test } from 'vitest';
import * as big from '../../../../core/big.ts';
import { siege } from '../../mode.ts';
import { TestRun, tuned } from '../../testing.ts';
import type { EnemyType } from './bestiary.ts';
import { curveAt, expectedDps, healthOf } from './scaling.ts';

const { scaling } = new TestRun().world.rules;

const healths = ({ world }: Pick<TestRun, 'world'>) =>
  [
    world.bestiary.enemy('arena:grunt'),
    world.bestiary.enemy('arena:brute'),
    world.bestiary.boss('arena:giant'),
  ].map((type) => Number(healthOf(world, type as EnemyType)));

const armyOf = (dps: number, more = '') =>
  new TestRun({ mod: `creatures: { own: { extends: imp, stats: { damage: ${dps} } } }\n${more}` }).alone();

describe('health', () => {
  test.each([
    [90, [67.5, 360, 8100]],
    [850, [637.5, 3400, 76_500]],
    [45_000, [33_750, 180_000, 4_050_000]],
    [850e6, [637.5e6, 3.4e9, 76.5e9]],
    [278, [208.5, 1112, 25_020]],
  ])('at %i damage a second, fodder, elites and bosses have %j', (dps, expected) => {
    const run = armyOf(dps);
    run.creature('own');
    expect(healths(run)).toEqual(expected);
  });

  test('counts tier 2 only for elites and up, and tier 3 never', () => {
    const mod = `${tuned({ 'crits.mega_chance': 0.5 })}
colors: { gold: { name: Gold, affinity: { all: { from: 0, unlocks_mega_crit: true } } } }
creatures: { own: { extends: imp, color: gold, stats: { super_crit: 0.5 } } }`;
    const run = new TestRun({ mod }).alone();
    run.creature('own');
    expect(healths(run).slice(0, 2)).toEqual([7.5, 55 * 4]);
  });

  test("follows the difficulty but not the zone's density, and is fixed at spawn", () => {
    const mod = 'difficulties: { hard: { name: Hard, health: 2 } }';
    expect(healths(new TestRun({ mod, difficulty: 'hard' }))[0]).toBe(15);
    const run = new TestRun({ zone: 'keep', enemies: ['grunt'] });
    run.creature('dragon');
    expect(run.ticks(5).game.horde.maxHealth(0)).toBe(7.5);
  });

  test('counts cards that were put back, in a save too, until they are trashed', () => {
    const run = new TestRun({ cards: ['troll', 'dragon'] });
    const { game, world } = run;
    const before = healths(run);
    for (const { key } of [...world.creatures, ...world.weapons]) game.apply({ type: 'unequip', unit: key });
    expect(game.hud().dps).toBe(0);
    expect(healths(run)).toEqual(before);
    expect(healths(siege.restore(run.content, run.setup, game.snapshot()))).toEqual(before);
    for (const { key } of [...world.state.cards.inventory]) game.apply({ type: 'trash', item: key });
    expect(healths(run)).toEqual([0.75, 4, 90]);
  });

  test('may follow the wave alone, whatever the army and the level, with a figure of its own for the crowd', () => {
    const mod = tuned({
      'scaling.curve': [
        { level: 1, dps: 100, crowd: 10 },
        { level: 3, dps: 10_000, crowd: 40 },
      ],
      'scaling.curve_level': 'wave',
      'scaling.curve_weight': 1,
      'scaling.least': 0,
      'scaling.most': 1000,
    });
    const expected = [20 * 0.75, 1000 * 4, 1000 * 90].map((health) => expect.closeTo(health));
    expect(healths(new TestRun({ mod, wave: 2 }))).toEqual(expected);
    expect(healths(new TestRun({ mod, wave: 2, level: 20, cards: ['dragon'] }))).toEqual(expected);
  });

  test('may be fixed by the pack', () => {
    const { world } = new TestRun({ mod: 'enemies: { own: { name: Own, stats: { health: 1e400 } } }' });
    expect(big.format(healthOf(world, world.bestiary.enemy('mod:own')))).toBe('1.00E+400');
  });
});

describe('expected damage', () => {
  test('the curve passes through its points, geometrically, and carries on past them', () => {
    const curve = [10, 20, 30, 70, 90].map((level) => Number(curveAt(scaling, level)));
    const expected = [90, Math.sqrt(90 * 850), 850, 850e6, (850e6 * 850e6) / 45_000];
    for (const [index, dps] of curve.entries()) expect(dps / expected[index]).toBeCloseTo(1, 6);
  });

  test("blends with the curve, within 0.3 to 1.3 times the army's figure", () => {
    const blended = { ...scaling, curve_weight: 0.5 };
    expect(expectedDps(blended, 160, 10)).toBeCloseTo(120);
    expect(expectedDps(blended, 10, 10)).toBeCloseTo(13);
    expect(expectedDps(blended, 1e6, 10)).toBeCloseTo(3e5);
  });

  test('a stronger army never kills more slowly', () => {
    const times = [1, 10, 100, 1e3, 1e4, 1e6, 1e12].map(
      (dps) => Number(expectedDps({ ...scaling, curve_weight: 0.3 }, dps, 30)) / dps,
    );
    for (let index = 1; index < times.length; index++)
      expect(times[index]).toBeLessThanOrEqual(times[index - 1] + 1e-9);
  });
});

test("damage is the base times 1.15 for each wave, and a boss's is given for its own wave", () => {
  const { bestiary } = new TestRun({ wave: 10 }).world;
  expect(bestiary.enemy('arena:grunt').damage).toBeCloseTo(40.456);
  expect(bestiary.boss('arena:giant').damage).toBe(150);
});

test("the army's damage factor is worked out each wave, and passes 1e308 in play and in a save", () => {
  const run = new TestRun({ mod: tuned({ 'army.damage_factor': '10 ^ (400 * (wave - 1))' }) });
  expect(run.game.hud().dps).toBe(10);
  run.seconds(25);
  const restored = siege.restore(run.content, run.setup, run.game.snapshot());
  for (const game of [run.game, restored]) expect(big.format(big.fromJson(game.hud().dps))).toBe('1.00E+401');
});
