// What a command is worth in the long run, with all that follows from it: the picks of a pack, the use of a consumable.
import type { Random } from 'rollforge';
import { type Command, ruleCommands } from '../../play/commands.ts';
import { settle } from '../../play/rounds.ts';
import { type Piece, pieceWith } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { openRound } from '../rehearsal.ts';
import { attempt, rehearsalOf } from '../trying.ts';
import { distinctUses, sortOf, usesOf } from '../uses.ts';
import { layLoose } from './aids.ts';
import { favouriteOf } from './impressions.ts';
import { bestMove } from './order.ts';
import type { Candidate, Outlook } from './outlook.ts';
import { WORTH } from './weights.ts';

/** It follows so many offers in a row. */
const MOST_DEPTH = 2;
/** The answers that it tries of a real offer, and of one that it only imagines; the others that it hopes in; the uses of an action. */
const MOST = { answers: 6, imagined: 2, untried: 4, uses: 2 };
const FRESH_FOR = { use: 8, weakest: 4 };
/** The part of a consumable's worth that counts before it has been used. */
const SHARE_BEFORE_USE = 0.85;

/** Where a command leads, and what else than its fork speaks for it. */
interface Sequel {
  candidate: Candidate;
  more: number;
}

const glanceAt = ({ candidate, more }: Sequel): number => candidate.glance + more;

export class Judge {
  private readonly table: Table;
  private readonly random: Random;
  private readonly outlook: Outlook;
  private readonly uses = new Map<object, { round: number; gain: number }>();
  private ranked: { round: number; held: string; items: { key: number; gain: number }[] } | undefined =
    undefined;

  constructor(table: Table, random: Random, outlook: Outlook) {
    this.table = table;
    this.random = random;
    this.outlook = outlook;
  }

  /** How much better the run stands after a command. It is minus infinity for one that is refused. */
  gainOf(command: Command): number {
    const { outlook } = this;
    const sequel = this.follow(this.table, command, 0);
    if (!sequel) return Number.NEGATIVE_INFINITY;
    const { candidate, more } = sequel;
    const gain = outlook.gainOf(candidate, more);
    const item = this.newItemOn(candidate.fork);
    const style = item && favouriteOf(this.table, item);
    if (!style || style === outlook.style || !outlook.mayTurnTo(style)) return gain;
    return Math.max(gain, outlook.gainOf(outlook.consider(candidate.fork, style, item), more));
  }

  /** The best of some commands, and its gain. */
  best(commands: readonly Command[]): { command: Command; gain: number } | undefined {
    let best: { command: Command; gain: number } | undefined;
    for (const command of commands) {
      const gain = this.gainOf(command);
      if (!best || gain > best.gain) best = { command, gain };
    }
    return best;
  }

  /** The answers to the open offer that are worth trying. Of held items it tries to give up only those that it misses least. */
  answersOn(table: Table, most = MOST.answers): Command[] {
    const { state } = table;
    const { options } = state.memory.offers[0];
    const commands = ruleCommands(table);
    const sorts = new Set<string>();
    const pieceOf = (command: Command): Piece | undefined =>
      command.type === 'pick'
        ? pieceWith(state, options[command.option].value.piece ?? Number.NaN)
        : undefined;
    const picks = commands.filter((command) => {
      const piece = pieceOf(command);
      return command.type === 'pick' && (!piece || sorts.size < sorts.add(sortOf(table, piece)).size);
    });
    if (picks.length > 1 && picks.every((pick) => pieceOf(pick)?.kind === 'items')) {
      const keys = this.weakestItems().map(({ key }) => key);
      picks.sort((a, b) => keys.indexOf(pieceOf(a)?.key ?? 0) - keys.indexOf(pieceOf(b)?.key ?? 0));
      picks.length = 2;
    }
    return [...picks.slice(0, most), ...commands.filter(({ type }) => type === 'skip')];
  }

