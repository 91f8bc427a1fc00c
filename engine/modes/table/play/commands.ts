import type { RuleCommand } from 'rollforge';
import { copyWare } from './copies.ts';
import type { TableEvent } from './events.ts';
import { lacksRoom, movePiece } from './pieces.ts';
import { canReroll, reroll, rollDice } from './rolling.ts';
import { leaveShop, openShop, scoreTurn } from './rounds.ts';
import * as shop from './shop.ts';
import {
  isDie,
  type Piece,
  ROWS,
  type Row,
  rowIn,
  setRow,
  shapeOf,
  showFace,
  type TableState,
} from './state.ts';
import { SteadyRandom } from './steady-random.ts';
import type { Table } from './table.ts';

/**
 * `die`, `item`, `consumable`, `offer`, `replace`, `from` and `to` are places in their lists, from 0. Replays hold
 * these, so they never change.
 */
export type Command =
  | { type: 'roll' | 'reroll' | 'score' | 'buy-slot' | 'reroll-shop' | 'next-round' | 'endless' | 'retire' }
  | { type: 'lock' | 'unlock' | 'sell-die' | 'upgrade-die'; die: number }
  | { type: 'choose'; die: number; face: number }
  | { type: 'buy'; offer: number; replace?: number }
  | { type: 'sell-item'; item: number }
  | { type: 'sell-consumable'; consumable: number }
  | { type: 'move'; row: Row; from: number; to: number }
  | RuleCommand;

type Arguments = Record<'die' | 'face' | 'offer' | 'item' | 'consumable' | 'from' | 'to', number> & {
  replace?: number;
  row: Row;
};

/** Why a command cannot be carried out, or else the way to carry it out. Making a plan changes nothing. */
type Plan = string | (() => void);
type Planner = (table: Table, args: Arguments) => Plan;

const at = <Entry>(list: readonly Entry[], index: number | undefined): Entry | undefined =>
  Number.isInteger(index) ? list[Number(index)] : undefined;

const NO_DIE = 'There is no such die.';
const BOSS_LOCK = 'The boss has locked that die.';

/** A generator for which only a certain `chance` comes off. */
class Certain extends SteadyRandom {
  override chance(probability: number): boolean {
    return probability >= 1;
  }
}

const certain = new Certain('game');

/** Why rules would prevent this, found out on a fork. What they announce there is the reason. */
function objection(table: Table, event: string, about?: Piece): string | undefined {
  if (!table.hearsAbout(event, about)) return undefined;
  const fork = table.fork(certain.from(0));
  const log: TableEvent[] = [];
  fork.log = log;
  if (fork.permits(event, about && (fork.runtime.host.find(about.key) as Piece))) return undefined;
  const source = log.flatMap((step) => (step.kind === 'prevent' ? step.source : []))[0] ?? fork.state.game;
  const said = log.find((step) => step.kind === 'announce' && step.source === source);
  return said?.kind === 'announce' ? said.text : `${source.type.name} does not allow that.`;
}

/** Refuses what rules are sure to prevent. What they prevent by luck is accepted, and then does not happen. */
function announced(table: Table, event: string, about: Piece | undefined, plan: Plan): Plan {
  if (typeof plan === 'string' || !table.rules.heard.has(event)) return plan;
  return objection(table, event, about) ?? (() => table.permits(event, about) && plan());
}

function purchase(table: Table, price: number, deliver: () => void): Plan {
  if (!shop.affords(table, price)) return 'You cannot afford that.';
  return () => {
    shop.spend(table, price);
    deliver();
  };
}

const setLock =
  (locked: boolean): Planner =>
  (table, args) => {
    const die = at(table.state.dice, args.die);
    if (!die) return NO_DIE;
    if (die.bossLocked)
      return table.state.game.type.words.seized ? 'That die has to stay as it is.' : BOSS_LOCK;
    if (die.locked === locked) return locked ? 'That die is already locked.' : 'That die is not locked.';
    const plan = (): void => {
      die.locked = locked;
      table.fireAbout('lock', die);
    };
    return locked ? announced(table, 'before_lock', die, plan) : plan;
  };

