import { DiceError } from './error.ts';
import { type DiceGroup, isPlain } from './expression.ts';

export const ROLL_MODES = ['normal', 'advantage', 'disadvantage'] as const;

export type RollMode = (typeof ROLL_MODES)[number];

/** A mode in any letter case; absent or null is normal. */
export function readMode(given: unknown): RollMode {
  if (given === undefined || given === null) return 'normal';
  const name = typeof given === 'string' ? given.toLowerCase() : undefined;
  const mode = ROLL_MODES.find((known) => known === name);
  if (mode) return mode;
  throw new DiceError('INVALID_MODE', 'The mode must be one of "normal", "advantage" and "disadvantage".');
}

/** `roll('d20', 'advantage')` is an easy slip in JavaScript, and must not pass for a normal roll. */
export function modeAmong(options: { mode?: RollMode }): RollMode {
  if (typeof options !== 'string') return readMode(options.mode);
  throw new DiceError('INVALID_MODE', `The mode belongs in an options object: { mode: "${options}" }.`);
}

/** The dice that are really thrown: advantage turns `1d20` into `2d20kh1`. */
export function diceThrown(groups: DiceGroup[], mode: RollMode): DiceGroup[] {
  if (mode === 'normal') return groups;
  const [group] = groups;
  if (groups.length > 1 || group.count > 1 || !isPlain(group)) {
    throw new DiceError(
      'INVALID_MODE',
      `Rolling with ${mode} only applies to a single die, with no keep, reroll or "!", such as 1d20+5.`,
    );
  }
  return [{ ...group, count: 2, keep: { count: 1, highest: mode === 'advantage' } }];
}
