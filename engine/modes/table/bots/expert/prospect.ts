// Rehearsals on a fork: of the present, by rescoring a deck of throws, and of the rounds to come.
import { maths } from 'rollforge';
import { payOut, turnsOf } from '../../play/rounds.ts';
import { countScore } from '../../play/scoring.ts';
import { listPrice } from '../../play/shop.ts';
import { finalRoundOf, raiseHand, type TableState } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import type { Boss } from '../../schema/pieces.ts';
import { EvenLuck } from '../luck.ts';
import { magnitude, openRound } from '../rehearsal.ts';
import type { Habits } from './habits.ts';
import { type Setup, setupOf } from './setup.ts';
import { lay, type Throw } from './styles.ts';

export interface Present {
  /** The magnitude of a usual round's score. */
  level: number;
  /** The coins that scoring itself brings in a round. */
  tips: number;
  setup: Setup;
}

export interface Future {
  /** What the level gains with each round. */
  growth: number;
  /** Coins a round, but for those that depend on the score. */
  income: number;
  /** How the dice fall now, and after the rounds that were played. */
  setups: readonly [Setup, Setup];
}

/** It stands in for the bosses that are not known yet. */
const ANY_BOSS = { id: '', name: '', color: '', target_scale: 1, min_ante: 1, weight: 0, tags: [] } as Boss;
export const ROUNDS_AHEAD = 4;
/** A round that has to be won takes about so many rerolls. */
const USUAL_REROLLS = 1;

/** A consumable that it has not chosen is worth this part of its price. */
const SHARE_OF_A_GIFT = 0.9;

const luck = new EvenLuck();

/** Starts the first round of a rehearsal. What lasts for only one roll is no part of a usual round. */
function begin(fork: Table): void {
  fork.random = luck.from(1).afresh();
  if (fork.roster.expires) {
    fork.state.rollsDone++;
    fork.advance();
  }
  openRound(fork);
}

/**
 * It uses the fork up, and counts the boss only if the fork has one. The money of the moment counts for a third of the
 * throws, and the bot's usual `savings` for the rest.
 */
export function presentOf(fork: Table, deck: readonly Throw[], savings: number): Present {
  const { state } = fork;
  begin(fork);
  const setup = setupOf(fork);
  const { money, rerolls, hands, items, consumables } = state;
  const counters = items.map(({ counter }) => counter);
  // One logarithm does for all the scores that are small enough to multiply.
  let [product, sum, tips] = [1, 0, 0];
  for (let at = 0; at < deck.length; at++) {
    const held = at % 3 === 0 ? money : savings;
    state.money = held;
    state.rerolls = rerolls;
    lay(fork, deck[at], at);
    // It has a consumable to use in about one round of three.
    if (at % 3 === 1 && consumables.length > 0 && fork.hears('use')) fork.fireAbout('use', consumables[0]);
    state.consumables = consumables;
    const { made, total } = countScore(fork);
    if (typeof total === 'number' && total < 1e15) product *= 1 + total;
    else sum += magnitude(total);
    tips += state.money - held;
    fork.score = undefined;
    state.last = { hand: made.hand.id, total };
    state.hands = hands;
    for (let place = 0; place < items.length; place++) items[place].counter = counters[place];
  }
  const turns = turnsOf(fork);
  const level = (sum + maths.log(product)) / deck.length + (turns > 1 ? maths.log(turns) : 0);
  return { level, tips: tips / deck.length, setup };
}

/** What a round's payouts come to, but for those that depend on the score. It leaves the money as it was. */
export function usualPay(fork: Table, rerolls: number): number {
  const { state } = fork;
  const [money, left] = [state.money, state.rerolls];
  state.rerolls = Math.max(0, rerolls - USUAL_REROLLS);
  payOut(fork);
  const paid = state.money - money;
  state.money = money;
  state.rerolls = left;
  return paid;
}

function scoreThrow(fork: Table, thrown: Throw, shift: number): number {
  const { state } = fork;
  lay(fork, thrown, shift);
  const { made, total } = countScore(fork);
  raiseHand(state, made.hand, 'plays', 1);
  state.last = { hand: made.hand.id, total };
  return magnitude(total);
}

/** Plays a few rounds with counters, breaks and clocks carried along, and leaves the fork as they end. */
export function futureOf(fork: Table, deck: readonly Throw[], habits: Habits, savings: number): Future {
  const { state } = fork;
  const { round } = state;
  const last = state.won ? Number.POSITIVE_INFINITY : finalRoundOf(state);
  state.boss = { key: 0, kind: 'bosses', type: ANY_BOSS, counter: 0 } satisfies TableState['boss'];
  // With its pockets empty, all that rules give it shows.
  state.consumables = [];
  begin(fork);
  const setup = setupOf(fork);
  let [first, income, paid] = [0, 0, 0];
  for (let step = 0; step < ROUNDS_AHEAD; step++) {
    const { rerolls } = state;
    state.money = savings;
    const level = scoreThrow(fork, deck[step], step);
    if (step === 0) first = level;
    state.money = savings;
    state.turnsDone++;
    fork.fire('turn_end');
    // Payouts are slow, and differ little from round to round.
    if (step === 0 || fork.hears('earn')) paid = usualPay(fork, rerolls);
    state.roundsDone++;
    fork.fire('round_end');
    fork.score = undefined;
    state.round = Math.min(last, round + step + 1);
    state.phase = 'shop';
    fork.advance();
    income += paid + habits.repeat(fork, step);
    state.shopsDone++;
    openRound(fork);
    income += state.money - savings;
    if (state.consumables.length === 0) continue;
    for (const given of state.consumables) income += SHARE_OF_A_GIFT * listPrice(state, given);
    state.consumables = [];
  }
  const setups = [setup, setupOf(fork)] as const;
  // The first throw once more, with the same luck and money, shows how much has grown or worn away.
  luck.from(1).afresh();
  state.money = savings;
  const growth = (scoreThrow(fork, deck[0], 0) - first) / ROUNDS_AHEAD;
  fork.score = undefined;
  return { growth, income: income / ROUNDS_AHEAD, setups };
}

/** Whether two states must have the same future, for all that they may differ in money, hands, consumables and plain dice. */
export function haveOneFuture({ state: a, rules }: Table, { state: b }: Table): boolean {
  const changes = ({ type }: TableState['dice'][number]): boolean =>
    rules.traitsOf(type).rules.some(({ event }) => event.name === 'round_end');
  return (
    a.round === b.round &&
    a.boss?.type === b.boss?.type &&
    a.memory.taken === b.memory.taken &&
    a.memory.timers === b.memory.timers &&
    a.items.length === b.items.length &&
    a.items.every(({ key }) => b.items.some((item) => item.key === key)) &&
    a.dice.filter(changes).length === b.dice.filter(changes).length &&
    [...a.items, ...a.dice, a.game].every(({ key }) => a.memory.attached[key] === b.memory.attached[key])
  );
}
