import * as big from '../../core/big.ts';
import type { RuleContext, Signature, Value, Variable } from '../vocabulary.ts';
import { decimal } from './decimal.ts';

const MOST_IN_RANGE = 1000;

function numeric(
  description: string,
  count: number,
  apply: (a: big.Big, b: big.Big, c: big.Big) => big.Big,
): Variable<RuleContext> {
  return {
    type: 'number',
    description,
    parameters: Array.from({ length: count }, () => 'number'),
    read: (_context, a, b, c) => apply(a as big.Big, b as big.Big, c as big.Big),
  };
}

const extreme = (description: string, pick: (a: big.Big, b: big.Big) => big.Big): Variable<RuleContext> => ({
  ...numeric(description, 2, pick),
  read(_context, ...args: Value[]) {
    let found = args[0] as big.Big;
    for (let at = 1; at < args.length; at++) found = pick(found, args[at] as big.Big);
    return found;
  },
});

/** The functions that every formula has, besides `if(condition, a, b)`. */
export const FUNCTIONS: Readonly<Record<string, Variable<RuleContext>>> = {
  min: extreme('The least of two or more numbers.', big.min),
  max: extreme('The greatest of two or more numbers.', big.max),
  clamp: numeric('The first number, kept between the second and the third.', 3, (value, low, high) =>
    big.min(high, big.max(low, value)),
  ),
  abs: numeric('A number without its sign.', 1, big.abs),
  floor: numeric('Rounds down.', 1, big.floor),
  ceil: numeric('Rounds up.', 1, (value) => big.negate(big.floor(big.negate(value)))),
  round: numeric('Rounds to the nearest whole number.', 1, (value) => big.floor(decimal.add(value, 0.5))),
  sqrt: numeric('The square root; 0 for a negative number.', 1, (value) => decimal.round(big.sqrt(value))),
  log10: numeric('The logarithm to base ten; 0 unless the number is positive.', 1, (value) =>
    decimal.round(big.log10(value)),
  ),
  range: {
    type: 'list:number',
    description: `The whole numbers from the first to the second; at most ${MOST_IN_RANGE} of them.`,
    parameters: ['number', 'number'],
    read(_context, from, to) {
      const [low, high] = [Math.ceil(big.toNumber(from as big.Big)), Math.floor(big.toNumber(to as big.Big))];
      return Array.from({ length: Math.min(MOST_IN_RANGE, high - low + 1) }, (_, index) => low + index);
    },
  },
  chance: {
    type: 'boolean',
    description: 'True with the given probability, from 0 to 1.',
    parameters: ['number'],
    read: (context, probability) => context.random.chance(big.toNumber(probability as big.Big)),
  },
};

/** These take any number of arguments past their parameters. */
export const OPEN_ENDED = new Set(['min', 'max']);

/** `if`, for the reference and the editor. It takes values of any one type, so the checker knows it by name. */
export const CHOICE_SIGNATURE: Signature = {
  type: 'number',
  description: 'The second value if the condition is true, and else the third.',
  parameters: ['boolean', 'number', 'number'],
};
