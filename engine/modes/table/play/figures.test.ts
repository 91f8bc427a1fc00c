import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as big from '../../../core/big.ts';
import { tableMode } from '../mode.ts';
import { catalogOf } from '../schema/catalog.ts';
import { GAME, highRoller, play, restore, rolled, start, winRound, withMod } from '../testing.ts';
import { legalCommands } from './commands.ts';
import { describePiece } from './describe.ts';
import { scoreAndTarget, sumTexts } from './figures.ts';
import { previewScore, spareLives } from './forecast.ts';
import { totalOf } from './scoring.ts';
import { receiptOf, shareOf, sumAfter } from './tally.ts';

const catalog = catalogOf(highRoller);
const anyOf = (kind) => fc.constantFrom(...catalog.all(kind).map(({ id }) => id));
const read = (text) => Number(text.replaceAll(',', ''));
const workedOut = ({ base, bonus, multiplier }) => totalOf(read(base), read(bonus), read(multiplier));
const at = (difficulty, options, content = highRoller) =>
  tableMode.start(content, { game: GAME, seed: 1, difficulty, options });

/** Answers offers and leaves shops, until the dice have been rolled. */
function toNextHand(game) {
  for (let step = 0; step < 20 && game.table.state.phase !== 'rolled'; step++) {
    const legal = legalCommands(game.table);
    const onward = legal.find(({ type }) => /^(roll|next-round|pick|skip|endless)$/.test(type));
    if (onward) play(game, onward);
  }
  return game.table.state.phase === 'rolled' && game.table.state.memory.offers.length === 0;
}

it('the preview, the count, the receipt and the money agree, for any build that luck leaves alone', () => {
  const gentle = withMod('patches: [{ kind: games, id: high-roller, set: { targets: [30, 60, 90, 120] } }]');
  const compared = { scores: 0, receipts: 0 };
  const runs = fc.record({
    seed: fc.nat(),
    difficulty: anyOf('difficulties'),
    options: fc.record(
      {
        items: fc.uniqueArray(anyOf('items'), { minLength: 3, maxLength: 5 }),
        dice: fc.array(anyOf('dice'), { maxLength: 7 }),
        money: fc.nat(40),
        boss: anyOf('bosses'),
      },
      { requiredKeys: ['items', 'dice', 'money'] },
    ),
  });
  const agree = (setup) => {
    const game = tableMode.start(gentle, { game: GAME, ...setup });
    for (let hand = 0; hand < 3 && toNextHand(game); hand++) {
      const preview = previewScore(game.table);
      const { money } = game.table.state;
      const { events, table } = play(game, 'score');
      const counted = events.reduce(sumAfter, {});
      const { base, bonus, multiplier, total } = table.counted;
      expect(counted).toEqual({ base, bonus, multiplier });
      const printed = sumTexts(counted);
      if (!/[≈E]/.test(printed.multiplier) && big.compare(total, 1e9) < 0)
        expect(workedOut(printed)).toBe(totalOf(base, bonus, multiplier));
      expect(receiptOf(events).total).toBe(table.state.money - money);
      if (!preview.certain || preview.hidden) continue;
      compared.scores++;
      expect(preview.score).toMatchObject({ base, bonus, multiplier, total });
      expect(preview.enough).toBe(events.find(({ kind }) => kind === 'total').passed === true);
      if (!preview.surePay) continue;
      compared.receipts++;
      const lines = ({ lines }) => lines.map(({ name, amount }) => [name, amount]);
      expect(lines(preview.receipt)).toEqual(lines(receiptOf(events)));
    }
  };
  fc.assert(fc.property(runs, agree), { seed: 1, numRuns: Number(process.env.BUILDS ?? 120) });
  expect(compared.scores).toBeGreaterThan(120);
  expect(compared.receipts).toBeGreaterThan(100);
});

describe('what a round pays', () => {
  it.each([
    ['normal', ['gold-tooth', 'piggy-bank']],
    ['nightmare', []],
  ])('on %s with %j is what the preview and the receipt say', (difficulty, items) => {
    const game = rolled(at(difficulty, { items, money: 10 }), [5, 5, 5, 5, 5]);
    const { receipt, surePay } = previewScore(game.table);
    play(game, 'score');
    const gained = game.table.state.money - 10;
    expect([surePay, receipt.total, receiptOf(game.events).total]).toEqual([true, gained, gained]);
  });

  it('is not sure where luck may pay', () => {
    const content = withMod(
      'items: { tout: { name: Tout, rules: { r: { when: round_end, do: [add_money: 1d4] } } } }',
    );
    const { table } = rolled(start({ items: ['tout'] }, 1, content), [6, 6, 6, 6, 6]);
    expect(previewScore(table)).toMatchObject({ certain: true, surePay: false });
  });

  it.each([
    [199_999, 0],
    [200_000, 1],
    [399_999, 1],
    [799_999, 2],
    [800_000, 3],
  ])('for a score of %d against 100,000 counts %d doublings', (score, doublings) => {
    const content = withMod(`
      items: { fix: { name: Fix, rules: { r: { when: total, do: [set_amount: ${score}] } } } }
      patches: [{ kind: games, id: high-roller, set: { targets: [100000], params.doubling_pay: 1 } }]`);
    const { lines } = receiptOf(winRound(start({ items: ['fix'] }, 1, content)).events);
    expect(lines.find(({ payout }) => payout === 'overkill')?.amount ?? 0).toBe(doublings);
  });
});

