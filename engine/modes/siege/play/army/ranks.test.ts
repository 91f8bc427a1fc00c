import { describe, expect, test } from 'vitest';
import { apart, TestRun, tuned } from '../../testing.ts';

function army(counts: Record<string, number>) {
  const run = new TestRun({ mod: tuned({ 'army.roles.ranged.leash': 130 }) }).alone();
  const units = Object.entries(counts).flatMap(([name, count]) =>
    Array.from({ length: count }, () => run.creature(name)),
  );
  return { run, player: run.world.player, units };
}

/** The least distance between two of them, as a share of the distance at which their bodies touch. */
const closeness = (units) =>
  Math.min(
    ...units.flatMap((one, at) =>
      units.slice(at + 1).map((other) => apart(one, other) / (one.type.radius + other.type.radius)),
    ),
  );

function edit(run: TestRun, lines, distances = {}) {
  const { formation } = run.game.holdings();
  const edited = { lines, distances: { ...formation.distances, ...distances } };
  expect(run.game.apply({ type: 'formation', formation: edited })).toBeUndefined();
}

describe('ranks', () => {
  test('an army of forty stands clear of each other, its front to the threat and all facing it', () => {
    const { run, player, units } = army({ troll: 14, imp: 16, priest: 6, hound: 4 });
    run.world.state.front = { x: -1, y: 0 };
    run.seconds(3);
    expect(closeness([player, ...units])).toBeGreaterThan(1.1);
    for (const { type, x, facing } of units) {
      if (type.line !== 'mid') expect(x < player.x).toBe(type.line !== 'back');
      expect(facing).toBe(-1);
    }
  });

  test('twelve that fight one enemy do not pile on it', () => {
    const { run, units } = army({ troll: 12 });
    const row = run.enemy('dummy', 220, 0, 1e9);
    run.seconds(5);
    expect(closeness(units)).toBeGreaterThan(0.8);
    expect(run.lost(row)).toBeGreaterThan(0);
  });

  test.each([360, 400, -380])(
    'an archer that moves up to an enemy at %i never hides behind the player',
    (x) => {
      const { run, player, units } = army({ imp: 1 });
      const row = run.enemy('dummy', x);
      for (let tick = 0; tick < 150; tick++)
        expect(closeness([run.ticks(1) && player, ...units])).toBeGreaterThan(1.65);
      expect(run.lost(row)).toBeGreaterThan(0);
    },
  );
});

describe('changes to the formation', () => {
  test('they take effect while it is locked, and a newcomer gets its place', () => {
    const { run, player, units } = army({ troll: 1 });
    run.seconds(2).game.apply({ type: 'lock', locked: true });
    edit(run, { 'arena:troll': 'back' }, { back: 200 });
    expect(run.seconds(4) && units[0].x - player.x).toBeCloseTo(-200, 0);
    run.world.state.cards.inventory.push({ key: 999, id: 'arena:hound', used: false });
    run.game.apply({ type: 'equip', item: 999 });
    expect(run.seconds(2).world.creatures[1].x - player.x).toBeCloseTo(120, 0);
  });

  test('a creature leaves its post for a new line', () => {
    const { run, player, units } = army({ troll: 1, imp: 1 });
    run.game.apply({ type: 'order', x: player.x + 200, y: player.y - 100 });
    edit(run, { 'arena:troll': 'back' });
    expect(units.map(({ order }) => order !== undefined)).toEqual([false, true]);
  });

  test('an evolved creature keeps the line, the post and the locked place of its parts', () => {
    const { run, player, units } = army({ imp: 3 });
    edit(run, { 'arena:imp': 'front' });
    run.seconds(2).game.apply({ type: 'lock', locked: true });
    run.game.apply({ type: 'order', x: player.x + 200, y: player.y - 100 });
    run.game.apply({ type: 'combine', into: run.game.holdings().offers[0].into });
    expect(run.world.creatures).toMatchObject([
      { type: { line: 'front' }, offset: units[0].offset, order: { x: player.x + 200 } },
    ]);
    expect(run.told('evolve')[0].from).toEqual(units.map(({ key }) => key));
  });

  test('cancelling for a creature with no order cancels the others', () => {
    const { run, player, units } = army({ troll: 2, imp: 1 });
    const ordered = () => units.map(({ order }) => order !== undefined);
    run.game.apply({ type: 'order', x: player.x + 200, y: player.y, units: [units[0].key, units[1].key] });
    run.game.apply({ type: 'recall', units: [units[0].key] });
    expect(ordered()).toEqual([false, true, false]);
    run.game.apply({ type: 'recall', units: [units[2].key] });
    expect(ordered()).toEqual([false, false, false]);
  });
});
