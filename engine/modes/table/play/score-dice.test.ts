import { describe, expect, it } from 'vitest';
import * as big from '../../../core/big.ts';
import { tableMode } from '../mode.ts';
import { catalogOf } from '../schema/catalog.ts';
import { GAME, highRoller, rolled, start, withMod } from '../testing.ts';
import { Matcher } from './patterns.ts';
import { scoreDice } from './score-dice.ts';
import { bestHand } from './scoring.ts';
import { raiseHand } from './state.ts';

const normals = (faces) => [...faces].map((face) => `normal=${face}`).join(' ');

function score(dice, extras = {}, content = highRoller) {
  const { score, notices } = scoreDice(tableMode, content, { game: GAME, dice: dice.split(' '), ...extras });
  return { ...score, hand: score.made.hand.id, base: score.made.base, notices };
}

describe('hands and abilities', () => {
  it.each([
    ['normal=1 normal=2 normal=3 normal=5 normal=6', 'high-roll', 0],
    ['normal=2 normal=2 normal=4 normal=5 normal=6', 'pair', 0],
    ['normal=1 normal=1 normal=2 normal=2 normal=6', 'two-pair', 0],
    ['normal=4 normal=4 normal=4 normal=1 normal=6', 'three-of-a-kind', 0],
    ['normal=2 normal=3 normal=3 normal=4 normal=5', 'small-straight', 0],
    ['normal=1 normal=3 normal=4 normal=5 normal=6', 'small-straight', 0],
    ['normal=6 normal=5 normal=4 normal=3 normal=2', 'large-straight', 0],
    ['normal=6 normal=6 normal=6 normal=1 normal=1', 'full-house', 0],
    ['normal=1 normal=1 normal=1 normal=1 normal=2', 'four-of-a-kind', 0],
    ['normal=1 normal=1 normal=1 normal=1 normal=1', 'five-of-a-kind', 0],
    ['glass=6 normal=2 normal=2 normal=1 normal=3', 'pair', 10],
    ['glass@3=2 glass@1=2 normal=1 normal=3 normal=6', 'pair', 40],
    ['odd=3 even=3 normal=1 normal=2 normal=6', 'pair', 5],
    ['odd@2=5 even@3=6 odd@3=2 normal=1 normal=1', 'pair', 25],
    ['mirror=4 echo=4 wild=4 heavy=4 light=1', 'four-of-a-kind', 0],
    [normals('112233'), 'three-pair', 0],
    [normals('222555'), 'two-triples', 0],
    [normals('123456'), 'grand-straight', 0],
    [normals('3333111'), 'grand-house', 0],
    [normals('4444441'), 'six-of-a-kind', 0],
    [normals('1111111'), 'seven-of-a-kind', 0],
  ])('%s is %s with a bonus of %d', (dice, hand, bonus) => {
    expect(score(dice)).toMatchObject({ hand: `high-roller:${hand}`, bonus });
  });

  it('are suppressed by The Silencer, even under Encore, while items still count', () => {
    const dice = 'glass@3=5 odd=5 normal=1 normal=2 normal=6';
    const boss = 'the-silencer';
    expect(score(dice, { boss })).toMatchObject({ hand: 'high-roller:pair', bonus: 0 });
    expect(score(dice, { boss, items: ['encore', 'top-hat'] }).bonus).toBe(30);
  });

  it.each([
    ['glass', [1, 2, 3, 4, 5, 6], [10, 15, 20, 25]],
    ['odd', [1, 3, 5], [5, 8, 11, 14]],
    ['even', [2, 4, 6], [5, 8, 11, 14]],
    ...['normal', 'light', 'heavy', 'wild', 'mirror', 'echo'].map((die) => [die, [], [0, 0, 0, 0]]),
  ])('of %s pay on %j, by level %j', (die, paying, bonuses) => {
    for (const [level, bonus] of bonuses.entries()) {
      for (const face of [1, 2, 3, 4, 5, 6])
        expect(score(`${die}@${level}=${face}`).bonus).toBe(paying.includes(face) ? bonus : 0);
    }
  });

  it('rise in the listed order for every throw of five dice', () => {
    const { table } = start();
    const hands = catalogOf(highRoller).all('hands');
    for (let code = 0; code < 6 ** 5; code++) {
      for (const [place, die] of table.state.dice.entries())
        die.value = 1 + (Math.floor(code / 6 ** place) % 6);
      expect(bestHand(table).hand).toBe(new Matcher(hands).matchesOf(table.state.dice).at(-1).hand);
    }
  });

  it('give way to a lesser hand once upgrades make it worth more', () => {
    const { table } = rolled(start(), [2, 2, 2, 5, 5]);
    raiseHand(table.state, table.catalog.named('hands', 'pair'), 'level', 3);
    expect(bestHand(table)).toMatchObject({ hand: { name: 'Pair' }, base: 40 + 10, multiplier: 5 });
  });
});

