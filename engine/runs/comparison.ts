import type { JsonObject } from '../core/json.ts';
import { bareName, definitionsOf, type PackInfo } from '../packs/content.ts';
import { type BySide, bySide, type ComparisonPlan, definitionsIn } from './comparison-plan.ts';
import { clearShift, type PairedDifference, pairedDifference } from './comparison-statistics.ts';
import { castsDoubt, type EarlyFinding } from './early-verdict.ts';
import type { RunReport } from './mode.ts';
import type { RunResult } from './simulate.ts';
import { type Summary, summarise, wilsonInterval } from './summary.ts';

const COMPARISON_FORMAT = 1;

/** With `different`, only figures have shifted: a game may scale its enemies to match a stronger army. */
export type Verdict = 'easier' | 'harder' | 'mixed' | 'different' | 'no-clear-difference';

/** How a card, die or item fared in the runs that held it. */
export interface Holding {
  runs: number;
  /** Its mean share of the damage or score. */
  share: number;
  winRate: number;
  winRateInterval: [low: number, high: number];
}

/** A side on which it was never held has null. */
export interface Contribution extends BySide<Holding | null> {
  id: string;
  name: string;
  /** Only the modded side defines it. */
  added: boolean;
}

export interface SideResult {
  packs: PackInfo[];
  options: JsonObject;
  summary: Summary;
}

/** What was played. */
type Conditions = Pick<Comparison, 'game' | 'bot' | 'difficulty' | 'progressName' | 'simulationVersion'> &
  BySide<Omit<SideResult, 'summary'>>;

type Label = Pick<Contribution, 'name' | 'added'>;

export interface Comparison extends BySide<SideResult> {
  format: number;
  game: { id: string; name: string };
  bot: string;
  difficulty?: string;
  progressName: string;
  simulationVersion: number;
  /** False while seeds are still to be played, or if they were called off. */
  finished: boolean;
  verdict: Verdict;
  /** What the verdict rests on. Openings count only until whole runs are clear, lean the other way, or are finished. */
  basis: 'runs' | 'openings';
  /** What the openings showed, if any were played. A finished comparison has none. */
  early?: EarlyFinding;
  /** Winning; its `difference` is the change in the win rate. */
  wins: PairedDifference;
  /** Getting further, where a win is further than any loss. */
  progress: PairedDifference;
  /** Those of the mode's figures that are clearly higher or lower with the mod. */
  shifts: Record<string, 'higher' | 'lower'>;
  /** The seeds that ended in the very same state on both sides. */
  identical: number;
  contributions: Contribution[];
  runs: ({ seed: number } & BySide<Pick<RunResult, 'won' | 'progress' | 'hash' | keyof RunReport>>)[];
}

function verdictOf(measures: readonly PairedDifference[], shifts: Comparison['shifts']): Verdict {
  const easier = measures.some(({ interval }) => interval[0] > 0);
  const harder = measures.some(({ interval }) => interval[1] < 0);
  if (easier) return harder ? 'mixed' : 'easier';
  if (harder) return 'harder';
  return Object.keys(shifts).length > 0 ? 'different' : 'no-clear-difference';
}

function shiftsOf({ baseline, modded }: BySide<readonly RunResult[]>): Comparison['shifts'] {
  const names = [...new Set(modded.flatMap((run) => Object.keys(run.figures)))].sort();
  return Object.fromEntries(
    names.flatMap((name) => {
      // Where a run lacks the figure this is NaN, which counts as level.
      const rises = modded.map((run, index) => run.figures[name] - baseline[index].figures[name]);
      const shift = clearShift(rises, names.length);
      return shift ? [[name, shift]] : [];
    }),
  );
}

function holdings(runs: readonly RunResult[]): Map<string, Holding> {
  const totals = new Map<string, { held: number; shares: number; wins: number }>();
  for (const { contributions, won } of runs) {
    for (const [id, share] of Object.entries(contributions)) {
      const { held = 0, shares = 0, wins = 0 } = totals.get(id) ?? {};
      totals.set(id, { held: held + 1, shares: shares + share, wins: wins + Number(won) });
    }
  }
  return new Map(
    [...totals].map(([id, { held, shares, wins }]) => [
      id,
      { runs: held, share: shares / held, winRate: wins / held, winRateInterval: wilsonInterval(wins, held) },
    ]),
  );
}

const nameOf = (id: string, name: unknown): string => (typeof name === 'string' ? name : bareName(id));

