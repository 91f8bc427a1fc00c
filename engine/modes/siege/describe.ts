import * as big from '../../core/big.ts';
import type { Params } from '../../rules/vocabulary.ts';

/** Puts a definition's numbers into its description: `{params.x}` as it is, `{params.x%}` as a percentage. */
export function fillIn(text: string, params: Params = {}): string {
  return text.replace(/\{params\.(\w+)(%?)\}/g, (whole, name: string, percent: string) => {
    if (!Object.hasOwn(params, name)) return whole;
    return big.format(big.mul(big.fromJson(params[name]), percent ? 100 : 1)) + percent;
  });
}
