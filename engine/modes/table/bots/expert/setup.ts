// What decides how the dice fall, which rescoring old throws cannot show, and what a change to it is worth.
import { rewinder } from '../../play/copies.ts';
import { rollDice, weightsOf } from '../../play/rolling.ts';
import { plainDie } from '../../play/shop.ts';
import { type Piece, roundRulesOf, type Shape, shapeOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { ROLLING_EVENTS } from '../../rules/events/index.ts';
import { STAT_BITS } from '../../schema/language.ts';
import { giveLike, meanHand, onPlainTable } from '../plain-table.ts';
import { openRound, playOut } from '../rehearsal.ts';
import type { Style } from './styles.ts';

export interface Setup {
  rerolls: number;
  /** One for each die, with the weights that rules give it. */
  shapes: readonly Shape[];
  pieces: readonly Piece[];
}

/** For a fork whose round has just started. */
export function setupOf(fork: Table): Setup {
  const { dice, items, rerolls } = fork.state;
  const weighed = fork.hears('weigh') || fork.mayModify('weight');
  const shapes = dice.map((die) =>
    weighed ? { faces: shapeOf(die).faces, weights: weightsOf(fork, die) } : shapeOf(die),
  );
  return {
    rerolls,
    shapes,
    pieces: [...dice, ...items].map(({ key, kind, type }) => ({ key, kind, type, counter: 0 })),
  };
}

const ROUNDS = 240;
const MOST_REROLLS = 8;
const TURNING_EVENTS = ['round_start', 'turn_start', ...ROLLING_EVENTS];
/** The part of an extra die's worth that rescoring does not show already. */
const SHARE_OF_MORE_DICE = 0.65;

/** The mean magnitude of a plain table's hands. `prepare` may change each round once it has started. */
function handsOn(plain: Table, { aim, rerolls }: Style, prepare?: () => void): number {
  openRound(plain);
  prepare?.();
  const rewind = rewinder(plain.state);
  return meanHand(plain, ROUNDS, () => {
    rewind();
    rollDice(plain);
    playOut(plain, aim, rerolls);
  });
}

/** For one style, the worth of dice, rerolls and pieces that turn dice, each as measured alone on a plain table. */
export class SetupGauge {
  private readonly table: Table;
  private readonly style: Style;
  private readonly known = new Map<object | number, number>();

  constructor(table: Table, style: Style) {
    this.table = table;
    this.style = style;
  }

  /** It leaves out the dice's faces and weights. */
  gain(from: Setup, to: Setup): number {
    let gain = 0;
    for (const piece of to.pieces) gain += this.ofPiece(piece);
    for (const piece of from.pieces) gain -= this.ofPiece(piece);
    const [dice, before] = [to.shapes.length, from.shapes.length];
    if (dice !== before)
      gain += SHARE_OF_MORE_DICE * (this.ofPool(dice, from.rerolls) - this.ofPool(before, from.rerolls));
    if (to.rerolls !== from.rerolls) gain += this.ofPool(dice, to.rerolls) - this.ofPool(dice, from.rerolls);
    return gain;
  }

  /** For a boss this is all that it does to the throws. For others it leaves out the dice and rerolls that they add. */
  ofPiece(piece: Piece): number {
    let worth = this.known.get(piece.type);
    if (worth === undefined) {
      worth = this.turnsDice(piece) ? this.measure(piece) : 0;
      this.known.set(piece.type, worth);
    }
    return worth;
  }

  private turnsDice({ kind, type }: Piece): boolean {
    const { rules, stats } = this.table.rules.traitsOf(type);
    if (kind === 'bosses' || stats & (STAT_BITS.hand_size | STAT_BITS.hand_gap)) return true;
    return rules.some(({ event }) => TURNING_EVENTS.includes(event.name));
  }

  private measure(piece: Piece): number {
    const { table, style } = this;
    return onPlainTable(table, `${style.index} ${piece.kind} ${piece.type.id}`, (plain) => {
      const { state } = plain;
      const [dice, { rerolls, rounds }] = [state.dice.length, state.game.type];
      const isBoss = piece.kind === 'bosses';
      giveLike(plain, piece);
      while (isBoss && state.round < rounds.length && !roundRulesOf(state).boss) state.round++;
      const hands = handsOn(plain, style, () => {
        if (isBoss) return;
        state.dice = state.dice.slice(0, dice);
        state.rerolls = rerolls;
      });
      return hands - this.ofPool(dice, rerolls);
    });
  }

  private ofPool(dice: number, given: number): number {
    const rerolls = Math.min(given, MOST_REROLLS);
    const key = dice * (MOST_REROLLS + 1) + rerolls;
    const worth =
      this.known.get(key) ??
      onPlainTable(this.table, `${this.style.index} pool ${key}`, (plain) =>
        handsOn(plain, this.style, () => {
          plain.state.dice = Array.from({ length: dice }, () => plainDie(plain));
          plain.state.rerolls = rerolls;
        }),
      );
    this.known.set(key, worth);
    return worth;
  }
}
