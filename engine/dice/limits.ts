import { DiceError } from './error.ts';

/** The limits that a caller may change. */
export interface Limits {
  /** Dice in one group: 20 unless given, and never over 10,000. */
  maxDice?: number;
  /** Sides on one die: 20 unless given, and never over 1,000,000,000. */
  maxSides?: number;
}

export const LIMITS = {
  dice: 20,
  sides: 20,
  terms: 50,
  characters: 500,
  constant: 1_000_000_000,
  /** Extra throws of one exploding die. */
  explosions: 10,
  /** Arithmetic steps, and possible totals, in one calculation of odds. */
  steps: 50_000_000,
  totals: 100_000,
} as const;

/** Up to these, every total is an exact integer. */
export const CEILINGS = { dice: 10_000, sides: 1_000_000_000 } as const;

/** `{max}` in the message stands for the limit's value. */
export function limitExceeded(limit: string, max: number, message: string, position?: number): DiceError {
  const grouped = String(max).replace(/\B(?=(\d{3})+$)/g, ',');
  return new DiceError('RESOURCE_LIMIT_EXCEEDED', message.replace('{max}', grouped), {
    position,
    limit,
    max,
  });
}
