// Records which rules fire and what they change, and why others do not.
import { type Compiled, compileFormula, type Scope } from './formula/compile.ts';
import type { RuleOwner, Runaway } from './rule-book.ts';
import { type Change, changesBetween, type Gauges, readGauges } from './trace-changes.ts';
import { type Falsehood, type Reading, shown, watchFormula } from './trace-formula.ts';
import { observing, type Probes, type RuleObserver } from './trace-hooks.ts';
import {
  type Action,
  type EffectCall,
  type FormulaSource,
  type RuleContext,
  splitCall,
  type Variables,
} from './vocabulary.ts';

const MOST = { entries: 500, ofOneRule: 12, effects: 40, formulas: 12 };

/** A rule, or another `do` list such as an ability's. */
export interface RulePlace {
  kind: string;
  id: string;
  /** A rule's name; for another list, the way to it, such as `abilities.leap`. */
  rule: string;
  file: string;
  line: number;
}

export interface TracedEffect {
  effect: string;
  /** How many effects it stands in. */
  depth: number;
  formulas: (Reading & { values: Reading[] })[];
  changes: Change[];
}

export interface TraceEntry extends RulePlace {
  /** Absent while the run starts. */
  at?: { tick: number; progress: number };
  event?: string;
  /** How many rules were running when it was set off. */
  depth: number;
  fired: boolean;
  /** Of a rule that did not fire. */
  because?: Falsehood;
  effects: TracedEffect[];
  effectsLeftOut?: number;
}

/** Plain data. */
export interface Trace {
  /** In order. Only the first few of each rule are kept. */
  entries: TraceEntry[];
  leftOut: number;
  /** Counted over the whole run. */
  totals: (RulePlace & { fired: number; skipped: number })[];
  stopped: Runaway[];
}

export interface TraceSubject {
  /** Nothing for a list that is not to be traced. */
  placeOf(owner: RuleOwner, path: readonly string[]): RulePlace | undefined;
  /** Asked each time that a list is reached. If false, that time is only counted. */
  keeps?(place: RulePlace): boolean;
  now(): TraceEntry['at'];
  gauges: Gauges;
}

/** The object in a definition whose `do` list passes a test, and the way to it. */
function holderIn(
  value: unknown,
  isWanted: (holder: { if?: unknown; do: unknown }) => boolean,
  path: string[] = [],
): { holder: { when?: string }; path: string[] } | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('do' in value && isWanted(value)) return { holder: value as { when?: string }, path };
  for (const [key, inner] of Object.entries(value)) {
    const found = holderIn(inner, isWanted, [...path, key]);
    if (found) return found;
  }
}

interface Site {
  place: RulePlace;
  event?: string;
  total: { fired: number; skipped: number };
}

/** What is running: a rule, with its entry if that is being kept, or one of its effects. */
interface Frame {
  entry?: TraceEntry;
  effect?: TracedEffect;
  /** Stands for the effect as it was compiled. */
  token?: object;
}

export class Tracer implements RuleObserver, Probes {
  readonly probes = this;
  private readonly subject: TraceSubject;
  private readonly entries: TraceEntry[] = [];
  private readonly totals = new Map<string, Trace['totals'][number]>();
  private readonly runaways = new Map<string, Runaway>();
  private leftOut = 0;
  private frame: Frame = {};
  private depth = 0;
  /** The effect that is being compiled. */
  private compiling: object | undefined = undefined;

  constructor(subject: TraceSubject) {
    this.subject = subject;
  }

  trace(): Trace {
    const totals = [...this.totals.values()].filter(({ fired, skipped }) => fired + skipped > 0);
    const { entries, leftOut } = this;
    return structuredClone({ entries, leftOut, totals, stopped: [...this.runaways.values()] });
  }

  /** The trace since the last call, for following a run as it is played. */
  drain(): Trace {
    const trace = this.trace();
    this.entries.length = 0;
    this.leftOut = 0;
    this.runaways.clear();
    for (const total of this.totals.values()) Object.assign(total, { fired: 0, skipped: 0 });
    return trace;
  }

  stopped(runaway: Runaway): void {
    this.runaways.set(runaway.message, runaway);
  }

