// What a player may know before acting. All of it runs the real rules on a fork, never on the game's generator.
import { type Big, Random } from 'rollforge';
import { type Command, planOf } from './commands.ts';
import type { Score, TableEvent } from './events.ts';
import { scoreTurn, settle } from './rounds.ts';
import type { Table } from './table.ts';
import { type Receipt, receiptOf } from './tally.ts';

const MOST_SPARE_LIVES = 9;

/** A generator for which every `chance` comes off and dice show their highest, or for which none does and they show 1. */
class Fate extends Random {
  /** Called whenever luck has a part. */
  onAsked = (): void => {};
  private readonly lucky: boolean;

  constructor(lucky: boolean) {
    super(0);
    this.lucky = lucky;
  }

  override chance(probability: number): boolean {
    if (probability > 0 && probability < 1) this.onAsked();
    return this.lucky ? probability > 0 : probability >= 1;
  }

  override below(bound: number): number {
    if (bound > 1) this.onAsked();
    return this.lucky ? bound - 1 : 0;
  }

  override bits(): number {
    this.onAsked();
    return super.bits();
  }
}

export interface Preview {
  score: Score;
  /** The round's score with it, and the target that it would be held against. */
  banked: Big;
  target: Big;
  /** All that scoring would set off, without luck. */
  events: readonly TableEvent[];
  /** Which dice are in the hand, by their places in the pool. */
  inHand: boolean[];
  /** False when luck has a part in the score, which is then shown without any. */
  certain: boolean;
  /** True while a die lies face down. The score is then that of other faces, and is not to be shown. */
  hidden: boolean;
  /** Whether it wins the round, or loses it. */
  enough: boolean;
  last: boolean;
  /** Whether that loss would be forgiven. */
  forgiven: boolean;
  /** What the player would gain, without luck, and whether luck could change that. */
  receipt: Receipt;
  surePay: boolean;
}

interface Rehearsal {
  fork: Table;
  events: TableEvent[];
  /** How much had happened when luck first had a part. */
  luckAt: number;
}

/** Plays a whole command on a fork. */
function rehearse(table: Table, play: (fork: Table) => void, lucky = false): Rehearsal {
  const fate = new Fate(lucky);
  const fork = table.fork(fate);
  const events: TableEvent[] = [];
  const played = { fork, events, luckAt: Number.POSITIVE_INFINITY };
  fate.onAsked = () => {
    played.luckAt = Math.min(played.luckAt, events.length);
  };
  fork.log = events;
  play(fork);
  settle(fork);
  fork.log = undefined;
  return played;
}

export function previewScore(table: Table): Preview {
  const { fork, events, luckAt } = rehearse(table, scoreTurn);
  const score = fork.counted as Score;
  const totalAt = events.findIndex(({ kind }) => kind === 'total');
  const { banked, target, passed } = events[totalAt] as TableEvent & { kind: 'total' };
  const receipt = receiptOf(events);
  return {
    score,
    banked,
    target,
    events,
    inHand: table.state.dice.map(({ key }) => score.made.dice.some((die) => die.key === key)),
    certain: luckAt > totalAt,
    hidden: table.state.dice.some(({ hidden }) => hidden),
    enough: passed === true,
    last: passed === false,
    forgiven: fork.state.forgiven > table.state.forgiven,
    receipt,
    surePay:
      luckAt > events.length || receiptOf(rehearse(table, scoreTurn, true).events).total === receipt.total,
  };
}

const carryingOut =
  (command: Command) =>
  (fork: Table): void => {
    const plan = planOf(fork, command);
    if (typeof plan !== 'string') plan();
  };

/** What a command would set off, without luck. */
export const wouldSetOff = (table: Table, command: Command): TableEvent[] =>
  rehearse(table, carryingOut(command)).events;

/** The table as a command would leave it, if the player can know that. */
export function foresee(table: Table, command: Command): Table | undefined {
  const { fork, events, luckAt } = rehearse(table, carryingOut(command));
  return luckAt > events.length && !table.state.dice.some(({ hidden }) => hidden) ? fork : undefined;
}

/** How many misses in a row the rules are sure to forgive. */
export function spareLives(table: Table): number {
  const fork = table.fork(new Fate(false));
  let lives = 0;
  while (lives < MOST_SPARE_LIVES && !fork.permits('round_lost')) lives++;
  return lives;
}
