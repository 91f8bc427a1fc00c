import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogOf } from '../schema/catalog.ts';
import { facesOf, highRoller, play, rolled, seeds, start, withMod } from '../testing.ts';
import { faceOdds } from './odds.ts';
import { rollDice } from './rolling.ts';
import { bestHand } from './scoring.ts';

const catalog = catalogOf(highRoller);
const landed = (game) => game.events.find(({ kind }) => kind === 'roll').faces;
const percents = ({ table }) => {
  const { chances } = faceOdds(table, table.state.dice[0]);
  return seeds(6).map((face) => Math.round(1000 * (chances.get(face) ?? 0)) / 10);
};

describe('weights', () => {
  const fair = [16.7, 16.7, 16.7, 16.7, 16.7, 16.7];
  it.each([
    ['normal', [], fair],
    ['light', [], [33.3, 33.3, 33.3, 0, 0, 0]],
    ['heavy', [], [0, 0, 25, 25, 25, 25]],
    ['normal', ['loaded-dice'], [12.9, 12.9, 16.1, 17.7, 19.4, 21]],
    ['glass', ['loaded-dice'], fair],
  ])('of %s with %j are as shown, and as rolled', (die, items, expected) => {
    const game = start({ dice: Array(5).fill(die), items });
    expect(percents(game)).toEqual(expected);
    const counts = [0, 0, 0, 0, 0, 0];
    for (const _ of seeds(8000)) {
      rollDice(game.table);
      for (const face of facesOf(game)) counts[face - 1]++;
    }
    for (const [side, count] of counts.entries()) {
      if (expected[side] === 0) expect(count).toBe(0);
      expect(Math.abs(count / 400 - expected[side])).toBeLessThan(0.7);
    }
  });

  it('of a die that extends Normal are left alone by Loaded Dice', () => {
    const content = withMod('dice: { cousin: { extends: normal } }');
    expect(percents(start({ dice: ['cousin'], items: ['loaded-dice'] }, 1, content))).toEqual(fair);
  });
});

describe('flips', () => {
  it.each([
    [['light'], 'the-inverter', [0, 0, 0, 33.3, 33.3, 33.3]],
    [['mirror'], 'the-undertow', [8.3, 8.3, 16.7, 16.7, 25, 25]],
    [['echo', 'light', 'light', 'light', 'light'], undefined, [33.3, 33.3, 33.3, 0, 0, 0]],
  ])('and copies count in the odds of the first of %j against %s', (dice, boss, expected) => {
    expect(percents(play(start({ dice, ...(boss && { boss }) }), 'roll', { type: 'lock', die: 0 }))).toEqual(
      expected,
    );
  });

  it.each([
    ['a Mirror shows the opposite of', 'mirror', undefined, (face) => 7 - face],
    ['a Normal Die under The Inverter shows the opposite of', 'normal', 'the-inverter', (face) => 7 - face],
    ['a Mirror under The Inverter shows', 'mirror', 'the-inverter', (face) => face],
  ])('%s what it rolled', (_, die, boss, shown) => {
    const seen = new Set();
    for (const seed of seeds(40)) {
      const game = play(start({ dice: Array(5).fill(die), ...(boss && { boss }) }, seed), 'roll');
      expect(facesOf(game)).toEqual(landed(game).map(shown));
      for (const face of landed(game)) seen.add(face);
    }
    expect(seen.size).toBe(6);
  });

  it('take the opposite entry of any list of faces', () => {
    const content = withMod(
      'dice: { odd-one: { extends: mirror, faces: [2, 2, 9, 40], weights: [0, 1, 0, 0] } }',
    );
    expect(facesOf(play(start({ dice: ['odd-one'] }, 1, content), 'roll'))[0]).toBe(9);
  });
});