const choose: Planner = ({ state }, { die: place, face }) => {
  const die = at(state.dice, place);
  if (!die) return NO_DIE;
  if (die.choice === 'none') return 'That die does not let you choose its face.';
  if (die.bossLocked) return BOSS_LOCK;
  if (die.locked) return 'Unlock that die first.';
  if (!shapeOf(die).faces.includes(face)) return 'That die has no such face.';
  return () => {
    showFace(die, face);
    die.choice = 'made';
    die.hidden = false;
  };
};

const TO_REPLACE = {
  dice: 'Choose a die to replace.',
  items: 'Choose an item to replace.',
  consumables: 'Choose a consumable to replace.',
};

const isSale = (state: TableState, piece: Piece): boolean => !isDie(piece) || !shop.isPlain(state, piece);

const buy: Planner = (table, { offer: place, replace }) => {
  const { state } = table;
  const offer = at(state.offers, place);
  if (!offer) return 'That is not on offer.';
  const { kind } = offer;
  const replaced = shop.replacedBy(state, offer, replace);
  if (kind !== 'hands' && kind !== 'choices' && !replaced) {
    if (kind === 'dice' || replace !== undefined || lacksRoom(table, kind)) return TO_REPLACE[kind];
  }
  const sold = replaced && isSale(state, replaced) ? replaced : undefined;
  const price = shop.netPrice(table, offer, replace);
  if (!shop.affords(table, price)) return 'You cannot afford that.';
  const plan = (): void => {
    if (!state.offers.includes(offer)) return;
    // The money goes first, since what is replaced may be what allows the debt.
    const paid = -table.pay(-price);
    state.offers = state.offers.map((ware) => (ware === offer ? undefined : ware));
    // A fork may share its wares with the table.
    const bought = table.rules.touchesWares ? offer : copyWare(offer);
    shop.takeOffer(table, bought, replaced);
    if (paid > 0) table.fireAmount('spend', paid);
    if (sold) table.fireAbout('sell', sold);
    if (kind !== 'hands' && kind !== 'choices') table.fireAbout('gain', bought);
    table.fireAbout('buy', bought);
  };
  return announced(table, 'before_buy', offer, sold ? announced(table, 'before_sell', sold, plan) : plan);
};

/** A plain die takes the place of one that is sold. */
function sell(table: Table, row: Row, piece: Piece): Plan {
  const { state } = table;
  if (!isSale(state, piece)) return 'Nobody buys a plain die.';
  return announced(table, 'before_sell', piece, () => {
    const held = rowIn(state, row);
    if (!held.includes(piece)) return;
    table.pay(shop.sellValueOf(table, piece));
    setRow(
      state,
      row,
      held.toSpliced(held.indexOf(piece), 1, ...(row === 'dice' ? [shop.plainDie(table)] : [])),
    );
    table.fireAbout('sell', piece);
  });
}

const seller =
  (row: Row, field: 'die' | 'item' | 'consumable'): Planner =>
  (table, args) => {
    const piece = at(rowIn(table.state, row), args[field]);
    return piece ? sell(table, row, piece) : `There is no such ${field}.`;
  };

const upgradeDie: Planner = (table, args) => {
  const die = at(table.state.dice, args.die);
  if (!die) return NO_DIE;
  if (die.level >= die.type.topLevel) return 'An upgrade would do nothing for that die.';
  return purchase(table, shop.priceOf(table, die), () => die.level++);
};

const buySlot: Planner = (table) => {
  if (lacksRoom(table, 'dice')) return 'Your pool is as large as it gets.';
  return purchase(table, shop.slotPrice(table), () => {
    if (lacksRoom(table, 'dice')) return;
    const die = shop.plainDie(table);
    table.state.dice = [...table.state.dice, die];
    table.fireAbout('gain', die);
  });
};

const rerollShop: Planner = (table) =>
  purchase(table, shop.rerollPrice(table), () => {
    table.state.shopRerolls++;
    shop.stockShop(table, true);
    table.fire('shop_reroll');
  });

const rerollDice: Planner = (table) => {
  if (canReroll(table))
    return announced(table, 'before_roll', undefined, () => canReroll(table) && reroll(table));
  return table.state.rerolls > 0 ? 'Every die is locked.' : 'You have no rerolls left.';
};

