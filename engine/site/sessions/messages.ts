import type { Json } from '../../core/json.ts';
import type { Content } from '../../packs/content.ts';
import type { RunSetup } from '../../runs/mode.ts';
import type { RunStanding } from '../../runs/profile/credit.ts';
import type { RunOpening, RunState } from '../../runs/run.ts';
import type { DebugReport, DebugRequest } from './debug-session.ts';

export interface Load {
  type: 'load';
  mode: string;
}

export interface Open {
  type: 'open';
  mode: string;
  plugins: readonly string[];
  content: Content;
  opening: RunOpening;
  port: MessagePort;
  /** Whether the editor's debugger follows the run. */
  debug?: boolean;
}

export type ToWorker =
  | { type: 'edit'; content: Content }
  | { type: 'command'; command: unknown; quiet?: boolean }
  | { type: 'speed'; speed: number }
  | { type: 'request'; request: unknown }
  | { type: 'debug'; request: DebugRequest }
  | { type: 'pulse' | 'download' | 'close' };

export type FromWorker =
  /** With `setup`, the run has taken up the oldest content that was not yet answered for, unless it is `same`. */
  | { type: 'report'; report: unknown; setup?: RunSetup; same?: boolean; readouts?: Record<string, Json> }
  | { type: 'debug'; report: DebugReport }
  | { type: 'pulse' | 'closed' }
  | { type: 'edit-refused' | 'refused'; message: string }
  | { type: 'save' | 'download'; run: RunState }
  | { type: 'tallied'; run: RunStanding }
  /** `code` is set for a UserError. */
  | { type: 'failed'; message: string; code?: string };
