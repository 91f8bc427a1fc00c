// The odds of the next roll, found by running the real rules on a fork.
import { Random } from 'rollforge';
import type { Hand } from '../schema/pieces.ts';
import { rewinder } from './copies.ts';
import { guessHidden, rollDice } from './rolling.ts';
import { bestHand } from './scoring.ts';
import { type Die, isHeld, shapeOf } from './state.ts';
import type { Table } from './table.ts';

/** Odds are exact up to this many ways for a reroll to go, and sampled beyond it. */
const ODDS_LIMITS = { outcomes: 32_000, samples: 6000 };
/** Trials between two looks at the time. */
const BATCH = 250;

/** A generator that, run after run, takes every path through the random choices that it is asked for. */
class Explorer extends Random {
  /** The chance of the path just taken. */
  probability = 1;
  /** How many paths there would be if all branched as the last did. */
  breadth = 1;
  private readonly path: { taken: number; weights: ArrayLike<number> }[] = [];
  private depth = 0;

  override weighted(weights: ArrayLike<number>): number {
    let sum = 0;
    let options = 0;
    for (let index = 0; index < weights.length; index++) {
      sum += weights[index];
      if (weights[index] > 0) options++;
    }
    this.path[this.depth] ??= { taken: nextOption(weights, -1), weights };
    const { taken } = this.path[this.depth++];
    this.probability *= weights[taken] / sum;
    this.breadth *= options;
    return taken;
  }

  override below(bound: number): number {
    return bound > ODDS_LIMITS.outcomes ? super.below(bound) : this.weighted(Array(bound).fill(1));
  }

  override chance(probability: number): boolean {
    return this.weighted([Math.max(0, 1 - probability), Math.max(0, probability)]) === 1;
  }

  // Raw bits have too many outcomes to follow.
  override bits(): number {
    this.breadth = Number.POSITIVE_INFINITY;
    return super.bits();
  }

  /** Moves on to the next path, if there is one. */
  advance(): boolean {
    this.probability = 1;
    this.breadth = 1;
    this.depth = 0;
    for (let last = this.path.at(-1); last; last = this.path.at(-1)) {
      last.taken = nextOption(last.weights, last.taken);
      if (last.taken >= 0) return true;
      this.path.pop();
    }
    return false;
  }
}

function nextOption(weights: ArrayLike<number>, after: number): number {
  for (let index = after + 1; index < weights.length; index++) if (weights[index] > 0) return index;
  return -1;
}

export interface Odds<Outcome = Hand> {
  /** The chance of each outcome that can come. */
  chances: Map<Outcome, number>;
  exact: boolean;
}

/** Makes a trial, which plays once more from the same state each time that it is called. */
type Trials<Outcome> = (random: Random) => () => Outcome;

/** Trials of the next roll. `prepare` may change the fork before each, and `read` tells how it came out. */
const rollsOf =
  <Outcome>(table: Table, read: (fork: Table) => Outcome, prepare?: (fork: Table) => void): Trials<Outcome> =>
  (random) => {
    const fork = table.fork(random);
    if (fork.state.phase === 'rolled') fork.state.rerolls--;
    for (const die of fork.state.dice) die.hidden &&= isHeld(die);
    const rewind = rewinder(fork.state);
    return () => {
      rewind();
      prepare?.(fork);
      guessHidden(fork);
      fork.permits('before_roll');
      rollDice(fork);
      return read(fork);
    };
  };

/** Starts an allowance of time, and gives a function that tells when it is spent. */
type Allowance = () => () => boolean;

const UNLIMITED: Allowance = () => () => false;

function exactOdds<Outcome>(trials: Trials<Outcome>, spent: () => boolean): Odds<Outcome> | undefined {
  const explorer = new Explorer(0);
  const roll = trials(explorer);
  const chances = new Map<Outcome, number>();
  let outcomes = 0;
  do {
    const outcome = roll();
    if (Math.max(explorer.breadth, ++outcomes) > ODDS_LIMITS.outcomes) return undefined;
    if (outcomes % BATCH === 0 && spent()) return undefined;
    chances.set(outcome, (chances.get(outcome) ?? 0) + explorer.probability);
  } while (explorer.advance());
  return { chances, exact: true };
}

function sampledOdds<Outcome>(trials: Trials<Outcome>, spent: () => boolean): Odds<Outcome> {
  const roll = trials(new Random(0, 'odds'));
  const counts = new Map<Outcome, number>();
  let samples = 0;
  do {
    const outcome = roll();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  } while (++samples < ODDS_LIMITS.samples && !(samples % BATCH === 0 && spent()));
  return {
    chances: new Map([...counts].map(([outcome, count]) => [outcome, count / samples])),
    exact: false,
  };
}

const oddsOf = <Outcome>(trials: Trials<Outcome>, allow: Allowance): Odds<Outcome> =>
  exactOdds(trials, allow()) ?? sampledOdds(trials, allow());

/**
 * The chance that each hand is the best after the next roll, given the locks, with every rule that turns dice taken
 * into account. An allowance keeps a mod's slow rules from freezing the page: it gives a rougher estimate instead.
 */
export const nextRollOdds = (table: Table, allow = UNLIMITED): Odds =>
  oddsOf(
    rollsOf(table, (fork) => bestHand(fork).hand),
    allow,
  );

/** Ways for the other dice to land, by their places: all low, all high, and all different. */
const LANDINGS: ((place: number) => number)[] = [() => 0, () => -1, (place) => place];

const areAlike = (a: Odds<number>, b: Odds<number>): boolean =>
  a.chances.size === b.chances.size &&
  [...a.chances].every(([face, chance]) => Math.abs(chance - (b.chances.get(face) ?? 0)) < 1e-9);

/** The chance of each number that a die of the pool would show if it were rolled next, after every flip and copy. */
export function faceOdds(table: Table, { key }: Die, allow = UNLIMITED): Odds<number> {
  const place = table.state.dice.findIndex((die) => die.key === key);
  const trials = (landing?: (place: number) => number): Trials<number> => {
    let rolled: Die;
    const prepare = (fork: Table): void => {
      const { dice } = fork.state;
      rolled = Object.assign(dice[place], { locked: false, bossLocked: false, hidden: false });
      if (rolled.choice === 'made') rolled.choice = 'open';
      const sideOf = (die: Die, at: number): number => {
        const sides = shapeOf(die).weights.flatMap((weight, side) => (weight > 0 ? side : []));
        return sides.at((landing?.(at) ?? 0) % sides.length) ?? 0;
      };
      fork.rigged =
        landing && new Map(dice.flatMap((die, at) => (at === place ? [] : [[die, sideOf(die, at)]])));
    };
    return rollsOf(table, () => rolled.value, prepare);
  };
  // Most dice do not care how the others land, which spares going through all the ways.
  const [first, ...others] = LANDINGS.map((landing) => exactOdds(trials(landing), allow()));
  return first && others.every((other) => other && areAlike(first, other)) ? first : oddsOf(trials(), allow);
}
