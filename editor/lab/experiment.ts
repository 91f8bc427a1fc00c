import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { clamp } from '../../engine/core/maths.ts';
import { messageOf } from '../../engine/core/user-error.ts';
import { type Comparison, compare } from '../../engine/runs/comparison.ts';
import { type BySide, type ComparisonPlan, SIDES, type Side } from '../../engine/runs/comparison-plan.ts';
import type { RunResult } from '../../engine/runs/simulate.ts';
import { t } from '../../engine/stage/text.ts';
import type { Player } from './worker.ts';

const REDRAW_MS = 200;
const MOST_WORKERS = 12;

export interface Progress {
  state: 'running' | 'finished' | 'stopped' | 'failed';
  /** Absent until one seed has been played on both sides. */
  comparison?: Comparison;
  /** The share of all runs that have been played. */
  done: number;
  secondsLeft?: number;
  failure?: string;
}

const identityOf = ({ content, simulation }: ComparisonPlan[Side]): string =>
  JSON.stringify([content.packs, simulation]);

/** Plays a plan in workers, from the moment that it is made. */
export class Experiment {
  readonly progress = signal<Progress>({ state: 'running', done: 0 });
  readonly plan: ComparisonPlan;
  private readonly results: BySide<(RunResult | undefined)[]> = { baseline: [], modded: [] };
  private readonly waiting: [side: Side, index: number][] = [];
  private readonly workers: Worker[] = [];
  private readonly startedAt = performance.now();
  private played = 0;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  /** A run depends only on its packs and setup, so whatever `earlier` has already played is not played again. */
  constructor(plan: ComparisonPlan, plugins: readonly string[], earlier?: Experiment) {
    this.plan = plan;
    for (const side of SIDES) {
      if (earlier && identityOf(earlier.plan[side]) === identityOf(plan[side])) {
        const known = new Map(earlier.plan.seeds.map((seed, index) => [seed, earlier.results[side][index]]));
        this.results[side] = plan.seeds.map((seed) => known.get(seed));
      }
    }
    for (let index = 0; index < plan.seeds.length; index++) {
      for (const side of SIDES) if (!this.results[side][index]) this.waiting.push([side, index]);
    }
    // One core is left to the editor, where there are enough.
    const count = Math.min(clamp(navigator.hardwareConcurrency - 1, 2, MOST_WORKERS), this.waiting.length);
    const queue = this.waiting.values();
    Promise.all(Array.from({ length: count }, () => this.work(queue, plugins))).then(
      () => this.end('finished'),
      (error: unknown) => this.end('failed', messageOf(error)),
    );
  }

  /** The figures so far are kept. */
  stop(): void {
    this.end('stopped');
  }

  private async work(queue: Iterable<[Side, number]>, plugins: readonly string[]): Promise<void> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.workers.push(worker);
    worker.onerror = () => this.end('failed', t('A worker stopped unexpectedly. Compare again to carry on.'));
    const player = wrap<Player>(worker);
    const { mode, seeds, ...sides } = this.plan;
    await player.prepare(mode.id, plugins, sides);
    for (const [side, index] of queue) {
      this.results[side][index] = await player.play(side, seeds[index]);
      this.played++;
      this.redraw ??= setTimeout(
        () => this.publish('running'),
        this.progress.peek().comparison ? REDRAW_MS : 0,
      );
    }
  }

  private end(state: Progress['state'], failure?: string): void {
    if (this.progress.peek().state !== 'running') return;
    for (const worker of this.workers) worker.terminate();
    clearTimeout(this.redraw);
    this.publish(state, failure);
  }

  private publish(state: Progress['state'], failure?: string): void {
    if (this.progress.peek().state !== 'running') return;
    this.redraw = undefined;
    const comparison = compare(this.plan, this.results);
    const left = this.waiting.length - this.played;
    const secondsEach = (performance.now() - this.startedAt) / 1000 / this.played;
    this.progress.value = {
      state,
      failure,
      comparison: comparison.runs.length > 0 ? comparison : undefined,
      done: 1 - left / (SIDES.length * this.plan.seeds.length),
      secondsLeft: this.played > 0 ? Math.ceil(left * secondsEach) : undefined,
    };
  }
}
