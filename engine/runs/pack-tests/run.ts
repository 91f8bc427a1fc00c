import { messageOf } from '../../core/user-error.ts';
import { type Content, contentFor } from '../../packs/content.ts';
import { formatDiagnostic } from '../../packs/diagnostic.ts';
import type { LoadedPacks, Path } from '../../packs/loaded.ts';
import { toDiagnostic } from '../../packs/read/fault.ts';
import { isList, isMap, keyOf, nearestNode } from '../../packs/read/tree.ts';
import type { Trace } from '../../rules/trace.ts';
import type { Reading } from '../../rules/trace-formula.ts';
import { observed } from '../../rules/trace-hooks.ts';
import { readingsText } from '../../rules/trace-text.ts';
import { type RunTracer, traceRun } from '../run-tracer.ts';
import { StepFailure } from './failure.ts';
import type { PackTest, Playable } from './load.ts';
import { Playthrough, partsOfStep } from './playthrough.ts';

export interface TestFailure {
  /** The cause alone. */
  reason: string;
  expected?: string;
  got?: string;
  /** What the names in a failed condition stood for. */
  values?: Reading[];
  file: string;
  line: number;
  column: number;
  excerpt?: string;
}

export interface TestResult {
  id: string;
  passed: boolean;
  /** The failure in one line: where, why, expected and got. */
  message?: string;
  failure?: TestFailure;
  trace?: Trace;
}

export interface TestOptions {
  /** Traces the rules of these packs and definitions; of all, if it is empty. */
  trace?: readonly string[];
  /** Runs the test. A host that can interrupt a plugin's endless loop throws from here. */
  guard?(work: () => void): void;
}

/** Where in its definition a test failed, and why. It is plain data, so it crosses from a worker. */
export interface Setback extends Pick<TestFailure, 'reason' | 'expected' | 'got' | 'values'> {
  at: Path;
}

export function resultOf({ id, root }: PackTest, setback: Setback | undefined): TestResult {
  if (!setback) return { id, passed: true };
  const { at, reason, ...details } = setback;
  const node = nearestNode(root, at);
  const span = isMap(node) || isList(node) ? keyOf(node) : node;
  const { file, line, column, excerpt } = toDiagnostic({ code: 'test-failed', message: reason, span });
  const compared = details.expected === undefined ? '' : `: expected ${details.expected}, got ${details.got}`;
  const failure = { reason, ...details, file, line, column, excerpt };
  return { id, passed: false, message: `${file}:${line}: ${reason}${compared}`, failure };
}

/** Plays a test up to its first failure. Nothing that the game does makes it throw. */
export function playTest(
  test: Playable,
  content: Content,
  { guard = (work) => work(), tracing }: Pick<TestOptions, 'guard'> & { tracing?: RunTracer } = {},
): Setback | undefined {
  let at: Path = ['scene'];
  const play = (): void => {
    const playthrough = new Playthrough(test, content);
    tracing?.follow(playthrough.game);
    for (const [index, step] of test.definition.steps.entries()) {
      for (const [name, args] of partsOfStep(step, test.model.support)) {
        at = ['steps', index, name];
        playthrough.take(name, args);
      }
    }
  };
  try {
    observed(tracing?.tracer ?? {}, () => guard(play));
  } catch (error) {
    const { path = [], ...details } = error instanceof StepFailure ? error.details : {};
    return { at: [...at, ...path], reason: messageOf(error), ...details };
  }
}

/** As `playTest`, with the place of a failure in its file. */
export function runTest(
  test: PackTest,
  loaded: LoadedPacks,
  { guard, trace: only }: TestOptions = {},
): TestResult {
  const { mode, support } = test.model;
  const tracing = only && traceRun(loaded, mode, test.game, { only, support });
  const content = tracing?.content ?? contentFor(loaded.content, test.game);
  const result = resultOf(test, playTest(test, content, { guard, tracing }));
  return tracing ? { ...result, trace: tracing.tracer.trace() } : result;
}

export function formatFailure({ reason, expected, got, values = [], ...place }: TestFailure): string {
  const lines = [formatDiagnostic({ ...place, severity: 'error', code: 'test-failed', message: reason })];
  if (expected !== undefined) lines.push(`  expected: ${expected}`, `  got:      ${got}`);
  if (values.length > 1 || (values.length === 1 && `${values[0].value}` !== got))
    lines.push(`  where:    ${readingsText(values)}`);
  return lines.join('\n');
}
