import type { Big } from 'rollforge';
import type { DieType } from '../schema/catalog.ts';
import type { Hand } from '../schema/pieces.ts';
import type { Die, Piece } from './state.ts';

/** A hand as the dice make it, before any ability. */
export interface Made {
  hand: Hand;
  /** The dice in the hand. */
  dice: Die[];
  /** What each of them adds to the base. */
  pips: number[];
  /** The hand's points at its level. */
  points: number;
  /** The points and the faces in the hand. */
  base: number;
  /** The hand's own multiplier at its level. */
  multiplier: number;
}

export interface Score {
  made: Made;
  /** The hand's, unless a rule has changed it. */
  base: Big;
  bonus: Big;
  /** The hand's own times all others. */
  multiplier: Big;
  total: Big;
}

/** What a command set off, in order, for the view to act out. `die` is the die that the rule was about. */
export type TableEvent =
  | { kind: 'roll'; dice: readonly Die[]; faces: number[]; reroll: boolean }
  | { kind: 'turn'; source: Piece; die: Die; face: number }
  | { kind: 'lock' | 'unlock' | 'hide' | 'saved' | 'retrigger' | 'upgrade-die'; source: Piece; die: Die }
  | { kind: 'reveal'; die: Die; face: number }
  | { kind: 'hand'; made: Made }
  | {
      kind: 'base' | 'bonus' | 'add-multiplier' | 'multiply';
      source: Piece;
      die: Die | undefined;
      amount: Big;
    }
  | { kind: 'money' | 'rerolls'; source: Piece; amount: number }
  | { kind: 'announce'; source: Piece; text: string }
  | ({ kind: 'set-score'; source: Piece } & Pick<Score, 'base' | 'bonus' | 'multiplier'>)
  | { kind: 'variable'; source: Piece; id: string; amount: Big }
  /** `total` is the turn's, and `banked` the round's with it. `passed` is unknown while the round has turns to go. */
  | { kind: 'total'; total: Big; banked: Big; target: Big; passed: boolean | undefined }
  | { kind: 'bust' | 'skip' }
  | { kind: 'payout'; id: string; name: string; amount: number }
  | { kind: 'shatter'; die: Die; was: DieType; type: DieType }
  /** `now` is a copy of the piece as it then was. */
  | { kind: 'create'; source: Piece; piece: Piece; now: Piece; at: number }
  | { kind: 'change'; source: Piece; piece: Piece; now: Piece; why: 'transform' | 'reshape' }
  | { kind: 'attach' | 'detach'; piece: Piece; modifier: string }
  | { kind: 'upgrade-hand'; source: Piece; hand: Hand; levels: number }
  | { kind: 'rescue' | 'prevent' | 'destroy'; source: Piece };
