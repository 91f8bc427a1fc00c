// The part of a run's worth that lies in the rounds and shops to come. It is the slow part, so it is reused where it can be.
import { maths, type Random } from 'rollforge';
import { slotsOf } from '../../play/pieces.ts';
import { SHELF_STATS, sellValueOf } from '../../play/shop.ts';
import { roundRulesOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { LIMITS } from '../../schema/pieces.ts';
import { magnitude } from '../rehearsal.ts';
import type { Habits } from './habits.ts';
import { type Future, futureOf, presentOf } from './prospect.ts';
import type { Throw } from './styles.ts';
import { WORTH } from './weights.ts';

export interface Foresight extends Future {
  /** The worth of slots, spare lives, lasting changes to the target, and of what the items would sell for. */
  holdings: number;
  /** For the next round and the one after: the magnitude of the target, less what a boss does to this build's score. */
  hurdles: { height: number; boss: boolean }[];
}

export interface Circumstances {
  deck: readonly Throw[];
  habits: Habits;
  savings: number;
  round: number;
  roundsLeft: number;
  random: Random;
}

const SHELVES = Object.keys(SHELF_STATS) as (keyof typeof SHELF_STATS)[];
const THROWS_AGAINST_A_BOSS = 3;

/** What a wider choice and more room are worth, in coins a round. */
function comfortsOf(fork: Table): number {
  const { shop } = fork.state.game.type;
  let coins = WORTH.room.consumables * slotsOf(fork, 'consumables') + WORTH.room.dice * slotsOf(fork, 'dice');
  for (const kind of SHELVES)
    coins += WORTH.shelves[kind] * fork.wholeStat(SHELF_STATS[kind], shop[kind], LIMITS.shelf);
  return coins;
}

function holdingsOf(fork: Table, roundsLeft: number): number {
  const { state } = fork;
  const share = (rounds: number): number => maths.clamp((roundsLeft - 1) / rounds, 0, 1);
  let worth = WORTH.itemSlot * slotsOf(fork, 'items') * share(4);
  const guarded = fork.hears('before_sell');
  for (const item of state.items) {
    const stuck = guarded && !fork.permits('before_sell', item);
    worth += share(10) * (stuck ? -WORTH.unsellable : WORTH.resale * WORTH.coin * sellValueOf(fork, item));
  }
  if (!fork.permits('round_lost')) worth += WORTH.spareLife;
  return worth - magnitude(fork.stat('target', 1e6));
}

function hurdlesOf(table: Table, { deck, savings, roundsLeft, random }: Circumstances): Foresight['hurdles'] {
  const { state } = table;
  return [0, 1].slice(0, roundsLeft).map((ahead) => {
    const round = state.round + ahead;
    const boss = state.boss !== undefined && roundRulesOf({ round, game: state.game }).boss;
    let height = magnitude(table.target(round));
    if (boss && ahead === 0) {
      const [against, without] = [table.fork(random), table.fork(random)];
      const throws = deck.slice(0, THROWS_AGAINST_A_BOSS);
      without.state.boss = undefined;
      height += presentOf(without, throws, savings).level - presentOf(against, throws, savings).level;
    }
    return { height, boss };
  });
}

export function foresightOf(table: Table, given: Circumstances): Foresight {
  const fork = table.fork(given.random);
  const { growth, income, setups } = futureOf(fork, given.deck, given.habits, given.savings);
  // By now, what lasts only for a time is gone.
  fork.state.round = given.round;
  return {
    growth,
    setups,
    income: income + comfortsOf(fork),
    holdings: holdingsOf(fork, given.roundsLeft),
    hurdles: hurdlesOf(table, given),
  };
}
