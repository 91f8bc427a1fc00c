// Puts pieces into the order that scores best.
import { type Command, refusalOf } from '../../play/commands.ts';
import { rewinder } from '../../play/copies.ts';
import { movePiece } from '../../play/pieces.ts';
import { rowIn } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { EvenLuck } from '../luck.ts';
import { magnitude, openRound } from '../rehearsal.ts';
import { peek } from '../trying.ts';
import { lay, type Throw } from './styles.ts';

const LEAST_GAIN = 0.002;
const luck = new EvenLuck();

type Move = Extract<Command, { type: 'move' }>;

/** The best move of one of these pieces, if any helps. A boss counts only once its round has started. */
export function bestMove(
  table: Table,
  throws: readonly Throw[],
  row: 'dice' | 'items',
  only?: number,
): Move | undefined {
  const { length } = rowIn(table.state, row);
  if (!table.rules.ordered[row] || length < 2) return undefined;
  const fork = table.fork(luck.from(0).afresh());
  const { state } = fork;
  if (state.phase !== 'ready') {
    state.boss = undefined;
    openRound(fork);
  }
  const rewind = rewinder(state);
  const levelAfter = (move?: Move): number => {
    rewind();
    const { rerolls } = state;
    if (move) movePiece(fork, rowIn(state, row)[move.from], move.to);
    // Chances come off early, so that their pieces have a say in the order.
    luck.from(0).afresh(0.9);
    let sum = 0;
    for (const [shift, thrown] of throws.entries()) {
      state.rerolls = rerolls;
      lay(fork, thrown, shift);
      sum += magnitude(peek(fork));
    }
    return sum / throws.length;
  };
  let best: Move | undefined;
  let most = levelAfter() + LEAST_GAIN;
  for (let from = only ?? 0; from <= (only ?? length - 1); from++) {
    for (let to = 0; to < length; to++) {
      // Moving a piece one place back is the same as moving its neighbour forward.
      if (to === from || (only === undefined && to === from - 1)) continue;
      // For a piece that is only being considered, the two ends tell enough.
      if (only !== undefined && to > 0 && to < length - 1) continue;
      const move: Move = { type: 'move', row, from, to };
      const level = levelAfter(move);
      if (level <= most) continue;
      best = move;
      most = level + LEAST_GAIN;
    }
  }
  return best && refusalOf(table, best) === undefined ? best : undefined;
}
