import { spreadOf } from '../play/patterns.ts';
import type { Die } from '../play/state.ts';

/** A way to play a round: given the dice that the bot cannot set by hand, it names those to keep, a bit for each. */
export type Aim = (dice: readonly Die[]) => number;

export const showing =
  (wanted: (face: number) => boolean): Aim =>
  (dice) => {
    let kept = 0;
    for (let at = 0; at < dice.length; at++) if (wanted(dice[at].value)) kept |= 1 << at;
    return kept;
  };

const matching =
  (groups: number, prefer: 'high' | 'low'): Aim =>
  (dice) => {
    const sign = prefer === 'high' ? 1 : -1;
    let kept = 0;
    for (let group = 0; group < groups; group++) {
      let best = 0;
      let most = 0;
      let face = 0;
      for (let at = 0; at < dice.length; at++) {
        if (kept & (1 << at)) continue;
        const { value } = dice[at];
        let alike = 0;
        let count = 0;
        for (let other = at; other < dice.length; other++) {
          if (dice[other].value !== value) continue;
          alike |= 1 << other;
          count++;
        }
        if (count < most || (count === most && sign * value <= sign * face)) continue;
        best = alike;
        most = count;
        face = value;
      }
      if (group === 0 || most > 1) kept |= best;
    }
    return kept;
  };

/** One die for each face, among the most faces that lie within a span. */
export const straight =
  (span: number): Aim =>
  (dice) => {
    const { faces } = spreadOf(dice);
    let [from, to] = [0, 0];
    for (let top = 0, low = 0; top < faces.length; top++) {
      while (low < faces.length && faces[low] > faces[top] - span) low++;
      if (low - top > to - from) [from, to] = [top, low];
    }
    let kept = 0;
    for (let at = from; at < to; at++) kept |= 1 << dice.findIndex(({ value }) => value === faces[at]);
    return kept;
  };

export const AIMS: readonly Aim[] = [
  matching(1, 'high'),
  straight(5),
  matching(2, 'high'),
  matching(1, 'low'),
  showing((face) => face <= 2),
  showing((face) => face >= 5),
  showing((face) => face % 2 !== 0),
  showing((face) => face % 2 === 0),
];

const isAimable = (die: Die): boolean => !die.hidden && (die.choice !== 'open' || die.bossLocked);

/**
 * Which dice an aim keeps, a bit for each place in the pool. A die whose face the player may choose is left for last,
 * and one that lies face down is never kept.
 */
export function keptBy(aim: Aim, dice: readonly Die[]): number {
  if (dice.every(isAimable)) return aim(dice);
  const among = aim(dice.filter(isAimable));
  let kept = 0;
  for (let place = 0, at = 0; place < dice.length; place++)
    if (isAimable(dice[place]) && among & (1 << at++)) kept |= 1 << place;
  return kept;
}
