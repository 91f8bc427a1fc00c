import { clamp } from '../../core/maths.ts';
import { type Job, type Player, shareOut, type Variant } from '../players.ts';
import type { RunResult, Simulation } from '../simulate.ts';
import { wilsonInterval } from '../summary.ts';
import { nearestIn, type Range, valuesAlong } from './range.ts';
import { type CurvePoint, curveOf, type Direction, effectIn, estimate, type Sample } from './statistics.ts';

const TUNING_FORMAT = 1;

/** With fewer seeds than this, not even a number that decides every run has a clear effect. */
export const TUNING_RUNS = { least: 10, usual: 100, most: 10_000 };

const SWEEP = [0, 1, 2, 3, 4, 5, 6].map((sixths) => sixths / 6);
const CLOSER_LOOK = SWEEP.slice(1, -1);
const MOST_CLOSER_LOOKS = 3;
/** The confirmation has this many times the seeds of any other value. */
const CONFIRMATION = 2;

export interface TuningSetup extends Simulation {
  gameName: string;
  /** What is tuned. `path` is dotted, and `value` is what it is at present. */
  number: { kind: string; id: string; name: string; path: string; value: number };
  /** The win rate that is wanted, from 0 to 1. */
  target: number;
  range: Range;
  /** The first seed, and how many are played at each value. */
  seed: number;
  runs: number;
}

export interface TuningPoint extends CurvePoint {
  runs: number;
  wins: number;
  winRateInterval: [low: number, high: number];
}

export type TuningVerdict =
  | 'confirmed'
  | 'not-confirmed'
  | 'out-of-reach'
  | 'no-clear-effect'
  /** The win rate rises and falls, so that no one value need give the target. */
  | 'uneven';

interface Proposal {
  value: number;
  interval: [low: number, high: number];
  /** Whether the interval was cut off at an end of the range. */
  open: boolean;
}

export interface Tuning extends TuningSetup {
  format: number;
  stage: 'sweep' | 'closer-look' | 'confirmation' | 'finished';
  /** Absent until it is finished. */
  verdict?: TuningVerdict;
  /** Whether each seed of the sweep ended in the very same state at every value. */
  identical: boolean;
  points: TuningPoint[];
  /** Empty unless the win rate clearly rises or falls. */
  curve: CurvePoint[];
  proposal?: Proposal;
  /** The proposal on seeds that had no part in choosing it, from `seed` up. */
  confirmation?: TuningPoint & { seed: number };
}

interface Trial {
  value: number;
  seed: number;
  runs: number;
  results: (Pick<RunResult, 'won' | 'hash'> | undefined)[];
}

type Play = (trials: readonly Trial[]) => Promise<void>;

/** Only the runs before the first unfinished one count, because short runs finish first. */
function sampleOf({ value, seed, results }: Trial): Sample {
  const won: boolean[] = [];
  for (let result = results[0]; result; result = results[won.length]) won.push(result.won);
  return { value, seed, won };
}

function pointOf(value: number, won: readonly boolean[]): TuningPoint {
  const [runs, wins] = [won.length, won.filter(Boolean).length];
  return { value, runs, wins, winRate: wins / runs, winRateInterval: wilsonInterval(wins, runs) };
}

/** Finds the value of one number at which a bot wins as often as is wanted. The result does not depend on threads. */
export class Tuner {
  readonly setup: TuningSetup;
  private readonly variants = new Map<number, Variant>();
  private readonly makeVariant: (value: number) => Variant;
  private readonly trials: Trial[] = [];
  private readonly found: Pick<Tuning, 'stage' | 'verdict' | 'identical' | 'curve' | 'proposal'> = {
    stage: 'sweep',
    identical: false,
    curve: [],
  };
  private confirming: Trial | undefined = undefined;
  private nextSeed: number;

  /** `variantAt` gives the game with the number at a value. If it refuses a value of the sweep, this throws at once. */
  constructor(setup: TuningSetup, variantAt: (value: number) => Variant) {
    this.setup = setup;
    this.makeVariant = variantAt;
    this.nextSeed = setup.seed + setup.runs;
    for (const value of valuesAlong(setup.range, SWEEP)) {
      this.variantAt(value);
      this.trials.push({ value, seed: setup.seed, runs: setup.runs, results: [] });
    }
  }

  /** How many runs it will have played in all, if it gets to a proposal with no further closer look. */
  get expectedRuns(): number {
    const { stage } = this.found;
    const toCome = (stage === 'sweep' ? CLOSER_LOOK.length : 0) + CONFIRMATION;
    return this.trials.reduce((runs, trial) => runs + trial.runs, toCome * this.setup.runs);
  }