  formula<Context extends RuleContext>(source: FormulaSource, scope: Scope<Context>): Compiled<Context> {
    const token = this.compiling;
    if (!token) return compileFormula(source, scope);
    const { run, type, readings, text } = watchFormula(source, scope);
    const record = (context: Context): unknown => {
      const value = run(context);
      const formulas = this.frame.token === token && this.isLive ? this.frame.effect?.formulas : undefined;
      if (formulas && formulas.length < MOST.formulas)
        formulas.push({ formula: text, value: shown(value, type), values: readings() });
      return value;
    };
    return { run: record, type };
  }

  guard<Context extends RuleContext>(
    owner: RuleOwner,
    source: FormulaSource,
    scope: Scope<Context>,
    calls?: readonly EffectCall[],
  ): Compiled<Context> {
    const site = this.siteOf(owner, (holder) => (calls ? holder.do === calls : holder.if === source));
    if (!site) return compileFormula(source, scope);
    const { run, type, whyFalse } = watchFormula(source, scope);
    const record = (context: Context): unknown => {
      const holds = run(context);
      const entry = !holds && this.isLive && this.enter(site, false);
      if (entry) entry.because = whyFalse();
      return holds;
    };
    return { run: record, type };
  }

  list<Context>(owner: RuleOwner, calls: readonly EffectCall[], action: Action<Context>): Action<Context> {
    const parent = this.compiling;
    const site = this.siteOf(owner, (holder) => holder.do === calls);
    return (context) => {
      // A list inside an effect is part of its rule, unless it runs later, as after a wait.
      if (!this.isLive || (parent && this.frame.token === parent)) return action(context);
      const entry = site && this.enter(site, true);
      this.depth += site ? 1 : 0;
      this.within({ entry }, action, context);
      this.depth -= site ? 1 : 0;
    };
  }

  effect<Context extends RuleContext>(
    call: EffectCall,
    variables: Variables<Context>,
    compile: () => Action<Context>,
  ): Action<Context> {
    const [outer, token] = [this.compiling, {}];
    this.compiling = token;
    const action = compile();
    this.compiling = outer;
    return (context) => {
      if (!this.isLive) return action(context);
      const { entry, effect: parent } = this.frame;
      const isFull = entry && entry.effects.length >= MOST.effects;
      if (isFull) entry.effectsLeftOut = (entry.effectsLeftOut ?? 0) + 1;
      if (!entry || isFull) return this.within({ entry, token }, action, context);
      const depth = parent ? parent.depth + 1 : 0;
      const effect: TracedEffect = { effect: splitCall(call)[0], depth, formulas: [], changes: [] };
      const count = entry.effects.push(effect);
      const before = readGauges(variables, context, this.subject.gauges);
      this.within({ entry, effect, token }, action, context);
      if (entry.effects.length === count)
        effect.changes = changesBetween(before, readGauges(variables, context, this.subject.gauges));
    };
  }

  private get isLive(): boolean {
    return observing.observer?.probes === this;
  }

  private within<Context>(frame: Frame, action: Action<Context>, context: Context): void {
    const outer = this.frame;
    this.frame = frame;
    action(context);
    this.frame = outer;
  }

  private siteOf(owner: RuleOwner, isWanted: Parameters<typeof holderIn>[1]): Site | undefined {
    const found = holderIn(owner, isWanted);
    const place = found && this.subject.placeOf(owner, found.path);
    if (!found || !place) return undefined;
    const key = `${place.kind} ${place.id} ${place.rule}`;
    const total = this.totals.get(key) ?? { ...place, fired: 0, skipped: 0 };
    this.totals.set(key, total);
    return { place, event: found.holder.when, total };
  }

  private enter({ place, event, total }: Site, fired: boolean): TraceEntry | undefined {
    const times = ++total[fired ? 'fired' : 'skipped'];
    const isWanted = this.subject.keeps?.(place) ?? true;
    if (!isWanted || times > MOST.ofOneRule || this.entries.length >= MOST.entries)
      return void this.leftOut++;
    const entry = { ...place, at: this.subject.now(), event, depth: this.depth, fired, effects: [] };
    this.entries.push(entry);
    return entry;
  }
}