/** The mod's own content first, then whatever carried the most over all runs. */
function contributionsOf(
  runs: BySide<readonly RunResult[]>,
  labelOf: (id: string) => Label | undefined,
): Contribution[] {
  const held = bySide((side) => holdings(runs[side]));
  const carried = (holding: Holding | null): number => (holding ? holding.runs * holding.share : 0);
  const weight = ({ baseline, modded }: Contribution): number => carried(baseline) + carried(modded);
  return [...new Set([...held.baseline.keys(), ...held.modded.keys()])]
    .sort()
    .map((id) => ({
      id,
      name: labelOf(id)?.name ?? bareName(id),
      added: labelOf(id)?.added ?? false,
      ...bySide((side) => held[side].get(id) ?? null),
    }))
    .sort((a, b) => Number(b.added) - Number(a.added) || weight(b) - weight(a));
}

/** `played` holds the same seeds on both sides, in order. */
export function comparisonOf(
  conditions: Conditions,
  played: BySide<readonly RunResult[]>,
  known: { finished: boolean; early?: EarlyFinding; labelOf(id: string): Label | undefined },
): Comparison {
  const { game, bot, difficulty, progressName, simulationVersion } = conditions;
  const { finished } = known;
  const runs = played.modded.map(({ seed }, index) => ({
    seed,
    ...bySide((side) => {
      const { won, progress, hash, contributions, figures, style } = played[side][index];
      return { won, progress, hash, contributions, figures, style };
    }),
  }));
  const winLeads = runs.map(({ baseline, modded }) => Number(modded.won) - Number(baseline.won));
  const progressLeads = runs.map(({ baseline, modded }, index) =>
    baseline.won || modded.won ? winLeads[index] : modded.progress - baseline.progress,
  );
  const wins = pairedDifference(winLeads, finished);
  const progress = pairedDifference(progressLeads, finished);
  const shifts = shiftsOf(played);
  const byRuns = verdictOf([wins, progress], shifts);
  const early = finished ? undefined : known.early;
  const isOpen = byRuns === 'different' || byRuns === 'no-clear-difference';
  const isDoubted = [wins, progress].some((measure) => castsDoubt(measure, early?.verdict));
  const byOpenings = isOpen && !isDoubted ? early?.verdict : undefined;
  return {
    format: COMPARISON_FORMAT,
    game,
    bot,
    difficulty,
    progressName,
    simulationVersion,
    finished,
    verdict: byOpenings ?? byRuns,
    basis: byOpenings ? 'openings' : 'runs',
    early,
    wins,
    progress,
    shifts,
    identical: runs.filter(({ baseline, modded }) => baseline.hash === modded.hash).length,
    ...bySide((side) => ({
      packs: conditions[side].packs,
      options: conditions[side].options,
      summary: summarise(played[side]),
    })),
    contributions: contributionsOf(played, known.labelOf),
    runs,
  };
}

/**
 * Compares the results of the plan's seeds, in their order. While runs are still being played, there may be
 * gaps: only the seeds before the first gap count, because short runs finish first and would skew the figures.
 */
export function compare(
  plan: ComparisonPlan,
  results: BySide<readonly (RunResult | undefined)[]>,
  early?: EarlyFinding,
): Comparison {
  let complete = 0;
  while (results.baseline[complete] && results.modded[complete]) complete++;
  const { mode } = plan;
  const { setup, bot } = plan.modded.simulation;
  const game = definitionsOf<JsonObject>(plan.modded.content, mode.id, 'games')[setup.game];
  const conditions = {
    game: { id: game.id, name: nameOf(game.id, game.name) },
    bot,
    difficulty: setup.difficulty,
    progressName: mode.progressName,
    simulationVersion: mode.simulationVersion,
    ...bySide((side) => ({
      packs: plan[side].content.packs,
      options: plan[side].simulation.setup.options ?? {},
    })),
  };
  const names = bySide(
    (side) => new Map(definitionsIn(plan[side].content, mode).map(({ id, name }) => [id, name])),
  );
  const labelOf = (id: string): Label => ({
    name: nameOf(id, names.modded.get(id) ?? names.baseline.get(id)),
    added: names.modded.has(id) && !names.baseline.has(id),
  });
  const played = bySide((side) => results[side].slice(0, complete) as RunResult[]);
  return comparisonOf(conditions, played, { finished: complete === plan.seeds.length, early, labelOf });
}