describe('an Echo', () => {
  it('makes a pair or better with four Normal dice on any first roll, under any boss', () => {
    const bosses = fc.constantFrom(...catalog.all('bosses').map(({ id }) => id));
    const property = fc.property(fc.nat(), fc.nat(4), bosses, (seed, place, boss) => {
      const dice = Array(5).fill('normal').with(place, 'echo');
      const game = play(start({ dice, boss }, seed), 'roll');
      expect(facesOf(game).toSpliced(place, 1)).toContain(facesOf(game)[place]);
      expect(bestHand(game.table).hand.id).not.toBe('high-roller:high-roll');
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("copies a Mirror's flipped face, and a locked die", () => {
    for (const seed of seeds(20)) {
      const game = play(start({ dice: ['echo', 'echo', 'echo', 'echo', 'mirror'] }, seed), 'roll');
      const flipped = 7 - landed(game)[4];
      expect(facesOf(game)).toEqual(Array(5).fill(flipped));
      expect(facesOf(play(game, { type: 'lock', die: 4 }, 'reroll'))).toEqual(Array(5).fill(flipped));
    }
  });

  it('keeps its own roll among Echoes', () => {
    const game = play(start({ dice: Array(5).fill('echo') }), 'roll');
    expect(facesOf(game)).toEqual(landed(game));
  });
});

describe('a Wild', () => {
  it('keeps its chosen face through rerolls and The Inverter, and may be chosen again', () => {
    const game = play(start({ dice: ['wild'], boss: 'the-inverter' }), 'roll', {
      type: 'choose',
      die: 0,
      face: 2,
    });
    expect(facesOf(play(game, 'reroll', 'reroll'))[0]).toBe(2);
    expect(facesOf(play(game, { type: 'choose', die: 0, face: 5 }))[0]).toBe(5);
  });

  it('is the only die that takes a choice, and only of its own faces', () => {
    const game = play(start({ dice: ['wild'] }), 'roll');
    expect(game.apply({ type: 'choose', die: 1, face: 2 })).toMatch(/does not let you/);
    expect(game.apply({ type: 'choose', die: 0, face: 7 })).toMatch(/no such face/);
  });
});

describe('locks', () => {
  it('keep any die as it lies, with any items and any boss', () => {
    const ids = (kind) => fc.constantFrom(...catalog.all(kind).map(({ id }) => id));
    const setups = fc.record({
      dice: fc.array(ids('dice'), { minLength: 5, maxLength: 7 }),
      items: fc.array(ids('items'), { maxLength: 5 }),
      boss: ids('bosses'),
    });
    const property = fc.property(fc.nat(), setups, fc.subarray([0, 1, 2, 3, 4]), (seed, options, places) => {
      const game = play(start(options, seed), 'roll');
      for (const die of places) game.apply({ type: 'lock', die });
      for (const _ of seeds(3)) {
        const held = game.table.state.dice.filter((die) => die.locked || die.bossLocked);
        const before = held.map(({ value }) => value);
        game.apply({ type: 'reroll' });
        expect(held.map(({ value }) => value)).toEqual(before);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("of a boss cannot be lifted, not even by choosing a Wild's face, and end with the round", () => {
    const game = rolled(start({ dice: Array(5).fill('wild'), boss: 'the-warden' }), [6, 6, 6, 6, 6]);
    const die = game.table.state.dice.findIndex(({ bossLocked }) => bossLocked);
    expect(game.apply({ type: 'unlock', die })).toMatch(/boss/);
    expect(game.apply({ type: 'choose', die, face: 1 })).toMatch(/boss/);
    play(game, 'score', 'next-round', 'roll');
    expect(game.table.state.dice.some(({ bossLocked }) => bossLocked)).toBe(false);
  });
});

it('a round has three rerolls, and none is spent with every die locked', () => {
  const game = play(start(), 'roll', ...[0, 1, 2, 3, 4].map((die) => ({ type: 'lock', die })));
  expect(game.apply({ type: 'reroll' })).toMatch(/Every die/);
  play(game, { type: 'unlock', die: 0 }, 'reroll', 'reroll', 'reroll');
  expect(game.apply({ type: 'reroll' })).toMatch(/no rerolls/);
});
