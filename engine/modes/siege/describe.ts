import * as big from '../../core/big.ts';
import { Random } from '../../core/random.ts';
import { checkFormula, type FormulaFault } from '../../rules/formula/check.ts';
import { compileBig } from '../../rules/formula/compile.ts';
import type { Params } from '../../rules/vocabulary.ts';

/** A formula over `params` in braces, with `%` at its end to show it as a percentage. */
export const PLACEHOLDER = /\{([^{}]+?)(%?)\}/g;

export const placeholderFaults = (source: string, params: Params = {}): FormulaFault[] =>
  checkFormula(source, 'number', { variables: {}, params: Object.keys(params) }).faults;

/** Puts a definition's numbers into its description, so that a patched number shows in the tooltip. */
export function fillIn(text: string, params: Params = {}): string {
  return text.replace(PLACEHOLDER, (whole, source: string, percent: string) => {
    if (placeholderFaults(source, params).length > 0) return whole;
    const value = compileBig(source, { variables: {}, params })({ random: new Random(0) });
    return big.format(big.mul(value, percent ? 100 : 1)) + percent;
  });
}