it('an item that says "Now ×…" or "Now +…" applies that very figure', () => {
  const easy = withMod('patches: [{ kind: games, id: high-roller, set: { targets: [1, 1, 1] } }]');
  const stating = catalog.all('items').filter(({ description }) => /Now [×+]\{/.test(description));
  expect(stating.length).toBeGreaterThan(3);
  for (const { id } of stating) {
    const game = start({ items: [id], money: 20 }, 1, easy);
    for (let hand = 0; hand < 4 && toNextHand(game); hand++) {
      const [item] = game.table.state.items;
      if (item?.type.id !== id) break;
      const [, sign, said] = /Now ([×+])([\d.,]*\d)/.exec(describePiece(game.table, item));
      const { events } = play(game, 'score');
      // A boss that acts first may change what the item reads.
      if (events.some((step) => step.source?.kind === 'bosses')) continue;
      const steps = events.filter((step) => step.source?.key === item.key);
      const amounts = steps.filter(({ kind }) => (sign === '×' ? /^multiply/ : /^(bonus|add-)/).test(kind));
      // It may act once, for each die, or not at all.
      const applied = shareOf(amounts.slice(0, 1), item);
      const figure = sign === '×' ? applied.factor : applied.added || applied.addedMultiplier;
      if (amounts.length > 0) expect(big.format(figure), `${id}, hand ${hand + 1}`).toBe(said);
    }
  }
});

describe('a forgiven miss', () => {
  const miss = (game) => play(rolled(game, [1, 2, 3, 5, 6]), 'score');

  it('in the last round wins nothing: that round is played again', () => {
    const game = at('easy', { round: 24 });
    const { boss } = game.table.state;
    expect(miss(game).outcome()).toEqual({ over: false, won: false, progress: 24 });
    expect(game.table.state).toMatchObject({ phase: 'shop', boss });
    expect(miss(play(game, 'next-round')).outcome()).toEqual({ over: true, won: false, progress: 24 });
  });

  it('is foretold, and spends one of the spare lives', () => {
    const game = at('easy', { round: 10, items: ['guardian-angel'] });
    const lives = ({ table }) => [spareLives(table), table.state.forgiven];
    expect(lives(game)).toEqual([2, 0]);
    expect(previewScore(rolled(game, [1, 2, 3, 5, 6]).table)).toMatchObject({ last: true, forgiven: true });
    expect(lives(restore(highRoller, play(game, 'score').snapshot()))).toEqual([1, 1]);
    expect(lives(start())).toEqual([0, 0]);
  });
});

it('a run remembers its best hand, in a save too', () => {
  const game = play(winRound(start({ dice: ['odd'] })), 'next-round');
  play(rolled(game, [1, 2, 3, 5, 6]), 'score');
  expect(restore(highRoller, game.snapshot()).table.state.best).toMatchObject({
    hand: 'high-roller:five-of-a-kind',
    dice: [{ id: 'high-roller:odd', value: 6 }, ...Array(4).fill({ value: 6 })],
  });
});

it('a save opens without the mod of a die that is only in its best hand', () => {
  const game = winRound(start({ dice: ['guest'] }, 1, withMod('dice: { guest: { name: Guest } }')));
  const { best } = restore(highRoller, { ...play(game, { type: 'sell-die', die: 0 }).snapshot(), offers: [] })
    .table.state;
  expect(best.dice.map(({ value }) => value)).toEqual([6, 6, 6, 6, 6]);
});

describe('printed figures', () => {
  it.each([
    [55, 50, 9.7344, '9.734'],
    [10, 2, 4 / 3, '1.34'],
    [40, 0, 112.5, '112.5'],
    [16, 25, 2.56, '2.56'],
    [98_765_432, 0, 1.23456789, '≈1.23'],
  ])('of (%d + %d) × %d have the multiplier %s', (base, bonus, multiplier, text) => {
    expect(sumTexts({ base, bonus, multiplier }).multiplier).toBe(text);
  });

  it.each([
    [1_000_000_055, 1_004_000_000, '1,000,000,055', '1,004,000,000'],
    [2e9, 2e9, '2.00E+9', '2.00E+9'],
    [2e9, 3e9, '2.00E+9', '3.00E+9'],
    ['1.0001e400', '1.0004e400', '1.0001E+400', '1.0004E+400'],
  ])('of %s against %s read as %s and %s', (score, goal, total, target) => {
    expect(scoreAndTarget(big.fromJson(score), big.fromJson(goal))).toEqual({ total, target });
  });
});
