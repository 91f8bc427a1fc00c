// A run's worker takes longer to load than its view, so one can be started ahead of need.
import type { Load } from './messages.ts';

let spare: Worker | undefined;

const newWorker = (): Worker => new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });

/** Has a worker load a mode's code, for the next run to take. */
export function prepareWorker(mode: string): void {
  const worker = spare ?? newWorker();
  spare = worker;
  // The run that takes the next one tells of the failure.
  worker.onerror = (event) => {
    event.preventDefault();
    spare = undefined;
  };
  worker.postMessage({ type: 'load', mode } satisfies Load);
}

export function takeWorker(): Worker {
  const worker = spare ?? newWorker();
  spare = undefined;
  return worker;
}
