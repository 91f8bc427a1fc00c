// What actions that bend a roll can do for a poor throw.
import { rewinder } from '../../play/copies.ts';
import { type Piece, pieceWith } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { EvenLuck } from '../luck.ts';
import { magnitude, openRound, playOut } from '../rehearsal.ts';
import { attempt, peek } from '../trying.ts';
import { usesOf } from '../uses.ts';
import { lay, type Sample, type Style } from './styles.ts';

const THROWS = 3;
const MOST_USES = 7;

/** A fork in a round with no boss, with this throw on the table and no die locked. */
export function layLoose(fork: Table, sample: Sample, rank: number): void {
  const [deck] = sample.decks;
  lay(fork, deck.toSorted((a, b) => a.level - b.level)[rank], rank);
  for (const die of fork.state.dice) die.locked = false;
}

/** How much nearer to the target the best use of a piece brings a poor throw, as a magnitude. */
export function helpOf(table: Table, piece: Piece, sample: Sample, { aim }: Style): number {
  const luck = new EvenLuck();
  const fork = table.fork(luck);
  const { state } = fork;
  state.boss = undefined;
  openRound(fork);
  if (!pieceWith(state, piece.key)) return 0;
  const restart = rewinder(state);
  let sum = 0;
  for (let rank = 0; rank < THROWS; rank++) {
    restart();
    layLoose(fork, sample, rank);
    const uses = usesOf(fork).filter(({ holder }) => holder === piece.key);
    if (uses.length === 0) continue;
    const { rerolls } = state;
    const rewind = rewinder(state);
    const margin = (): number => {
      luck.from(rank).afresh();
      playOut(fork, aim, state.rerolls - rerolls);
      return magnitude(peek(fork)) - magnitude(fork.target());
    };
    const before = margin();
    let best = before;
    for (const use of uses.slice(0, MOST_USES)) {
      rewind();
      if (attempt(fork, use)) best = Math.max(best, margin());
      fork.silent = undefined;
    }
    sum += best - before;
  }
  return sum / THROWS;
}
