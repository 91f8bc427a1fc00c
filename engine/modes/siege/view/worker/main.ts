// The simulation's worker. The page talks to it through a Session.
import { messageOf, UserError } from '../../../../core/user-error.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { Runner } from './runner.ts';

const post = (message: FromWorker): void => postMessage(message);

let runner: Runner | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** After a fault the state cannot be trusted, so nothing more is played or saved. */
function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    runner = undefined;
    post({
      type: 'failed',
      message: messageOf(error),
      code: error instanceof UserError ? error.code : undefined,
    });
  }
}

function keepPace(): void {
  clearTimeout(timer);
  const wait = runner?.advance() ?? Number.POSITIVE_INFINITY;
  if (Number.isFinite(wait)) timer = setTimeout(() => guarded(keepPace), Math.ceil(wait));
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) =>
  guarded(() => {
    if (data.type === 'open') runner = new Runner(data, post);
    else runner?.receive(data);
    if (data.type === 'speed') keepPace();
  }),
);
