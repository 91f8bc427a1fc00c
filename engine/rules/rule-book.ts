import { type Big, toNumber } from '../core/big.ts';
import { inWrittenOrder } from '../core/written-order.ts';
import { compileFormula, localVariable, type Scope } from './formula/compile.ts';
import { asList, entryType } from './formula/things.ts';
import { observing } from './trace-hooks.ts';
import {
  type Action,
  type Bookmark,
  type EffectCall,
  type EffectCompiler,
  type FormulaSource,
  type Local,
  type Params,
  type RuleContext,
  type RuleDefinition,
  splitCall,
  type ValueType,
  type Variables,
  type Vocabulary,
  variablesOf,
} from './vocabulary.ts';

/** What one event may set off before its chain is cut: rules inside rules, and steps in all. */
const CHAIN_LIMITS = { depth: 32, steps: 10_000 };
/** So many entries that selectors look at count as one step. */
const ENTRIES_A_STEP = 100;

/** Any definition that can hold rules. */
export interface RuleOwner {
  id: string;
  name?: string;
  params?: Params;
  rules?: Readonly<Record<string, RuleDefinition>>;
}

/** One definition's compiled rules, by event. An event that it has no rule for is absent. */
export type RuleSet<Context> = ReadonlyMap<string, Action<Context>>;

export interface Runaway {
  /** The ids of the definitions in the loop. */
  owners: string[];
  message: string;
}

/** What has been compiled for each owner. */
class Cache<Key, Value> {
  private readonly owners = new WeakMap<RuleOwner, Map<Key, Value>>();

  of(owner: RuleOwner): Map<Key, Value> {
    let known = this.owners.get(owner);
    if (!known) {
      known = new Map();
      this.owners.set(owner, known);
    }
    return known;
  }
}

/** The keys that lead from a definition to one of its parts. */
function pathTo(part: object, from: unknown): string[] | undefined {
  if (from === part) return [];
  if (typeof from !== 'object' || from === null) return undefined;
  for (const [key, inner] of Object.entries(from)) {
    const rest = pathTo(part, inner);
    if (rest) return [key, ...rest];
  }
}

type NamedRule = RuleDefinition & { name?: string };

type Locals = Readonly<Record<string, ReturnType<typeof localVariable>>>;

/**
 * Compiles definitions' rules for one game, and keeps their chains within a budget.
 *
 * @example
 * const book = new RuleBook(vocabulary, (runaway) => notify(runaway.message));
 * book.rulesOf(die).get('score')?.(context);
 */
export class RuleBook<Context extends RuleContext> {
  readonly vocabulary: Vocabulary<Context>;
  /** The ids of definitions whose rules do not run for now. A mode may list a runaway's here, and clear them later. */
  readonly resting = new Set<string>();
  private readonly onRunaway: (runaway: Runaway) => void;
  private readonly compiled = new WeakMap<RuleOwner, RuleSet<Context>>();
  private readonly actions = new Cache<readonly EffectCall[], { event: string; action: Action<Context> }>();
  private readonly formulas = new Map<Variables<Context>, Cache<FormulaSource, (context: Context) => Big>>();
  private readonly scopes = new Map<string, Variables<Context>>();
  /** Its first `depth` entries are the owners of the rules that are running. */
  private readonly chain: RuleOwner[] = [];
  private depth = 0;
  private steps = 0;
  private cut: Runaway | undefined = undefined;

  constructor(vocabulary: Vocabulary<Context>, onRunaway: (runaway: Runaway) => void) {
    this.vocabulary = vocabulary;
    this.onRunaway = onRunaway;
  }

  /** True while a cut chain unwinds. An effect that loops stops when it sees this. */
  get stopped(): boolean {
    return this.cut !== undefined;
  }

  rulesOf(owner: RuleOwner): RuleSet<Context> {
    const known = this.compiled.get(owner);
    if (known) return known;
    const rules = inWrittenOrder(owner.rules).map(([name, rule]) => ({ ...rule, name }));
    const events = new Set(rules.map((rule) => rule.when));
    const set = new Map(
      [...events].map((event) => [
        event,
        this.compile(
          owner,
          event,
          rules.filter((rule) => rule.when === event),
        ),
      ]),
    );
    this.compiled.set(owner, set);
    return set;
  }

