import type { Json } from '../../core/json.ts';
import type { AnyMode } from '../../runs/mode.ts';
import type { RunStanding } from '../../runs/profile/credit.ts';
import type { RunSession } from '../../runs/session.ts';
import type { HudPart } from '../../stage/session.ts';
import { t } from '../../stage/text.ts';
import type { ViewHost } from '../../stage/view.ts';
import type { DebugReport, DebugRequest } from './debug-session.ts';

/** The editor's debugger. It brings its own code, so that a player's page holds none of it. */
export interface DebugLink {
  /** Opens a run in the page, and follows it. */
  open(...parts: ConstructorParameters<typeof RunSession<unknown>>): RunSession<unknown>;
  /** Follows a run that has opened elsewhere. Gives what takes its reports. */
  attach(ask: (request: DebugRequest) => void): (report: DebugReport) => void;
}

/** What a session is opened in. */
export interface SessionSetting {
  host: Pick<ViewHost, 'content' | 'save' | 'downloadReplay' | 'notify' | 'fail'>;
  mode: AnyMode;
  tallied(run: RunStanding): void;
  /** The plugins' addresses, for a worker to load. */
  plugins: readonly string[];
  debug?: DebugLink;
  /** By extension id. */
  hudParts: Readonly<Record<string, HudPart>>;
}

export const hudPartsOf = ({ hudParts }: SessionSetting, readouts: Record<string, Json>) =>
  Object.entries(readouts)
    .filter(([id]) => Object.hasOwn(hudParts, id))
    .map(([id, value]) => ({ id, Part: hudParts[id] as HudPart<Json>, value }));

export const refuseEdit = ({ host }: SessionSetting, cause: string): void =>
  host.notify(t('The run goes on without that edit. {cause}', { cause }));
