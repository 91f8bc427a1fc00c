import { describe, expect, it } from 'vitest';
import { play, rolled, start, withMod } from '../testing.ts';
import { previewScore } from './forecast.ts';
import { nextRollOdds } from './odds.ts';

const lock = (game, ...places) => play(game, ...places.map((die) => ({ type: 'lock', die })));

function odds(game) {
  const { chances, exact } = nextRollOdds(game.table);
  return { exact, ...Object.fromEntries([...chances].map(([hand, chance]) => [hand.name, chance])) };
}

const near = (chance, digits = 10) => expect.closeTo(chance, digits);

describe('the odds on the next reroll', () => {
  it('of five free dice are the known counts out of 7,776', () => {
    expect(odds(play(start(), 'roll'))).toMatchObject({
      exact: true,
      'Five of a Kind': near(6 / 7776),
      'Four of a Kind': near(150 / 7776),
      'Full House': near(300 / 7776),
      'Large Straight': near(240 / 7776),
      'Small Straight': near(960 / 7776),
      'Three of a Kind': near(1200 / 7776),
      'Two Pair': near(1800 / 7776),
    });
  });

  it('follow the locks, the weights and The Inverter', () => {
    const game = lock(rolled(start({ dice: ['light'], boss: 'the-inverter' }), [1, 6, 6, 6, 6]), 1, 2, 3, 4);
    expect(odds(game)).toEqual({ exact: true, 'Five of a Kind': near(1 / 3), 'Four of a Kind': near(2 / 3) });
  });

  it('follow each die that an Echo might copy', () => {
    const game = lock(rolled(start({ dice: ['echo'] }), [1, 4, 4, 4, 2]), 1, 2, 3, 4);
    expect(odds(game)).toEqual({ exact: true, 'Four of a Kind': near(3 / 4), 'Full House': near(1 / 4) });
  });

  it("follow a mod's dice and chances", () => {
    const content = withMod(`
      dice: { shifty: { name: Shifty, faces: [1], rules: { r: { when: roll, if: chance(0.3), do: [set_face: 1d2 + 4] } } } }
    `);
    const game = lock(rolled(start({ dice: ['shifty'] }, 1, content), [1, 6, 6, 6, 6]), 1, 2, 3, 4);
    expect(odds(game)).toMatchObject({ exact: true, 'Five of a Kind': near(0.15) });
  });

  it('fall back on an estimate when time runs out', () => {
    const { chances, exact } = nextRollOdds(play(start(), 'roll').table, () => () => true);
    expect([exact, [...chances.values()].reduce((sum, chance) => sum + chance)]).toEqual([false, near(1)]);
  });

  it('of seven free dice are marked as an estimate, and are near the truth', () => {
    const allSixFaces = 15_120 / 6 ** 7;
    const game = play(start({ dice: Array(7).fill('normal') }), 'roll');
    expect(odds(game)).toMatchObject({ exact: false, 'Grand Straight': near(allSixFaces, 1.7) });
  });
});

describe('a preview', () => {
  it('is the score to come', () => {
    const game = play(
      start({ dice: ['glass', 'odd'], items: ['snowball', 'bankroll', 'gold-tooth'] }),
      'roll',
    );
    const { score, certain } = previewScore(game.table);
    expect([certain, score.total]).toEqual([true, play(game, 'score').table.state.last.total]);
  });

  it('leaves luck out, and says so', () => {
    const { table } = rolled(start({ items: ['rabbits-foot'] }), [1, 1, 3, 5, 6]);
    expect(previewScore(table)).toMatchObject({
      certain: false,
      inHand: [true, true, false, false, false],
      score: { total: 24 },
    });
  });
});

it('looking ahead changes nothing, the generator included', () => {
  const options = {
    dice: ['echo', 'glass'],
    items: ['rabbits-foot', 'snowball', 'gold-tooth'],
    boss: 'the-house',
  };
  const game = play(start(options), 'roll');
  const before = game.snapshot();
  previewScore(game.table);
  nextRollOdds(game.table);
  expect(game.snapshot()).toEqual(before);
});
