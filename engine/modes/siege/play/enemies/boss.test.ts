import { expect, test } from 'vitest';
import { siege } from '../../mode.ts';
import { TestRun, tuned } from '../../testing.ts';
import { wound } from '../combat/strike.ts';

function duel() {
  const run = new TestRun({
    wave: 10,
    mod: 'patches: [{ kind: games, id: quiet, set: { player.health: 1000000 } }]',
  }).alone();
  const row = run.game.horde.rowOf(run.world.state.boss?.enemy ?? -1);
  const smite = () => wound(run.world, row, 1e12, '', undefined);
  return { run, row, smite };
}

test('a boss comes in the tenth wave, and the waves wait for its death', () => {
  const run = new TestRun({
    wave: 9,
    mod: 'patches: [{ kind: bosses, id: giant, set: { stats.damage: 0 } }]',
  }).alone();
  expect(run.seconds(24).game.hud().boss).toBeUndefined();
  expect(run.seconds(60).game.hud()).toMatchObject({ wave: 10, boss: { id: 'arena:giant', phase: 0 } });
});

test('its phases begin at 70% and 40%, and no damage skips or hurries one', () => {
  const { run, row, smite } = duel();
  const began: [number, string][] = [];
  run.game.listen(
    (event) =>
      event.type === 'phase' && began.push([run.game.tick, run.game.horde.healthShare(row).toFixed(2)]),
  );
  while (run.game.horde.isAlive(row) && run.game.tick < 1000) {
    run.ticks(1);
    smite();
  }
  expect(began).toEqual([
    [61, '0.70'],
    [122, '0.40'],
  ]);
  expect(run.game.tick).toBe(182);
});

test('later phases bring adds and new attacks, keep the old ones, and hasten them', () => {
  const { run, smite } = duel();
  const usesIn = (seconds: number) =>
    -run.told('ability').length + run.seconds(seconds).told('ability').length;
  const first = usesIn(60);
  smite();
  const second = usesIn(60);
  expect(run.game.horde.count).toBe(5);
  smite();
  expect([first, second]).toEqual([12, 12 + 15]);
  expect(Math.abs(usesIn(60) - (12 + 15 + 20) * 1.3)).toBeLessThan(1);
});

test('a slam is telegraphed for 1.5 s, kills the creatures in it, and misses a player who steps out', () => {
  const { run, row } = duel();
  const { world, game } = run;
  const troll = run.creature('troll');
  game.horde.place(row, world.player.x + 200, world.player.y);
  game.apply({ type: 'order', x: world.player.x + 20, y: world.player.y });
  while (game.scene().dangers.length === 0) run.ticks(1);
  expect(game.scene().dangers).toMatchObject([{ shape: 'cone', hostile: true, warning: 0 }]);
  game.apply({ type: 'move', x: -1, y: 0 });
  expect(run.ticks(44).world.creatures[0].respawn).toBe(0);
  run.ticks(1);
  expect([troll.respawn > 0, world.player.health, game.scene().dangers]).toEqual([true, 1, []]);
});

test('its death gives a rare card, an artifact and a burst of kills', () => {
  const { run, row, smite } = duel();
  while (run.game.horde.isAlive(row)) {
    run.ticks(1);
    smite();
  }
  const [rare, artifact] = run
    .ticks(1)
    .told('card')
    .map(({ id }) => run.world.catalog.card(id));
  expect(rare.definition.rarity).not.toBe('common');
  expect([artifact.kind, run.game.hud().level]).toEqual(['artifacts', 2]);
});

test("in a fight that drags on, every enemy's damage doubles again and again, until the boss is dead", () => {
  const mod = tuned({ 'player.health': 1e9, 'bosses.fury': { after: 'wave / 2', doubles_every: 2 } });
  const run = new TestRun({ wave: 10, mod }).alone();
  const damageIn = ({ world }: Pick<TestRun, 'world'>) => Number(world.bestiary.enemy('arena:grunt').damage);
  const usual = damageIn(run);
  expect(run.seconds(3).game.hud().boss).toMatchObject({ furyIn: 2, fury: 1 });
  expect(run.seconds(6).game.hud().boss).toMatchObject({ furyIn: 0, fury: 4 });
  expect(damageIn(run) / usual).toBeCloseTo(4);
  expect(damageIn(siege.restore(run.content, run.setup, run.game.snapshot())) / usual).toBeCloseTo(4);
  run.game.horde.hurtShare(run.game.horde.rowOf(run.world.state.boss?.enemy ?? -1), 2);
  expect(damageIn(run.ticks(1))).toBe(usual);
});

test('creatures escape their share of a blast, and the player does not', () => {
  const ability = '{ cooldown: 1, do: [{ blast: { at: player, radius: 900, damage: 40 } }] }';
  const mod = `${tuned({ 'army.evasion': 0.75 })}enemies: { mortar: { extends: dummy, abilities: { shell: ${ability} } } }`;
  const run = new TestRun({ mod });
  run.enemy('mortar', 600);
  expect(
    run
      .seconds(1)
      .told('hurt')
      .map(({ amount }) => amount),
  ).toEqual([40, 10]);
});
