// What `simulate --json` prints, and `merge` reads back.
import { digest } from '../core/digest.ts';
import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import type { Runaway } from '../rules/rule-book.ts';
import type { RulePlace } from '../rules/trace.ts';
import type { Provenance } from './provenance.ts';
import { parseVersioned } from './record.ts';
import { type RunResult, ruleKey, type Simulation } from './simulate.ts';
import { type Summary, summarise } from './summary.ts';

const BATCH_FORMAT = 1;

/** All that must agree for two batches to be parts of one experiment. */
export interface Conditions extends Simulation, Provenance {
  progressName: string;
}

export interface BatchReport {
  format: number;
  conditions: Conditions;
  runs: RunResult[];
  summary: Summary;
  /** Absent if there are none. `seed` is that of the first run in which it happened. */
  stoppedChains?: (Runaway & { times: number; runs: number; seed: number })[];
  /** The mods' rules that fired in no run. Absent where that is not known. */
  neverFired?: RulePlace[];
}

function stoppedChainsIn(runs: readonly RunResult[]): BatchReport['stoppedChains'] {
  const chains = new Map<string, NonNullable<BatchReport['stoppedChains']>[number]>();
  for (const { seed, stopped = [] } of runs) {
    for (const chain of stopped) {
      const sum = chains.get(chain.message) ?? { ...chain, times: 0, runs: 0, seed };
      chains.set(chain.message, { ...sum, times: sum.times + chain.times, runs: sum.runs + 1 });
    }
  }
  return chains.size > 0 ? [...chains.values()] : undefined;
}

export function batchReport(
  conditions: Conditions,
  runs: RunResult[],
  neverFired?: RulePlace[],
): BatchReport {
  const stoppedChains = stoppedChainsIn(runs);
  const report = { format: BATCH_FORMAT, conditions, runs, summary: summarise(runs) };
  return { ...report, ...(stoppedChains && { stoppedChains }), ...(neverFired && { neverFired }) };
}

const isText = (value: Json): boolean => typeof value === 'string';

const isFigure = (value: Json): boolean =>
  typeof value === 'number' || (typeof value === 'string' && Number.isFinite(Number(value)));

const isListOf = (list: Json, texts: string[], number: string): boolean =>
  Array.isArray(list) &&
  list.every(
    (item) => isJsonObject(item) && texts.every((key) => isText(item[key])) && Number.isFinite(item[number]),
  );

export const isRunResult = (run: Json): boolean =>
  isJsonObject(run) &&
  Number.isFinite(run.seed) &&
  typeof run.won === 'boolean' &&
  Number.isFinite(run.progress) &&
  isText(run.style ?? '') &&
  isText(run.hash) &&
  isListOf(run.stopped ?? [], ['message'], 'times') &&
  isJsonObject(run.contributions) &&
  Object.values(run.contributions).every((share) => typeof share === 'number') &&
  isJsonObject(run.figures) &&
  Object.values(run.figures).every(isFigure);

/** A figure past 2^53 is printed as a string. */
export function withNumericFigures<Run extends Pick<RunResult, 'figures'>>(run: Run): Run {
  const figures = Object.entries(run.figures).map(([name, value]) => [name, Number(value)]);
  return { ...run, figures: Object.fromEntries(figures) };
}

/** The JSON of a report from `simulate` or from `compare`, whose formats have the same number. */
export const parseReportFile = (text: string): JsonObject =>
  parseVersioned(text, 'simulation report', BATCH_FORMAT);

export const parseBatchReport = (text: string): BatchReport => readBatchReport(parseReportFile(text));

export function readBatchReport(data: JsonObject): BatchReport {
  const { conditions, runs, neverFired } = data;
  if (
    isJsonObject(conditions) &&
    isJsonObject(conditions.setup) &&
    [conditions.progressName, conditions.bot, conditions.setup.game, conditions.setup.difficulty ?? ''].every(
      isText,
    ) &&
    isListOf(neverFired ?? [], ['id', 'rule', 'file'], 'line') &&
    Array.isArray(runs) &&
    runs.every(isRunResult)
  )
    return batchReport(
      conditions as unknown as Conditions,
      (runs as unknown as RunResult[]).map(withNumericFigures),
      (neverFired ?? undefined) as RulePlace[] | undefined,
    );
  throw new UserError('not-a-report', 'This is not what `rollforge simulate --json` prints.');
}

const CONDITION_NAMES: Partial<Record<keyof Conditions, string>> = {
  setup: 'game, difficulty or options',
  bot: 'bot',
  packs: 'packs',
  simulationVersion: 'simulation version',
};

function neverFiredInAll(reports: readonly BatchReport[]): RulePlace[] | undefined {
  if (reports.some(({ neverFired }) => !neverFired)) return undefined;
  const sets = reports.map(
    ({ neverFired = [] }) => new Set(neverFired.map(({ id, rule }) => ruleKey(id, rule))),
  );
  return reports[0].neverFired?.filter(({ id, rule }) => sets.every((set) => set.has(ruleKey(id, rule))));
}

/** A sentence for each part that holds a seed which an earlier part, or that part itself, already had. */
export function overlapsIn(
  parts: readonly { name: string; report: { runs: readonly { seed: number }[] } }[],
): string[] {
  const holders = new Map<number, string>();
  return parts.flatMap(({ name, report }) => {
    const shared: number[] = [];
    for (const { seed } of report.runs) {
      if (holders.has(seed)) shared.push(seed);
      else holders.set(seed, name);
    }
    if (shared.length === 0) return [];
    const other = holders.get(shared[0]);
    const more = shared.filter((seed) => holders.get(seed) === other).length - 1;
    return `${other} and ${name} both hold seed ${shared[0]}${more > 0 ? ` and ${more} more` : ''}.`;
  });
}

/** A report from Rollforge 1.0 does not tell of stopped chains. */
const digestOfPlay = (run: RunResult): string => digest({ ...run, stopped: [] });

/** The report that one batch of all their seeds would have given. A seed that several hold counts once. */
export function mergeReports(parts: readonly { name: string; report: BatchReport }[]): BatchReport {
  const [first] = parts;
  const { conditions } = first.report;
  const bySeed = new Map<number, { name: string; run: RunResult }>();
  for (const { name, report } of parts) {
    for (const [key, what] of Object.entries(CONDITION_NAMES) as [keyof Conditions, string][]) {
      if (digest([report.conditions[key]]) !== digest([conditions[key]]))
        throw new UserError('different-conditions', `${first.name} and ${name} differ in their ${what}.`);
    }
    for (const run of report.runs) {
      const earlier = bySeed.get(run.seed);
      if (earlier && digestOfPlay(earlier.run) !== digestOfPlay(run))
        throw new UserError(
          'different-results',
          `${earlier.name} and ${name} disagree about seed ${run.seed}.`,
        );
      if (!earlier?.run.stopped) bySeed.set(run.seed, { name, run });
    }
  }
  const runs = [...bySeed.values()].map(({ run }) => run).sort((a, b) => a.seed - b.seed);
  return batchReport(conditions, runs, neverFiredInAll(parts.map(({ report }) => report)));
}
