// For games in which aims at hands make no sense: it tries each set of locks, one reroll ahead.
import { big, type Random } from 'rollforge';
import type { Command } from '../play/commands.ts';
import { rewinder } from '../play/copies.ts';
import { canReroll, guessHidden, reroll } from '../play/rolling.ts';
import { turnsOf } from '../play/rounds.ts';
import type { Table } from '../play/table.ts';
import { budgetOf } from './rehearsal.ts';
import { attempt, neededIn, outcomeOn } from './trying.ts';

const TRIALS = 20;
/** Only so many loose dice are tried both ways, and so many sets of locks played out. */
const MOST = { dice: 7, sets: 32, work: 50_000 };

/** The commands that lead to each different set of locks. */
function lockSets({ state: { dice } }: Table): Command[][] {
  const loose = [...dice.keys()].filter((place) => !dice[place].bossLocked).slice(0, MOST.dice);
  const sets = new Map<string, Command[]>();
  for (let bits = 0; bits < 1 << loose.length; bits++) {
    const kept = loose.filter((_, at) => bits & (1 << at));
    const key = kept
      .map((place) => `${dice[place].type.id} ${dice[place].value}`)
      .sort()
      .join();
    if (sets.has(key)) continue;
    const changed = loose.filter((place) => dice[place].locked !== kept.includes(place));
    sets.set(
      key,
      changed.map((die) => ({ type: dice[die].locked ? 'unlock' : 'lock', die })),
    );
  }
  return [...sets.values()];
}

export function searchTurn(table: Table, random: Random): Command[] {
  const needed = neededIn(table);
  const last = table.state.turn >= turnsOf(table);
  // Falling short counts for little on the last turn, and for its share on any other.
  const worthOn = (fork: Table): number => {
    const total = outcomeOn(fork);
    return big.compare(total, needed) >= 0 ? 1 : big.toNumber(big.div(total, needed)) * (last ? 0.01 : 0.9);
  };
  const meanOf = (fork: Table, trials: number, act: () => void): number => {
    const rewind = rewinder(fork.state);
    let sum = 0;
    for (let trial = 0; trial < trials; trial++) {
      rewind();
      guessHidden(fork);
      act();
      sum += worthOn(fork);
    }
    return sum / trials;
  };
  const known = table.fork(random);
  let best = { commands: [{ type: 'score' }] as Command[], worth: meanOf(table.fork(random), 2, () => {}) };
  if (best.worth === 1 || table.state.rerolls === 0) return best.commands;
  // With nothing to lose, any reroll is as good.
  best.worth ||= -1;
  let tried = 0;
  const spent = budgetOf(table, MOST.work);
  for (const locks of lockSets(known)) {
    const fork = known.fork(random);
    if (!attempt(fork, ...locks) || !attempt(fork.fork(random), { type: 'reroll' })) continue;
    const worth = meanOf(fork, TRIALS, () => fork.permits('before_roll') && canReroll(fork) && reroll(fork));
    if (worth > best.worth) best = { commands: [...locks, { type: 'reroll' }], worth };
    if (++tried === MOST.sets || spent()) break;
  }
  return best.commands;
}
