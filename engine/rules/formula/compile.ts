// Turns a formula that the loader has checked into a closure. Nothing here evaluates text as code.
import * as big from '../../core/big.ts';
import type { FormulaSource, Params, RuleContext, Value, Variables } from '../vocabulary.ts';
import { compileDice } from './dice.ts';
import { FUNCTIONS } from './functions.ts';
import { type Node, type Operator, parseFormula } from './syntax.ts';

export interface Scope<Context> {
  variables: Variables<Context>;
  params?: Params;
}

type Closure<Context, Result = Value> = (context: Context) => Result;

const ARITHMETIC: Partial<Record<Operator, (a: big.Big, b: big.Big) => Value>> = {
  '+': big.add,
  '-': big.sub,
  '*': big.mul,
  '/': big.div,
  '%': (a, b) => (b === 0 ? 0 : big.sub(a, big.mul(b, big.floor(big.div(a, b))))),
  '^': (a, b) => big.pow(a, big.toNumber(b)),
  '<': (a, b) => big.compare(a, b) < 0,
  '<=': (a, b) => big.compare(a, b) <= 0,
  '>': (a, b) => big.compare(a, b) > 0,
  '>=': (a, b) => big.compare(a, b) >= 0,
};

const equal = (a: Value, b: Value): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && big.compare(a, b) === 0);

function compileBinary<Context>(
  operator: Operator,
  left: Closure<Context>,
  right: Closure<Context>,
): Closure<Context> {
  const apply = ARITHMETIC[operator];
  if (apply) return (context) => apply(left(context) as big.Big, right(context) as big.Big);
  if (operator === 'and') return (context) => left(context) && right(context);
  if (operator === 'or') return (context) => left(context) || right(context);
  const wanted = operator === '==';
  return (context) => equal(left(context), right(context)) === wanted;
}

function compileName<Context extends RuleContext>(
  name: string,
  args: Closure<Context>[],
  scope: Scope<Context>,
): Closure<Context> {
  if (name.startsWith('params.')) {
    const value = big.fromJson(scope.params?.[name.slice('params.'.length)] ?? 0);
    return () => value;
  }
  const [first, second, third] = args;
  if (name === 'if') return (context) => (first(context) ? second(context) : third(context));
  const read = (scope.variables[name] ?? FUNCTIONS[name])?.read;
  if (!read) throw new Error(`A formula reads "${name}", which its scope does not have.`);
  if (args.length === 0) return read;
  if (args.length === 1) return (context) => read(context, first(context));
  return (context) => read(context, ...args.map((arg) => arg(context)));
}

function compileNode<Context extends RuleContext>(node: Node, scope: Scope<Context>): Closure<Context> {
  switch (node.kind) {
    case 'number':
    case 'boolean':
    case 'text': {
      const { value } = node;
      return () => value;
    }
    case 'dice':
      return compileDice(node.notation);
    case 'name':
      return compileName(node.name, node.args?.map((arg) => compileNode(arg, scope)) ?? [], scope);
    case 'negate': {
      const operand = compileNode(node.operand, scope);
      return (context) => big.negate(operand(context) as big.Big);
    }
    case 'not': {
      const operand = compileNode(node.operand, scope);
      return (context) => !operand(context);
    }
    case 'binary':
      return compileBinary(node.operator, compileNode(node.left, scope), compileNode(node.right, scope));
  }
}

function compile<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Closure<Context> {
  return typeof source === 'string' ? compileNode(parseFormula(source), scope) : () => source;
}

export function compileBig<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Closure<Context, big.Big> {
  return compile(source, scope) as Closure<Context, big.Big>;
}

/** For quantities that are never astronomical, such as a radius or a count. It saturates at 1e300. */
export function compileNumber<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Closure<Context, number> {
  const value = compileBig(source, scope);
  return (context) => big.toNumber(value(context));
}

export function compileCondition<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Closure<Context, boolean> {
  return compile(source, scope) as Closure<Context, boolean>;
}
