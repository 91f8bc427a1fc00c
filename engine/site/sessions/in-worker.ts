import { signal } from '@preact/signals';
import { UserError } from '../../core/user-error.ts';
import type { Content } from '../../packs/content.ts';
import type { RunOpening } from '../../runs/run.ts';
import type { ReportListener, WorkerSession } from '../../stage/session.ts';
import { t } from '../../stage/text.ts';
import type { DebugReport } from './debug-session.ts';
import type { FromWorker, Open, ToWorker } from './messages.ts';
import { hudPartsOf, refuseEdit, type SessionSetting } from './setting.ts';
import { prepareWorker, takeWorker } from './spare-worker.ts';

const WATCH_MS = 1000;
/** A worker that is ended from outside raises no error. It only falls silent. */
const SILENT_CHECKS = 20;
const LOADING_CHECKS = 60;
const LAST_SAVE_MS = 10_000;

/** The page's end of a run in a worker. */
export class PageEnd implements WorkerSession<unknown, unknown> {
  readonly hudParts = signal<ReturnType<typeof hudPartsOf>>([]);
  readonly port: MessagePort;
  private readonly setting: SessionSetting;
  private readonly onReport: ReportListener<never>;
  private readonly worker = takeWorker();
  /** Content that the worker has been sent, and has not yet answered for. */
  private readonly offered: Content[] = [];
  private taken: Content | undefined;
  private readonly onDebug: ((report: DebugReport) => void) | undefined;
  private readonly stopFollowing: () => void;
  private readonly watchdog = setInterval(() => this.checkPulse(), WATCH_MS);
  private silence = -LOADING_CHECKS;
  private closed = false;
  private failed = false;

  constructor(setting: SessionSetting, opening: RunOpening, onReport: ReportListener<never>) {
    const { host, mode, plugins, debug } = setting;
    const { port1, port2: port } = new MessageChannel();
    this.setting = setting;
    this.onReport = onReport;
    this.port = port1;
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.die(event.message);
    };
    let opened = false;
    this.stopFollowing = host.content.subscribe((content) => {
      this.offered.push(content);
      if (opened) this.tell({ type: 'edit', content });
      else
        this.worker.postMessage(
          {
            type: 'open',
            mode: mode.id,
            plugins,
            content,
            opening,
            port,
            debug: Boolean(debug),
          } satisfies Open,
          [port],
        );
      opened = true;
    });
    this.onDebug = debug?.attach((request) => this.tell({ type: 'debug', request }));
  }

  send(command: unknown, { quiet }: { quiet?: boolean } = {}): void {
    this.tell({ type: 'command', command, quiet });
  }

  request(request: unknown): void {
    this.tell({ type: 'request', request });
  }

  setSpeed(speed: number): void {
    this.tell({ type: 'speed', speed });
  }

  downloadReplay(): void {
    this.tell({ type: 'download' });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.stopFollowing();
    clearInterval(this.watchdog);
    this.tell({ type: 'close' });
    setTimeout(() => this.end(), LAST_SAVE_MS);
    // One run is often followed by another.
    if (!this.failed) prepareWorker(this.setting.mode.id);
  }

  private tell(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private end(): void {
    this.worker.terminate();
    this.port.close();
  }

  private receive(message: FromWorker): void {
    const { host } = this.setting;
    this.silence = 0;
    if (message.type === 'save') void host.save(message.run);
    else if (message.type === 'tallied') this.setting.tallied(message.run);
    else if (message.type === 'download') host.downloadReplay(message.run);
    else if (message.type === 'closed') this.end();
    else if (this.closed) return;
    else if (message.type === 'report') this.report(message);
    else if (message.type === 'debug') this.onDebug?.(message.report);
    else if (message.type === 'refused') host.notify(t(message.message));
    else if (message.type === 'edit-refused') {
      this.offered.shift();
      refuseEdit(this.setting, message.message);
    } else if (message.type === 'failed') {
      if (message.code) this.fail(new UserError(message.code, message.message));
      else this.die(message.message);
    }
  }

  private report({ report, setup, same, readouts }: FromWorker & { type: 'report' }): void {
    if (readouts) this.hudParts.value = hudPartsOf(this.setting, readouts);
    if (setup && !same) this.taken = this.offered.shift();
    const opened = setup && { content: this.taken as Content, setup };
    if (report !== undefined) this.onReport(report as never, opened);
  }

  private checkPulse(): void {
    if (document.hidden) return;
    if (++this.silence > SILENT_CHECKS) this.die(t('it no longer answers'));
    else this.tell({ type: 'pulse' });
  }

  private die(cause = t('it could not be loaded')): void {
    const message = t('The simulation stopped ({cause}). Continue the run from its last save.', { cause });
    this.fail(new UserError('simulation-stopped', message));
  }

  private fail(error: UserError): void {
    const wasOpen = !this.closed;
    this.failed = true;
    this.close();
    this.end();
    if (wasOpen) this.setting.host.fail(error);
  }
}
