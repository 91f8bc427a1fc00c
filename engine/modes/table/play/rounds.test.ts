import { describe, expect, it } from 'vitest';
import * as big from '../../../core/big.ts';
import { tableMode } from '../mode.ts';
import { GAME, highRoller, play, rolled, seeds, start, winRound, withMod } from '../testing.ts';
import { previewScore } from './forecast.ts';
import { faceOdds } from './odds.ts';
import { openShop } from './rounds.ts';

const BRITTLE = withMod('patches: [{ kind: dice, id: glass, set: { params.break_chance: 1 } }]');
const NO_TARGET = withMod('patches: [{ kind: difficulties, id: normal, set: { target_scale: 0 } }]');
const TARGET_44 = withMod('patches: [{ kind: games, id: high-roller, set: { targets.0: 44 } }]');
const names = (game) => game.table.state.dice.map(({ type }) => type.name);
const loseRound = (game) => play(rolled(game, [1, 2, 3, 5, 6]), 'score');

describe('Glass', () => {
  it('shatters after one round in five', () => {
    const games = seeds(600).map((seed) => winRound(start({ dice: Array(5).fill('glass') }, seed)));
    const broken = games.flatMap(names).filter((name) => name === 'Normal Die').length;
    expect(broken / 3000).toBeGreaterThan(0.18);
    expect(broken / 3000).toBeLessThan(0.22);
  });

  it('scores first, and is then Normal in every way, Loaded Dice included', () => {
    const game = start({ dice: ['glass'], items: ['loaded-dice'] }, 1, BRITTLE);
    const [glass, normal] = game.table.state.dice;
    glass.level = 2;
    winRound(game);
    expect(game.table.state.last.total).toBe((50 + 30 + 20) * 6);
    expect(glass).toEqual({ ...normal, key: glass.key });
    expect(faceOdds(game.table, glass).chances.get(6)).toBeCloseTo(1.3 / 6.2);
  });

  it('is saved by Insurance once in each round', () => {
    const game = winRound(start({ dice: ['glass', 'glass'], items: ['insurance'] }, 1, BRITTLE));
    expect(names(game).slice(0, 2)).toEqual(['Glass Die', 'Normal Die']);
    expect(names(winRound(play(game, 'next-round')))[0]).toBe('Glass Die');
  });

  it('comes from Blowpipe, and Polisher then upgrades it', () => {
    const { dice } = winRound(start({ items: ['blowpipe', 'polisher'] })).table.state;
    expect(dice.filter(({ type }) => type.name === 'Glass Die')).toMatchObject([{ level: 1 }]);
  });

  it('feeds Mosaic only when it really breaks', () => {
    const game = winRound(start({ dice: ['glass', 'glass'], items: ['mosaic', 'insurance'] }, 1, BRITTLE));
    expect(game.table.state.items[0].counter).toBe(1);
  });
});

describe('a round', () => {
  it.each([
    [4, 0],
    [14, 2],
    [90, 5],
  ])('won with $%d pays its prize, overkill, unused rerolls and $%d of interest', (money, interest) => {
    expect(winRound(start({ money }, 1, TARGET_44)).table.state.money).toBe(money + 3 + 6 + 3 + interest);
  });

  it.each([
    [[6, 6, 1, 2, 4], 0],
    [[6, 6, 6, 1, 2], 2],
    [[2, 2, 2, 2, 6], 4],
  ])('won with %j pays $%d for overkill, as its preview says', (faces, overkill) => {
    const game = rolled(start({ money: 0 }, 1, TARGET_44), faces);
    expect(previewScore(game.table).receipt.total).toBe(3 + overkill + 3);
    expect(play(game, 'score').table.state.money).toBe(3 + overkill + 3);
  });

  it('that misses the target ends the run', () => {
    expect(loseRound(start()).outcome()).toEqual({ over: true, won: false, progress: 1 });
  });

  it('that is missed on Easy is forgiven once, and pays nothing', () => {
    const game = loseRound(tableMode.start(highRoller, { game: GAME, seed: 1, difficulty: 'easy' }));
    expect(game.table.state).toMatchObject({ phase: 'shop', money: 5 });
    expect(loseRound(play(game, 'next-round')).outcome().over).toBe(true);
  });

  it('that is missed uses up one Guardian Angel', () => {
    const { state } = loseRound(start({ items: ['guardian-angel', 'guardian-angel'] })).table;
    expect([state.phase, state.items.length]).toEqual(['shop', 1]);
  });
});

describe('a run', () => {
  it('is eight antes of three rounds, with rising targets and no boss twice', () => {
    const { table } = start();
    const bosses = new Set();
    let lastOpening = 0;
    for (const ante of seeds(8)) {
      bosses.add(table.state.boss.type.name);
      const [opening, raise, showdown] = [2, 1, 0].map((back) => table.target(3 * ante - back));
      expect([lastOpening < opening, opening < raise, raise < showdown]).toEqual([true, true, true]);
      lastOpening = opening;
      for (const _ of seeds(3)) openShop(table);
    }
    expect(bosses.size).toBe(8);
    expect([...bosses].at(-1)).toBe('The House');
  });

  it('is won in round 24, and then retires or goes on for ever', () => {
    const won = () => winRound(start({ round: 24 }, 1, NO_TARGET));
    expect(won().outcome()).toEqual({ over: false, won: true, progress: 24 });
    expect(play(won(), 'retire').outcome()).toEqual({ over: true, won: true, progress: 24 });
    const endless = winRound(play(won(), 'endless', 'next-round'));
    expect([endless.table.state.phase, endless.outcome()]).toEqual([
      'shop',
      { over: false, won: true, progress: 26 },
    ]);
  });

  it('has endless targets that pass 1e308', () => {
    expect(big.log10(start({ round: 1000 }).table.target())).toBeGreaterThan(600);
  });

  it('plays its boss in the third round only', () => {
    const game = start({ boss: 'the-silencer' });
    expect(game.table.state).toMatchObject({ round: 3, dice: Array(5).fill({ silenced: true }) });
    expect(play(winRound(game), 'next-round').table.state.dice[0].silenced).toBe(false);
  });

  it.each([
    [{ rund: 2 }, /no option "rund"/],
    [{ round: 0 }, /`round` must be/],
    [{ boss: 'the-invertor' }, /did you mean `the-inverter`/],
  ])('refuses the options %j', (options, message) => {
    expect(() => start(options)).toThrow(message);
  });
});

it('two items that trigger each other for ever are stopped and named, and the game goes on', () => {
  const content = withMod(`
    items:
      mint: { name: Mint, rules: { coin: { when: bonus, do: [add_money: 1] } } }
      gilder: { name: Gilder, rules: { gild: { when: earn, do: [add_bonus: 1] } } }
  `);
  const game = winRound(start({ dice: ['glass'], items: ['mint', 'gilder'] }, 1, content));
  expect(game.notices).toEqual([expect.stringContaining('Mint and Gilder kept triggering each other')]);
  expect(play(game, 'next-round', 'roll').notices).toEqual([]);
  expect(game.outcome()).toEqual({ over: false, won: false, progress: 2 });
});

it('a rule that refunds every reroll cannot make a round endless', () => {
  const content = withMod(
    'items: { more: { name: More, rules: { r: { when: after_roll, do: [add_rerolls: 5] } } } }',
  );
  const game = play(start({ items: ['more'] }, 1, content), 'roll');
  const accepted = seeds(500).filter(() => game.apply({ type: 'reroll' }) === undefined);
  expect(accepted.length).toBeLessThan(100);
});
