import type { Random } from 'rollforge';
import { buyCommand, type Command, refusalOf } from '../play/commands.ts';
import { lacksRoom } from '../play/pieces.ts';
import { isPlain, rerollPrice } from '../play/shop.ts';
import type { Offer } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { type Extras, WORTH_OF_A_COIN } from './extras.ts';
import { extraDieMerit, handsOf, throwMerit, throwsDiffer } from './merit.ts';
import { budgetOf } from './rehearsal.ts';
import type { Repertoire } from './repertoire.ts';
import { follow } from './trying.ts';

const SPARE_MONEY = 25;
/** In one shop, however rules go on stocking it. */
const MOST_PURCHASES = 60;
const WORK_OF_A_SHOP = 200_000;
/** What it supposes that a consumable or a choice is good for, beyond what rescoring shows. */
const WORTH_OF_THE_UNKNOWN = 0.03;

interface Purchase {
  command: Command;
  /** What it does for the throws themselves, which rescoring cannot show. */
  merit: number;
}

/** Buys what raises the bot's scores most for the money. */
export class Shopper {
  private readonly table: Table;
  private readonly random: Random;
  private readonly repertoire: Repertoire;
  private readonly extras: Extras;
  private bought = 0;
  private spent = (): boolean => false;
  private wanted: (() => Purchase | undefined)[] | undefined;
  private practisedIn = 0;
  private weakest: { among: unknown; place: number } | undefined;

  constructor(table: Table, random: Random, repertoire: Repertoire, extras: Extras) {
    this.extras = extras;
    this.table = table;
    this.random = random;
    this.repertoire = repertoire;
  }

  next(): Command {
    const { table } = this;
    if (this.practisedIn !== table.state.round) {
      this.repertoire.practise(table);
      this.bought = 0;
      this.spent = budgetOf(table, WORK_OF_A_SHOP);
      this.wanted = undefined;
    }
    if (++this.bought > MOST_PURCHASES || this.spent()) return { type: 'next-round' };
    this.practisedIn = table.state.round;
    if (!this.wanted) {
      this.wanted = this.shortlist(this.appraise());
      const best = this.wanted.shift()?.();
      if (best) return best.command;
    }
    const before = this.wanted.length > 0 ? this.appraise() : 0;
    // The rest are judged again, since what was bought before them may have changed their worth.
    for (let wish = this.wanted.shift(); wish; wish = this.wanted.shift()) {
      const purchase = wish();
      if (purchase && this.bargain(purchase, before) > 1) return purchase.command;
    }
    this.wanted = undefined;
    const { shopRerolls, money } = table.state;
    const rich = shopRerolls === 0 && money > SPARE_MONEY && money - rerollPrice(table) >= SPARE_MONEY;
    return { type: rich ? 'reroll-shop' : 'next-round' };
  }

  private shortlist(before: number): (() => Purchase | undefined)[] {
    const { table } = this;
    const { offers, dice } = table.state;
    const upgradable = dice.findIndex((die) => die.level < die.type.topLevel);
    const wishes = [
      ...offers.map((offer, place) => () => offer && this.purchaseOf(offer, place)),
      (): Purchase => ({ command: { type: 'upgrade-die', die: upgradable }, merit: 0 }),
      (): Purchase => ({ command: { type: 'buy-slot' }, merit: extraDieMerit(table) }),
    ];
    return wishes
      .map((wish) => ({ wish, bargain: this.bargain(wish(), before) }))
      .filter(({ bargain }) => bargain > 1)
      .sort((a, b) => b.bargain - a.bargain)
      .map(({ wish }) => wish);
  }

  private purchaseOf(offer: Offer, place: number): Purchase | undefined {
    const { table } = this;
    const { dice, items, offers } = table.state;
    if (offers[place] !== offer || this.spent()) return undefined;
    if (offer.kind === 'consumables' || offer.kind === 'choices') return this.gamble(offer, place);
    if (offer.kind === 'hands' && !this.repertoire.makes(offer.type, table)) return undefined;
    const full = offer.kind === 'items' && lacksRoom(table, 'items');
    if (offer.kind === 'dice') {
      const plain = dice.findIndex((die) => isPlain(table.state, die));
      const replace = plain >= 0 ? plain : table.state.round % dice.length;
      const lost = throwMerit(table, dice[replace]);
      return { command: buyCommand(place, replace), merit: throwMerit(table, offer) - lost };
    }
    if (!full) return { command: buyCommand(place, undefined), merit: throwMerit(table, offer) };
    if (items.length === 0) return undefined;
    const replace = this.weakestItem();
    return { command: buyCommand(place, replace), merit: throwMerit(table, offer) - this.itemMerit(replace) };
  }

  private gamble(offer: Offer, place: number): Purchase | undefined {
    const { table, repertoire } = this;
    const command = buyCommand(place, undefined);
    const fork = table.fork(this.random);
    if (!follow(fork, command)) return undefined;
    const thrown = throwsDiffer(fork, table)
      ? handsOf(fork, repertoire.aim) - handsOf(table, repertoire.aim)
      : 0;
    return { command, merit: WORTH_OF_THE_UNKNOWN + thrown + this.extras.worthOfUsing(fork, offer.key) };
  }

  /** Above 1 for a purchase that is worth its price. */
  private bargain(purchase: Purchase | undefined, before: number): number {
    if (!purchase || this.spent() || refusalOf(this.table, purchase.command) !== undefined) return 0;
    const { money } = this.table.state;
    let price = 0;
    const after = this.appraise((fork) => {
      follow(fork, purchase.command);
      price = Math.max(2, money - fork.state.money);
    });
    const thrift = money - price >= SPARE_MONEY ? 0.4 : 1;
    return (after + purchase.merit - before) / (price * WORTH_OF_A_COIN * thrift);
  }

  private appraise(change?: (fork: Table) => void): number {
    const fork = this.table.fork(this.random);
    change?.(fork);
    return this.repertoire.appraise(fork);
  }

  private itemMerit(place: number): number {
    return throwMerit(this.table, this.table.state.items[place]);
  }

  private weakestItem(): number {
    const { items } = this.table.state;
    if (this.weakest?.among !== items) {
      const without = items.map((_, place) => {
        const rest = this.appraise(({ state }) => {
          state.items = state.items.toSpliced(place, 1);
        });
        return rest - this.itemMerit(place);
      });
      this.weakest = { among: items, place: without.indexOf(Math.max(...without)) };
    }
    return this.weakest.place;
  }
}
