import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Horde } from './horde.ts';

const HELPER = `
  import { parentPort, workerData } from 'node:worker_threads';
  const { tsImport } = await import(workerData.loader);
  const { helpSteer } = await tsImport('./kernel.ts', workerData.here);
  parentPort.postMessage('ready');
  helpSteer(workerData.invitation);
`;

/** For tests and benchmarks: shares a horde's steering with Node's threads, and returns what stops them. */
export async function startHelpers(
  { steering }: Pick<Horde, 'steering'>,
  count: number,
): Promise<() => Promise<void>> {
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api')).href;
  const source = new URL(`data:text/javascript,${encodeURIComponent(HELPER)}`);
  const workers = Array.from(
    { length: count },
    () =>
      new Worker(source, {
        workerData: { loader, here: import.meta.url, invitation: steering.invite() },
        execArgv: [],
      }),
  );
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  return async () => {
    steering.dismiss();
    await Promise.all(workers.map((worker) => once(worker, 'exit')));
  };
}
