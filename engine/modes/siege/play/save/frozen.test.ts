import { expect, test } from 'vitest';
import { contentOf } from '../../../../packs/testing.ts';
import frozen from '../../fixtures/snapshot-1.json';
import second from '../../fixtures/snapshot-2.json';
import { siege } from '../../mode.ts';
import { arena, autoplay, contentWith } from '../../testing.ts';
import { rankHealth } from '../enemies/scaling.ts';

test('a snapshot of version 1, taken in a boss fight, opens as it was and plays on', () => {
  const game = siege.restore(contentOf([siege], arena), frozen.setup, frozen.snapshot);
  expect(game.hud()).toMatchObject({ wave: 3, level: 4, meter: 18.5, kills: 76, enemies: 120 });
  expect(game.hud().boss).toMatchObject({
    id: 'arena:giant',
    health: expect.closeTo(259.79),
    phaseName: 'Second',
  });
  expect(game.holdings().creatures.map(({ id, level }) => `${id} ${level}`)).toEqual([
    'arena:troll 1',
    'arena:priest 2',
    'arena:hound 1',
    'arena:fiend 2',
    'arena:imp 1',
  ]);
  expect(game.scene().shots).toHaveLength(5);
  expect(autoplay(game, 'greedy', game.tick + 300).hud().kills).toBeGreaterThan(76);
});

test('a snapshot of version 2, with a hero, objects, stacks, a wait and an open offer, opens as it was and plays on', () => {
  const game = siege.restore(contentWith(second.mod.join('\n')), second.setup, second.snapshot);
  const { figures, objects, shots, badges } = game.scene();
  expect([figures[0].id, objects[0].id]).toEqual(['mod:rogue', 'mod:gem']);
  expect(shots.some(({ radius }) => radius === 9)).toBe(true);
  expect(badges.length).toBeGreaterThan(0);
  expect(game.hud().rules).toMatchObject({
    variables: [{ value: 3 }],
    offer: { options: [{ id: 'mod:boon' }] },
  });
  game.step();
  expect(game.tick).toBe(second.snapshot.state.tick);
  expect(autoplay(game, 'idle', game.tick + 300).hud().rules.variables[0].value).toBe(3 + 10 + 100);
});

test('in a run of version 1, enemies never outgrow the army, though the cards are weakened and the curve raised', () => {
  const rebalanced = contentWith(`patches:
  - { kind: creatures, where: {}, multiply: { stats.damage: 0.1 } }
  - { kind: weapons, where: {}, multiply: { stats.damage: 0.1 } }
  - { kind: games, where: {}, set: { scaling.curve_weight: 1, scaling.most: 1000 } }`);
  const share = ({ health, maxHealth }) => health / maxHealth;
  const before = siege.restore(contentOf([siege], arena), frozen.setup, frozen.snapshot).hud().boss;
  const opened = siege.restore(rebalanced, frozen.setup, frozen.snapshot);
  const game = siege.restore(rebalanced, frozen.setup, opened.snapshot());
  const { boss, dps } = game.hud();
  const health = dps * game.world.rules.scaling.ranks.boss.time_to_kill;
  expect([boss.maxHealth, rankHealth(game.world, 'boss')]).toEqual(Array(2).fill(expect.closeTo(health)));
  expect(share(boss)).toBeCloseTo(share(before));
});
