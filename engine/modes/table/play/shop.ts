// What the shop offers, and at what prices.
import { big, type CatalogEntry, decimal, type FormulaSource, maths, type Random } from 'rollforge';
import type { Kinds } from '../schema/catalog.ts';
import type { Stat } from '../schema/language.ts';
import { type Hand, LIMITS } from '../schema/pieces.ts';
import { sizeOf } from './patterns.ts';
import {
  anteOf,
  type Die,
  dieOf,
  isDie,
  newPiece,
  type Offer,
  type Piece,
  raiseHand,
  rowIn,
  setRow,
  shapeOf,
  type TableState,
} from './state.ts';
import { SteadyRandom } from './steady-random.ts';
import type { Table } from './table.ts';

type Stocked = Pick<Kinds['items'], 'id' | 'shop_weight' | 'shop_if' | 'rarity'>;

/** False for a hand that an upgrade would not change, or that this pool is too small or too plain to make. */
function isWorthUpgrading(hand: Hand, poolSize: number, faces: readonly number[]): boolean {
  const { pattern } = hand;
  const usable = pattern.faces?.filter((face) => faces.includes(face)).length ?? faces.length;
  const fits = sizeOf(pattern) <= poolSize && (pattern.run ?? pattern.groups?.length ?? 1) <= usable;
  return fits && hand.upgrade_points + hand.upgrade_multiplier > 0;
}

/** Set while a weight's own formulas run, so that one which reads other weights cannot loop. */
let weighing = false;

/** Gives what weighs definitions. It works out each rarity's weight once. */
function weigher(table: Table): (type: Stocked) => number {
  const { book } = table.rules;
  const rarities = new Map<string, number>();
  const ask = <Result>(formula: (table: Table) => Result): Result => {
    weighing = true;
    const result = table.act(formula, table.state.game, undefined);
    weighing = false;
    return result;
  };
  return (type) => {
    const { shop_weight, shop_if, rarity: id } = type;
    if (weighing) return shop_weight;
    if (shop_if !== undefined && !ask(book.conditionOf(type, shop_if))) return 0;
    if (id === undefined) return shop_weight;
    let factor = rarities.get(id);
    if (factor === undefined) {
      const rarity = table.catalog.find('rarities', id);
      factor = rarity ? big.toNumber(ask(book.formulaOf(rarity, rarity.shop_weight))) : 1;
      rarities.set(id, factor);
    }
    return maths.clamp(shop_weight * factor, 0, 1e30);
  };
}

const SOLD_KINDS = ['items', 'dice', 'hands', 'consumables'] as const;

type SoldKind = (typeof SOLD_KINDS)[number];

/** Gives a test of whether the shop could offer one of a kind now. */
function stockTest({ state }: Table, kind: SoldKind): (type: Stocked) => boolean {
  if (kind === 'consumables') return () => true;
  if (kind === 'dice') return ({ id }) => id !== state.game.type.plain_die;
  if (kind === 'items') {
    const held: Stocked[] = state.items.map(({ type }) => type);
    return (type) => !held.includes(type);
  }
  const faces: number[] = [];
  for (const die of state.dice)
    for (const face of shapeOf(die).faces) if (!faces.includes(face)) faces.push(face);
  return (hand) => isWorthUpgrading(hand as Hand, state.dice.length, faces);
}

/** How often a definition is offered just now, relative to others. */
export function shopWeightOf(table: Table, entry: CatalogEntry): number {
  const { kind, definition } = entry;
  if (kind === 'choices') return weighing ? 0 : choiceWeight(table, entry);
  if (kind === 'bosses') {
    const { min_ante, weight } = definition as Kinds['bosses'];
    return min_ante <= anteOf(table.state) ? weight : 0;
  }
  if (kind !== 'items' && kind !== 'dice' && kind !== 'hands' && kind !== 'consumables') return 1;
  const type = definition as Stocked;
  const locked = kind !== 'items' && table.catalog.content.locked?.[kind]?.includes(type.id);
  return !locked && stockTest(table, kind)(type) ? weigher(table)(type) : 0;
}

function choiceWeight(table: Table, entry: CatalogEntry): number {
  weighing = true;
  const weight = table.runtime.termsOf(entry).weight;
  weighing = false;
  return weight;
}

function draw<Entry>(random: Random, stock: readonly Entry[], weights: number[], count: number): Entry[] {
  const drawn: Entry[] = [];
  while (drawn.length < count) {
    const at = random.weighted(weights);
    if (at < 0) break;
    weights[at] = 0;
    drawn.push(stock[at]);
  }
  return drawn;
}

function wareOf(table: Table, entry: CatalogEntry): Offer {
  const { state } = table;
  const { kind, definition } = entry;
  const level =
    kind === 'dice' ? table.count(state.game.type.shop.die_level, (definition as Kinds['dice']).topLevel) : 0;
  const ware = newPiece(state, entry, level) as Offer;
  if (kind === 'choices')
    ware.price = maths.clamp(Math.floor(big.toNumber(table.runtime.termsOf(entry).price)), 0, LIMITS.money);
  return ware;
}

/** The stats that say how many of each the shop offers. */
export const SHELF_STATS = {
  items: 'shop_items',
  dice: 'shop_dice',
  hands: 'shop_hands',
  consumables: 'shop_consumables',
} as const;

