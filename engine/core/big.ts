import Decimal from 'break_infinity.js';
import * as maths from './maths.ts';

// The library is CommonJS: under Node's module resolution, which our users may have, its types nest the class.
type DecimalClass = typeof Decimal extends { default: infer Class } ? Class : typeof Decimal;

/**
 * A game number. It stays a plain, exact `number` below 1e300 and is a break_infinity `Decimal` from there
 * on. Nothing here gives Infinity or NaN: results saturate, and what has no answer (x / 0) is 0.
 */
export type Big = number | InstanceType<DecimalClass>;

/** How a Big is written in packs, saves and output: a number, or past 2^53 a string such as "1.5e400". */
export type BigJson = number | string;

const PLAIN_DIGITS = 300;
const PLAIN_LIMIT = 1e300;
const MAX_EXPONENT = 1e15;

const isPlain = (value: number): boolean => value < PLAIN_LIMIT && value > -PLAIN_LIMIT;

// The library splits numbers with Math.log10, which engines round differently beside a power of ten.
// Splitting by text and rounding each result to 15 digits gives the same value whichever way it went.
function fromParts(mantissa: number, exponent: number): Big {
  if (mantissa === 0 || !Number.isFinite(mantissa)) return 0;
  const [digits, shift] = mantissa.toExponential(14).split('e');
  const power = Math.min(exponent + Number(shift), MAX_EXPONENT);
  if (power < -PLAIN_DIGITS) return 0;
  if (power < PLAIN_DIGITS) return Number(`${digits}e${power}`);
  return Decimal.fromMantissaExponent_noNormalize(Number(digits), power);
}

const settle = (value: Decimal): Big => fromParts(value.m, value.e);

function widen(value: Big): Decimal {
  if (typeof value !== 'number') return value;
  const [digits, exponent] = value.toExponential().split('e');
  return Decimal.fromMantissaExponent_noNormalize(Number(digits), Number(exponent));
}

export function add(a: Big, b: Big): Big {
  return typeof a === 'number' && typeof b === 'number' && isPlain(a + b)
    ? a + b
    : settle(widen(a).add(widen(b)));
}

export const negate = (value: Big): Big => (typeof value === 'number' ? 0 - value : value.neg());

export const sub = (a: Big, b: Big): Big => add(a, negate(b));

export function mul(a: Big, b: Big): Big {
  return typeof a === 'number' && typeof b === 'number' && isPlain(a * b)
    ? a * b
    : settle(widen(a).mul(widen(b)));
}

export function div(a: Big, b: Big): Big {
  if (b === 0) return 0;
  return typeof a === 'number' && typeof b === 'number' && isPlain(a / b)
    ? a / b
    : settle(widen(a).div(widen(b)));
}

/** Negative, zero or positive as `a` is below, at or above `b`. */
export function compare(a: Big, b: Big): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : widen(a).cmp(widen(b));
}

export const min = (a: Big, b: Big): Big => (compare(a, b) <= 0 ? a : b);
export const max = (a: Big, b: Big): Big => (compare(a, b) >= 0 ? a : b);
export const abs = (value: Big): Big => max(value, negate(value));
export const floor = (value: Big): Big => (typeof value === 'number' ? Math.floor(value) : value);

/** 0 for anything that is not positive. */
export function log10(value: Big): number {
  const { m, e } = widen(value);
  return m > 0 ? e + maths.log(m) / Math.LN10 : 0;
}

export function pow(base: Big, exponent: number): Big {
  if (typeof base === 'number') {
    const plain = maths.pow(base, exponent);
    if (isPlain(plain)) return plain;
  }
  const negative = compare(base, 0) < 0;
  if (base === 0 || (negative && !Number.isInteger(exponent))) return 0;
  const digits = maths.clamp(log10(abs(base)) * exponent, -MAX_EXPONENT, MAX_EXPONENT);
  const whole = Math.floor(digits);
  return fromParts((negative && exponent % 2 !== 0 ? -1 : 1) * maths.pow(10, digits - whole), whole);
}

export const sqrt = (value: Big): Big =>
  typeof value === 'number' ? Math.sqrt(Math.max(0, value)) : pow(value, 0.5);

/** The nearest plain number, saturating at 1e300. */
export const toNumber = (value: Big): number =>
  typeof value === 'number' ? value : Math.sign(value.m) * PLAIN_LIMIT;

export function toJson(value: Big): BigJson {
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  return typeof value === 'number' ? value.toExponential().replace('e+', 'e') : `${value.m}e${value.e}`;
}

export function fromJson(written: BigJson): Big {
  if (isPlain(Number(written))) return Number(written);
  const [mantissa, exponent = '0'] = String(written).toLowerCase().split('e');
  // Written out in full, the mantissa alone may be past what a plain number holds.
  const excess = Math.max(0, mantissa.search(/\.|$/) - PLAIN_DIGITS);
  return fromParts(Number(`${mantissa}e-${excess}`), Number(exponent) + excess);
}

const GROUPED = { whole: { maximumFractionDigits: 0 }, small: { maximumFractionDigits: 2 } };
let formats: Record<keyof typeof GROUPED, Intl.NumberFormat> | undefined;

/** For the screen: `2.5`, `12,400`, and from `scientificFrom` on, `1.00E+12`. */
export function format(value: Big, scientificFrom = 1e6): string {
  if (typeof value === 'number' && Math.abs(value) < scientificFrom) {
    formats ??= {
      whole: new Intl.NumberFormat('en', GROUPED.whole),
      small: new Intl.NumberFormat('en', GROUPED.small),
    };
    return formats[Math.abs(value) < 100 ? 'small' : 'whole'].format(value);
  }
  const { m, e } = widen(value);
  const [digits, carry] = m.toExponential(2).split('e');
  return `${digits}E+${e + Number(carry)}`;
}
