// Math.sin, exp, log, pow and their kin give different last bits in different engines. These use only
// + - * / and sqrt, which IEEE 754 fixes, so a simulation gives the same run everywhere.

export const TAU = 2 * Math.PI;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, fraction: number): number => from + (to - from) * fraction;

export function sin(angle: number): number {
  let x = angle - TAU * Math.round(angle / TAU);
  if (x > Math.PI / 2) x = Math.PI - x;
  else if (x < -Math.PI / 2) x = -Math.PI - x;
  let series = 1;
  for (let n = 20; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

/** The sum of x^n / n over odd n: with `square` = x² it is atanh, and with -x² it is atan. */
function oddSeries(x: number, square: number): number {
  let series = 0;
  for (let n = 25; n > 0; n -= 2) series = 1 / n + square * series;
  return x * series;
}

function atanUpToOne(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? Math.PI : -Math.PI) / 2 - atanUpToOne(x / y);
  const angle = atanUpToOne(y / x);
  return x > 0 ? angle : angle + (y < 0 ? -Math.PI : Math.PI);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  for (let left = Math.abs(exponent); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

export function exp(x: number): number {
  if (x > 710) return Number.POSITIVE_INFINITY;
  if (x < -710) return 0;
  const twos = Math.floor(x / Math.LN2);
  const rest = x - twos * Math.LN2;
  let series = 1;
  for (let n = 18; n > 0; n--) series = 1 + (series * rest) / n;
  return series * wholePower(2, twos);
}

export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? Number.NEGATIVE_INFINITY : Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let twos = 0;
  let rest = x;
  for (; rest > Math.SQRT2; twos++) rest /= 2;
  for (; rest < Math.SQRT1_2; twos--) rest *= 2;
  const ratio = (rest - 1) / (rest + 1);
  return twos * Math.LN2 + 2 * oddSeries(ratio, ratio * ratio);
}

export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