  /** Compiles a `do` list that stands outside a rule, such as a boss's attack, with the variables of `event`. */
  actionOf(owner: RuleOwner, event: string, calls: readonly EffectCall[]): Action<Context> {
    const known = this.actions.of(owner);
    const kept = known.get(calls);
    if (kept?.event === event) return kept.action;
    const action = this.compile(owner, event, [{ when: event, do: calls }]);
    known.set(calls, { event, action });
    return action;
  }

  /** Compiles a formula that stands outside a rule, such as a price, once. It reads its owner's `params`. */
  formulaOf(
    owner: RuleOwner,
    source: FormulaSource,
    variables = this.vocabulary.variables,
  ): (context: Context) => Big {
    let cache = this.formulas.get(variables);
    if (!cache) {
      cache = new Cache();
      this.formulas.set(variables, cache);
    }
    const known = cache.of(owner);
    let formula = known.get(source);
    if (!formula) {
      formula = this.compileGuard(owner, source, { variables, params: owner.params });
      known.set(source, formula);
    }
    return formula;
  }

  /** As `formulaOf`, for a formula that is true or false. */
  conditionOf(
    owner: RuleOwner,
    source: FormulaSource,
    variables?: Variables<Context>,
  ): (context: Context) => boolean {
    return this.formulaOf(owner, source, variables) as unknown as (context: Context) => boolean;
  }

  /** For a part of a definition that is no rule, and no plain formula or `do` list. It is not cached. */
  compilerOf(owner: RuleOwner, event = ''): EffectCompiler<Context> {
    return this.compilerFor(owner, event, {});
  }

  /** Runs what `compilerOf` has made as a link of the present chain, so that it too is kept within the budget. */
  run(owner: RuleOwner, action: Action<Context>, context: Context): void {
    if (!this.enter(owner)) return;
    if (!this.cut) action(context);
    this.leave();
  }

  /** Adds a link to the chain, unless the owner's rules are not to run. A link that is one too many cuts it. */
  private enter(owner: RuleOwner): boolean {
    if (this.cut || (this.resting.size > 0 && this.resting.has(owner.id))) return false;
    this.chain[this.depth++] = owner;
    if (this.depth > CHAIN_LIMITS.depth) this.cutChain();
    return true;
  }

  private leave(): void {
    if (--this.depth > 0) return;
    this.steps = 0;
    if (this.cut) this.report(this.cut);
  }

  private compile(owner: RuleOwner, event: string, rules: readonly NamedRule[]): Action<Context> {
    const compiler = this.compilerOf(owner, event);
    const scope = this.scopeFor(owner, event, {});
    const conditions = rules.map((rule) =>
      rule.if === undefined && !observing.probes
        ? undefined
        : this.compileGuard<boolean>(owner, rule.if ?? true, scope, rule.do),
    );
    // Unless they are traced, a rule runs its effects itself, which saves a call.
    const actions = rules.map((rule) =>
      observing.probes ? compiler.effects(rule.do) : rule.do.map((call) => this.compileCall(call, compiler)),
    );
    return (context) => {
      if (!this.enter(owner)) return;
      for (let index = 0; index < actions.length && !this.cut; index++) {
        const holds = conditions[index];
        if (holds && !holds(context)) continue;
        observing.observer?.fired?.(owner, rules[index].name ?? '');
        const action = actions[index];
        if (typeof action === 'function') action(context);
        else this.runAll(action, context);
      }
      this.leave();
    };
  }

  private runAll(actions: readonly Action<Context>[], context: Context): void {
    this.spend(actions.length + 1);
    for (let index = 0; index < actions.length && !this.cut; index++) actions[index](context);
  }

