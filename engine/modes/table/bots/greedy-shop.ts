import { Random } from '../../../core/random.ts';
import { buyCommand, type Command, planOf } from '../play/commands.ts';
import { rollDice } from '../play/rolling.ts';
import { startRound } from '../play/rounds.ts';
import { isPlain, rerollPrice } from '../play/shop.ts';
import type { TableState } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { AIMS, type Aim } from './aims.ts';
import { magnitude, playOut } from './rehearsal.ts';

const ROUNDS = 8;
/** The gain in the logarithm of the score that a coin must buy, or else it is saved for interest. */
const WORTH_OF_A_COIN = 0.012;
const SPARE_MONEY = 25;
const MAX_REROLLS = 2;

/** How well the table does over a few rounds with no boss. Counters carry over, so growth counts. */
function appraise(table: Table, aim: Aim): number {
  const { state } = table;
  const { money } = state;
  state.boss = undefined;
  let sum = 0;
  for (let round = 0; round < ROUNDS; round++) {
    startRound(table);
    rollDice(table);
    sum += magnitude(playOut(table, aim)) + (state.money - money) * WORTH_OF_A_COIN;
    state.money = money;
  }
  return sum / ROUNDS;
}

/** One visit to the shop. Every appraisal in it rolls the same luck, so that only the purchase differs. */
export class Shopper {
  /** What the build does best with. */
  aim: Aim;
  private readonly table: Table;
  private readonly luck: Random;
  private readonly rejected = new Set<unknown>();

  constructor(table: Table, random: Random, aim: Aim) {
    this.table = table;
    this.luck = new Random(random.bits());
    const rivals = [aim, random.pick(AIMS.slice(0, 3)), random.pick(AIMS)];
    const worths = rivals.map((rival) => appraise(this.fork(), rival));
    this.aim = rivals[worths.indexOf(Math.max(...worths))];
  }

  /** Buys what raises its rehearsed score most for the money, until nothing is worth its price. */
  next(): Command {
    const { state } = this.table;
    const before = appraise(this.fork(), this.aim);
    const bar = WORTH_OF_A_COIN * (state.money > SPARE_MONEY ? 0.3 : 1);
    let best: { command: Command; value: number } | undefined;
    for (const [subject, command] of this.purchases(state)) {
      if (this.rejected.has(subject)) continue;
      const fork = this.fork();
      const plan = planOf(fork, command);
      if (typeof plan === 'string') continue;
      plan();
      const price = Math.max(1, state.money - fork.state.money);
      const value = (appraise(fork, this.aim) - before) / price;
      if (value < bar) this.rejected.add(subject);
      else if (!best || value > best.value) best = { command, value };
    }
    if (best) return best.command;
    const mayReroll =
      state.shopRerolls < MAX_REROLLS && state.money - rerollPrice(this.table) >= SPARE_MONEY / 2;
    return { type: mayReroll ? 'reroll-shop' : 'next-round' };
  }

  private fork(): Table {
    return this.table.fork(Random.restore(this.luck.save()));
  }

  private *purchases(state: TableState): Iterable<[subject: unknown, command: Command]> {
    const { dice, items, game } = state;
    for (const [place, offer] of state.offers.entries()) {
      if (offer?.kind === 'hands') yield [offer, buyCommand(place, undefined)];
      if (offer?.kind === 'dice') {
        const plain = dice.findIndex((die) => isPlain(state, die));
        yield [offer, buyCommand(place, plain >= 0 ? plain : state.round % dice.length)];
      }
      if (offer?.kind === 'items')
        yield [offer, buyCommand(place, items.length < game.type.max_items ? undefined : this.weakestItem())];
    }
    for (const [place, die] of dice.entries()) yield [die, { type: 'upgrade-die', die: place }];
    yield ['slot', { type: 'buy-slot' }];
  }

  private weakestItem(): number {
    const { items } = this.table.state;
    if (this.weakest?.of !== items) {
      const without = items.map((_, place) => {
        const fork = this.fork();
        fork.state.items = fork.state.items.toSpliced(place, 1);
        return appraise(fork, this.aim);
      });
      this.weakest = { of: items, place: without.indexOf(Math.max(...without)) };
    }
    return this.weakest.place;
  }

  private weakest: { of: unknown; place: number } | undefined;
}
