// The course of a run: turns, rounds, antes and shops.
import { type Big, big, decimal, inWrittenOrder } from 'rollforge';
import type { TableRules } from '../schema/games.ts';
import { type Boss, LIMITS } from '../schema/pieces.ts';
import { creditScore } from './credit.ts';
import type { Score } from './events.ts';
import { countScore } from './scoring.ts';
import { stockShop } from './shop.ts';
import { anteOf, finalRoundOf, pieceOf, raiseHand, revise, type TableState } from './state.ts';
import type { Table } from './table.ts';

/** One command ends no more turns and rounds than this, however rules go on asking. */
const MOST_ENDINGS = 50;

function seatBoss(state: TableState, boss: Boss | undefined): void {
  state.boss = boss && pieceOf(state, 'bosses', boss);
  if (boss && !state.bossesMet.includes(boss.id)) state.bossesMet = [...state.bossesMet, boss.id];
}

/** Draws the ante's boss. None comes twice until all that could appear have been met. */
export function drawBoss({ state, catalog, random }: Table): void {
  const { targets, final_boss } = state.game.type;
  const ante = anteOf(state);
  const final = ante === targets.length && final_boss ? catalog.find('bosses', final_boss) : undefined;
  const eligible = catalog.available('bosses').filter((boss) => boss.weight > 0 && boss.min_ante <= ante);
  if (eligible.every(({ id }) => state.bossesMet.includes(id))) state.bossesMet = [];
  const weights = eligible.map(({ id, weight }) => (state.bossesMet.includes(id) ? 0 : weight));
  seatBoss(state, final ?? eligible[random.weighted(weights)]);
}

function releaseDice({ dice }: TableState): void {
  for (const die of dice) {
    die.locked = false;
    die.bossLocked = false;
    die.hidden = false;
  }
}

/** What rules did to the dice for the rest of the round ends with it. */
function restoreDice(state: TableState): void {
  releaseDice(state);
  for (const die of state.dice) {
    die.silenced = false;
    die.choice = 'none';
  }
}

export const turnsOf = (table: Table): number =>
  Math.max(1, table.wholeStat('turns', table.state.game.type.turns, LIMITS.turns));

function openTurn(table: Table): void {
  const { state } = table;
  state.phase = 'ready';
  state.rolls = 0;
  state.rerolls = table.wholeStat('rerolls', state.game.type.rerolls, LIMITS.rerolls);
}

export function startRound(table: Table): void {
  const { state } = table;
  state.turn = 1;
  state.banked = 0;
  state.offers = [];
  restoreDice(state);
  openTurn(table);
  table.fire('round_start');
  table.fire('turn_start');
}

export function startRun(table: Table): void {
  table.advance();
  table.fire('run_start');
  startRound(table);
}

export function leaveShop(table: Table): void {
  table.state.shopsDone++;
  table.fire('shop_close');
  table.advance();
  startRound(table);
}

function nextRound(table: Table, step = 1): void {
  const { state } = table;
  const ante = anteOf(state);
  state.round += step;
  state.phase = 'shop';
  state.turn = 1;
  state.banked = 0;
  state.shopRerolls = 0;
  restoreDice(state);
  if (anteOf(state) > ante) drawBoss(table);
  table.advance();
}

/** Moves on to the next round's shop, or with a `step` of 0 to one before the same round. */
export function openShop(table: Table, step = 1): void {
  nextRound(table, step);
  stockShop(table);
  table.fire('shop_open');
}

/** Pays the player what rules leave of an amount, and tells how much that was. */
export function earn(table: Table, amount: number, note: (paid: number) => void): void {
  const left = table.before('before_earn', amount) ?? 0;
  const paid = table.pay(Math.max(0, big.toNumber(left)));
  if (paid === 0) return;
  note(paid);
  table.fireAmount('earn', paid);
}

const orderedPayouts = new WeakMap<TableRules, [id: string, payout: TableRules['payouts'][string]][]>();

/** Pays for a round that is won. */
export function payOut(table: Table): void {
  const { type } = table.state.game;
  const payouts = orderedPayouts.get(type) ?? inWrittenOrder(type.payouts);
  orderedPayouts.set(type, payouts);
  const amounts = payouts.map(([, { amount }]) => table.count(amount));
  for (const [at, [id, { name }]] of payouts.entries()) {
    if (amounts[at] > 0)
      earn(table, amounts[at], (paid) => table.log?.push({ kind: 'payout', id, name, amount: paid }));
  }
}

/** Pays a round that is over and tells the pieces. It gives whether the run goes on. */
function settleRound(table: Table, passed: boolean): boolean {
  if (passed) payOut(table);
  const survived = passed || !table.permits('round_lost');
  if (survived && !passed) table.state.forgiven++;
  table.state.roundsDone++;
  if (survived) table.fire('round_end');
  table.score = undefined;
  return survived;
}

