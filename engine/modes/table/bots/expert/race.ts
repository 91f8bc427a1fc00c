// Chooses what to keep by playing each choice out many times, with the same luck, and dropping those that fall behind.
import { type Big, big } from 'rollforge';
import { rewinder } from '../../play/copies.ts';
import { canReroll, guessHidden, reroll } from '../../play/rolling.ts';
import { turnsOf } from '../../play/rounds.ts';
import { bestHand } from '../../play/scoring.ts';
import type { Table } from '../../play/table.ts';
import { type Aim, keptBy, straight } from '../aims.ts';
import { Luck, NoLuck } from '../luck.ts';
import { budgetOf, chooseFaces, isChoosable, turnToBest } from '../rehearsal.ts';
import { neededIn, peek } from '../trying.ts';
import { STYLES } from './styles.ts';

/** To keep some dice, reroll the rest and go on with an aim; or with no `kept`, to score. */
export interface Line {
  kept: number | undefined;
  aim: Aim;
  trials: number;
  wins: number;
  /** The sum over its trials. */
  worth: number;
}

/** Against 1 for making the target: an unused reroll, and a miss by a hair. */
const WORTH = { reroll: 0.015, nearMiss: 0.15 };
const WORK_OF_A_RACE = 12_000;
/** A line stays in the race while it is within so many standard errors of the best, and among so many. */
const DOUBT = 1.9;
const MOST_LINES = [6, 4, 3, 2];

export const chanceOf = ({ wins, trials }: Line): number => wins / trials;
export const meanOf = ({ worth, trials }: Line): number => worth / trials;

/** Locks as many of the `kept` dice as rules allow, and tells which those are. */
export function lockOn(fork: Table, kept: number): number {
  const { dice } = fork.state;
  const guarded = fork.hears('before_lock');
  let locked = 0;
  for (let place = 0; place < dice.length; place++) dice[place].locked &&= (kept & (1 << place)) !== 0;
  for (let place = 0; place < dice.length; place++) {
    const die = dice[place];
    if (kept & (1 << place) && !die.bossLocked) die.locked ||= !guarded || fork.permits('before_lock', die);
    if (die.locked) locked |= 1 << place;
  }
  return locked;
}

/** Trials of the rest of a turn, from the dice as they lie. */
export class Race {
  readonly fork: Table;
  readonly rewind: () => void;
  private readonly luck = new Luck();
  private readonly noLuck = new NoLuck();
  private readonly seed: number;
  private readonly steadyTarget: Big | undefined;
  private readonly lastTurn: boolean;

  constructor(table: Table, seed: number) {
    this.seed = seed;
    this.fork = table.fork(this.luck.from(seed));
    this.rewind = rewinder(this.fork.state);
    this.steadyTarget = this.isTargetSteady() ? neededIn(table) : undefined;
    this.lastTurn = table.state.turn >= turnsOf(table);
  }

  /** Whether a chance had a say in the last `sureShare`. */
  get hangsOnLuck(): boolean {
    return this.noLuck.asked;
  }

  /** Puts the dice back, for a trial with this number. */
  restart(trial: number): void {
    this.rewind();
    this.fork.silent = undefined;
    this.luck.from(this.seed + trial);
    guessHidden(this.fork);
  }

  /** The score as a share of what is needed, if no chance comes off. */
  sureShare(): number {
    const { fork } = this;
    this.noLuck.asked = false;
    fork.random = this.noLuck.from(this.seed);
    const share = this.share();
    fork.random = this.luck;
    return share;
  }

  /** Sets the dice whose faces may be chosen, by the whole score rather than by the hand. */
  chooseWell(): void {
    chooseFaces(this.fork);
    for (const die of this.fork.state.dice.filter(isChoosable)) turnToBest(die, () => this.sureShare());
  }

