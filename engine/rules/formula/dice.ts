import type { RuleContext } from '../vocabulary.ts';
import { FormulaSyntaxError } from './syntax.ts';

export function compileDice(notation: string): (context: RuleContext) => number {
  throw new FormulaSyntaxError(`dice such as \`${notation}\` cannot be used in formulas yet`, 0);
}
