import { DiceError } from '../../dice/error.ts';
import { CEILINGS } from '../../dice/limits.ts';
import { parse } from '../../dice/parse.ts';
import { rollSubtotal } from '../../dice/roll.ts';
import type { RuleContext } from '../vocabulary.ts';
import { FormulaSyntaxError } from './syntax.ts';

/** Far past what a game needs, yet a roll always takes a moment only. */
const FORMULA_DICE = { maxDice: 1000, maxSides: CEILINGS.sides };

/** One group of dice, such as `2d6`, thrown with the game's seeded generator. */
export function compileDice(notation: string): (context: RuleContext) => number {
  try {
    const [group] = parse(notation, FORMULA_DICE).groups;
    return ({ random }) => rollSubtotal(group, random);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const reason = error.message[0].toLowerCase() + error.message.slice(1, -1);
    throw new FormulaSyntaxError(`\`${notation}\` cannot be rolled: ${reason}`, error.details?.position ?? 0);
  }
}
