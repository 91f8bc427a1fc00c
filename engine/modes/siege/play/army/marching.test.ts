import { describe, expect, test } from 'vitest';
import { apart, TestRun } from '../../testing.ts';

function army(...names: string[]) {
  const run = new TestRun().alone();
  return { run, player: run.world.player, units: names.map((name) => run.creature(name)) };
}

const placeOf = ({ game }: TestRun, row: number) => ({ x: game.horde.x[row], y: game.horde.y[row] });

describe('the player', () => {
  test('walks no faster on a diagonal, and stops at walls', () => {
    const { run, player } = army();
    const start = { ...run.world.field.start };
    run.game.apply({ type: 'move', x: 5, y: -5 });
    expect(apart(run.seconds(1).world.player, start)).toBeCloseTo(150);
    run.game.apply({ type: 'move', x: 0, y: -1 });
    run.seconds(10);
    expect(player.y).toBeGreaterThanOrEqual(64);
    expect(player.y).toBeLessThan(70);
  });
});

describe('roles', () => {
  test('melee stands in front, towards the enemy, and ranged behind', () => {
    const { run, player, units } = army('troll', 'imp');
    run.enemy('dummy', -410);
    run.seconds(5);
    expect(units[0].x - player.x).toBeCloseTo(-120, 0);
    expect(units[1].x - player.x).toBeCloseTo(70, 0);
  });

  test('melee charges what is near, while ranged shoots from its place', () => {
    const { run, player, units } = army('troll', 'imp');
    const row = run.enemy('dummy', 0, 220);
    run.seconds(4);
    expect(apart(units[0], placeOf(run, row))).toBeLessThan(70);
    expect(apart(units[1], player)).toBeCloseTo(70, 0);
    expect(run.lost(row)).toBeGreaterThanOrEqual(60);
  });

  test('support orbits the player', () => {
    const { run, player, units } = army('priest');
    const before = { ...run.seconds(2).world.creatures[0] };
    run.seconds(2);
    expect(apart(units[0], player)).toBeCloseTo(60, 0);
    expect(apart(units[0], before)).toBeCloseTo(120, 0);
  });

  test('an assassin passes nearer enemies to hunt an archer', () => {
    const { run } = army('hound');
    const [near, archer] = [run.enemy('dummy', 0, -150), run.enemy('sentry', -400)];
    run.seconds(4);
    expect(run.lost(near)).toBe(0);
    expect(run.lost(archer)).toBeGreaterThan(0);
  });

  test.each([
    ['front', false],
    ['back', true],
  ] as const)('a troll in the %s line lets a grunt reach the player: %s', (line, reached) => {
    const { run, player, units } = army('troll');
    const { formation } = run.game.holdings();
    run.game.apply({ type: 'formation', formation: { ...formation, lines: { 'arena:troll': line } } });
    const row = run.enemy('grunt', 300);
    run.seconds(8);
    expect(apart(placeOf(run, row), player) < 50).toBe(reached);
    expect((reached ? player : units[0]).health).toBeLessThan(1);
  });
});

describe('commands', () => {
  test('a click on the ground sends the selected there, to stay until recalled', () => {
    const { run, player, units } = army('troll', 'imp');
    const spot = { x: player.x - 300, y: player.y - 200 };
    run.game.apply({ type: 'order', ...spot, units: [units[1].key] });
    run.seconds(5);
    expect(apart(units[1], spot)).toBeLessThan(2);
    expect(apart(units[0], player)).toBeLessThan(130);
    run.game.apply({ type: 'recall' });
    expect(apart(run.seconds(5).world.creatures[1], player)).toBeLessThan(80);
  });

  test('a click on an enemy focuses fire on it, until it dies', () => {
    const { run, units } = army('troll', 'imp');
    const [near, far] = [run.enemy('dummy', 150), run.enemy('dummy', -280, 0, 60)];
    run.game.apply({ type: 'order', ...placeOf(run, far) });
    while (run.game.horde.isAlive(far) && run.game.tick < 600) {
      expect(run.lost(near)).toBe(0);
      run.ticks(1);
    }
    expect(run.game.horde.isAlive(far)).toBe(false);
    expect(run.seconds(8).lost(near)).toBeGreaterThan(0);
    expect(units.map((unit) => unit.order)).toEqual([undefined, undefined]);
  });

  test('a locked formation keeps its places and chases nothing', () => {
    const { run, player, units } = army('troll', 'hound');
    run.seconds(2).game.apply({ type: 'lock', locked: true });
    const offsets = () => units.map((unit) => [Math.round(unit.x - player.x), Math.round(unit.y - player.y)]);
    const before = offsets();
    run.enemy('dummy', -250, 100);
    run.game.apply({ type: 'move', x: 0, y: -1 });
    run.seconds(1);
    expect(offsets()).toEqual(before);
  });

  test("the formation's distances are the player's to set", () => {
    const { run, player, units } = army('troll');
    run.game.apply({
      type: 'formation',
      formation: { lines: {}, distances: { front: 200, mid: 60, back: 70 } },
    });
    expect(apart(run.seconds(3).world.creatures[0], player)).toBeCloseTo(200, 0);
    expect(units[0].type.line).toBe('front');
  });

  test('a creature finds its way back round a wall', () => {
    const { run, player, units } = army('troll');
    Object.assign(player, { x: 7 * 64, y: 11.5 * 64 });
    Object.assign(units[0], { x: 7 * 64, y: 15 * 64 });
    expect(apart(run.seconds(6).world.creatures[0], player)).toBeLessThan(130);
  });

  test('a creature goes round a wall to where it is sent', () => {
    const { run, player, units } = army('troll');
    const spot = { x: 7 * 64, y: 15 * 64 };
    for (const unit of [player, units[0]]) Object.assign(unit, { x: 7 * 64, y: 11.5 * 64 });
    run.game.apply({ type: 'order', ...spot });
    expect(apart(run.seconds(6).world.creatures[0], spot)).toBeLessThan(2);
  });

  test('an assassin gets behind a shield', () => {
    const run = new TestRun({
      mod: 'enemies: { own: { extends: dummy, behaviors: { shield: {} } } }',
    }).alone();
    run.creature('hound');
    run.enemy('own', 250);
    expect(run.seconds(4).told('hit').at(-1)?.blocked).toBe(false);
  });

  test.each([
    null,
    7,
    {},
    { type: 'fly' },
    { type: 'constructor' },
    { type: 'move', x: Number.NaN, y: 0 },
    { type: 'order', x: 1 },
  ])('%o is refused, and changes nothing', (command) => {
    const { game } = new TestRun();
    const before = game.snapshot();
    expect(game.apply(command as never)).toMatch(/not a command|malformed/);
    expect(game.snapshot()).toEqual(before);
  });
});
