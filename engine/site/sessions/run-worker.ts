// The worker that plays a run of any mode.
import type { AnyMode } from '../../runs/mode.ts';
import { importPlugins, loadMode } from '../plugins.ts';
import type { FromWorker, Load, Open, ToWorker } from './messages.ts';
import { failure, openWorkerEnd } from './worker-end.ts';

const post = (message: FromWorker): void => postMessage(message);

async function open(message: Open): Promise<(message: ToWorker) => void> {
  const mode = await loadMode(message.mode, importPlugins(message.plugins));
  return openWorkerEnd(mode as AnyMode, message, post);
}

let opened: Promise<((message: ToWorker) => void) | undefined> | undefined;

addEventListener('message', ({ data }: MessageEvent<Load | Open | ToWorker>) => {
  // A failure comes again when the run opens, and is told then.
  if (data.type === 'load') loadMode(data.mode, []).catch(() => {});
  else if (data.type === 'open') opened = open(data).catch((error) => void post(failure(error)));
  else void opened?.then((receive) => receive?.(data));
});
