// Ways to play a round, and samples of the throws that each ends on. Rescoring those is a cheap way to judge a change.
import { rewinder } from '../../play/copies.ts';
import { rollDice } from '../../play/rolling.ts';
import { showFace } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { AIMS, type Aim, showing } from '../aims.ts';
import { EvenLuck } from '../luck.ts';
import { budgetOf, magnitude, openRound, playOut } from '../rehearsal.ts';
import { peek } from '../trying.ts';
import { type Setup, setupOf } from './setup.ts';

export interface Style {
  /** Its place in `STYLES`. */
  index: number;
  aim: Aim;
  /** It stops after so many. */
  rerolls: number;
}

export const STYLES: readonly Style[] = [
  ...[...AIMS, showing((face) => face >= 6), showing((face) => face <= 1)].map((aim) => ({
    aim,
    rerolls: Number.POSITIVE_INFINITY,
  })),
  { aim: AIMS[0], rerolls: 0 },
].map((style, index) => ({ ...style, index }));

/** The dice as a turn has ended. */
export interface Throw {
  faces: readonly number[];
  /** Which were locked in the last roll. */
  locks: readonly boolean[];
  rolls: number;
  /** Whether it took every reroll that there was. */
  exhausted: boolean;
  /** The magnitude of its score at the time. */
  level: number;
}

export interface Sample {
  /** Two sets of throws, each spread evenly from the worst to the best, and with a middling one first. */
  decks: readonly (readonly Throw[])[];
  setup: Setup;
  round: number;
}

/** The ranks of a deck's throws, mixed as rounds would bring them. */
const RANKS = [2, 4, 1, 5, 0, 3];
const WORK_OF_A_THROW = 300;

export function sampleOf(table: Table, { aim, rerolls }: Style, seed: number, size: number): Sample {
  const luck = new EvenLuck();
  const fork = table.fork(luck.from(seed));
  const { state } = fork;
  state.boss = undefined;
  openRound(fork);
  const setup = setupOf(fork);
  const rewind = rewinder(state);
  const spent = budgetOf(table, size * WORK_OF_A_THROW);
  const throws: Throw[] = [];
  while (throws.length < size && !spent()) {
    rewind();
    rollDice(fork);
    playOut(fork, aim, rerolls);
    throws.push({
      faces: state.dice.map(({ value }) => value),
      locks: state.dice.map(({ locked }) => locked),
      rolls: state.rolls,
      exhausted: state.rerolls === 0 && state.rolls <= rerolls,
      level: magnitude(peek(fork)),
    });
  }
  throws.sort((a, b) => a.level - b.level);
  const at = (quantile: number): Throw => throws[Math.floor(quantile * throws.length)];
  // Each deck has the lower of a pair of neighbours as often as the higher.
  const decks = [0, 1].map((deck) =>
    RANKS.map((rank) => at((rank + ((rank + deck) % 2 ? 0.75 : 0.25)) / RANKS.length)),
  );
  return { decks, setup, round: table.state.round };
}

/** Lays a throw on a fork whose round has started. `shift` passes the faces along, so that any die may show any of them. */
export function lay(fork: Table, { faces, locks, rolls, exhausted }: Throw, shift: number): void {
  const { state } = fork;
  const left = exhausted ? 0 : Math.max(0, state.rerolls - rolls + 1);
  const taken = state.rerolls - left + 1;
  const show = (): void => {
    const { dice } = state;
    for (let place = 0; place < dice.length; place++) {
      const die = dice[place];
      const at = (place + shift) % faces.length;
      const spare = die.type.faces;
      showFace(die, place < faces.length ? faces[at] : spare[(place + shift) % spare.length]);
      die.locked = place < faces.length && locks[at];
    }
  };
  state.phase = 'rolled';
  show();
  if (fork.hears('after_roll')) {
    for (state.rolls = 1; state.rolls <= taken; state.rolls++) fork.fire('after_roll');
    show();
  }
  state.rolls = taken;
  state.rollsDone += taken;
  state.rerolls = left;
}
