// Each operator has a closure of its own, so that the JavaScript engine can inline its arithmetic.
import * as big from '../../core/big.ts';
import { decimal } from './decimal.ts';
import type { Operator } from './syntax.ts';

/** A number, or what works it out. */
export type Operand<Context> = big.Big | ((context: Context) => big.Big);
type Combiner = <Context>(left: Operand<Context>, right: Operand<Context>) => (context: Context) => unknown;

const read = <Context>(operand: Operand<Context>, context: Context): big.Big =>
  typeof operand === 'function' ? operand(context) : operand;

const isCount = (value: big.Big): value is number =>
  typeof value === 'number' && (value | 0) === value && value > 0;

function remainder(a: big.Big, b: big.Big): big.Big {
  if (isCount(a) && isCount(b)) return a % b;
  return b === 0 ? 0 : decimal.sub(a, decimal.mul(b, big.floor(decimal.div(a, b))));
}

const equal = (a: big.Big, b: big.Big): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && big.compare(a, b) === 0);

export const ON_NUMBERS: Readonly<Record<Exclude<Operator, 'and' | 'or'>, Combiner>> = {
  '+': (left, right) => (context) => decimal.add(read(left, context), read(right, context)),
  '-': (left, right) => (context) => decimal.sub(read(left, context), read(right, context)),
  '*': (left, right) => (context) => decimal.mul(read(left, context), read(right, context)),
  '/': (left, right) => (context) => decimal.div(read(left, context), read(right, context)),
  '%': (left, right) => (context) => remainder(read(left, context), read(right, context)),
  '^': (left, right) => (context) =>
    decimal.round(big.pow(read(left, context), big.toNumber(read(right, context)))),
  '<': (left, right) => (context) => big.compare(read(left, context), read(right, context)) < 0,
  '<=': (left, right) => (context) => big.compare(read(left, context), read(right, context)) <= 0,
  '>': (left, right) => (context) => big.compare(read(left, context), read(right, context)) > 0,
  '>=': (left, right) => (context) => big.compare(read(left, context), read(right, context)) >= 0,
  '==': (left, right) => (context) => equal(read(left, context), read(right, context)),
  '!=': (left, right) => (context) => !equal(read(left, context), read(right, context)),
};
