// Actions, consumables, offers and the order of pieces: all judged by what they do on a fork.
import { big, type Random } from 'rollforge';
import { type Command, ruleCommands, swapsOf } from '../play/commands.ts';
import { rewinder } from '../play/copies.ts';
import { rollDice } from '../play/rolling.ts';
import { roundRulesOf } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { Luck } from './luck.ts';
import { budgetOf, magnitude, playOut } from './rehearsal.ts';
import type { Repertoire } from './repertoire.ts';
import { follow, neededIn, outcomeOn, rehearsalOf } from './trying.ts';
import { distinctUses, usesOf } from './uses.ts';

/** The magnitude of score that a coin must buy, or else it is saved for the interest. */
export const WORTH_OF_A_COIN = 0.012;
/** What a held piece is worth beyond its rescoring, in coins, since it can be used or sold. */
const COINS_A_PIECE = 1;
/** What a skipped round's shop and payouts are worth beyond its prize, in coins. */
const COINS_A_ROUND = 6;
const LEAST_GAIN = 0.005;
const TRIALS = 6;
/** It looks at so many commands at once, and gives so many between two rolls or shops, whatever rules allow. */
const MOST = { candidates: 24, usesOfAnAction: 4, commands: 16, work: 30_000 };

export class Extras {
  private readonly table: Table;
  private readonly random: Random;
  private readonly repertoire: Repertoire;
  private readonly luck = new Luck();
  private moment = '';
  private given = 0;
  /** The purchases and rolls after which it last found nothing to do. */
  private idleAt = '';

  constructor(table: Table, random: Random, repertoire: Repertoire) {
    this.table = table;
    this.random = random;
    this.repertoire = repertoire;
  }

  /** Its answer to the open offer. */
  answer(): Command {
    const answers = ruleCommands(this.table).filter(({ type }) => type === 'pick' || type === 'skip');
    const seed = this.random.bits();
    const rolled = this.table.state.phase === 'rolled';
    const worth = (command: Command): number =>
      this.lasting(seed, command) +
      (rolled ? this.inTurn(seed, command) : 0) +
      (command.type === 'pick' ? LEAST_GAIN : 0);
    const worths = answers.map(worth);
    return answers[worths.indexOf(Math.max(...worths))] ?? answers[0];
  }

  /** An action or a swap that is worth making now, if there is one. */
  next(): Command | undefined {
    const { table } = this;
    const { state, rules } = table;
    if (!table.runtime.index.hasActions && !rules.ordered.dice && !rules.ordered.items) return undefined;
    const moment = `${state.phase} ${state.turnsDone} ${state.round} ${state.rolls}`;
    if (moment !== this.moment) this.given = 0;
    this.moment = moment;
    const held = `${moment} ${state.items.map(({ key }) => key)} ${state.consumables.map(({ key }) => key)}`;
    if (this.given >= MOST.commands || held === this.idleAt) return undefined;
    const command = state.phase === 'rolled' ? this.forThisTurn() : this.forGood();
    if (command) this.given++;
    else this.idleAt = held;
    return command;
  }

  /** How much the best use of a consumable adds for good, once a fork holds it. */
  worthOfUsing(fork: Table, holder: number): number {
    const seed = this.random.bits();
    const uses = ruleCommands(fork).filter((command) => 'holder' in command && command.holder === holder);
    if (uses.length === 0) return 0;
    const before = this.lasting(seed, undefined, fork);
    return Math.max(0, ...uses.slice(0, 2).map((command) => this.lasting(seed, command, fork) - before));
  }

  private best(commands: readonly Command[], worth: (command?: Command) => number): Command | undefined {
    if (commands.length === 0) return undefined;
    const spent = budgetOf(this.table, MOST.work);
    const tried = commands.slice(0, MOST.candidates);
    const worths = tried.map((command) => (spent() ? Number.NEGATIVE_INFINITY : worth(command)));
    const top = Math.max(...worths);
    return top > worth() + LEAST_GAIN ? tried[worths.indexOf(top)] : undefined;
  }

  private forGood(): Command | undefined {
    const seed = this.random.bits();
    const uses = distinctUses(this.table, usesOf(this.table), MOST.usesOfAnAction);
    return this.best(uses, (command) => this.lasting(seed, command));
  }

  /** It orders its pieces and spends its actions only while the dice fall short, and its consumables last. */
  private forThisTurn(): Command | undefined {
    const { table } = this;
    const seed = this.random.bits();
    const score = (command?: Command): number => {
      const fork = rehearsalOf(table, this.luck.from(seed));
      return !command || follow(fork, command) ? magnitude(outcomeOn(fork)) : 0;
    };
    const swap = this.best(swapsOf(table), score);
    if (swap || big.compare(outcomeOn(rehearsalOf(table, this.luck.from(seed))), neededIn(table)) >= 0)
      return swap;
    const saved = table.state.rerolls > 0 ? table.state.consumables.map(({ key }) => key) : [];
    const uses = ruleCommands(table).filter(
      (command) => !('holder' in command && saved.includes(command.holder)),
    );
    return this.best(uses, (command) => this.inTurn(seed, command));
  }

  /** How near the rest of the turn comes to the target: 1 if it is always met. Each call has the same luck. */
  private inTurn(seed: number, command?: Command): number {
    const { table } = this;
    let sum = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const fork = rehearsalOf(table, this.luck.from(seed + trial));
      if (command && !follow(fork, command)) return Number.NEGATIVE_INFINITY;
      const { state } = fork;
      if (state.phase === 'over' && state.won === table.state.won) return Number.NEGATIVE_INFINITY;
      if (state.round > table.state.round || state.won !== table.state.won) return 1;
      state.memory.offers = [];
      if (state.phase === 'ready') rollDice(fork);
      const enough = magnitude(neededIn(fork));
      const rewind = rewinder(state);
      let shortfall = enough - magnitude(outcomeOn(fork));
      rewind();
      if (shortfall > 0 && state.rerolls > 0) {
        playOut(fork, this.repertoire.aim);
        shortfall = enough - magnitude(outcomeOn(fork));
      }
      sum += shortfall <= 0 ? 1 : -shortfall;
    }
    return sum / TRIALS;
  }

  /** What the run's pieces and money are worth after a command. */
  private lasting(seed: number, command?: Command, table = this.table): number {
    const fork = rehearsalOf(table, this.luck.from(seed));
    if (command && !follow(fork, command)) return Number.NEGATIVE_INFINITY;
    const { state } = fork;
    if (state.won && !table.state.won) return Number.MAX_VALUE;
    if (state.phase === 'over') return Number.NEGATIVE_INFINITY;
    const skipped = state.round > table.state.round && state.phase !== 'shop';
    const held = state.items.length + state.consumables.length;
    const coins =
      state.money + held * COINS_A_PIECE - (skipped ? roundRulesOf(table.state).prize + COINS_A_ROUND : 0);
    return coins * WORTH_OF_A_COIN + this.repertoire.judge(fork, this.table);
  }
}
