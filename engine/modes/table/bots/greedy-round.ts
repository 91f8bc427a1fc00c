import { type Big, big, type Random } from 'rollforge';
import type { Command } from '../play/commands.ts';
import { rewinder } from '../play/copies.ts';
import { guessHidden } from '../play/rolling.ts';
import type { Table } from '../play/table.ts';
import { AIMS, type Aim, keptBy } from './aims.ts';
import { chooseFaces, isChoosable, magnitude, playOut } from './rehearsal.ts';
import { neededIn, outcomeOn, rehearsalOf } from './trying.ts';

const TRIALS = 4;

/** The distinct sets of locks that the aims lead to, each with the first aim that does. */
function options({ state: { dice } }: Table, aims: readonly Aim[]): { aim: Aim; kept: boolean[] }[] {
  const all = aims.map((aim) => ({ aim, kept: keptBy(aim, dice) }));
  const keys = all.map(({ kept }) => kept.join());
  const frees = (kept: boolean[]): boolean => dice.some((die, place) => !kept[place] && !die.bossLocked);
  return all.filter(({ kept }, at) => keys.indexOf(keys[at]) === at && frees(kept));
}

/** With dice face down, every one of a few guesses at them must be. */
function isEnough(fork: Table, rewind: () => void, target: Big): boolean {
  const guesses = fork.state.dice.some(({ hidden }) => hidden) ? TRIALS : 1;
  for (let guess = 1; big.compare(outcomeOn(fork), target) >= 0; guess++) {
    if (guess === guesses) return true;
    rewind();
    guessHidden(fork);
    chooseFaces(fork);
  }
  return false;
}

/** Scores as soon as the target is met. Otherwise it rerolls with the aim that rehearses best. */
export function playTurn(table: Table, random: Random, favourite: Aim): Command[] {
  const fork = rehearsalOf(table, random);
  const { dice, rerolls } = table.state;
  const target = neededIn(table);
  const rewind = rewinder(fork.state);
  chooseFaces(fork);
  const choices = dice.flatMap((die, place): Command[] =>
    isChoosable(die) ? [{ type: 'choose', die: place, face: fork.state.dice[place].value }] : [],
  );
  const finish: Command[] = [...choices, { type: 'score' }];
  if (rerolls === 0 || isEnough(fork, rewind, target)) return finish;

  const enough = magnitude(target);
  const promise = (aim: Aim): number => {
    let sum = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      rewind();
      guessHidden(fork);
      playOut(fork, aim);
      const shortfall = enough - magnitude(outcomeOn(fork));
      sum += shortfall <= 0 ? 1 : -shortfall;
    }
    return sum;
  };
  const [best] = options(table, [favourite, AIMS[0]])
    .map(({ aim, kept }, _, all) => ({ kept, promise: all.length > 1 ? promise(aim) : 0 }))
    .sort((a, b) => b.promise - a.promise);
  if (dice.every((die) => die.bossLocked || die.choice === 'made')) return finish;
  const locks = dice.flatMap((die, place): Command[] => {
    const keep = best?.kept[place] ?? false;
    return die.bossLocked || die.locked === keep ? [] : [{ type: keep ? 'lock' : 'unlock', die: place }];
  });
  return [...locks, { type: 'reroll' }];
}
