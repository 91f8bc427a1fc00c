import { describe, expect, test } from 'vitest';
import { playRun } from '../../../runs/simulate.ts';
import { siege } from '../mode.ts';
import { receive } from '../play/cards/inventory.ts';
import { autoplay, contentWith, TestRun, tuned } from '../testing.ts';

const run = (bot: string, mod = '') =>
  playRun(siege, contentWith(mod), { setup: { game: 'arena:brisk' }, bot }, 1).result;

test('greedy wins a short siege, and reports who did the damage and how fast enemies fell', () => {
  const { won, progress, contributions, figures } = run('greedy');
  expect([won, progress]).toEqual([true, 6]);
  expect(Object.values(contributions).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(contributions['arena:troll']).toBeGreaterThan(0);
  expect(contributions['arena:stick']).toBe(0);
  expect(figures.ttk_boss).toBeGreaterThanOrEqual(6);
  expect(figures.ttk_fodder).toBeLessThan(figures.ttk_elite);
});

test('idle never leaves the first zone', () => {
  expect(autoplay(new TestRun({ game: 'brisk' }).game, 'idle', 1500).scene().zone).toBe('arena:yard');
});

test('greedy steps out of a telegraph', () => {
  const ability = '{ cooldown: 3, do: [{ blast: { at: player, radius: 120, delay: 1.5, damage: 100 } }] }';
  const mod = `enemies: { mortar: { extends: dummy, abilities: { shell: ${ability} } } }`;
  const hurtOf = (bot: string) => {
    const run = new TestRun({ mod }).alone();
    run.enemy('mortar', 600);
    autoplay(run.game, bot, 450);
    return run.told('hurt').length;
  };
  expect([hurtOf('idle'), hurtOf('greedy')]).toEqual([4, 0]);
});

test('greedy finds the way out of a maze', () => {
  const map = ['P#...#X', '.#.#.#.', '...#...'];
  const mod = `zones: { maze: { name: Maze, map: ${JSON.stringify(map)} } }\n${tuned({ zones: ['maze', 'yard'], 'waves.per_zone': 1, 'waves.seconds': 1 })}`;
  expect(autoplay(new TestRun({ mod }).game, 'greedy', 400).scene().zone).toBe('arena:yard');
});

test('greedy walks through a blast that is still far off, to get out of one that is about to strike', () => {
  const blasts = [
    '{ blast: { at: player, radius: 60, delay: 0.8, damage: 100 } }',
    '{ blast: { at: player, shape: ring, radius: 400, width: 340, delay: 2.5, damage: 100 } }',
  ];
  const mod = `enemies: { mortar: { extends: dummy, abilities: { shell: { cooldown: 4, do: [${blasts}] } } } }`;
  const run = new TestRun({ mod }).alone();
  run.enemy('mortar', 600);
  autoplay(run.game, 'greedy', 480);
  expect(run.told('blast').length).toBeGreaterThanOrEqual(6);
  expect(run.told('hurt')).toEqual([]);
});

describe('cards', () => {
  const mod = `
artifacts:
  pebble: { name: Pebble, bonuses: { damage: 0.05 } }
  boulder: { name: Boulder, bonuses: { damage: 0.5 } }
  bait: { name: Bait, bonuses: { damage: 0.6 }, drawback: { player_health: -0.9 } }
choices:
  gift: { name: Gift, do: [boost: { bonuses: { damage: 0.2 } }] }
  trap: { name: Trap, do: [boost: { bonuses: { damage: 0.3, attack_speed: -0.5 } }] }
objects:
  chest:
    name: Chest
    rules:
      open:
        when: touch
        do:
          - offer: { from: catalog.artifacts, where: "it.id == 'pebble' or it.id == 'boulder' or it.id == 'bait'" }
          - offer: {}
`;

  test.each([1, 2, 3])('greedy fetches a chest, and picks what helps the most (seed %i)', (seed) => {
    const { game, world } = new TestRun({ mod, seed, objects: ['chest'] });
    autoplay(game, 'greedy', 150, seed);
    expect(game.holdings().artifacts).toEqual({ 'mod:boulder': 1 });
    expect(world.state.cards.boosts.map(({ bonuses }) => bonuses)).toEqual([{ damage: 0.2 }]);
  });

  const dealt = (bot, ...ids) => {
    const { game, world } = new TestRun({ mod });
    autoplay(game, bot, 1);
    for (const id of ids) receive(world, id);
    return autoplay(game, bot, 300).holdings();
  };

  test('greedy trashes a card that costs more than it gives, and one that nobody can use', () => {
    const { artifacts, quality, inventory } = dealt('greedy', 'mod:bait', 'arena:drum', 'mod:pebble');
    expect([artifacts, quality, inventory]).toEqual([{ 'mod:pebble': 1 }, 0.1, []]);
  });

  test('careless equips some good cards and trashes others', () => {
    const copies = dealt('careless', ...Array(30).fill('mod:boulder')).artifacts['mod:boulder'];
    expect(copies).toBeGreaterThan(7);
    expect(copies).toBeLessThan(23);
  });
});

test('careless moves as greedy does', () => {
  const [greedy, careless] = ['greedy', 'careless'].map((bot) => {
    const { game } = new TestRun({ enemies: ['grunt'] });
    return autoplay(game, bot, 400).scene().figures[0];
  });
  expect(careless).toEqual(greedy);
  expect(greedy.x).not.toBe(new TestRun().world.player.x);
});

test("greedy keeps a hero's action until enemies press", () => {
  const action = '{ key: Space, cooldown: { seconds: 20 }, do: [announce: Used] }';
  const run = new TestRun({
    mod: `heroes: { own: { name: Own, actions: { shout: ${action} } } }`,
    hero: 'own',
  });
  autoplay(run.game, 'greedy', 90);
  expect(run.told('notice')).toEqual([]);
  for (let index = 0; index < 6; index++) run.enemy('dummy', 120, 10 * index);
  autoplay(run.game, 'greedy', 180);
  expect(run.told('notice')).toHaveLength(1);
});
