// Trying commands out on a fork, which knows neither the game's generator nor a face that lies down.
import { type Big, big, decimal, type Random } from 'rollforge';
import { type Command, planOf, ruleCommands } from '../play/commands.ts';
import { guessHidden } from '../play/rolling.ts';
import { settle } from '../play/rounds.ts';
import { countScore } from '../play/scoring.ts';
import type { Table } from '../play/table.ts';

/** A fork answers no more offers in a row than this. */
const MOST_ANSWERS = 6;

export function rehearsalOf(table: Table, random: Random): Table {
  const fork = table.fork(random);
  guessHidden(fork);
  return fork;
}

/** Carries commands out, and tells whether all were accepted. What they ask to end is left to `settle`. */
export function attempt(fork: Table, ...commands: readonly Command[]): boolean {
  return commands.every((command) => {
    const plan = planOf(fork, command);
    if (typeof plan !== 'string') plan();
    return typeof plan !== 'string';
  });
}

/** As `attempt`, taking the first of whatever is then offered, and ending what was asked to end. */
export function follow(fork: Table, command: Command): boolean {
  const waited = fork.state.memory.offers.length > 0;
  if (!attempt(fork, command)) return false;
  for (let left = waited ? 0 : MOST_ANSWERS; left > 0 && fork.state.memory.offers.length > 0; left--)
    attempt(fork, ruleCommands(fork)[0]);
  if (fork.state.ending) settle(fork);
  return true;
}

/** What the round still lacks. */
export const neededIn = (table: Table): Big => big.max(0, decimal.sub(table.target(), table.state.banked));

/** What the dice on a fork score, unless a rule has ended the turn for them. */
export function outcomeOn(fork: Table): Big {
  const { ending } = fork.state;
  if (ending) return ending.endsWith('won') ? fork.target() : 0;
  const { total } = countScore(fork);
  fork.score = undefined;
  return total;
}

/** As `outcomeOn`, but it undoes what scoring most often changes, so that the fork can play on or be asked again. */
export function peek(fork: Table): Big {
  const { state } = fork;
  const { money, hands, items } = state;
  const counters = items.map(({ counter }) => counter);
  const total = outcomeOn(fork);
  state.money = money;
  state.hands = hands;
  for (let at = 0; at < items.length; at++) items[at].counter = counters[at];
  return total;
}
