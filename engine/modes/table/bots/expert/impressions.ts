// What each item and consumable does on a plain table, measured once for all runs. It says where a closer look may pay.
import type { CompiledRules } from '../../play/compiled-rules.ts';
import type { Piece } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { giveLike, onPlainTable } from '../plain-table.ts';
import { helpOf } from './aids.ts';
import { Habits } from './habits.ts';
import { futureOf, presentOf } from './prospect.ts';
import { type Sample, STYLES, type Style, sampleOf } from './styles.ts';
import { WORTH } from './weights.ts';

const SAMPLE_SIZE = 144;
/** What a piece that does anything outside scoring may be worth beyond its present level, besides what shows on plain dice. */
const BENEFIT_OF_THE_DOUBT = 0.35;
const SCORING = ['score', 'score_die', 'bonus', 'after_score'];

interface Measure {
  level: number;
  /** The worth of its growth and income. */
  promise: number;
}

/** By game, each style's throws with plain dice, and how they do with no item. */
const plainThrows = new WeakMap<CompiledRules, Map<object, { sample: Sample; bare: Measure }[]>>();

function measure(plain: Table, { decks }: Sample): Measure {
  const deck = decks.flat();
  const { level } = presentOf(plain.fork(plain.random), deck, WORTH.savings);
  const { growth, income } = futureOf(plain.fork(plain.random), deck, new Habits(), WORTH.savings);
  return { level, promise: growth * WORTH.roundsOfGrowth + income * WORTH.roundsOfIncome * WORTH.coin };
}

/** For a plain table that holds nothing yet. */
function throwsOn(plain: Table): { sample: Sample; bare: Measure }[] {
  const byGame = plainThrows.get(plain.rules) ?? new Map();
  const game = plain.state.game.type;
  if (!byGame.has(game)) {
    const samples = STYLES.map((style) => sampleOf(plain, style, 0, SAMPLE_SIZE));
    const measured = samples.map((sample) => ({ sample, bare: measure(plain, sample) }));
    plainThrows.set(plain.rules, byGame.set(game, measured));
  }
  return byGame.get(game);
}

/** The style in which an item does best. What it adds counts twice, since more like it may come. */
export function favouriteOf(table: Table, item: Piece): Style {
  const index = onPlainTable(table, `favourite ${item.type.id}`, (plain) => {
    const throws = throwsOn(plain);
    giveLike(plain, item);
    const worths = throws.map(({ sample, bare }) => {
      const { level, promise } = measure(plain, sample);
      return 2 * (level + promise) - bare.level - bare.promise;
    });
    return worths.indexOf(Math.max(...worths));
  });
  return STYLES[index] ?? STYLES[0];
}

/** The most that the rounds to come are likely to add to an item's worth. It is 0 for one that only scores, always alike. */
export function hopeFor(table: Table, item: Piece): number {
  const { rules, stats } = table.rules.traitsOf(item.type);
  const { index } = favouriteOf(table, item);
  const promise = onPlainTable(table, `promise ${item.type.id}`, (plain) => {
    const { sample, bare } = throwsOn(plain)[index];
    giveLike(plain, item);
    return Math.max(0, measure(plain, sample).promise - bare.promise);
  });
  const busy =
    stats !== 0 ||
    item.key in table.state.memory.attached ||
    rules.some(({ event }) => !SCORING.includes(event.name));
  return 1.5 * promise + (busy ? BENEFIT_OF_THE_DOUBT : 0);
}

/** What a piece's actions do for a poor throw of plain dice. */
export const plainHelpOf = (table: Table, piece: Piece): number =>
  onPlainTable(table, `help ${piece.kind} ${piece.type.id}`, (plain) => {
    const samples = throwsOn(plain).slice(0, 3);
    giveLike(plain, piece);
    const [held] = [...plain.state.items, ...plain.state.consumables].filter(
      ({ type }) => type === piece.type,
    );
    const helps = samples.map(({ sample }, index) => (held ? helpOf(plain, held, sample, STYLES[index]) : 0));
    return helps.reduce((sum, help) => sum + help) / helps.length;
  });
