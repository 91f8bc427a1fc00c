// Scores as text, with as many digits as it takes for what is printed to be true.
import { type Big, big, maths } from 'rollforge';
import { totalOf } from './scoring.ts';
import type { Sum } from './tally.ts';

/** Scores stay in full digits for as long as they fit. */
const SCIENTIFIC_FROM = 1e9;
const EXACT_BELOW = 1e15;
const MOST_DECIMALS = 6;
const MOST_DIGITS = 16;

export const scoreText = (value: Big): string => big.format(value, SCIENTIFIC_FROM);

function scientific(value: Big, decimals: number): string {
  const [mantissa, exponent = 0] = String(big.toJson(value)).split('e');
  const [digits, carry] = Number(mantissa).toExponential(decimals).split('e');
  return `${digits}E+${Number(exponent) + Number(carry)}`;
}

/** A score and its target. They read alike only if they are equal. */
export function scoreAndTarget(score: Big, target: Big): { total: string; target: string } {
  let texts = [score, target].map(scoreText);
  if (big.compare(score, target) !== 0) {
    if (texts[0] === texts[1]) texts = [score, target].map((value) => big.format(value, EXACT_BELOW));
    for (let decimals = 3; texts[0] === texts[1] && decimals <= MOST_DIGITS; decimals++)
      texts = [score, target].map((value) => scientific(value, decimals));
  }
  return { total: texts[0], target: texts[1] };
}

export type SumTexts = Record<keyof Sum, string>;

const isPlain = (value: Big, limit: number): value is number =>
  typeof value === 'number' && Math.abs(value) < limit;

const plainText = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: MOST_DECIMALS });

/**
 * The three parts of a score, with the fewest decimals at which a player who works them out gets its total. Where
 * six are too few, the multiplier is marked as rounded.
 */
export function sumTexts({ base, bonus, multiplier }: Sum, scientificFrom = SCIENTIFIC_FROM): SumTexts {
  const total = totalOf(base, bonus, multiplier);
  const parts = [base, bonus, multiplier];
  const rough = parts.map((value) => big.format(value, scientificFrom));
  if (!isPlain(total, scientificFrom) || !parts.every((value) => isPlain(value, scientificFrom)))
    return { base: rough[0], bonus: rough[1], multiplier: rough[2] };
  // Rounding up is for thirds and the like: 12 × 1.333333 never reaches 16.
  for (const round of [Math.round, Math.ceil]) {
    for (let decimals = 2; decimals <= MOST_DECIMALS; decimals++) {
      const scale = maths.pow(10, decimals);
      const [a, b, c] = parts.map((value) => round(Number((value * scale).toPrecision(15))) / scale + 0);
      if (totalOf(a, b, c) === total)
        return { base: plainText(a), bonus: plainText(b), multiplier: plainText(c) };
    }
  }
  return { base: rough[0], bonus: rough[1], multiplier: `≈${rough[2]}` };
}
