import { Random } from 'rollforge';
import { countScore } from '../play/scoring.ts';
import type { Table } from '../play/table.ts';
import type { Hand } from '../schema/pieces.ts';
import { AIMS, type Aim } from './aims.ts';
import { handsOf, throwsDiffer } from './merit.ts';
import { magnitude, playRound } from './rehearsal.ts';

const THROWS = 4;
/** How much better another aim must rehearse before the bot takes it up. */
const HABIT = 0.2;
/** The magnitude of score that one more coin a round is worth. */
const WORTH_OF_INCOME = 0.06;

/** Luck without noise: over the throws of one appraisal, each chance comes off its fair share of the times. */
class FairLuck extends Random {
  quantile = 0;

  override chance(probability: number): boolean {
    return this.quantile < probability;
  }
}

/** The bot's aim, and some final throws that it leads to. Rescoring those is a cheap way to judge a purchase. */
export class Repertoire {
  aim: Aim;
  private readonly random: Random;
  private readonly luck = new FairLuck(0);
  private throws: number[][] = [];
  /** How the table's dice fell when it last looked. */
  private own: { table: Table; aim: Aim; hands: number } | undefined = undefined;

  constructor(random: Random) {
    this.random = random;
    this.aim = random.pick(AIMS.slice(0, 4));
  }

  /** Keeps the throws fresh, and now and then tries another aim, which the items bought since may favour. */
  practise(table: Table): void {
    const kept = this.throws.filter((faces) => faces.length === table.state.dice.length).slice(2);
    this.throws = [...kept, ...this.rehearse(table, this.aim, THROWS - kept.length)];
    const rival = this.random.pick(AIMS);
    if (rival === this.aim || table.state.round % 3 !== 0) return;
    const throws = this.rehearse(table, rival, THROWS);
    const worthOf = (sample: number[][]): number => this.appraise(table.fork(this.random), undefined, sample);
    if (worthOf(throws) < worthOf(this.throws) + HABIT) return;
    this.aim = rival;
    this.throws = throws;
  }

  /** As `appraise`, at any point of a run, and with fresh throws if the fork's dice are no longer the table's. */
  judge(fork: Table, table: Table): number {
    if (this.throws.length === 0) this.throws = this.rehearse(table, this.aim, THROWS);
    fork.state.phase = 'shop';
    return this.throwGain(fork, table) + this.appraise(fork);
  }

  /** How much better a fork's dice fall than the table's. */
  throwGain(fork: Table, table: Table): number {
    if (!throwsDiffer(fork, table)) return 0;
    if (!this.own || this.own.aim !== this.aim || throwsDiffer(this.own.table, table))
      this.own = { table: table.fork(this.random), aim: this.aim, hands: handsOf(table, this.aim) };
    return handsOf(fork, this.aim) - this.own.hands;
  }

  /** Whether any of the throws makes this hand. */
  makes(hand: Hand, { rules }: Table): boolean {
    const asDice = (faces: number[]): { value: number }[] => faces.map((value) => ({ value }));
    return this.throws.some((faces) =>
      rules.matcher.matchesOf(asDice(faces)).some((made) => made.hand === hand),
    );
  }

  /**
   * The mean magnitude of the throws' scores on a fork. Counters and breaks carry over, so they count too. `halfway` is
   * given the mean of the first half, and may end it there.
   */
  appraise(fork: Table, halfway?: (mean: number) => boolean, throws = this.throws): number {
    const { state } = fork;
    const { money } = state;
    fork.random = this.luck;
    let sum = 0;
    for (let turn = 0; turn < throws.length; turn++) {
      const { dice } = state;
      // Any die may show any of the faces, and a round may end with or without rerolls to spare.
      for (let place = 0; place < dice.length; place++)
        dice[place].value = throws[turn][(place + turn) % throws[turn].length];
      state.rerolls = turn % 3;
      this.luck.quantile = (((turn + 2) % throws.length) + 0.5) / throws.length;
      const { made, total } = countScore(fork);
      state.last = { hand: made.hand.id, total };
      fork.fire('turn_end');
      fork.fire('round_end');
      sum += magnitude(total) + (state.money - money) * WORTH_OF_INCOME;
      state.money = money;
      if (2 * (turn + 1) === throws.length && halfway?.(sum / (turn + 1))) return Number.NEGATIVE_INFINITY;
    }
    return sum / throws.length;
  }

  private rehearse(table: Table, aim: Aim, rounds: number): number[][] {
    const fork = table.fork(this.random);
    return Array.from({ length: rounds }, () => {
      playRound(fork, aim);
      return fork.state.dice.map(({ value }) => value);
    });
  }
}