  async run(players: readonly Player[], onRun: () => void = () => {}): Promise<Tuning> {
    const verdict = await this.search((trials) => shareOut(players, this.jobsOf(trials, onRun)));
    Object.assign(this.found, { stage: 'finished', verdict });
    return this.report();
  }

  /** What is known so far. */
  report(): Tuning {
    const byValue = new Map<number, boolean[]>();
    for (const { value, won } of this.trials.map(sampleOf))
      if (won.length > 0) byValue.set(value, [...(byValue.get(value) ?? []), ...won]);
    const points = [...byValue].sort(([a], [b]) => a - b).map(([value, won]) => pointOf(value, won));
    const fresh = this.confirming && sampleOf(this.confirming);
    const confirmation = fresh?.won.length
      ? { ...pointOf(fresh.value, fresh.won), seed: fresh.seed }
      : undefined;
    return { format: TUNING_FORMAT, ...this.setup, ...this.found, points, confirmation };
  }

  private async search(play: Play): Promise<TuningVerdict> {
    const { range, runs } = this.setup;
    await play(this.trials);
    const [first] = this.trials;
    this.found.identical = this.trials.every(({ results }) =>
      results.every((result, run) => result?.hash === first.results[run]?.hash),
    );
    const effect = effectIn(this.trials.map(sampleOf));
    if (typeof effect !== 'number') return effect ?? 'no-clear-effect';

    this.found.stage = 'closer-look';
    let proposal = this.propose(effect);
    for (let look = 0; proposal && look < MOST_CLOSER_LOOKS; look++) {
      const [from, to] = proposal.interval;
      // Each on seeds of its own, so that neighbouring values do not share their luck.
      const trials = valuesAlong({ ...range, from, to }, CLOSER_LOOK).map((value) =>
        this.freshTrial(value, runs),
      );
      this.trials.push(...trials);
      await play(trials);
      proposal = this.propose(effect);
      const width = proposal ? proposal.interval[1] - proposal.interval[0] : 0;
      // An interval that has not shrunk by much is as narrow as this many seeds can make it.
      if (width > (to - from) * 0.4 || width < range.step * 1.5) break;
    }
    if (!proposal) return 'out-of-reach';

    if (await this.confirms(proposal, play)) return 'confirmed';

    // The miss is the best evidence so far, so it may move the proposal, once.
    const missed = this.confirming as Trial;
    const revised = this.propose(effect, [missed]);
    if (!revised || revised.value === proposal.value) return 'not-confirmed';
    this.trials.push(missed);
    return (await this.confirms(revised, play)) ? 'confirmed' : 'not-confirmed';
  }

  private async confirms(proposal: Proposal, play: Play): Promise<boolean> {
    const { target, runs } = this.setup;
    Object.assign(this.found, { stage: 'confirmation', proposal });
    this.confirming = this.freshTrial(proposal.value, CONFIRMATION * runs);
    await play([this.confirming]);
    const [low, high] = pointOf(proposal.value, sampleOf(this.confirming).won).winRateInterval;
    return low <= target && target <= high;
  }

  /** Nothing if the target clearly lies beyond the range. */
  private propose(direction: Direction, more: readonly Trial[] = []): Proposal | undefined {
    const { range, target } = this.setup;
    const samples = [...this.trials, ...more].map(sampleOf);
    this.found.curve = curveOf(samples, direction);
    const { value, interval } = estimate(samples, direction, target);
    if (interval[0] === Infinity || interval[1] === -Infinity) return undefined;
    const [low, high] = interval.map((end) => clamp(end, range.from, range.to));
    return { value: nearestIn(range, value), interval: [low, high], open: !interval.every(Number.isFinite) };
  }

  private freshTrial(value: number, runs: number): Trial {
    const seed = this.nextSeed;
    this.nextSeed += runs;
    return { value, seed, runs, results: [] };
  }

  private variantAt(value: number): Variant {
    const variant = this.variants.get(value) ?? this.makeVariant(value);
    this.variants.set(value, variant);
    return variant;
  }

  /** The values take turns, so that the whole plot grows together. */
  private *jobsOf(trials: readonly Trial[], onRun: () => void): Generator<Job> {
    for (let run = 0; run < trials[0].runs; run++) {
      for (const { value, seed, results } of trials) {
        yield async (player) => {
          const { won, hash } = (await player.run(this.variantAt(value), seed + run)).result;
          results[run] = { won, hash };
          onRun();
        };
      }
    }
  }
}