const isDeciding = (state: TableState): boolean => !state.won && state.round >= finalRoundOf(state);

function moveOn(table: Table, onward: (table: Table) => void): void {
  const { state } = table;
  if (!isDeciding(state)) {
    onward(table);
  } else {
    state.won = true;
    state.phase = 'won';
  }
}

function endRound(table: Table, passed: boolean): void {
  const survived = settleRound(table, passed);
  // What rules asked of this round is too late, and must not end the next.
  if (!table.state.ending?.startsWith('run')) table.state.ending = undefined;
  if (!survived) table.state.phase = 'over';
  // A forgiven miss does not win the run: the last round is played again.
  else if (!passed && isDeciding(table.state)) openShop(table, 0);
  else moveOn(table, openShop);
}

function skipRound(table: Table): void {
  table.log?.push({ kind: 'skip' });
  table.state.roundsDone++;
  table.fire('round_skip');
  moveOn(table, () => {
    nextRound(table);
    startRound(table);
  });
}

/** Adds a turn's score to the round's. It gives whether the round is won, or nothing if it goes on. */
export function bank(table: Table, total: Big): boolean | undefined {
  const { state } = table;
  state.banked = decimal.add(state.banked, total);
  state.turnsDone++;
  if (state.ending === 'round-won' || state.ending === 'round-lost') return state.ending === 'round-won';
  if (big.compare(state.banked, table.target()) >= 0) return true;
  return state.turn < turnsOf(table) ? undefined : false;
}

function endTurn(table: Table, passed: boolean | undefined): void {
  const { state } = table;
  table.fire('turn_end');
  if (passed !== undefined) {
    endRound(table, passed);
    return;
  }
  if (state.ending === 'turn') state.ending = undefined;
  table.score = undefined;
  state.turn++;
  releaseDice(state);
  for (const die of state.dice) if (die.choice === 'made') die.choice = 'open';
  table.advance();
  openTurn(table);
  table.fire('turn_start');
}

function keepBest(state: TableState, { made, base, bonus, multiplier, total }: Score): void {
  const dice = state.dice.map(({ type, value }) => ({ id: type.id, value }));
  state.bestScore = total;
  state.best = made.hand.id ? { hand: made.hand.id, dice, base, bonus, multiplier } : undefined;
}

/** Scores the dice and settles the turn: on to the next, to the shop, or to the end of the run. */
export function scoreTurn(table: Table): void {
  const { state, log } = table;
  for (const die of state.dice) {
    if (die.hidden) log?.push({ kind: 'reveal', die, face: die.value });
    die.hidden = false;
  }
  const score = countScore(table);
  const { made, total } = score;
  const passed = bank(table, total);
  creditScore(state, score, log ?? []);
  log?.push({ kind: 'total', total, banked: state.banked, target: table.target(), passed });
  raiseHand(state, made.hand, 'plays', 1);
  state.last = { hand: made.hand.id, total };
  if (big.compare(total, state.bestScore) > 0) keepBest(state, score);
  endTurn(table, passed);
}

function carryOut(table: Table): void {
  const { state } = table;
  const { ending, phase } = state;
  state.ending = undefined;
  if (ending === 'run-won' || ending === 'run-lost') {
    state.won ||= ending === 'run-won' && phase !== 'over';
    state.phase = 'over';
  }
  if (state.phase !== 'ready' && state.phase !== 'rolled') return;
  if (ending === 'round-skipped') skipRound(table);
  else if (ending === 'turn') {
    table.log?.push({ kind: 'bust' });
    endTurn(table, bank(table, 0));
  } else endRound(table, ending === 'round-won');
}

function dropGone(table: Table, byKey: Record<string, unknown>): boolean {
  let dropped = false;
  for (const key in byKey) if (!table.runtime.host.find(Number(key))) dropped = delete byKey[key];
  return dropped;
}

/** Drops what is remembered of pieces that are gone. Until the command is done, rules may still read it. */
function forgetTheGone(table: Table): void {
  const { values, attached, uses } = table.state.memory;
  if (dropGone(table, attached)) revise(table.state);
  dropGone(table, uses);
  for (const id in values) dropGone(table, values[id]);
}

/** Finishes a command: ends what rules asked to end, and tidies up. */
export function settle(table: Table): void {
  const { state } = table;
  for (let left = MOST_ENDINGS; state.ending && left > 0; left--) carryOut(table);
  state.ending = undefined;
  if (state.phase === 'over') state.memory.offers = [];
  table.silent = undefined;
  forgetTheGone(table);
}
