// Rescoring old throws cannot show what a purchase does to the throws themselves. This is what greedy knows of that.
import { plainDie } from '../play/shop.ts';
import type { Offer } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { ROLLING_EVENTS } from '../rules/events/index.ts';
import { AIMS, type Aim } from './aims.ts';
import { giveLike, meanHand, onPlainTable } from './plain-table.ts';
import { playRound } from './rehearsal.ts';

const ROUNDS = 300;
const BEFORE_SCORING = ['round_start', 'turn_start', 'before_roll', 'weigh', ...ROLLING_EVENTS];
const THROWING_STATS = ['rerolls', 'weight', 'hand_size', 'hand_gap'];
/** Fewer rounds do for a change to a run's own dice, which cannot be measured once for all. */
const QUICK_ROUNDS = 16;

/** The mean magnitude of the hands that a table's own dice make, always with the same luck. */
export function handsOf(table: Table, aim: Aim): number {
  const fork = table.fork(table.random);
  return meanHand(fork, QUICK_ROUNDS, () => playRound(fork, aim));
}

const isAlike = (a: readonly number[], b: readonly number[]): boolean =>
  a === b || (a.length === b.length && a.every((entry, at) => entry === b[at]));

const rerollsOf = (table: Table): number => Number(table.stat('rerolls', 0));

/** Whether something has happened on a fork that may make its dice fall otherwise. */
export function throwsDiffer(fork: Table, table: Table): boolean {
  const [dice, before] = [fork.state.dice, table.state.dice];
  if (dice.length !== before.length || rerollsOf(fork) !== rerollsOf(table)) return true;
  return dice.some((die, place) => {
    const was = before[place];
    if (die.type !== was.type && (changesThrows(die) || changesThrows(was))) return true;
    const [now, then] = [die.shape ?? die.type, was.shape ?? was.type];
    return !isAlike(now.faces, then.faces) || !isAlike(now.weights, then.weights);
  });
}

/** The mean magnitude of the hands that a game's plain dice make, after `change`. */
const handsAfter = (table: Table, what: string, change?: (plain: Table) => void): number =>
  onPlainTable(table, what, (plain) => {
    change?.(plain);
    return meanHand(plain, ROUNDS, () => playRound(plain, AIMS[0]));
  });

function changesThrows(ware: Offer): boolean {
  if (ware.kind !== 'dice' && ware.kind !== 'items') return false;
  const { kind, type } = ware;
  const weighted = kind === 'dice' && type.weights.some((weight) => weight !== type.weights[0]);
  const unusual = kind === 'dice' && type.faces.join() !== '1,2,3,4,5,6';
  const ruled = Object.values(type.rules ?? {}).some(({ when }) => BEFORE_SCORING.includes(when));
  return weighted || unusual || ruled || THROWING_STATS.some((stat) => type.modifies?.[stat]);
}

const neutral = new WeakSet<object>();

/** How much better the hands come out with this kind of die or item, before any scoring rule. */
export function throwMerit(table: Table, ware: Offer): number {
  const { kind, type } = ware;
  if (neutral.has(type)) return 0;
  if (!changesThrows(ware)) {
    neutral.add(type);
    return 0;
  }
  return (
    handsAfter(table, `${kind} ${type.id}`, (plain) => giveLike(plain, ware)) - handsAfter(table, 'nothing')
  );
}

export const extraDieMerit = (table: Table): number =>
  handsAfter(table, 'extra die', (plain) => {
    plain.state.dice = [...plain.state.dice, plainDie(plain)];
  }) - handsAfter(table, 'nothing');
