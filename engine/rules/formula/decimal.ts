// Arithmetic that gives what it would on paper: 90 x 0.7 is 63, where binary fractions make it 62.99999999999999.
import * as big from '../../core/big.ts';

/** A result this close to a short decimal, relative to the numbers that made it, is that decimal. */
const SLACK = 1e-15;
/** A short decimal has at most twelve digits. */
const SHORT = 1e11;
const MOST_SCALE = 1e22;

// Whole results are the common case, and this much is small enough to be inlined.
const tidy = (result: big.Big, a: big.Big, b: big.Big): big.Big =>
  typeof result !== 'number' || Number.isInteger(result) ? result : shorten(result, a, b);

function shorten(result: number, a: big.Big, b: big.Big): number {
  const size = Math.max(Math.abs(result), Math.abs(big.toNumber(a)), Math.abs(big.toNumber(b)));
  if (size >= SHORT) return result;
  let scale = 1;
  while (size * scale < SHORT / 1e4 && scale < MOST_SCALE / 1e4) scale *= 1e4;
  while (size * scale < SHORT && scale < MOST_SCALE) scale *= 10;
  // Adding 0 turns -0 into 0.
  const short = Math.round(result * scale) / scale + 0;
  return Math.abs(short - result) <= size * SLACK ? short : result;
}

export const decimal = Object.freeze({
  add: (a: big.Big, b: big.Big): big.Big => tidy(big.add(a, b), a, b),
  sub: (a: big.Big, b: big.Big): big.Big => tidy(big.sub(a, b), a, b),
  mul: (a: big.Big, b: big.Big): big.Big => tidy(big.mul(a, b), 0, 0),
  div: (a: big.Big, b: big.Big): big.Big => tidy(big.div(a, b), 0, 0),
  /** For a power, a root or a logarithm, whose error is a few times larger. */
  round: (result: big.Big): big.Big => tidy(result, big.mul(result, 16), 0),
});