  private compileGuard<Result>(
    owner: RuleOwner,
    source: FormulaSource,
    scope: Scope<Context>,
    calls?: readonly EffectCall[],
  ): (context: Context) => Result {
    const { run } = observing.probes?.guard(owner, source, scope, calls) ?? compileFormula(source, scope);
    return run as (context: Context) => Result;
  }

  private variablesIn(event: string): Variables<Context> {
    const variables = this.scopes.get(event) ?? variablesOf(this.vocabulary, event);
    this.scopes.set(event, variables);
    return variables;
  }

  // Steps count only inside a chain, so a list that the mode keeps and runs later is never cut by age.
  private spend(steps: number): void {
    if (this.depth > 0) this.steps += steps;
    if (this.steps > CHAIN_LIMITS.steps) this.cutChain();
  }

  private scopeFor(owner: RuleOwner, event: string, locals: Locals): Scope<Context> {
    const shared = this.variablesIn(event);
    return {
      variables: Object.keys(locals).length === 0 ? shared : { ...shared, ...locals },
      params: owner.params,
      spend: (entries: number) => this.spend(entries / ENTRIES_A_STEP),
    };
  }

  private compilerFor(owner: RuleOwner, event: string, locals: Locals): EffectCompiler<Context> {
    const isStopped = (): boolean => this.stopped;
    const scope = this.scopeFor(owner, event, locals);
    const { probes } = observing;
    const value = (source: FormulaSource) => probes?.formula(source, scope) ?? compileFormula(source, scope);
    const compiler: EffectCompiler<Context> = {
      owner,
      get stopped() {
        return isStopped();
      },
      number(source) {
        const { run } = value(source);
        return (context) => toNumber(run(context) as Big);
      },
      big: (source) => value(source).run as (context: Context) => Big,
      condition: (source) => (source === undefined ? () => true : (value(source).run as () => boolean)),
      value,
      list(source) {
        const { run, type } = value(source);
        return { run: (context) => asList(run(context)) as never[], type: entryType(type) };
      },
      effects: (calls) => {
        const actions = calls.map((call) => {
          const compile = () => this.compileCall(call, compiler);
          return probes?.effect(call, scope.variables, compile) ?? compile();
        });
        const all: Action<Context> = (context) => this.runAll(actions, context);
        return probes?.list(owner, calls, all) ?? all;
      },
      bind: (name: string, type: ValueType): Local<Context> => {
        const local = localVariable(type);
        return {
          compiler: this.compilerFor(owner, event, { ...locals, [name]: local }),
          with(value, work, context) {
            const outer = local.value;
            local.value = value;
            const result = work(context);
            local.value = outer;
            return result;
          },
        };
      },
      bookmark(part) {
        const path = pathTo(part, owner) ?? [];
        return (): Bookmark => ({
          owner: owner.id,
          path,
          event,
          locals: Object.entries(locals).map(([name, { type, value }]) => ({ name, type, value })),
        });
      },
    };
    return compiler;
  }

  private compileCall(call: EffectCall, compiler: EffectCompiler<Context>): Action<Context> {
    const [name, args] = splitCall(call);
    const effect = this.vocabulary.effects.find((candidate) => candidate.name === name);
    if (!effect) throw new Error(`${compiler.owner.id} uses the unknown effect "${name}".`);
    return effect.compile(args, compiler);
  }

  // The chain unwinds by returning rather than by throwing, so the mode's own bookkeeping always finishes.
  private cutChain(): void {
    if (this.cut) return;
    const chain = this.chain.slice(0, this.depth);
    const repeated = chain.filter((owner, index) => chain.indexOf(owner) !== index);
    const culprits = [...new Set(repeated.length > 0 ? repeated : chain)];
    const names = culprits.map((owner) => owner.name ?? owner.id).join(' and ');
    const habit = culprits.length > 1 ? 'kept triggering each other' : 'kept triggering';
    this.cut = {
      owners: culprits.map((owner) => owner.id),
      message: `${names} ${habit}, so the chain was stopped.`,
    };
  }

  private report(runaway: Runaway): void {
    this.cut = undefined;
    observing.observer?.stopped?.(runaway);
    this.onRunaway(runaway);
  }
}
