import { messageOf, UserError } from '../../core/user-error.ts';
import type { AnyMode, Change } from '../../runs/mode.ts';
import { RunSession, type SessionOwner } from '../../runs/session.ts';
import type { FromWorker, Open, ToWorker } from './messages.ts';

const READOUT_MS = 150;

export const failure = (error: unknown): FromWorker => ({
  type: 'failed',
  message: messageOf(error),
  code: error instanceof UserError ? error.code : undefined,
});

/** Opens the worker's end of a run, and gives what takes the page's later messages. */
export async function openWorkerEnd(
  mode: AnyMode,
  { content, opening, port, debug }: Pick<Open, 'content' | 'opening' | 'port' | 'debug'>,
  post: (message: FromWorker) => void,
): Promise<(message: ToWorker) => void> {
  if (!mode.feed)
    throw new UserError('bad-plugin', `The mode "${mode.id}" has no \`feed\`, so it cannot run in a worker.`);
  const feeds = await mode.feed();
  const debugging = debug && {
    ...(await import('./debug-session.ts')),
    support: (await mode.testing?.()) ?? {},
  };
  const hasReadouts = mode.extensions?.some(({ readout }) => readout);
  let readoutDue = 0;
  let broken = false;
  /** True while the debugger changes the run, under the content that it has already. */
  let same: true | undefined;

  function changed(change: Change<unknown>): void {
    const report = feed.report(change);
    const setup = change.type === 'open' || change.type === 'edit' ? session.run.setup : undefined;
    const due = hasReadouts && (change.type !== 'tick' || performance.now() >= readoutDue);
    if (due) readoutDue = performance.now() + READOUT_MS;
    if (report !== undefined || setup || due)
      post({ type: 'report', report, setup, same, readouts: due ? session.readouts() : undefined });
  }

  function failed(error: unknown): void {
    broken = true;
    session.abandon();
    post(failure(error));
  }

  function receive(message: ToWorker): void {
    if (message.type === 'command') {
      const refusal = session.send(message.command);
      if (refusal !== undefined && !message.quiet) post({ type: 'refused', message: refusal });
    } else if (message.type === 'speed') session.setSpeed(message.speed);
    else if (message.type === 'edit') session.follow(message.content);
    else if (message.type === 'request') feed.receive?.(message.request as never);
    else if (message.type === 'download') post({ type: 'download', run: session.run.state() });
    else if (message.type === 'pulse') post({ type: 'pulse' });
    else if (message.type === 'debug') {
      same = true;
      debugged?.ask(message.request);
      same = undefined;
    } else {
      session.close();
      post({ type: 'closed' });
    }
  }

  const owner: SessionOwner<unknown> = {
    changed,
    failed,
    beforeTick: () => feed.beforeTick?.(),
    save: (run) => post({ type: 'save', run }),
    tallied: (run) => post({ type: 'tallied', run }),
    editRefused: (message) => post({ type: 'edit-refused', message }),
  };
  const debugged = debugging
    ? new debugging.DebugSession(mode, content, opening, owner, {
        support: debugging.support,
        tell: (report) => post({ type: 'debug', report }),
      })
    : undefined;
  const session = debugged ?? new RunSession(mode, content, opening, owner);
  const feed = feeds.create(() => session.run.game, port);
  changed({ type: 'open' });
  return (message) => {
    try {
      if (!broken) receive(message);
    } catch (error) {
      failed(error);
    }
  };
}
