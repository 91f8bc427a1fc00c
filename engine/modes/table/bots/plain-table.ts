// Some things take hundreds of rehearsed rounds to measure. That is done once for all runs: on plain dice, with fixed luck.
import type { CompiledRules } from '../play/compiled-rules.ts';
import { handWorth } from '../play/scoring.ts';
import { initialState } from '../play/setup.ts';
import { plainDie, takeOffer } from '../play/shop.ts';
import { newPiece, type Offer, type Piece, type TableState } from '../play/state.ts';
import { Table } from '../play/table.ts';
import { EvenLuck } from './luck.ts';
import { budgetOf, magnitude } from './rehearsal.ts';

const WORK_OF_A_ROUND = 100;

const measured = new WeakMap<CompiledRules, Map<string, number>>();

export function onPlainTable(
  { state, catalog, rules }: Table,
  what: string,
  measure: (plain: Table) => number,
): number {
  const game = state.game.type.id;
  const known = measured.get(rules) ?? new Map<string, number>();
  const key = `${game} ${what}`;
  let result = known.get(key);
  if (result === undefined) {
    // Only the first run to ask does this work, so no run's budget may count it.
    const { done } = rules.work;
    const plain = new Table(rules, initialState(catalog, { game }), new EvenLuck());
    plain.state.dice = plain.state.dice.map(() => plainDie(plain));
    result = measure(plain);
    rules.work.done = done;
    measured.set(rules, known.set(key, result));
  }
  return result;
}

/** Gives a plain table a new piece like this one. A die takes the place of the first. */
export function giveLike(plain: Table, { kind, type }: Piece): void {
  const piece = newPiece(plain.state, { kind, definition: type });
  if (kind === 'bosses') plain.state.boss = piece as TableState['boss'];
  else takeOffer(plain, piece as Offer, plain.state.dice[0]);
}

/** The mean magnitude of the hands that `play` ends on. Each round has the same luck as in any other such measure. */
export function meanHand(table: Table, rounds: number, play: () => void): number {
  const luck = new EvenLuck();
  table.random = luck;
  let sum = 0;
  let round = 0;
  for (const spent = budgetOf(table, rounds * WORK_OF_A_ROUND); round < rounds && !spent(); round++) {
    luck.from(round);
    play();
    sum += magnitude(Math.max(0, handWorth(table)));
  }
  return sum / round;
}