describe('a score', () => {
  it('is the floor of base plus bonus, times the multiplier of the hand and the items', () => {
    const result = score('normal=4 normal=4 normal=4 odd=1 glass=6', { items: ['triple-crown'] });
    expect(result).toMatchObject({ base: 20 + 12, bonus: 15, multiplier: 3 * 1.75, total: 246 });
  });

  it('loses no point to binary fractions', () => {
    expect(score(normals('55512'), { items: ['even-keel'] })).toMatchObject({ base: 35, total: 126 });
  });

  it('counts the highest faces that make the hand, and no spare dice', () => {
    expect(score(normals('23345')).base).toBe(30 + 14);
    expect(score(normals('1126663')).base).toBe(30 + 18 + 2);
  });

  it('takes faces as they lie, even under The Inverter', () => {
    expect(score('mirror=6', { boss: 'the-inverter' }).base).toBe(5 + 6);
  });

  it('passes 1e308 without becoming Infinity', () => {
    const content = withMod(
      'items: { vast: { name: Vast, rules: { grow: { when: score_die, do: [multiply: 1e200] } } } }',
    );
    expect(big.toJson(score(normals('55'), { items: ['vast'] }, content).total)).toBe('4e401');
  });
});

describe('the items', () => {
  it.each([
    ['matchmaker', '22235', 18, 1],
    ['house-keys', '22233', 0, 2],
    ['house-keys', '22223', 0, 1],
    ['the-mob', '22222', 0, 2.5],
    ['ladder', '12345', 0, 3],
    ['marathon', '12346', 0, 1.2],
    ['compass', '34566', 35, 1],
    ['prism', '11234', 0, 1.35 ** 2],
    ['odd-sock', '11246', 0, 1.2 ** 2],
    ['even-keel', '11246', 0, 1.2 ** 3],
    ['scales', '13355', 0, 2.5],
    ['scales', '13356', 0, 1],
    ['feather', '13456', 16, 1],
    ['snake-eyes', '11356', 0, 1.5 ** 2],
    ['tortoise', '11226', 0, 3],
    ['tortoise', '11236', 0, 1],
    ['laurels', '66124', 0, 1.35 ** 2],
    ['hourglass', '66124', 0, 1.4 ** 3],
    ['last-call', '66124', 0, 1],
  ])('%s on %s adds %d and multiplies by %d', (item, faces, bonus, factor) => {
    const result = score(normals(faces), { items: [item] });
    expect(result.bonus).toBe(bonus);
    expect(result.multiplier / result.made.multiplier).toBeCloseTo(factor);
  });

  it('combine: Encore repeats an ability, and Dinner Bell rings for each', () => {
    const result = score('glass=3', { items: ['encore', 'dinner-bell', 'furnace'] });
    expect(result.bonus).toBe(30);
    expect(result.multiplier).toBeCloseTo(1.15 ** 3 * 1.6);
  });
});

describe('a mod', () => {
  it('adds a die with twenty faces, and a hand of its own', () => {
    const content = withMod(`
      dice: { d20: { name: D20, weights: [${Array(20).fill(1)}] } }
      hands: { teens: { name: Teens, pattern: { any: 2, faces: [13, 17, 19] }, points: 100, multiplier: 3 } }
    `);
    expect(score('d20=13 d20=19 d20=17 normal=2', {}, content)).toMatchObject({
      hand: 'mod:teens',
      total: 408,
    });
    expect(score('d20=15 d20=16 d20=14 d20=17', {}, content).hand).toBe('high-roller:small-straight');
  });

  it('that disables every fitting hand still gets a score', () => {
    const content = withMod('patches: [{ kind: hands, id: high-roll, disable: true }]');
    expect(score('glass=1 normal=3', {}, content)).toMatchObject({ hand: '', total: 10 });
  });
});

it.each([
  ['normal', /id=face/],
  ['normal=7', /faces of the Normal Die are 1, 2, 3, 4, 5, 6/],
  ['glass@4=1', /highest level/],
  ['glas=1', /did you mean `glass`/],
  [normals('1'.repeat(13)), /at most 12 dice/],
])('%s is refused plainly', (dice, message) => {
  expect(() => score(dice)).toThrow(message);
});
