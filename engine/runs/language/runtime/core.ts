// What every part of the runtime works with.
import type { Big } from '../../../core/big.ts';
import { Random } from '../../../core/random.ts';
import type { RuleOwner } from '../../../rules/rule-book.ts';
import type { EffectCompiler } from '../../../rules/vocabulary.ts';
import type { CommonContext } from '../context.ts';
import type { RuleHost } from '../host.ts';
import type { Moment } from '../memory.ts';
import type { Duration } from '../schema/parts.ts';
import type { ContentIndex } from './content-index.ts';

/** The language does not look inside a mode's pieces. */
export type Piece = object;

/** What a mode's rule context must have, to take `ruleLanguage`. */
export interface LanguageContext extends CommonContext {
  readonly runtime: RuntimeCore;
}

/** An event that is being announced. */
export interface Pending {
  amount: Big;
  prevented: boolean;
  signal?: string;
}

export interface RuntimeCore {
  readonly host: RuleHost<LanguageContext, Piece>;
  readonly index: ContentIndex;
  pending: Pending;
  /** The pieces whose rules are being run for a borrower. */
  readonly lenders: Piece[];
  /** The stats that are being worked out. */
  readonly working: string[];
  /** Counts the run's events toward achievements. Bots and previews play without one. */
  witness?: { awaits(event: string): boolean; hear(event: string): void };
}

/** Always gives the middle, so that asking a question never moves the game's generator. */
class Middling extends Random {
  override bits(): number {
    return -0x8000_0000;
  }
}

const QUIETLY = { random: /* @__PURE__ */ new Middling(0) };

/** Works something out as a piece's formula, without changing the run. */
export const ask = <Result>(
  { host }: RuntimeCore,
  self: Piece,
  work: (context: LanguageContext) => Result,
): Result => host.as(self, work, QUIETLY);

const compiledParts = new WeakMap<object, WeakMap<object, unknown>>();

/** Compiles one part of a definition, once for each rule book. */
export function compiledOnce<Result>(
  { host: { book } }: RuntimeCore,
  owner: RuleOwner,
  part: object,
  compile: (compiler: EffectCompiler<LanguageContext>) => Result,
  event?: string,
): Result {
  let known = compiledParts.get(book);
  if (!known) {
    known = new WeakMap();
    compiledParts.set(book, known);
  }
  let compiled = known.get(part) as Result | undefined;
  if (compiled === undefined) {
    compiled = compile(book.compilerOf(owner, event));
    known.set(part, compiled);
  }
  return compiled;
}

const MOST_TIME = 1e12;

/** Gives the moment at which a duration that starts now will end. */
export function compileDuration(
  given: Duration | undefined,
  compiler: EffectCompiler<LanguageContext>,
): (context: LanguageContext) => Moment | undefined {
  const [clock, source] = Object.entries(given ?? {}).find(([, value]) => value !== undefined) ?? [];
  if (clock === undefined || source === undefined) return () => undefined;
  const length = compiler.number(source);
  return (context) => ({
    clock,
    at: context.runtime.host.now(clock) + Math.min(MOST_TIME, Math.max(0, length(context))),
  });
}

/** A clock that counts ticks as fractions of a second is off in its last bits. */
const CLOCK_SLACK = 1e-9;

export const isDue = ({ host }: RuntimeCore, { clock, at }: Moment): boolean =>
  host.now(clock) + CLOCK_SLACK >= at;
