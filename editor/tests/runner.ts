// Runs a mod's tests again after each edit.
import { effect, signal } from '@preact/signals';
import { messageOf } from '../../engine/core/user-error.ts';
import { bareName, contentFor } from '../../engine/packs/content.ts';
import type { PackTest } from '../../engine/runs/pack-tests/load.ts';
import { resultOf, type TestResult } from '../../engine/runs/pack-tests/run.ts';
import { testsIn } from '../model/pack-tests.ts';
import type { Checked, Project } from '../model/project.ts';
import { jobOf, type RemotePlayer } from './remote.ts';

const PAUSE_MS = 300;
/** A test that an edit has outdated is cut short after this long. Starting a worker anew costs more than most tests. */
const PATIENCE_MS = 1500;

export type TestState = 'passed' | 'failed' | 'running' | 'blocked';

/** By bare id, each with the check that it was played on. */
const results = signal<ReadonlyMap<string, { on: Checked; result: TestResult }>>(new Map());
const reruns = signal(0);

export function runAgain(): void {
  results.value = new Map();
  reruns.value++;
}

/** A test is blocked by its own problems, and by the mod's errors. */
export function standingOf(project: Project, id: string): { state: TestState; result?: TestResult } {
  const checked = project.checked.value;
  if (!checked.status.loaded || !checked.tests.some((test) => bareName(test.id) === id))
    return { state: 'blocked' };
  const { on, result } = results.value.get(id) ?? {};
  return on === checked && result
    ? { state: result.passed ? 'passed' : 'failed', result }
    : { state: 'running' };
}

export const standingsOf = (project: Project) =>
  testsIn(project.checked.value.files)
    .filter(({ value }) => value.abstract !== true)
    .map(({ file, id }) => ({ file, id, ...standingOf(project, id) }));

/** Gives what stops it. */
export function keepTesting(project: Project, remote: Pick<RemotePlayer, 'ask' | 'stop'>): () => void {
  let playing: object | undefined;
  const play = async (test: PackTest, { loaded }: Checked): Promise<TestResult> => {
    const job = {};
    playing = job;
    const setback = await remote
      .ask(test.model.id, contentFor(loaded.content, test.game), (player, stage) =>
        player.play(stage, jobOf(test)),
      )
      .catch((error) => ({ at: [], reason: messageOf(error) }));
    if (playing === job) playing = undefined;
    return resultOf(test, setback);
  };
  let queue = Promise.resolve();
  const stopFollowing = effect(() => {
    const on = project.checked.value;
    void reruns.value;
    let outdated = false;
    const playAll = async (): Promise<void> => {
      // Those that failed last time are the ones being worked on.
      const passed = ({ id }: PackTest): number =>
        Number(results.peek().get(bareName(id))?.result.passed ?? false);
      for (const test of on.status.loaded ? on.tests.toSorted((a, b) => passed(a) - passed(b)) : []) {
        const result = !outdated && (await play(test, on));
        if (outdated || !result) return;
        results.value = new Map(results.peek()).set(bareName(test.id), { on, result });
      }
    };
    const timer = setTimeout(() => {
      queue = queue.then(playAll);
    }, PAUSE_MS);
    return () => {
      const job = playing;
      outdated = true;
      clearTimeout(timer);
      if (job) setTimeout(() => playing === job && remote.stop(), PATIENCE_MS);
    };
  });
  return () => {
    stopFollowing();
    remote.stop();
    results.value = new Map();
  };
}
