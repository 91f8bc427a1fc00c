import { canReroll, reroll, rollDice } from './rolling.ts';
import { finishRound, openShop, startRound } from './rounds.ts';
import * as shop from './shop.ts';
import { showFace, type TableState } from './state.ts';
import type { Table } from './table.ts';

/** `die`, `item`, `offer` and `replace` are places in their lists, from 0. Replays hold these, so they never change. */
export type Command =
  | { type: 'roll' | 'reroll' | 'score' | 'buy-slot' | 'reroll-shop' | 'next-round' | 'endless' | 'retire' }
  | { type: 'lock' | 'unlock' | 'sell-die' | 'upgrade-die'; die: number }
  | { type: 'choose'; die: number; face: number }
  | { type: 'buy'; offer: number; replace?: number }
  | { type: 'sell-item'; item: number };

type Arguments = Record<'die' | 'face' | 'offer' | 'item', number> & { replace?: number };

/** Why a command cannot be carried out, or else the way to carry it out. Making a plan changes nothing. */
type Plan = string | (() => void);
type Planner = (table: Table, args: Arguments) => Plan;

const at = <Entry>(list: readonly Entry[], index: number | undefined): Entry | undefined =>
  Number.isInteger(index) ? list[Number(index)] : undefined;

const NO_DIE = 'There is no such die.';
const BOSS_LOCK = 'The boss has locked that die.';

function purchase(table: Table, price: number, deliver: () => void): Plan {
  if (price > table.state.money) return 'You cannot afford that.';
  return () => {
    table.pay(-price);
    deliver();
  };
}

const setLock =
  (locked: boolean): Planner =>
  ({ state }, args) => {
    const die = at(state.dice, args.die);
    if (!die) return NO_DIE;
    if (die.bossLocked) return BOSS_LOCK;
    if (die.locked === locked) return locked ? 'That die is already locked.' : 'That die is not locked.';
    return () => {
      die.locked = locked;
    };
  };

const choose: Planner = ({ state }, { die: place, face }) => {
  const die = at(state.dice, place);
  if (!die) return NO_DIE;
  if (die.choice === 'none') return 'That die does not let you choose its face.';
  if (die.bossLocked) return BOSS_LOCK;
  if (die.locked) return 'Unlock that die first.';
  if (!die.type.faces.includes(face)) return 'That die has no such face.';
  return () => {
    showFace(die, face);
    die.choice = 'made';
  };
};

const buy: Planner = (table, { offer: place, replace }) => {
  const { state } = table;
  const offer = at(state.offers, place);
  if (!offer) return 'That is not on offer.';
  if (offer.kind === 'dice' && !at(state.dice, replace)) return 'Choose a die to replace.';
  const mustReplace = replace !== undefined || state.items.length >= state.game.type.max_items;
  if (offer.kind === 'items' && mustReplace && !at(state.items, replace)) return 'Choose an item to replace.';
  return purchase(table, shop.netPrice(state, offer, replace), () => {
    shop.takeOffer(state, offer, replace);
    state.offers[place] = undefined;
  });
};

const sellItem: Planner = (table, args) => {
  const { state } = table;
  const item = at(state.items, args.item);
  if (!item) return 'There is no such item.';
  return purchase(table, -shop.itemResale(state, item.type), () => {
    state.items = state.items.toSpliced(args.item, 1);
  });
};

const sellDie: Planner = (table, args) => {
  const { state } = table;
  const die = at(state.dice, args.die);
  if (!die) return NO_DIE;
  if (shop.isPlain(state, die)) return 'Nobody buys a plain die.';
  return purchase(table, -shop.dieResale(state, die), () => {
    state.dice[args.die] = shop.plainDie(table);
  });
};

const upgradeDie: Planner = (table, args) => {
  const die = at(table.state.dice, args.die);
  if (!die) return NO_DIE;
  if (die.level >= die.type.topLevel) return 'An upgrade would do nothing for that die.';
  return purchase(table, shop.diePrice(table.state, die), () => die.level++);
};

const buySlot: Planner = (table) => {
  const { dice, game } = table.state;
  if (dice.length >= game.type.max_dice) return 'Your pool is as large as it gets.';
  return purchase(table, shop.slotPrice(table), () => dice.push(shop.plainDie(table)));
};

const rerollShop: Planner = (table) =>
  purchase(table, shop.rerollPrice(table), () => {
    table.state.shopRerolls++;
    shop.stockShop(table);
  });

const rerollDice: Planner = (table) => {
  if (canReroll(table)) return () => reroll(table);
  return table.state.rerolls > 0 ? 'Every die is locked.' : 'You have no rerolls left.';
};

const retire = ({ state }: Table): void => {
  state.phase = 'over';
};

const always =
  (act: (table: Table) => void): Planner =>
  (table) =>
  () =>
    act(table);

const PLANNERS: Record<TableState['phase'], Partial<Record<Command['type'], Planner>>> = {
  ready: { roll: always(rollDice) },
  rolled: {
    lock: setLock(true),
    unlock: setLock(false),
    choose,
    reroll: rerollDice,
    score: always(finishRound),
  },
  shop: {
    buy,
    'sell-item': sellItem,
    'sell-die': sellDie,
    'upgrade-die': upgradeDie,
    'buy-slot': buySlot,
    'reroll-shop': rerollShop,
    'next-round': always(startRound),
  },
  won: { endless: always(openShop), retire: always(retire) },
  over: {},
};

export function planOf(table: Table, command: Command): Plan {
  const planners = PLANNERS[table.state.phase];
  // A replay file may hold anything.
  const planner = Object.hasOwn(planners, command?.type) ? planners[command.type] : undefined;
  return planner?.(table, command as Command & Arguments) ?? 'That cannot be done now.';
}

/** Why a command would be refused, if it would. */
export function refusalOf(table: Table, command: Command): string | undefined {
  const plan = planOf(table, command);
  return typeof plan === 'string' ? plan : undefined;
}

function candidates({ phase, dice, items, offers }: TableState): Command[] {
  const bare = [
    'roll',
    'reroll',
    'score',
    'buy-slot',
    'reroll-shop',
    'next-round',
    'endless',
    'retire',
  ] as const;
  const onDie = ['lock', 'unlock', 'sell-die', 'upgrade-die'] as const;
  const places = (kind: string | undefined): (number | undefined)[] =>
    kind === 'dice' ? [...dice.keys()] : [undefined, ...(kind === 'items' ? items.keys() : [])];
  const commands: Command[] = [
    ...bare.map((type) => ({ type })),
    ...onDie.flatMap((type) => dice.map((_, die) => ({ type, die }))),
    ...dice.flatMap(({ type }, die) => type.faces.map((face) => ({ type: 'choose' as const, die, face }))),
    ...items.map((_, item) => ({ type: 'sell-item' as const, item })),
    ...offers.flatMap((entry, offer) => places(entry?.kind).map((replace) => buyCommand(offer, replace))),
  ];
  return commands.filter(({ type }) => type in PLANNERS[phase]);
}

export const buyCommand = (offer: number, replace: number | undefined): Command =>
  replace === undefined ? { type: 'buy', offer } : { type: 'buy', offer, replace };

export const legalCommands = (table: Table): Command[] =>
  candidates(table.state).filter((command) => refusalOf(table, command) === undefined);