// A first roll and a score cannot be prevented, so the player always has a way on.
const firstRoll: Planner = (table) => () => {
  table.permits('before_roll');
  rollDice(table);
};

const move: Planner = (table, { row, from, to }) => {
  const pieces = ROWS.includes(row) ? rowIn(table.state, row) : [];
  const piece = at(pieces, from);
  if (!piece || !at(pieces, to) || from === to) return 'That cannot be moved there.';
  return announced(table, 'before_move', piece, () => movePiece(table, piece, to));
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
  ready: { roll: firstRoll, move },
  rolled: {
    lock: setLock(true),
    unlock: setLock(false),
    choose,
    reroll: rerollDice,
    score: always(scoreTurn),
    move,
  },
  shop: {
    buy,
    'sell-item': seller('items', 'item'),
    'sell-die': seller('dice', 'die'),
    'sell-consumable': seller('consumables', 'consumable'),
    'upgrade-die': upgradeDie,
    'buy-slot': buySlot,
    'reroll-shop': rerollShop,
    'next-round': always(leaveShop),
    move,
  },
  won: { endless: always(openShop), retire: always(retire) },
  over: {},
};

const NOT_NOW = 'That cannot be done now.';

const isWaiting = ({ memory }: TableState): boolean => memory.offers.length > 0;

/** Actions can be used in a round and in the shop. An offer is answered whenever it comes. */
const takesRuleCommands = (state: TableState): boolean =>
  isWaiting(state) || (state.phase !== 'won' && state.phase !== 'over');

export function planOf(table: Table, command: Command): Plan {
  const { state } = table;
  const planners = PLANNERS[state.phase];
  // A replay file may hold anything.
  const planner = Object.hasOwn(planners, command?.type) ? planners[command.type] : undefined;
  if (planner)
    return isWaiting(state) ? 'Answer the offer first.' : planner(table, command as Command & Arguments);
  return (takesRuleCommands(state) ? table.runtime.plan(command) : undefined) ?? NOT_NOW;
}

/** Why a command would be refused, if it would. */
export function refusalOf(table: Table, command: Command): string | undefined {
  const plan = planOf(table, command);
  return typeof plan === 'string' ? plan : undefined;
}

/** Swaps of neighbours, in the rows whose order can change a score. */
export const swapsOf = ({ state, rules }: Table): Command[] =>
  (['dice', 'items'] as const).flatMap((row) =>
    rules.ordered[row]
      ? state[row].slice(1).map((_, from) => ({ type: 'move' as const, row, from, to: from + 1 }))
      : [],
  );

function candidates(table: Table): Command[] {
  const { state } = table;
  const { phase, dice, items, consumables, offers } = state;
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
    kind === 'dice'
      ? [...dice.keys()]
      : [undefined, ...(kind === 'items' || kind === 'consumables' ? state[kind].keys() : [])];
  const commands: Command[] = [
    ...bare.map((type) => ({ type })),
    ...onDie.flatMap((type) => dice.map((_, die) => ({ type, die }))),
    ...dice.flatMap((each, die) =>
      shapeOf(each).faces.map((face) => ({ type: 'choose' as const, die, face })),
    ),
    ...items.map((_, item) => ({ type: 'sell-item' as const, item })),
    ...consumables.map((_, consumable) => ({ type: 'sell-consumable' as const, consumable })),
    ...swapsOf(table),
    ...offers.flatMap((entry, offer) => places(entry?.kind).map((replace) => buyCommand(offer, replace))),
  ];
  return commands.filter(({ type }) => type in PLANNERS[phase]);
}

export const buyCommand = (offer: number, replace: number | undefined): Command =>
  replace === undefined ? { type: 'buy', offer } : { type: 'buy', offer, replace };

/** The actions that can be used now, or the answers to the open offer. */
export const ruleCommands = (table: Table): RuleCommand[] =>
  takesRuleCommands(table.state) && (table.runtime.index.hasActions || isWaiting(table.state))
    ? table.runtime.commands()
    : [];

/** All that the player can do, but that pieces move only by one place, and only where their order matters. */
export const legalCommands = (table: Table): Command[] => [
  ...candidates(table).filter((command) => refusalOf(table, command) === undefined),
  ...ruleCommands(table),
];