  /** One for each different set of dice that these aims keep, and that of the best hand. */
  lines(aims: readonly Aim[]): Line[] {
    const { fork } = this;
    const { state } = fork;
    const lines: Line[] = [];
    const add = (wanted: number, aim: Aim): void => {
      this.rewind();
      const kept = lockOn(fork, wanted);
      if (canReroll(fork) && !lines.some((line) => line.kept === kept))
        lines.push({ kept, aim, trials: 0, wins: 0, worth: 0 });
    };
    this.rewind();
    const wanted = aims.map((aim) => keptBy(aim, state.dice));
    const { dice: inHand } = bestHand(fork);
    const ofHand = state.dice.reduce(
      (kept, die, place) => (inHand.includes(die) && !die.hidden ? kept | (1 << place) : kept),
      0,
    );
    for (const [at, aim] of aims.entries()) add(wanted[at], aim);
    add(ofHand, aims[0]);
    // A throw that has all that an aim wants, and is still too little, has to give something up.
    if (lines.length < 2) for (const place of state.dice.keys()) add(wanted[0] & ~(1 << place), aims[0]);
    return lines;
  }

  /** The best of some lines. Each stage has so many more trials, for those that are not clearly behind. */
  run(given: readonly Line[], stages: readonly number[]): Line {
    const spent = budgetOf(this.fork, WORK_OF_A_RACE);
    let lines = [...given];
    for (const [stage, trials] of stages.entries()) {
      for (const line of lines)
        for (let left = trials; left > 0 && !(spent() && line.trials > 0); left--) this.play(line);
      lines.sort((a, b) => meanOf(b) - meanOf(a));
      const [best] = lines;
      const doubt =
        DOUBT * Math.sqrt((chanceOf(best) * (1 - chanceOf(best)) + 1 / best.trials) / best.trials);
      lines = lines.filter((line) => meanOf(best) - meanOf(line) < doubt).slice(0, MOST_LINES[stage]);
      const sure = best.wins === best.trials && (stage > 0 || this.isEasy(best));
      if (sure || lines.length === 1) break;
    }
    return lines[0];
  }

  /** Whether a reroll leaves the target as it is, so that it need not be asked for again. */
  private isTargetSteady(): boolean {
    const { fork } = this;
    if (!fork.roster.isChangeable('target') || !fork.mayModify('target')) return true;
    const before = fork.target();
    lockOn(fork, 0);
    if (canReroll(fork)) reroll(fork);
    const after = fork.target();
    this.rewind();
    return big.compare(before, after) === 0;
  }

  /** True if a line has nearly always won with the very next roll, and had another in hand. */
  private isEasy(line: Line): boolean {
    this.rewind();
    const spare = this.fork.state.rerolls - 1;
    return spare > 0 && meanOf(line) >= 1 + WORTH.reroll * (spare - 0.4);
  }

  private share(): number {
    const { fork } = this;
    const needed = this.steadyTarget ?? neededIn(fork);
    const total = peek(fork);
    return big.compare(total, needed) >= 0 && big.compare(needed, 0) <= 0
      ? 1
      : big.toNumber(big.div(total, needed));
  }

  private play(line: Line): void {
    const { fork } = this;
    const { state } = fork;
    this.restart(line.trials++);
    let share = 0;
    if (line.kept === undefined) {
      this.chooseWell();
      share = this.sureShare();
    }
    for (let kept = line.kept; kept !== undefined; kept = keptBy(line.aim, state.dice)) {
      lockOn(fork, kept);
      if (!canReroll(fork)) break;
      reroll(fork);
      chooseFaces(fork);
      share = this.sureShare();
      if (share >= 1 || state.rerolls === 0) break;
    }
    if (share < 1 && this.noLuck.asked) share = this.share();
    if (share >= 1) line.wins++;
    const missed = this.lastTurn ? WORTH.nearMiss * share * share : share;
    line.worth += share >= 1 ? 1 + WORTH.reroll * state.rerolls : missed;
  }
}

const SHORT_STRAIGHT = straight(4);

/** Every aim, with the favourite first. */
export const aimsFrom = (favourite: Aim): Aim[] => [
  ...new Set([favourite, ...STYLES.map(({ aim }) => aim), SHORT_STRAIGHT]),
];

export const standing = (aim: Aim): Line => ({ kept: undefined, aim, trials: 0, wins: 0, worth: 0 });
