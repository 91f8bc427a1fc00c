import { type Comparison, compare } from './comparison.ts';
import { type BySide, bySide, type ComparisonPlan, SIDES, type Side } from './comparison-plan.ts';
import { type EarlyFinding, earlyFinding, isSettled, OPENINGS } from './early-verdict.ts';
import { type Job, type Player, shareOut } from './players.ts';
import type { Opening, RunResult } from './simulate.ts';

/** Looking costs as much as all the runs so far, so the looks spread out by this factor. */
const LOOK_GROWTH = 1.02;

export interface ComparerOptions {
  /** Whether to play openings first, if the mode has gauges, for an early verdict. */
  early?: boolean;
  /** Whether to stop once the mod is clearly easier, harder or both. */
  untilClear?: boolean;
  /** A run depends only on its packs and setup, so whatever this has already played is not played again. */
  earlier?: Comparer;
}

const identityOf = ({ content, simulation }: ComparisonPlan[Side]): string =>
  JSON.stringify([content.packs, simulation]);

/** Plays a plan: openings, and then whole runs. */
export class Comparer {
  readonly plan: ComparisonPlan;
  /** The whole runs that it has to play, unless it stops early. */
  readonly expectedRuns: number;
  private readonly results: BySide<(RunResult | undefined)[]> = { baseline: [], modded: [] };
  /** By checkpoint. */
  private readonly openings: BySide<Record<number, (Opening | undefined)[]>> = { baseline: {}, modded: {} };
  private readonly options: Omit<ComparerOptions, 'earlier'>;
  private early: EarlyFinding | undefined = undefined;
  /** The first comparison that was clear, with `untilClear`. */
  private clear: Comparison | undefined = undefined;
  private nextLook = 1;

  constructor(plan: ComparisonPlan, { earlier, ...options }: ComparerOptions = {}) {
    this.plan = plan;
    this.options = options;
    for (const side of SIDES) {
      if (
        earlier?.plan.seeds[0] !== plan.seeds[0] ||
        identityOf(earlier.plan[side]) !== identityOf(plan[side])
      )
        continue;
      this.results[side] = earlier.results[side].slice(0, plan.seeds.length);
      this.openings[side] = structuredClone(earlier.openings[side]);
    }
    const known = SIDES.flatMap((side) => this.results[side].filter(Boolean)).length;
    this.expectedRuns = SIDES.length * plan.seeds.length - known;
  }

  get mostOpenings(): number {
    return this.checkpoints.length * SIDES.length * Math.min(this.plan.seeds.length, OPENINGS.most);
  }

  private get checkpoints(): readonly number[] {
    const { mode, seeds } = this.plan;
    const isWorthIt = this.options.early && seeds.length >= OPENINGS.least && this.expectedRuns > 0;
    return (isWorthIt && mode.gauges?.checkpoints) || [];
  }

  async run(players: readonly Player[], onRun = (): void => {}, onOpening = (): void => {}): Promise<void> {
    for (const checkpoint of this.checkpoints) {
      if (!this.early?.verdict) await shareOut(players, this.openingJobs(checkpoint, onOpening));
    }
    if (!(this.options.untilClear && this.early?.verdict)) await shareOut(players, this.runJobs(onRun));
  }

  /** Nothing until a seed has been played on both sides, whole or in part. */
  report(): Comparison | undefined {
    const comparison = this.clear ?? compare(this.plan, this.results, this.early);
    return comparison.runs.length > 0 || comparison.early ? comparison : undefined;
  }

  private *openingJobs(checkpoint: number, onOpening: () => void): Generator<Job> {
    const { plan, openings } = this;
    const { gauges } = plan.mode;
    const seeds = plan.seeds.slice(0, OPENINGS.most);
    for (const side of SIDES) openings[side][checkpoint] ??= [];
    const read = (): EarlyFinding | undefined => {
      const played = bySide((side) => openings[side][checkpoint].slice(0, seeds.length));
      const finding = gauges && earlyFinding(gauges, checkpoint, played);
      this.early = finding ?? this.early;
      return finding;
    };
    let finding = read();
    for (const [index, seed] of seeds.entries()) {
      for (const side of SIDES) {
        if (finding && isSettled(finding)) return;
        if (openings[side][checkpoint][index]) continue;
        yield async (player) => {
          openings[side][checkpoint][index] = await player.opening(plan[side], seed, checkpoint);
          finding = read();
          onOpening();
        };
      }
    }
  }

  private *runJobs(onRun: () => void): Generator<Job> {
    const { plan, results } = this;
    for (const [index, seed] of plan.seeds.entries()) {
      for (const side of SIDES) {
        if (this.clear) return;
        if (results[side][index]) continue;
        yield async (player) => {
          results[side][index] = (await player.run(plan[side], seed)).result;
          if (this.options.untilClear) this.look();
          onRun();
        };
      }
    }
  }

  /** At fixed numbers of seeds, so that where it stops does not depend on threads. */
  private look(): void {
    while (!this.clear) {
      const count = this.nextLook;
      if (!SIDES.every((side) => this.results[side][count - 1])) return;
      const played = bySide((side) => this.results[side].slice(0, count));
      const comparison = compare(this.plan, played, this.early);
      if (comparison.runs.length < count) return;
      if (['easier', 'harder', 'mixed'].includes(comparison.verdict)) this.clear = comparison;
      this.nextLook = Math.ceil(count * LOOK_GROWTH);
    }
  }
}
