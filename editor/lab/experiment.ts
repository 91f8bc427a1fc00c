import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { clamp } from '../../engine/core/maths.ts';
import { messageOf } from '../../engine/core/user-error.ts';
import { type Player, remotePlayer } from '../../engine/runs/players.ts';
import { t } from '../../engine/stage/text.ts';
import type { LabWorker } from './worker.ts';

const REDRAW_MS = 200;
const MOST_WORKERS = 12;

/** A comparison or a tuning. */
export interface Study<Report> {
  /** How many whole runs it expects to play. */
  readonly expectedRuns: number;
  /** `onRun` hears of each whole run, and `onOpening` of each that is played only in part. */
  run(players: readonly Player[], onRun: () => void, onOpening: () => void): Promise<unknown>;
  /** What is known so far, if anything. */
  report(): Report | undefined;
}

export interface Progress<Report> {
  state: 'running' | 'finished' | 'stopped' | 'failed';
  report?: Report;
  /** The share of all runs that have been played. */
  done: number;
  secondsLeft?: number;
  failure?: string;
}

/** Plays a study in workers, from the moment that it is made. */
export class Experiment<Report> {
  readonly progress = signal<Progress<Report>>({ state: 'running', done: 0 });
  private readonly study: Study<Report>;
  private readonly workers: Worker[] = [];
  private startedAt = performance.now();
  private played = 0;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(study: Study<Report>, mode: string, plugins: readonly string[]) {
    this.study = study;
    // One core is left to the editor, where there are enough.
    const length = Math.min(clamp(navigator.hardwareConcurrency - 1, 2, MOST_WORKERS), study.expectedRuns);
    const players = Array.from({ length }, () => this.startPlayer(mode, plugins));
    const onRun = (): void => {
      this.played++;
      this.publishSoon();
    };
    const onOpening = (): void => {
      if (this.played === 0) this.startedAt = performance.now();
      this.publishSoon();
    };
    study.run(players, onRun, onOpening).then(
      () => this.end('finished'),
      (error: unknown) => this.end('failed', messageOf(error)),
    );
  }

  /** The figures so far are kept. */
  stop(): void {
    this.end('stopped');
  }

  private startPlayer(mode: string, plugins: readonly string[]): Player {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.workers.push(worker);
    worker.onerror = () => this.end('failed', t('A worker stopped unexpectedly. Start again to carry on.'));
    const remote = wrap<LabWorker>(worker);
    const ready = remote.prepare(mode, plugins);
    return remotePlayer(async (call) => {
      await ready;
      return remote.play(call);
    });
  }

  private end(state: Progress<Report>['state'], failure?: string): void {
    for (const worker of this.workers) worker.terminate();
    clearTimeout(this.redraw);
    this.publish(state, failure);
  }

  private publishSoon(): void {
    this.redraw ??= setTimeout(() => this.publish('running'), this.progress.peek().report ? REDRAW_MS : 0);
  }

  private publish(state: Progress<Report>['state'], failure?: string): void {
    if (this.progress.peek().state !== 'running') return;
    this.redraw = undefined;
    const { expectedRuns } = this.study;
    const secondsEach = (performance.now() - this.startedAt) / 1000 / this.played;
    this.progress.value = {
      state,
      failure,
      report: this.study.report(),
      done: this.played / Math.max(1, expectedRuns),
      secondsLeft: this.played > 0 ? Math.ceil((expectedRuns - this.played) * secondsEach) : undefined,
    };
  }
}
