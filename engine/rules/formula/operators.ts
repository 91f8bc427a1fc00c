// Each operator has a closure of its own, so that the JavaScript engine can inline its arithmetic.
import * as big from '../../core/big.ts';
import { decimal } from './decimal.ts';
import type { Operator } from './syntax.ts';

type Operand<Context> = (context: Context) => big.Big;
type Combiner = <Context>(left: Operand<Context>, right: Operand<Context>) => (context: Context) => unknown;

const isCount = (value: big.Big): value is number =>
  typeof value === 'number' && (value | 0) === value && value > 0;

function remainder(a: big.Big, b: big.Big): big.Big {
  if (isCount(a) && isCount(b)) return a % b;
  return b === 0 ? 0 : decimal.sub(a, decimal.mul(b, big.floor(decimal.div(a, b))));
}

const equal = (a: big.Big, b: big.Big): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && big.compare(a, b) === 0);

export const ON_NUMBERS: Readonly<Record<Exclude<Operator, 'and' | 'or'>, Combiner>> = {
  '+': (left, right) => (context) => decimal.add(left(context), right(context)),
  '-': (left, right) => (context) => decimal.sub(left(context), right(context)),
  '*': (left, right) => (context) => decimal.mul(left(context), right(context)),
  '/': (left, right) => (context) => decimal.div(left(context), right(context)),
  '%': (left, right) => (context) => remainder(left(context), right(context)),
  '^': (left, right) => (context) => decimal.round(big.pow(left(context), big.toNumber(right(context)))),
  '<': (left, right) => (context) => big.compare(left(context), right(context)) < 0,
  '<=': (left, right) => (context) => big.compare(left(context), right(context)) <= 0,
  '>': (left, right) => (context) => big.compare(left(context), right(context)) > 0,
  '>=': (left, right) => (context) => big.compare(left(context), right(context)) >= 0,
  '==': (left, right) => (context) => equal(left(context), right(context)),
  '!=': (left, right) => (context) => !equal(left(context), right(context)),
};
