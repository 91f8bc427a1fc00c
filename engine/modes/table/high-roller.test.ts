import { describe, expect, it } from 'vitest';
import { playRun } from '../../runs/simulate.ts';
import { summarise } from '../../runs/summary.ts';
import { tableMode } from './mode.ts';
import { previewScore } from './play/forecast.ts';
import { faceOdds } from './play/odds.ts';
import { catalogOf } from './schema/catalog.ts';
import { checkMod, GAME, highRoller, play, playUntil, rolled, seeds, start, withMod } from './testing.ts';

const catalog = catalogOf(highRoller);
const FAIR = [1, 1, 1, 1, 1, 1];

const simulate = (bot, runs, setup = {}) =>
  seeds(runs).map(
    (seed) => playRun(tableMode, highRoller, { setup: { game: GAME, ...setup }, bot }, seed).result,
  );

const channels = (hex) => hex?.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);

describe('the pack', () => {
  it.each([
    ['normal', 'black', FAIR, undefined, undefined],
    ['light', 'blue', [1, 1, 1, 0, 0, 0], 'Featherweight', [0.6, 0.85, 1, 0.6]],
    ['heavy', 'blue', [0, 0, 1, 1, 1, 1], 'Heavyweight', [0.2, 0.25, 0.7, 0.6]],
    ['glass', 'red', FAIR, 'Fragile Fortune', [1, 0.3, 0.3, 0.2]],
    ['odd', 'green', FAIR, 'Odd Synergy', [0.2, 1, 0.3, 0.2]],
    ['even', 'green', FAIR, 'Even Synergy', [0.2, 1, 0.3, 0.2]],
    ['wild', 'red', FAIR, 'Wild Card', [1, 0.84, 0, 0.25]],
    ['mirror', 'blue', FAIR, 'Reflection', [0.4, 0.8, 1, 0.2]],
    ['echo', 'blue', FAIR, 'Echo', [0.6, 0.3, 1, 0.25]],
  ])('has the %s die', (name, color, weights, ability, glow) => {
    const die = catalog.named('dice', name);
    expect(die).toMatchObject({ color, weights, faces: [1, 2, 3, 4, 5, 6], max_upgrade: 3, price: 8 });
    expect([die.ability, channels(die.glow)]).toEqual([
      ability,
      glow?.map((part) => expect.closeTo(part, 2)),
    ]);
  });

  it('plays on with all that can be disabled, disabled', () => {
    const kept = ['high-roller:normal', 'high-roller:classic', 'high-roller:glassworks'];
    const patches = ['dice', 'hands', 'items', 'bosses', 'starting_sets'].flatMap((kind) =>
      catalog.all(kind).flatMap(({ id }) => (kept.includes(id) ? [] : { kind, id, disable: true })),
    );
    patches.push({ kind: 'difficulties', id: 'normal', set: { target_scale: 0 } });
    const game = start({ starting_set: 'glassworks' }, 1, withMod(JSON.stringify({ patches })));
    expect(game.table.state.dice).toHaveLength(5);
    expect(playUntil(game, () => false).outcome().won).toBe(true);
  });

  it('loads without a warning, and has art for every item and boss', () => {
    expect(checkMod('{}').diagnostics).toEqual([]);
    expect([...catalog.all('items'), ...catalog.all('bosses')].filter(({ art }) => !art)).toEqual([]);
  });
});

describe('the bosses', () => {
  const against = (boss, faces = []) => rolled(start({ boss, money: 9 }), faces);
  const seized = ({ table }) => table.state.dice.filter(({ bossLocked }) => bossLocked);
  const multiplier = ({ table }) => previewScore(table).score.multiplier;

  it('take money, rerolls and high faces', () => {
    expect(play(against('the-collector'), 'reroll', 'reroll').table.state.money).toBe(5);
    expect(against('the-miser').table.state.rerolls).toBe(2);
    const { table } = against('the-undertow');
    expect(faceOdds(table, table.state.dice[0]).chances.get(6)).toBeCloseTo(1 / 12);
  });

  it('lock dice', () => {
    expect(seized(play(against('the-warden'), 'reroll'))).toHaveLength(1);
    expect(seized(play(against('the-house'), 'reroll', 'reroll'))).toHaveLength(2);
    const bitten = seeds(10).flatMap((seed) => seized(play(start({ boss: 'the-viper' }, seed), 'roll')));
    expect(new Set(bitten.map(({ value }) => value))).toEqual(new Set([2]));
  });

  it('raise the target, or cut the score', () => {
    expect(against('the-wall').table.target()).toBe(1.5 * against('the-miser').table.target());
    expect(multiplier(against('the-purist', [6, 6, 6, 1, 2]))).toBeCloseTo(3 * 0.8 * 0.8);
    const critic = against('the-critic', [6, 6, 6, 1, 2]);
    expect(multiplier(critic)).toBe(3);
    critic.table.state.last = { hand: 'high-roller:three-of-a-kind', total: 1 };
    expect(multiplier(critic)).toBe(1.5);
  });
});

// `npm run balance:high-roller` holds these bands over 1,000 seeds.
describe('the balance', () => {
  it('lets the greedy bot win 15 to 50% of runs, with five builds or more', () => {
    const runs = simulate('greedy', 40);
    const { winRate, winningStyles } = summarise(runs);
    expect(winRate).toBeGreaterThan(0.15);
    expect(winRate).toBeLessThan(0.5);
    expect(Object.keys(winningStyles).length).toBeGreaterThanOrEqual(5);
    for (const { contributions } of runs)
      expect(Object.values(contributions).reduce((sum, share) => sum + share)).toBeLessThanOrEqual(1);
  }, 60_000);

  it.each(['random', 'idle'])('lets the %s bot win fewer than 2 runs in 100', (bot) => {
    expect(summarise(simulate(bot, 100)).winRate).toBeLessThan(0.02);
  });

  it('makes Easy easier than Nightmare', () => {
    const [easy, nightmare] = ['easy', 'nightmare'].map((difficulty) =>
      summarise(simulate('greedy', 8, { difficulty })),
    );
    expect(easy.wins).toBeGreaterThan(nightmare.wins);
  });

  it('gives a seed the same run whatever was played before it', () => {
    const fresh = playRun(
      tableMode,
      structuredClone(highRoller),
      { setup: { game: GAME }, bot: 'greedy' },
      3,
    );
    expect(fresh.result).toEqual(simulate('greedy', 3)[2]);
  });
});
