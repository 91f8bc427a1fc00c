import { badNotation } from '../error.ts';
import { LIMITS, limitExceeded } from '../limits.ts';
import { NONE, withItem } from '../lists.ts';
import { constantOf, negate, type Operation } from './arithmetic.ts';
import { checkCount, checkSides, fairDie } from './dice.ts';
import { type Grammar, selects } from './grammar.ts';
import { findVariable, NAME, readVariable, type Variables } from './names.ts';
import { completeRules, poolOf, rulesOf } from './rules.ts';
import { plainText, Scanner } from './scanner.ts';
import { checkConstant, type DiceSource, readListedDie } from './sides.ts';
import { nextSuffix, readSuffixes, type SuffixSource } from './suffixes.ts';
import {
  type ApplyNode,
  type DiceNode,
  type Die,
  type GroupNode,
  type Leaf,
  type Node,
  type NumberNode,
  outerLeaves,
  type Rules,
  type Tree,
} from './tree.ts';

export interface Source extends DiceSource {
  /** The numbers that names in the expression stand for. */
  variables?: Variables;
}

const OPERAND = 'dice such as 2d6, or a number';
const CHAT_COMMAND = /[/!]r(?:oll)?\s/iy;
const LINE_COMMENT = /(?:[#＃]|\/\/)(.*)/uy;
const FREE_COMMENT = /[\p{L}&"'].*/suy;
const LOOKS_LIKE_DICE = /^[dｄ](?:[\d０-９]|$|[fc](?:$|\.|[a-z]{1,3}\d|k[hl]?$))/i;

const isDice = ({ kind }: Leaf): boolean => kind === 'dice';

/** A recursive descent, from the operators that bind least. */
class Parser implements SuffixSource {
  readonly scanner: Scanner;
  readonly grammar: Grammar;
  private readonly source: Source;
  private leaves: Leaf[] = NONE;
  private modifiers: number[] = NONE;
  private namedDice: string[] | undefined = undefined;
  private comment: string | undefined = undefined;
  private terms = 0;
  private depth = 0;
  /** -1 while what is read is subtracted. */
  private sign: 1 | -1 = 1;
  /** Where the point of the last decimal number stood. */
  private point = 0;

  constructor(text: string, source: Source, grammar: Grammar) {
    this.scanner = new Scanner(text);
    this.grammar = grammar;
    this.source = source;
  }

  read(): Tree {
    const { scanner, grammar } = this;
    if (grammar.dialect) scanner.skip(scanner.peek(CHAT_COMMAND)?.[0] ?? '');
    const root = this.comparison();
    if (!scanner.done) {
      const words = grammar.freeComment && scanner.spaced ? scanner.peek(FREE_COMMENT) : null;
      if (!words) throw scanner.unexpected('an operator such as "+" or "-"');
      this.comment = plainText(words[0]);
    }
    if (!this.leaves.some(isDice)) {
      throw badNotation('There are no dice to roll. Add some, as in 1d20+5.', 0);
    }
    const { leaves, modifiers, comment, namedDice = NONE } = this;
    return {
      text: scanner.text,
      root,
      leaves,
      modifiers,
      comment,
      namedDice,
      whole: grammar.whole,
      round: grammar.round,
    };
  }

  amount(bareNames: boolean): number | Node | undefined {
    const { scanner } = this;
    const leaves = this.leaves.length;
    if (!scanner.sees('(') && !scanner.sees('[['))
      return readVariable(scanner, this.source.variables, bareNames);
    const node = this.brackets(false);
    return this.leaves.length > leaves ? node : constantOf(node);
  }

  private comparison(): Node {
    const { scanner, grammar } = this;
    let left = this.sum();
    while (grammar.comparisons) {
      const { position } = scanner;
      const operator = scanner.takeOneOf(grammar.comparisons);
      if (!operator) break;
      left = this.applied(operator.operation, operator.symbol, [left, this.sum()], left.start, position);
      if (this.depth === 0) this.modifiers = [];
    }
    return left;
  }

  private sum(): Node {
    const { scanner } = this;
    const first = this.term(1);
    if (scanner.done || !scanner.termEnds) return first;
    let terms = [first];
    let signs: (1 | -1)[] = [1];
    do {
      const sign = scanner.take('+') ? 1 : -1;
      if (sign < 0) scanner.take('-');
      signs = withItem(signs, sign);
      terms = withItem(terms, this.term(sign));
    } while (!scanner.done && scanner.termEnds);
    return { kind: 'sum', start: first.start, end: scanner.end, label: undefined, terms, signs };
  }

  private term(sign: 1 | -1): Node {
    const before = this.leaves.length;
    this.sign *= sign;
    const node = this.product();
    this.sign *= sign;
    if (this.depth > 0 || this.leaves.length > before) return node;
    if (node.kind === 'number' && !node.variable && !Number.isInteger(node.value)) {
      throw badNotation('A modifier must be whole. Put a fraction in brackets, as in 2d6+(1.5).', this.point);
    }
    const value = node.kind === 'number' ? node.value : constantOf(node);
    this.modifiers = withItem(this.modifiers, sign < 0 ? 0 - value : value);
    return node;
  }

  private product(): Node {
    const { scanner, grammar } = this;
    let left = this.signed();
    while (!scanner.termEnds) {
      const { position } = scanner;
      const operator = scanner.takeOneOf(grammar.products);
      if (!operator) break;
      left = this.applied(operator.operation, operator.symbol, [left, this.signed()], left.start, position);
    }
    return left;
  }

  private signed(): Node {
    const { scanner } = this;
    const { index: start, position } = scanner;
    if (!scanner.take('-')) return this.power(position, false);
    this.sign *= -1;
    const operand = this.power(position, true);
    this.sign *= -1;
    if (operand.kind !== 'number' || operand.variable)
      return this.applied(negate, undefined, [operand], start, position);
    operand.start = start;
    operand.value = 0 - operand.value;
    return operand;
  }

  /** `position` is that of the operand's sign, if it has one. */
  private power(position: number, negative: boolean): Node {
    const { scanner } = this;
    const base = this.operand(position, negative);
    if (scanner.termEnds) return base;
    this.labels(base);
    const at = scanner.position;
    if (!scanner.take('^') && !scanner.take('**')) return base;
    this.descend(at);
    const exponent = this.signed();
    this.depth--;
    return this.applied(this.grammar.power, '^', [base, exponent], base.start, at);
  }

  private labels(node: Node): void {
    const { scanner } = this;
    for (;;) {
      let label: string;
      if (scanner.take('[')) label = scanner.until(']');
      else if (scanner.take('/*')) label = scanner.until('*/');
      else {
        const marked = scanner.sees('#') || (scanner.sees('//') && !this.grammar.sets);
        const line = marked ? scanner.peek(LINE_COMMENT) : null;
        if (!line) return;
        scanner.skip(line[0]);
        label = plainText(line[1]);
        if (scanner.done) {
          this.comment = label || undefined;
          return;
        }
      }
      node.labelEnd = scanner.end;
      if (label) node.label = node.label ? `${node.label}, ${label}` : label;
    }
  }

  private operand(position: number, negative: boolean): Node {
    const { scanner } = this;
    const start = scanner.index;
    const leaves = this.leaves.length;
    const count = scanner.number();
    let node: Node | undefined;
    if (scanner.seesFraction(count)) {
      this.point = scanner.position;
      node = this.number(scanner.fraction(count), start, false);
      if (this.seesDice()) throw badNotation('The number of dice must be whole.', this.point);
    } else if (count === undefined) node = this.nonNumber();
    if (node || count !== undefined ? this.seesDice() : true) {
      if (negative) {
        const hint = 'To subtract dice, reorder the terms so that they come later, as in 1d20-1d4.';
        throw badNotation(`The number of dice cannot be negative. ${hint}`, position);
      }
      if (count === 0) throw badNotation('A group needs at least one die.', position);
      const computed =
        node && (this.leaves.length > leaves ? node : this.grammar.whole(constantOf(node)) + 0);
      node = this.dice(computed ?? count ?? 1, start, position);
    } else {
      node ??= this.number(count as number, start, false);
      if (node.kind !== 'number') return node;
      checkConstant(node.value, position);
    }
    if (++this.terms > LIMITS.terms) {
      throw limitExceeded('terms', LIMITS.terms, 'An expression has at most {max} terms.', position);
    }
    return node;
  }

  /** Where words may follow as a comment, `1d20+5 damage` has no more dice. */
  private seesDice(): boolean {
    const { scanner } = this;
    return scanner.sees('d') && !(this.grammar.freeComment && scanner.spaced && scanner.letterAt(1));
  }

  /** Brackets, braces, a function or a variable; or nothing, before the `d` of a single die. */
  private nonNumber(): Node | undefined {
    const { scanner, grammar } = this;
    const { variables } = this.source;
    const { index: start, position } = scanner;
    if (scanner.sees('d') && scanner.digitAt(1)) return undefined;
    if (scanner.sees('(') || scanner.sees('[[')) return this.brackets(grammar.sets === true);
    if (scanner.take('{')) return this.group(this.list('}', position), start);
    const name = scanner.peek(NAME)?.[0] ?? '';
    const known = findVariable(variables, name) !== undefined;
    if (scanner.sees('d') && !known && (!variables || LOOKS_LIKE_DICE.test(name))) return undefined;
    const lower = name.toLowerCase();
    if (
      Object.hasOwn(grammar.functions, lower) &&
      /^\s*[(（]/.test(scanner.text.slice(start + name.length))
    ) {
      scanner.skip(name);
      scanner.take('(');
      const operation = grammar.functions[lower];
      const args = this.list(')', position);
      if (lower !== 'min' && lower !== 'max' && args.length !== operation.length) {
        throw badNotation(
          `"${lower}" takes ${operation.length === 1 ? 'one value' : 'two values'}.`,
          position,
        );
      }
      return this.applied(operation, undefined, args, start, position);
    }
    const value = readVariable(scanner, variables, true);
    if (value === undefined) throw scanner.unexpected(OPERAND);
    return this.number(value, start, true);
  }

  private brackets(mayBeSet: boolean): Node {
    const { scanner } = this;
    const { index: start, position } = scanner;
    const close = scanner.take('(') ? ')' : ']]';
    if (close === ']]') scanner.take('[[');
    this.descend(position);
    const inner = this.comparison();
    this.depth--;
    if (mayBeSet && scanner.take(',')) {
      return this.group(scanner.take(close) ? [inner] : [inner, ...this.list(close, position)], start);
    }
    scanner.expect(close);
    if (mayBeSet && nextSuffix(this)) {
      let held = inner;
      while (held.kind === 'apply' && !held.apply) held = held.args[0];
      if (held.kind !== 'dice' && held.kind !== 'group') return this.group([inner], start);
      // The suffixes act on the dice or the members inside.
      const rules = held.kind === 'dice' ? held.pool : held.rules;
      rules.steps = [...rules.steps, ...this.groupRules(held.inputs).steps];
      if (held.kind === 'dice') held.pool.chained = false;
    }
    return this.applied(undefined, undefined, [inner], start, position);
  }

  private list(close: string, position: number): Node[] {
    const { scanner } = this;
    this.descend(position);
    let nodes = [this.comparison()];
    while (scanner.take(',') && !(this.grammar.sets && scanner.sees(close)))
      nodes = withItem(nodes, this.comparison());
    this.depth--;
    scanner.expect(close, true);
    return nodes;
  }

  private groupRules(inputs: Node[]): Rules {
    const rules = rulesOf(readSuffixes(this, inputs), this.grammar);
    const misplaced = rules.steps.find((step) => !selects(step));
    if (misplaced)
      throw badNotation(`"${misplaced.symbol}" acts on dice, and not on a group.`, misplaced.position);
    return rules;
  }

  private group(members: Node[], start: number): GroupNode {
    const inputs: Node[] = [];
    const rules = this.groupRules(inputs);

    const lone = members.length === 1 ? this.grammar.loneMember : undefined;
    const eachDie =
      lone === 'keeps and counts dice' && rules.readings.some(({ action }) => action === 'success');
    const node: GroupNode = {
      kind: 'group',
      start,
      end: this.scanner.end,
      label: undefined,
      index: this.leaves.length,
      members,
      rules,
      inputs,
      across: (eachDie || (lone !== undefined && rules.steps.length > 0)) && hasOwnDice(members[0]),
      eachDie,
    };
    if (inputs.length === 0) completeRules(rules, undefined);
    this.leaves = withItem(this.leaves, node);
    return node;
  }

  private dice(count: number | Node, start: number, position: number): DiceNode {
    const { scanner, grammar, source } = this;
    scanner.take('d');
    const fixed = typeof count === 'number' ? count : undefined;
    const inputs: Node[] = typeof count === 'number' ? [] : [count];
    const sides = this.sides();
    const sidesInput = 'kind' in sides ? inputs.push(sides) - 1 : -1;
    const die = 'kind' in sides ? fairDie(0) : sides;
    if (fixed !== undefined) checkCount(fixed, source, position);
    const written = nextSuffix(this) && readSuffixes(this, inputs);
    const node: DiceNode = {
      kind: 'dice',
      start,
      end: scanner.end,
      label: undefined,
      index: this.leaves.length,
      position,
      sign: this.sign,
      pool: written?.length
        ? poolOf(fixed, die, written, grammar)
        : { count: fixed ?? 0, die, steps: NONE, readings: NONE, chained: !die.faces },
      inputs,
      countInput: fixed === undefined ? 0 : -1,
      sidesInput,
    };
    if (written && inputs.length === 0) completeRules(node.pool, die);
    this.leaves = withItem(this.leaves, node);
    return node;
  }

  private sides(): Die | Node {
    const { scanner, grammar, source } = this;
    const { position } = scanner;
    const negative = scanner.take('-');
    let sides: number | Node | undefined = scanner.number();
    if (sides === undefined && scanner.take('%')) {
      if (grammar.percentile && !negative) return grammar.percentile;
      sides = 100;
    }
    if (sides === undefined && !negative) {
      sides = this.amount(false);
      this.namedDice ??= [];
      const other = sides ?? readListedDie(scanner, source, this.namedDice);
      if (typeof other === 'object') return other;
    }
    if (typeof sides !== 'number') throw scanner.unexpected('the number of sides after "d"');
    const whole = negative ? -1 : Number.isInteger(sides) ? sides : grammar.whole(sides);
    checkSides(whole, source, position);
    return fairDie(whole);
  }

  private descend(position: number): void {
    if (++this.depth <= LIMITS.nesting) return;
    throw limitExceeded('nesting', LIMITS.nesting, 'Brackets and powers nest at most {max} deep.', position);
  }

  private number(value: number, start: number, variable: boolean): NumberNode {
    return { kind: 'number', start, end: this.scanner.end, label: undefined, value, variable };
  }

  private applied(
    apply: Operation | undefined,
    infix: string | undefined,
    args: Node[],
    start: number,
    position: number,
  ): ApplyNode {
    return { kind: 'apply', start, end: this.scanner.end, label: undefined, apply, infix, position, args };
  }
}

const hasOwnDice = (node: Node): boolean => outerLeaves(node).some(isDice);

/** Reads an expression, or throws a `DiceError` that says where it is wrong. */
export function readTree(text: string, source: Source, grammar: Grammar): Tree {
  if (typeof text !== 'string') throw badNotation('The expression must be a string, such as "2d6+3".');
  const max = LIMITS.characters;
  if (text.length > max && [...text.slice(0, 2 * max + 1)].length > max) {
    throw limitExceeded('characters', max, 'An expression has at most {max} characters.', max);
  }
  return new Parser(text, source, grammar).read();
}
