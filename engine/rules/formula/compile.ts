// Turns a formula that the loader has checked into a closure. Nothing here evaluates text as code.
import * as big from '../../core/big.ts';
import type {
  FormulaSource,
  Params,
  RuleContext,
  Value,
  ValueType,
  Variable,
  Variables,
} from '../vocabulary.ts';
import { compileDice } from './dice.ts';
import { FUNCTIONS } from './functions.ts';
import { ON_NUMBERS, type Operand } from './operators.ts';
import { SELECTORS, type Selector, worksOnEach } from './selectors.ts';
import { type Node, type Operator, parseFormula } from './syntax.ts';
import {
  asList,
  asMember,
  entryType,
  isThing,
  listType,
  NO_THINGS,
  nothingOf,
  propertyKey,
} from './things.ts';

export interface Scope<Context> {
  variables: Variables<Context>;
  params?: Params;
  /** Told how many entries a selector is about to look at. */
  spend?(entries: number): void;
  /** Given each part of a formula as it is compiled, the whole last, and gives what is to run in its place. */
  watch?(part: Node, compiled: Compiled<Context>): Compiled<Context>;
}

type Closure<Context, Result = unknown> = (context: Context) => Result;

export interface Compiled<Context> {
  run: Closure<Context>;
  type: ValueType;
  /** True if it always gives the same, and reads no context. */
  fixed?: true;
}

/** Selectors inside selectors look at no more entries than this in all. Past it, lists are empty. */
const MOST_ENTRIES = 250_000;
const nested = { depth: 0, entries: 0 };

const fixed = (value: unknown, type: ValueType): Compiled<unknown> => ({
  run: () => value,
  type,
  fixed: true,
});

const operandOf = <Context>({ run, fixed: isFixed }: Compiled<Context>): Operand<Context> =>
  (isFixed ? run(undefined as never) : run) as Operand<Context>;

function compileBinary<Context>(
  operator: Operator,
  first: Compiled<Context>,
  second: Compiled<Context>,
): Closure<Context> {
  const [left, right] = [first.run, second.run];
  if (operator === 'and') return (context) => left(context) && right(context);
  if (operator === 'or') return (context) => left(context) || right(context);
  if (first.type === 'number') return ON_NUMBERS[operator](operandOf(first), operandOf(second));
  const wanted = operator === '==';
  if (!second.fixed) return (context) => (left(context) === right(context)) === wanted;
  const value = right(undefined as never);
  return (context) => (left(context) === value) === wanted;
}

/** A name whose value is set from outside, such as `it`. */
export function localVariable(type: ValueType): Variable<unknown> & { value: unknown } {
  const local = { type, description: '', value: nothingOf(type), read: () => local.value as Value };
  return local;
}

function compileSelector<Context extends RuleContext>(
  selector: Selector,
  [first, second]: readonly Node[],
  scope: Scope<Context>,
): Compiled<Context> {
  const list = compileNode(first.kind === 'each' ? first.list : first, scope);
  const entry = localVariable(entryType(list.type));
  const each = worksOnEach(selector);
  const variables = each
    ? { ...scope.variables, [first.kind === 'each' ? first.name : 'it']: entry }
    : scope.variables;
  const value = second && compileNode(second, { ...scope, variables }).run;
  const none = selector.gives === 'entry' ? nothingOf(entry.type) : undefined;
  const secondOf = (context: Context): unknown => {
    if (!each) return selector.takes === 'number' ? big.toNumber(value(context) as big.Big) : value(context);
    return (one: unknown) => {
      entry.value = one;
      return value(context);
    };
  };
  const run = (context: Context): unknown => {
    const outer = entry.value;
    if (nested.depth++ === 0) nested.entries = 0;
    try {
      const entries = nested.entries > MOST_ENTRIES ? NO_THINGS : asList(list.run(context));
      nested.entries += entries.length;
      scope.spend?.(entries.length);
      return selector.run(entries, (second ? secondOf(context) : undefined) as never, context.random) ?? none;
    } finally {
      nested.depth--;
      entry.value = outer;
    }
  };
  const { gives } = selector;
  return { run, type: gives === 'entry' ? entry.type : gives === 'list' ? listType(entry.type) : gives };
}

const unknownName = (name: string): Error =>
  new Error(`A formula reads "${name}", which its scope does not have.`);