  /** The held items, from the one that would be missed least, each with the gain of doing without it. */
  weakestItems(): readonly { key: number; gain: number }[] {
    const { table, ranked } = this;
    const { items, round } = table.state;
    const held = items
      .map(({ key }) => key)
      .sort()
      .join();
    if (ranked?.held === held && round - ranked.round < FRESH_FOR.weakest) return ranked.items;
    const gains = items.map(({ key }, place) => {
      const fork = table.fork(this.random);
      fork.state.items = fork.state.items.toSpliced(place, 1);
      return { key, gain: this.outlook.consider(fork).glance };
    });
    this.ranked = { round, held, items: gains.sort((a, b) => b.gain - a.gain) };
    return this.ranked.items;
  }

  /** What the best use of a consumable adds for good, on a table that holds it. */
  lastingUseOf(table: Table, held: Piece): number {
    const { round } = this.table.state;
    const known = this.uses.get(held.type);
    if (known && round - known.round < FRESH_FOR.use) return known.gain;
    const fork = table.fork(this.random);
    const { state } = fork;
    state.memory.offers = [];
    const own = () => usesOf(fork).filter(({ holder }) => holder === held.key);
    let uses = own();
    if (uses.length === 0) {
      const { boss } = state;
      state.boss = undefined;
      const { dice, rerolls } = state;
      openRound(fork);
      layLoose(fork, this.outlook.sample(), 3);
      Object.assign(state, { boss, dice, rerolls });
      uses = own();
    }
    let gain = 0;
    const before = uses.length > 0 ? this.outlook.consider(fork).glance : 0;
    for (const use of distinctUses(fork, uses, MOST.uses)) {
      const used = fork.fork(this.random);
      if (attempt(used, use)) gain = Math.max(gain, this.outlook.consider(used).glance - before);
    }
    this.uses.set(held.type, { round, gain });
    return gain;
  }

  /** Whether it has lately found that a consumable does too little to be worth this much. */
  isKnownToFallShort(table: Table, ware: Piece, worth: number): boolean {
    const known = this.uses.get(ware.type);
    if (!known || table.state.round - known.round >= FRESH_FOR.use) return false;
    return (
      known.gain + WORTH.consumableHelp * this.outlook.helpOf(table, ware) * this.outlook.urgency < worth
    );
  }

  private follow(table: Table, command: Command, depth: number): Sequel | undefined {
    const fork = rehearsalOf(table, this.random);
    const [open] = table.state.memory.offers;
    if (!attempt(fork, command)) return undefined;
    if (fork.state.ending) settle(fork);
    const [next] = fork.state.memory.offers;
    // The further picks of one offer are judged when their turn comes.
    if (next && next.rule !== open?.rule && depth < MOST_DEPTH) {
      const picks = this.answersOn(fork, open ? 1 : MOST.imagined).filter(({ type }) => type === 'pick');
      const sequels = picks.flatMap((pick) => this.follow(fork, pick, depth + 1) ?? []);
      const [best] = sequels.sort((a, b) => glanceAt(b) - glanceAt(a));
      const untried = open ? 0 : next.options.length + next.picks - 1 - picks.length;
      if (best) return { ...best, more: best.more + WORTH.untriedOption * Math.min(MOST.untried, untried) };
    }
    fork.state.memory.offers = [];
    const item = this.newItemOn(fork);
    const throws = this.outlook.sample().decks[0].slice(1, 2);
    const move = item && bestMove(fork, throws, 'items', fork.state.items.indexOf(item as never));
    if (move) attempt(fork, move);
    return { candidate: this.outlook.consider(fork, undefined, item), more: this.ofUnused(fork) };
  }

  private newItemOn({ state }: Table): Piece | undefined {
    return state.items.find(({ key }) => !this.table.state.items.some((held) => held.key === key));
  }

  /** What the consumables that a fork has gained will add for good, once they are used. */
  private ofUnused(fork: Table): number {
    let worth = 0;
    for (const held of fork.state.consumables) {
      if (this.table.state.consumables.some(({ key }) => key === held.key)) continue;
      worth += SHARE_BEFORE_USE * this.lastingUseOf(fork, held);
    }
    return worth;
  }
}
