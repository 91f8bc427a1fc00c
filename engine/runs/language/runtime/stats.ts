// A stat is its base plus all that is added, times all factors, so the order of those who modify it does not matter.
import * as big from '../../../core/big.ts';
import { decimal } from '../../../rules/formula/decimal.ts';
import type { EffectCompiler } from '../../../rules/vocabulary.ts';
import type { Holder, StatChange } from '../schema/holder.ts';
import { attachedTo, modifierOf } from './attachments.ts';
import { ask, compiledOnce, type LanguageContext, type Piece, type RuntimeCore } from './core.ts';

/** How many stats may wait on one another. A stat that reads itself, or lies deeper, gets its base. */
const MOST_NESTED = 3;
const MOST_TRIGGERS = 20;

interface Totals {
  add: big.Big;
  multiply: big.Big;
  set?: big.Big;
}

/** One stat being worked out. */
interface Question extends Totals {
  stat: string;
  subject: Piece | undefined;
  /** The definitions that modify it. */
  changes: ReadonlyMap<Holder, StatChange>;
}

function compileChange(change: StatChange, outer: EffectCompiler<LanguageContext>) {
  const it = outer.bind('it', 'thing:piece');
  const { compiler } = it;
  const counts = compiler.condition(change.if);
  const [add, multiply] = [compiler.big(change.add ?? 0), compiler.big(change.multiply ?? 1)];
  const set = change.set === undefined ? undefined : compiler.big(change.set);
  const read = (context: LanguageContext): Totals | undefined =>
    counts(context) ? { add: add(context), multiply: multiply(context), set: set?.(context) } : undefined;
  return (subject: Piece | undefined) => (context: LanguageContext) => it.with(subject, read, context);
}

function addUp(totals: Totals, { add, multiply, set }: Totals, stacks: number): void {
  if (add !== 0) totals.add = decimal.add(totals.add, decimal.mul(add, stacks));
  if (multiply !== 1)
    totals.multiply = decimal.mul(
      totals.multiply,
      stacks === 1 ? multiply : decimal.round(big.pow(multiply, stacks)),
    );
  totals.set = set ?? totals.set;
}

/** Counts what `owner`, which is the holder's definition or one of its modifiers, does to the stat. */
function apply(
  runtime: RuntimeCore,
  question: Question,
  holder: Piece,
  owner: Holder,
  stacks: number,
  forAll: boolean,
): void {
  const { stat, subject, changes } = question;
  const change = changes.get(owner);
  if (!change) return;
  if (subject !== undefined && subject !== holder && !(change.of ? change.of === 'all' : forAll)) return;
  if (stat !== 'triggers' && triggersOf(runtime, holder) === 0) return;
  const read = compiledOnce(runtime, owner, change, (compiler) => compileChange(change, compiler));
  const found = ask(runtime, holder, read(subject));
  if (found) addUp(question, found, stacks);
}

function gather(runtime: RuntimeCore, question: Question, holder: Piece): void {
  const { host } = runtime;
  const { stat, subject, changes } = question;
  const { definition } = host.entryOf(holder);
  const own = changes.get(definition);
  if (own && (own.of === 'self' || !host.isWaiting?.(holder)))
    apply(runtime, question, holder, definition, 1, true);
  for (const attachment of attachedTo(runtime, holder)) {
    const { change, stacks } = attachment;
    const modifier = modifierOf(runtime, attachment);
    const forAll = holder === host.run;
    if (modifier) apply(runtime, question, holder, modifier, stacks, forAll);
    else if (change?.stat === stat && (forAll || subject === undefined || subject === holder))
      addUp(question, change, 1);
  }
}

function hasChange(runtime: RuntimeCore, piece: Piece, stat: string): boolean {
  for (const { change } of attachedTo(runtime, piece)) if (change?.stat === stat) return true;
  return false;
}

/** False if nothing can be modifying the stat, which is quick to tell. */
export function isModified(runtime: RuntimeCore, stat: string, subject?: Piece): boolean {
  const { host, index } = runtime;
  if (host.mayModify) return host.mayModify(stat, subject);
  return (
    index.modified.has(stat) ||
    hasChange(runtime, host.run, stat) ||
    (subject !== undefined && hasChange(runtime, subject, stat))
  );
}

/** It changes nothing, so views and bots may ask too. */
export function statOf(runtime: RuntimeCore, stat: string, base: big.Big, subject?: Piece): big.Big {
  const { host, index, working } = runtime;
  if (!isModified(runtime, stat, subject) || working.length >= MOST_NESTED || working.includes(stat))
    return base;
  working.push(stat);
  const changes = index.changesTo(stat);
  const question: Question = { add: 0, multiply: 1, set: undefined, stat, subject, changes };
  let unseen = subject;
  for (const holder of host.holders(stat)) {
    gather(runtime, question, holder);
    if (holder === subject) unseen = undefined;
  }
  if (unseen) gather(runtime, question, unseen);
  working.pop();
  return question.set ?? decimal.mul(decimal.add(base, question.add), question.multiply);
}

/** How often a piece's rules run. At 0 it is switched off. The run itself never is. */
export function triggersOf(runtime: RuntimeCore, piece: Piece): number {
  if (piece === runtime.host.run) return 1;
  return Math.min(
    MOST_TRIGGERS,
    Math.max(0, Math.floor(big.toNumber(statOf(runtime, 'triggers', 1, piece)))),
  );
}
