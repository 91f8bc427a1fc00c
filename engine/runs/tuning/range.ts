// The values that the tuner may try.
import { clamp, lerp, pow } from '../../core/maths.ts';
import { UserError } from '../../core/user-error.ts';
import { type Schema, typesOf } from '../../packs/schema-node.ts';

/** The multiples of `step` from `from` to `to`. */
export interface Range {
  from: number;
  to: number;
  step: number;
}

/** The usual range runs from the present value over this to the present value times this. */
const REACH = 4;
const USUAL_STEPS = 50;
/** A whole number from this size up stays whole unless a step is given. Smaller ones are often factors. */
const LEAST_KEPT_WHOLE = 4;
const WIDE_RATIO = 8;

const tidy = (value: number): number => Number(value.toPrecision(12)) + 0;

/** The greatest power of ten that is no more than `value`. */
const powerOfTenIn = (value: number): number => Number(value.toExponential().replace(/^[^e]*/, '1'));

const refuse = (message: string): UserError => new UserError('invalid-range', message);

function limitsOf(schema: Schema): { least: number; most: number; allows(value: number): boolean } {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const [least, most] = [Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum)];
  return { least, most, allows: (value) => value > exclusiveMinimum && value < exclusiveMaximum };
}

/** The range to try for a number that is `value` at present: what was `chosen`, and the usual for the rest. */
export function rangeFor(value: number, schema: Schema, chosen: Partial<Range> = {}): Range {
  const { least, most, allows } = limitsOf(schema);
  const mustBeWhole = typesOf(schema).includes('integer') && !typesOf(schema).includes('number');
  const ends = value === 0 ? [0, 10] : [value / REACH, value * REACH].sort((a, b) => a - b);
  const [low, high] = [chosen.from, chosen.to].map((end, at) => end ?? clamp(ends[at], least, most));
  if (low < least) throw refuse(`This number cannot be below ${least}, so the range cannot start at ${low}.`);
  if (high > most) throw refuse(`This number cannot be above ${most}, so the range cannot end at ${high}.`);
  if (!(low < high)) throw refuse(`The range must rise, but it runs from ${low} to ${high}.`);

  const looksWhole =
    Math.abs(value) >= LEAST_KEPT_WHOLE &&
    [value, chosen.from ?? 0, chosen.to ?? 0].every((number) => Number.isInteger(number));
  const fine = powerOfTenIn(Math.min((high - low) / USUAL_STEPS, low > 0 ? low : Infinity));
  const step = chosen.step ?? (mustBeWhole || looksWhole ? 1 : fine);
  if (!(step > 0)) throw refuse('The step must be more than 0.');
  if (mustBeWhole && !Number.isInteger(step))
    throw refuse(`This number must be whole, so the step cannot be ${step}.`);

  const [first, last] = [Math.ceil(tidy(low / step)), Math.floor(tidy(high / step))];
  const from = tidy(step * (allows(tidy(step * first)) ? first : first + 1));
  const to = tidy(step * (allows(tidy(step * last)) ? last : last - 1));
  if (!(from < to)) throw refuse(`From ${low} to ${high}, a step of ${step} leaves fewer than two values.`);
  return { from, to, step };
}

export const nearestIn = ({ from, to, step }: Range, value: number): number =>
  clamp(tidy(Math.round(value / step) * step), from, to);

/** Whether ratios suit it better than differences, as from 1 to 100. */
export const isWide = ({ from, to }: Range): boolean => from > 0 && to / from >= WIDE_RATIO;

/** The distinct values that lie these fractions of the way along. */
export function valuesAlong(range: Range, fractions: readonly number[]): number[] {
  const { from, to } = range;
  const at = (fraction: number): number =>
    isWide(range) ? from * pow(to / from, fraction) : lerp(from, to, fraction);
  return [...new Set(fractions.map((fraction) => nearestIn(range, at(fraction))))];
}