function compileMember<Context extends RuleContext>(
  { target, name, args = [] }: Node & { kind: 'member' },
  scope: Scope<Context>,
): Compiled<Context> {
  const owner = compileNode(target, scope);
  const property = isThing(owner.type) ? scope.variables[propertyKey(owner.type, name)] : undefined;
  if (!property) throw unknownName(name);
  const { read, type } = property;
  const none = nothingOf(type);
  const values = args.map((arg) => compileNode(arg, scope).run);
  const { run: thingOf } = owner;
  const [only] = values;
  const run = (context: Context): unknown => {
    const thing = thingOf(context) as Value | undefined;
    if (thing === undefined) return none;
    if (values.length === 0) return read(context, thing) ?? none;
    if (values.length === 1) return read(context, thing, only(context) as Value);
    return read(context, thing, ...values.map((value) => value(context) as Value));
  };
  return { run, type };
}

function compileName<Context extends RuleContext>(
  node: Node & { kind: 'name' },
  scope: Scope<Context>,
): Compiled<Context> {
  const { name } = node;
  const declared = Object.hasOwn(scope.variables, name);
  if (!declared && name.startsWith('params.')) {
    return fixed(big.fromJson(scope.params?.[name.slice('params.'.length)] ?? 0), 'number');
  }
  const member = asMember(node, scope.variables);
  if (member.kind === 'member') return compileMember(member, scope);
  if (!declared && node.args && Object.hasOwn(SELECTORS, name))
    return compileSelector(SELECTORS[name], node.args, scope);
  const compiled = node.args?.map((arg) => compileNode(arg, scope)) ?? [];
  const args = compiled.map(({ run }) => run as Closure<Context, Value>);
  const [first, second, third] = args;
  if (name === 'if')
    return { run: (context) => (first(context) ? second(context) : third(context)), type: compiled[1].type };
  const { read, type } = (declared ? scope.variables[name] : FUNCTIONS[name]) ?? {};
  if (!read) throw unknownName(name);
  if (args.length === 0) return { run: read, type };
  if (args.length === 1 && compiled[0].fixed) {
    const value = first(undefined as never);
    return { run: (context) => read(context, value), type };
  }
  if (args.length === 1) return { run: (context) => read(context, first(context)), type };
  if (args.length === 2) return { run: (context) => read(context, first(context), second(context)), type };
  return { run: (context) => read(context, ...args.map((arg) => arg(context))), type };
}

function compileNode<Context extends RuleContext>(node: Node, scope: Scope<Context>): Compiled<Context> {
  const compiled = compileByKind(node, scope);
  return scope.watch ? scope.watch(node, compiled) : compiled;
}

function compileByKind<Context extends RuleContext>(node: Node, scope: Scope<Context>): Compiled<Context> {
  switch (node.kind) {
    case 'number':
    case 'boolean':
    case 'text':
      return fixed(node.value, node.kind);
    case 'dice':
      return { run: compileDice(node.notation), type: 'number' };
    case 'name':
      return compileName(node, scope);
    case 'member':
      return compileMember(node, scope);
    case 'each':
      throw unknownName(node.name);
    case 'negate': {
      const operand = compileNode(node.operand, scope).run;
      return { run: (context) => big.negate(operand(context) as big.Big), type: 'number' };
    }
    case 'not': {
      const operand = compileNode(node.operand, scope).run;
      return { run: (context) => !operand(context), type: 'boolean' };
    }
    case 'binary': {
      const [left, right] = [compileNode(node.left, scope), compileNode(node.right, scope)];
      const run = compileBinary(node.operator, left, right);
      const type = '+-*/%^'.includes(node.operator) ? 'number' : 'boolean';
      return left.fixed && right.fixed ? fixed(run(undefined as never), type) : { run, type };
    }
  }
}

/** A formula of any type. */
export function compileFormula<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Compiled<Context> {
  if (typeof source === 'string') return compileNode(parseFormula(source), scope);
  return fixed(source, typeof source === 'number' ? 'number' : 'boolean');
}

export function compileBig<Context extends RuleContext>(
  source: FormulaSource,
  scope: Scope<Context>,
): Closure<Context, big.Big> {
  return compileFormula(source, scope).run as Closure<Context, big.Big>;
}
