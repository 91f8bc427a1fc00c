import { buyCommand, type Command, refusalOf } from '../../play/commands.ts';
import { lacksRoom } from '../../play/pieces.ts';
import { isPlain, priceOf, rerollPrice } from '../../play/shop.ts';
import type { Die, Offer } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { budgetOf } from '../rehearsal.ts';
import { sortOf } from '../uses.ts';
import type { Judge } from './judge.ts';
import type { Outlook } from './outlook.ts';
import { WORTH } from './weights.ts';

/** In one shop, however rules go on stocking it. */
const MOST = { commands: 60, rerolls: 3, work: 600_000 };
/** New wares are no use without the money for one. */
const PRICE_OF_A_FIND = 6;
/** An item that does less than this may be worth more as money. */
const LITTLE = 0.1;
const LEAST_GAIN = 0.005;
/** A change to the dice that loses this much is not tried again for so many rounds, with the same items. */
const POOR = { gain: -0.05, rounds: 6 };

/** Gives the ways to make one purchase, as things stand. */
type Wish = () => Command[];

/** Buys whatever is worth more than its price and the interest that it costs, the best first. */
export class Shopping {
  private readonly table: Table;
  private readonly outlook: Outlook;
  private readonly judge: Judge;
  private round = 0;
  private given = 0;
  private spent = (): boolean => false;
  /** By what they would bring, the round in which changes to the dice last fell far short. */
  private readonly poor = new Map<string, number>();
  /** What looked worth buying among these wares, and is still to be judged again. */
  private wishes: Wish[] | undefined = undefined;

  constructor(table: Table, outlook: Outlook, judge: Judge) {
    this.table = table;
    this.outlook = outlook;
    this.judge = judge;
  }

  next(): Command {
    const { table } = this;
    if (this.round !== table.state.shopsDone + 1) {
      this.round = table.state.shopsDone + 1;
      this.given = 0;
      this.spent = budgetOf(table, MOST.work);
      this.wishes = undefined;
    }
    if (++this.given > MOST.commands || this.spent()) return { type: 'next-round' };
    if (!this.wishes) {
      const judged = this.allWishes().flatMap((wish) => {
        const best = this.spent() ? undefined : this.bestWay(wish);
        return best && best.gain > LEAST_GAIN ? { wish, ...best } : [];
      });
      const [first, ...rest] = judged.sort((a, b) => b.gain - a.gain);
      this.wishes = rest.map(({ wish }) => wish);
      if (first) return first.command;
    }
    for (let wish = this.wishes.shift(); wish; wish = this.wishes.shift()) {
      const best = this.bestWay(wish);
      if (best && best.gain > LEAST_GAIN) return best.command;
    }
    this.wishes = undefined;
    return { type: this.wantsNewWares() ? 'reroll-shop' : 'next-round' };
  }

  private bestWay(wish: Wish): { command: Command; gain: number } | undefined {
    const { table, poor } = this;
    const { round, items, offers } = table.state;
    const ways = wish().filter((command) => refusalOf(table, command) === undefined);
    if (ways.length === 0) return undefined;
    const [way] = ways;
    const ware = way.type === 'buy' ? offers[way.offer] : undefined;
    const ofDice = ware ? ware.kind === 'dice' : way.type !== 'sell-item';
    const key = `${ware?.type.id ?? way.type} ${items.map((item) => item.key).sort()}`;
    if (ofDice && round - (poor.get(key) ?? Number.NEGATIVE_INFINITY) < POOR.rounds) return undefined;
    const best = this.judge.best(ways);
    if (ofDice && best && best.gain < POOR.gain) poor.set(key, round);
    return best;
  }

  private costOf(price: number): number {
    const { money } = this.table.state;
    return this.outlook.ofMoney(money) - this.outlook.ofMoney(money - price);
  }

  private allWishes(): Wish[] {
    const { offers, shopRerolls } = this.table.state;
    // What a reroll leaves in place has been judged already.
    const wares = offers.flatMap((ware, place) =>
      ware && !(shopRerolls > 0 && ware.shelf) ? () => this.waysToBuy(ware, place) : [],
    );
    if (shopRerolls > 0) return wares;
    return [...wares, () => [{ type: 'buy-slot' }], () => this.upgrades(), () => this.sales()];
  }

  private waysToBuy(ware: Offer, place: number): Command[] {
    const { table } = this;
    const { state } = table;
    if (state.offers[place] !== ware) return [];
    const replacing = (replace: number): Command => buyCommand(place, replace);
    if (ware.kind === 'dice') return this.spareDice(ware).map(replacing);
    if (ware.kind === 'hands' && !this.makes(ware)) return [];
    if (
      ware.kind === 'consumables' &&
      this.judge.isKnownToFallShort(table, ware, this.costOf(priceOf(table, ware)))
    )
      return [];
    if (!lacksRoom(table, ware.kind)) return [buyCommand(place, undefined)];
    if (ware.kind === 'consumables') {
      const worths = state.consumables.map((held) => this.outlook.helpOf(table, held));
      return [replacing(worths.indexOf(Math.min(...worths)))];
    }
    const sellable = this.judge
      .weakestItems()
      .map(({ key }) => state.items.findIndex((item) => item.key === key))
      .find((item) => refusalOf(table, { type: 'sell-item', item }) === undefined);
    return sellable === undefined ? [] : [replacing(sellable)];
  }

  /** Whether a fair share of its style's throws make a hand. */
  private makes({ type }: Offer): boolean {
    const { matcher } = this.table.rules;
    const [deck] = this.outlook.sample().decks;
    const making = deck.filter(({ faces }) =>
      matcher.matchesOf(faces.map((value) => ({ value }))).some(({ hand }) => hand === type),
    );
    return making.length >= 2;
  }

  /** The place of the plainest die, or else of one of another kind, in turn. */
  private spareDice(ware: Die): number[] {
    const { state } = this.table;
    const marks = (die: Die): number => Number(Boolean(die.shape)) + Number(die.key in state.memory.attached);
    const plain = state.dice.filter((die) => isPlain(state, die)).sort((a, b) => marks(a) - marks(b));
    const others = state.dice.filter(({ type }) => type !== ware.type);
    const spare = plain[0] ?? others[state.round % others.length];
    return spare ? [state.dice.indexOf(spare)] : [];
  }

  private upgrades(): Command[] {
    const { table } = this;
    const sorts = new Set<string>();
    return table.state.dice
      .flatMap((die, place): Command[] =>
        die.level < die.type.topLevel && sorts.size < sorts.add(sortOf(table, die)).size
          ? [{ type: 'upgrade-die', die: place }]
          : [],
      )
      .slice(0, 1);
  }

  private sales(): Command[] {
    const { items } = this.table.state;
    const [weakest] = lacksRoom(this.table, 'items') ? this.judge.weakestItems() : [];
    return weakest && weakest.gain > -LITTLE
      ? [{ type: 'sell-item', item: items.findIndex(({ key }) => key === weakest.key) }]
      : [];
  }

  private wantsNewWares(): boolean {
    const { table, outlook } = this;
    const { money, shopRerolls } = table.state;
    const price = rerollPrice(table);
    if (shopRerolls >= MOST.rerolls || money - price < PRICE_OF_A_FIND) return false;
    // A fork shows only what the act itself does: the wares drawn there are not the real ones.
    const gain = table.hears('shop_reroll')
      ? this.judge.gainOf({ type: 'reroll-shop' })
      : -this.costOf(price);
    return WORTH.newWares * outlook.urgency + gain > 0;
  }
}
