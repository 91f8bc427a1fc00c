import type { Random } from 'rollforge';
import { buyCommand, type Command } from '../play/commands.ts';
import { lacksRoom } from '../play/pieces.ts';
import { affords, isPlain, priceOf, rerollPrice } from '../play/shop.ts';
import type { Offer } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { type Extras, WORTH_OF_A_COIN } from './extras.ts';
import { extraDieMerit, throwMerit } from './merit.ts';
import { budgetOf } from './rehearsal.ts';
import type { Repertoire } from './repertoire.ts';
import { follow } from './trying.ts';

/** A slight purchase that brings less than this share of its price is given up. */
const FAR_SHORT = 0.5;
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
  /** Set for a change to one die, which does about the same for any throw: what it changes the die to. */
  slight?: object | string;
}

type Wish = () => Purchase | undefined;

/** The mean magnitude of the rehearsed throws' scores, and that of their first half. */
interface Standing {
  whole: number;
  half: number;
}

/** A purchase that is worth its price. */
interface Verdict {
  command: Command;
  /** How many times over. */
  bargain: number;
  after: Standing;
}

/** Buys what raises the bot's scores most for the money. */
export class Shopper {
  private readonly table: Table;
  private readonly random: Random;
  private readonly repertoire: Repertoire;
  private readonly extras: Extras;
  private bought = 0;
  private spent = (): boolean => false;
  private wanted: Wish[] | undefined = undefined;
  private standing: Standing | undefined = undefined;
  /** The slight purchases that fell far short, with the items that it holds. */
  private poor: { among: unknown; purchases: unknown[] } | undefined = undefined;
  private practisedIn = 0;
  private weakest: { among: unknown; place: number } | undefined = undefined;

  constructor(table: Table, random: Random, repertoire: Repertoire, extras: Extras) {
    this.extras = extras;
    this.table = table;
    this.random = random;
    this.repertoire = repertoire;
  }

  /** Call it when anything but a purchase has changed the table. */
  reconsider(): void {
    this.standing = undefined;
  }

  next(): Command {
    const { table } = this;
    if (this.practisedIn !== table.state.round) {
      this.repertoire.practise(table);
      this.bought = 0;
      this.spent = budgetOf(table, WORK_OF_A_SHOP);
      this.wanted = undefined;
      this.standing = undefined;
    }
    if (++this.bought > MOST_PURCHASES || this.spent()) return { type: 'next-round' };
    this.practisedIn = table.state.round;
    if (!this.wanted) {
      const [best, ...rest] = this.shortlist();
      this.wanted = rest.map(({ wish }) => wish);
      if (best) return this.take(best.verdict);
    }
    // The rest are judged again, since what was bought before them may have changed their worth.
    for (let wish = this.wanted.shift(); wish; wish = this.wanted.shift()) {
      const verdict = this.judge(wish());
      if (verdict) return this.take(verdict);
    }
    this.wanted = undefined;
    const { shopRerolls, money } = table.state;
    const rich = shopRerolls === 0 && money > SPARE_MONEY && money - rerollPrice(table) >= SPARE_MONEY;
    return { type: rich ? 'reroll-shop' : 'next-round' };
  }

  private take({ command, after }: Verdict): Command {
    this.standing = after;
    return command;
  }

  private shortlist(): { wish: Wish; verdict: Verdict }[] {
    const { table } = this;
    const { offers, dice } = table.state;
    const die = dice.findIndex(({ level, type }) => level < type.topLevel);
    const wishes: Wish[] = offers.map((offer, place) => () => offer && this.purchaseOf(offer, place));
    if (die >= 0) wishes.push(() => ({ command: { type: 'upgrade-die', die }, merit: 0, slight: 'upgrade' }));
    if (!lacksRoom(table, 'dice'))
      wishes.push(() => ({ command: { type: 'buy-slot' }, merit: extraDieMerit(table) }));
    const found: { wish: Wish; verdict: Verdict }[] = [];
    for (const wish of wishes) {
      const verdict = this.judge(wish());
      if (verdict) found.push({ wish, verdict });
    }
    return found.sort((a, b) => b.verdict.bargain - a.verdict.bargain);
  }

  private purchaseOf(offer: Offer, place: number): Purchase | undefined {
    const { table } = this;
    const { dice, items, offers } = table.state;
    if (offers[place] !== offer || this.spent()) return undefined;
    const replaces = offer.kind === 'dice' || offer.kind === 'items';
    if (!replaces && !affords(table, priceOf(table, offer))) return undefined;
    if (offer.kind === 'consumables' || offer.kind === 'choices') return this.gamble(offer, place);
    if (offer.kind === 'hands' && !this.repertoire.makes(offer.type, table)) return undefined;
    const full = offer.kind === 'items' && lacksRoom(table, 'items');
    if (offer.kind === 'dice') {
      const plain = dice.findIndex((die) => isPlain(table.state, die));
      const replace = plain >= 0 ? plain : table.state.round % dice.length;
      const lost = throwMerit(table, dice[replace]);
      return {
        command: buyCommand(place, replace),
        merit: throwMerit(table, offer) - lost,
        slight: offer.type,
      };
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
    const thrown = repertoire.throwGain(fork, table);
    return { command, merit: WORTH_OF_THE_UNKNOWN + thrown + this.extras.worthOfUsing(fork, offer.key) };
  }

  private judge(purchase: Purchase | undefined): Verdict | undefined {
    const { table } = this;
    const { money, items } = table.state;
    if (!purchase || this.spent()) return undefined;
    const { command, merit, slight } = purchase;
    if (this.poor?.among !== items) this.poor = { among: items, purchases: [] };
    if (slight && this.poor.purchases.includes(slight)) return undefined;
    const fork = table.fork(this.random);
    if (!follow(fork, command)) return undefined;
    const price = Math.max(2, money - fork.state.money);
    const cost = price * WORTH_OF_A_COIN * (money - price >= SPARE_MONEY ? 0.4 : 1);
    this.standing ??= this.standingOf(table.fork(this.random));
    const before = this.standing;
    const after = this.standingOf(
      fork,
      (half) => Boolean(slight) && half + merit - before.half < FAR_SHORT * cost,
    );
    const bargain = (after.whole + merit - before.whole) / cost;
    if (slight && bargain < FAR_SHORT) this.poor.purchases.push(slight);
    return bargain > 1 ? { command, bargain, after } : undefined;
  }

  private standingOf(fork: Table, givesUp?: (half: number) => boolean): Standing {
    let half = 0;
    const whole = this.repertoire.appraise(fork, (mean) => {
      half = mean;
      return givesUp?.(mean) ?? false;
    });
    return { whole, half };
  }

  private itemMerit(place: number): number {
    return throwMerit(this.table, this.table.state.items[place]);
  }

  private weakestItem(): number {
    const { items } = this.table.state;
    if (this.weakest?.among !== items) {
      const without = items.map((_, place) => {
        const fork = this.table.fork(this.random);
        fork.state.items = fork.state.items.toSpliced(place, 1);
        return this.repertoire.appraise(fork) - this.itemMerit(place);
      });
      this.weakest = { among: items, place: without.indexOf(Math.max(...without)) };
    }
    return this.weakest.place;
  }
}
