import { DiceError } from './error.ts';
import type { DiceGroup, Expression } from './expression.ts';
import { CEILINGS, LIMITS, type Limits, limitExceeded } from './limits.ts';
import { Scanner } from './scanner.ts';

const SELECTIONS = [
  { symbol: 'kh', keeps: true, highest: true },
  { symbol: 'kl', keeps: true, highest: false },
  { symbol: 'dl', keeps: false, highest: true },
  { symbol: 'dh', keeps: false, highest: false },
];

/**
 * Reads dice notation, or throws a `DiceError` that says where it is wrong.
 *
 * @example parse('2d6 + 3').modifiers // [3]
 */
export function parse(text: string, limits: Limits = {}): Expression {
  checkText(text);
  const scanner = new Scanner(text);
  const expression: Expression = { groups: [], modifiers: [] };
  let sign: 1 | -1 = 1;
  for (let terms = 1; ; terms++) {
    const start = scanner.position;
    readTerm(scanner, sign, expression, limits);
    if (terms > LIMITS.terms) {
      throw limitExceeded('terms', LIMITS.terms, 'An expression has at most {max} terms.', start);
    }
    if (scanner.done) break;
    if (scanner.take('+')) sign = 1;
    else if (scanner.take('-')) sign = -1;
    else throw scanner.unexpected('"+" or "-"');
  }
  if (expression.groups.length === 0)
    throw scanner.fault('There are no dice to roll. Add some, as in 1d20+5.', 0);
  return expression;
}

function checkText(text: unknown): void {
  if (typeof text !== 'string') {
    throw new DiceError('INVALID_NOTATION', 'The expression must be a string, such as "2d6+3".');
  }
  const max = LIMITS.characters;
  if (text.length > max && [...text.slice(0, 2 * max + 1)].length > max) {
    throw limitExceeded('characters', max, 'An expression has at most {max} characters.', max);
  }
}

function readTerm(scanner: Scanner, sign: 1 | -1, expression: Expression, limits: Limits): void {
  const start = scanner.position;
  const negative = scanner.take('-');
  const number = scanner.number();
  if (scanner.take('d')) {
    if (negative) {
      const hint = 'To subtract dice, reorder the terms so that they come later, as in 1d20-1d4.';
      throw scanner.fault(`The number of dice cannot be negative. ${hint}`, start);
    }
    expression.groups.push(readGroup(scanner, number ?? 1, sign, start, limits));
    return;
  }
  if (number === undefined) throw scanner.unexpected('dice such as 2d6, or a number');
  if (number > LIMITS.constant) {
    throw limitExceeded('constant', LIMITS.constant, 'A constant is at most {max}.', start);
  }
  // Subtracting from zero never gives -0.
  expression.modifiers.push(negative === (sign === 1) ? 0 - number : number);
}

function readGroup(scanner: Scanner, count: number, sign: 1 | -1, start: number, limits: Limits): DiceGroup {
  if (count === 0) throw scanner.fault('A group needs at least one die.', start);
  const sides = readSides(scanner, Math.min(limits.maxSides ?? LIMITS.sides, CEILINGS.sides));
  const maxDice = Math.min(limits.maxDice ?? LIMITS.dice, CEILINGS.dice);
  if (!(count <= maxDice)) throw limitExceeded('dice', maxDice, 'A group has at most {max} dice.', start);
  const group: DiceGroup = { count, sides, sign, reroll: undefined, explode: false, keep: undefined };
  while (!scanner.termEnds && readSuffix(scanner, group));
  return group;
}

function readSides(scanner: Scanner, max: number): number {
  const position = scanner.position;
  const negative = scanner.take('-');
  const sides = scanner.take('%') ? 100 : scanner.number();
  if (sides === undefined) throw scanner.unexpected('the number of sides after "d"');
  if (negative || sides === 0)
    throw new DiceError('INVALID_DIE_SIZE', 'A die needs at least one side.', { position });
  if (!(sides <= max)) throw limitExceeded('sides', max, 'A die has at most {max} sides.', position);
  return sides;
}

/** Reads one of `!`, `ro` and keep or drop into the group, and says whether there was one. */
function readSuffix(scanner: Scanner, group: DiceGroup): boolean {
  const start = scanner.position;
  if (scanner.take('!')) {
    if (group.explode) throw scanner.fault('A group takes only one "!".', start);
    group.explode = true;
    return true;
  }
  if (scanner.take('ro')) {
    if (group.reroll) throw scanner.fault('A group takes only one "ro".', start);
    group.reroll = readReroll(scanner);
    return true;
  }
  for (const { symbol, keeps, highest } of SELECTIONS) {
    if (!scanner.take(symbol)) continue;
    if (group.keep) throw scanner.fault('A group takes only one of "kh", "kl", "dh" and "dl".', start);
    const named = scanner.number() ?? 1;
    const count = keeps ? named : group.count - named;
    if (count < 1) throw scanner.fault('At least one die must be kept.', start);
    if (count > group.count) throw scanner.fault(`More dice are kept than the ${group.count} rolled.`, start);
    group.keep = { count, highest };
    return true;
  }
  if (scanner.take('k') || scanner.take('d')) {
    throw scanner.fault('To keep or drop dice write "kh", "kl", "dh" or "dl", as in 4d6kh3.', start);
  }
  return false;
}

function readReroll(scanner: Scanner): DiceGroup['reroll'] {
  const comparison = ['<=', '>=', '<', '>', '='].find((symbol) => scanner.take(symbol)) ?? '=';
  const face = scanner.number();
  if (face === undefined) throw scanner.unexpected('the faces to reroll, as in 2d6ro<3');
  const gap = comparison.endsWith('=') ? 0 : 1;
  if (comparison.startsWith('<')) return { from: 1, to: face - gap };
  return comparison.startsWith('>') ? { from: face + gap, to: CEILINGS.sides } : { from: face, to: face };
}