function drawKind(table: Table, kind: SoldKind): Offer[] {
  if (kind === 'consumables' && table.catalog.all(kind).length === 0) return [];
  const stock: readonly Stocked[] = table.catalog.available(kind);
  const count = table.wholeStat(SHELF_STATS[kind], table.state.game.type.shop[kind], LIMITS.shelf);
  const [inStock, weigh] = [stockTest(table, kind), weigher(table)];
  const weights = stock.map((type) => (inStock(type) ? weigh(type) : 0));
  return draw(table.random, stock, weights, count).map((definition) => wareOf(table, { kind, definition }));
}

function drawShelf(table: Table, name: string): Offer[] {
  const { from, count } = table.state.game.type.shop.shelves[name];
  const listed = ([] as (CatalogEntry | undefined)[]).concat(
    table.evaluate(from) as unknown as CatalogEntry[],
  );
  const stock = listed
    .filter((entry) => entry !== undefined)
    .filter(({ kind }) => kind !== 'bosses' && kind !== 'modifiers');
  const weights = stock.map((entry) => shopWeightOf(table, entry));
  return draw(table.random, stock, weights, table.count(count, LIMITS.shelf)).map((entry) =>
    Object.assign(wareOf(table, entry), { shelf: name }),
  );
}

/** Draws new wares. When the player has asked for that, shelves that do not `reroll` stay as they are. */
export function stockShop(table: Table, rerolled = false): void {
  const { state } = table;
  const before = state.offers;
  const shelves = Object.entries(state.game.type.shop.shelves);
  const wares: (Offer | undefined)[] = [];
  for (const kind of SOLD_KINDS) wares.push(...drawKind(table, kind));
  for (const [name, { reroll }] of shelves)
    wares.push(
      ...(rerolled && !reroll ? before.filter((ware) => ware?.shelf === name) : drawShelf(table, name)),
    );
  state.offers = wares.slice(0, LIMITS.wares);
  for (const ware of state.offers) if (ware && !before.includes(ware)) table.fireAbout('stock', ware);
}

/** Puts one more ware into the shop. */
export function shelve(table: Table, ware: Offer, beside: Offer): Offer | undefined {
  const { state } = table;
  if (state.offers.length >= LIMITS.wares) return undefined;
  state.offers = state.offers.toSpliced(state.offers.indexOf(beside) + 1, 0, ware);
  table.fireAbout('stock', ware);
  return ware;
}

const quoting = new SteadyRandom('prices');

// A price that rolls dice stays the same however often it is asked for, and leaves the game's generator alone.
function quote(table: Table, stat: Stat, price: FormulaSource): number {
  const { random } = table;
  table.random = quoting.from(table.state.round);
  const base = table.count(price);
  table.random = random;
  return table.wholeStat(stat, base, LIMITS.money);
}

export const rerollPrice = (table: Table): number =>
  quote(table, 'reroll_price', table.state.game.type.shop.reroll_price);

export const slotPrice = (table: Table): number =>
  quote(table, 'slot_price', table.state.game.type.shop.slot_price);

export function listPrice({ game }: TableState, piece: Piece): number {
  if (isDie(piece)) return piece.type.price + piece.level * game.type.shop.level_price;
  return piece.kind === 'choices'
    ? ((piece as Offer).price ?? 0)
    : ((piece.type as { price?: number }).price ?? 0);
}

/** What a ware costs. For a die in the pool, that is also what it costs to upgrade it. */
export const priceOf = (table: Table, piece: Piece): number =>
  table.wholeStat('price', listPrice(table.state, piece), LIMITS.money, piece);

export const isPlain = ({ game }: TableState, die: Die): boolean => die.type.id === game.type.plain_die;

export function sellValueOf(table: Table, piece: Piece): number {
  const { state } = table;
  if (isDie(piece) && isPlain(state, piece)) return 0;
  const share = Math.floor(
    big.toNumber(decimal.mul(listPrice(state, piece), state.game.type.shop.sell_share)),
  );
  return table.wholeStat('sell_value', share, LIMITS.money, piece);
}

/** The held piece at `replace` that an offer would take the place of. */
export const replacedBy = (
  state: TableState,
  { kind }: Offer,
  replace: number | undefined,
): Piece | undefined =>
  kind === 'hands' || kind === 'choices' || !Number.isInteger(replace)
    ? undefined
    : state[kind][Number(replace)];

/** What an offer costs, less the sale of the piece that it takes the place of. */
export function netPrice(table: Table, offer: Offer, replace: number | undefined): number {
  const sold = replacedBy(table.state, offer, replace);
  return priceOf(table, offer) - (sold ? sellValueOf(table, sold) : 0);
}

export const plainDie = ({ state, catalog }: Table): Die =>
  dieOf(state, catalog.get('dice', state.game.type.plain_die));

export const affords = (table: Table, price: number): boolean =>
  price <= Math.max(0, table.state.money) || price <= table.state.money - table.floor;

/** Takes a price from the player. One below 0 pays them. */
export function spend(table: Table, price: number): void {
  const paid = -table.pay(-price);
  if (paid > 0) table.fireAmount('spend', paid);
}

/** Hands a ware over, in the place of a held piece if one is given. */
export function takeOffer(table: Table, offer: Offer, replaced?: Piece): void {
  const { state } = table;
  if (offer.kind === 'hands') raiseHand(state, offer.type, 'level', 1);
  else if (offer.kind === 'choices') table.runtime.takeChoice(table.runtime.entryOf('choices', offer.type));
  else {
    const row = rowIn(state, offer.kind);
    const at = replaced ? row.indexOf(replaced) : -1;
    setRow(state, offer.kind, at < 0 ? [...row, offer] : row.with(at, offer));
  }
}
