import { type Big, big, type Random } from 'rollforge';
import { type Command, refusalOf } from '../play/commands.ts';
import { rewinder } from '../play/copies.ts';
import { guessHidden } from '../play/rolling.ts';
import { turnsOf } from '../play/rounds.ts';
import type { Table } from '../play/table.ts';
import { AIMS, type Aim, keptBy } from './aims.ts';
import { chooseFaces, lockCommands, magnitude, playOut, scoreAs } from './rehearsal.ts';
import { searchTurn } from './search.ts';
import { attempt, neededIn, outcomeOn, rehearsalOf } from './trying.ts';

const TRIALS = 4;

/** Rules for these can refuse a step of a plan, or change the table in the middle of one. */
const INTERRUPTING = ['before_roll', 'before_lock', 'lock'];

/** With dice face down, every one of a few guesses at them must be. */
function isEnough(table: Table, fork: Table, target: Big): boolean {
  if (big.compare(outcomeOn(fork), target) < 0) return false;
  const guesses = table.state.dice.some(({ hidden }) => hidden) ? TRIALS : 1;
  for (let guess = 1; guess < guesses; guess++) {
    const other = rehearsalOf(table, fork.random);
    chooseFaces(other);
    if (big.compare(outcomeOn(other), target) < 0) return false;
  }
  return true;
}

/** Of two aims, the one that comes nearer to the target in a few trials. */
function likelier(table: Table, random: Random, target: Big, aims: readonly [Aim, Aim]): Aim {
  const fork = table.fork(random);
  const rewind = rewinder(fork.state);
  const enough = magnitude(target);
  const promise = (aim: Aim): number => {
    let sum = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      rewind();
      guessHidden(fork);
      playOut(fork, aim);
      const total = outcomeOn(fork);
      sum += big.compare(total, target) >= 0 ? 1 : magnitude(total) - enough;
    }
    return sum;
  };
  const first = promise(aims[0]);
  return first === TRIALS || first >= promise(aims[1]) ? aims[0] : aims[1];
}

/** Scores as soon as the target is met. Otherwise it rerolls with the aim that rehearses best. */
function aimTurn(table: Table, random: Random, favourite: Aim): Command[] {
  const fork = rehearsalOf(table, random);
  const { dice, rerolls } = table.state;
  chooseFaces(fork);
  const finish = scoreAs(fork, table);
  if (rerolls === 0 || dice.every((die) => die.bossLocked || die.choice === 'made')) return finish;
  const target = neededIn(table);
  if (isEnough(table, fork, target)) return finish;
  const frees = (kept: number): boolean =>
    dice.some((die, place) => !(kept & (1 << place)) && !die.bossLocked);
  const [own, plain] = [keptBy(favourite, dice), keptBy(AIMS[0], dice)];
  let kept = frees(own) ? own : frees(plain) ? plain : 0;
  if (own !== plain && frees(own) && frees(plain))
    kept = keptBy(likelier(table, random, target, [favourite, AIMS[0]]), dice);
  return [...lockCommands(table, kept), { type: 'reroll' }];
}

/** Plays the dice once they are rolled, one step at a time where rules may interrupt a plan. */
export class TurnPlayer {
  private readonly table: Table;
  private readonly random: Random;
  private plan: Command[] = [];

  constructor(table: Table, random: Random) {
    this.table = table;
    this.random = random;
  }

  /** Whether it is in the middle of a plan. */
  get busy(): boolean {
    if (this.table.state.phase !== 'rolled' && this.plan.length > 0) this.plan = [];
    return this.plan.length > 0;
  }

  next(aim: Aim): Command[] {
    const { table } = this;
    const careful = INTERRUPTING.some((event) => table.hears(event));
    if (this.plan.length === 0) this.plan = this.planTurn(aim, careful);
    if (!careful) return this.plan.splice(0);
    const [step] = this.plan.splice(0, 1);
    if (refusalOf(table, step) === undefined) return [step];
    this.plan = [];
    return [{ type: 'score' }];
  }

  private planTurn(aim: Aim, careful: boolean): Command[] {
    const { table, random } = this;
    if (turnsOf(table) > 1) return searchTurn(table, random);
    const aimed = aimTurn(table, random, aim);
    return careful && !attempt(table.fork(random), ...aimed.filter(({ type }) => type !== 'score'))
      ? searchTurn(table, random)
      : aimed;
  }
}
