// Saves and replays share one format: a save is a replay that also holds a snapshot.

import { digest } from '../core/digest.ts';
import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import { bareName } from '../packs/content.ts';
import { areSettingValues } from '../packs/settings.ts';
import { isTally, isTextList } from './profile/tally.ts';
import type { RunState } from './run.ts';

const RECORD_FORMAT = 1;
const MAX_RECORD_MEBIBYTES = 256;
const MAX_NESTING = 1000;

export interface RunRecord extends Omit<RunState, 'snapshot'> {
  format: number;
  /** The digest of the state at `tick`. */
  hash: string;
  snapshot?: Json;
  /** The seed as the player typed it, if that was a word. It is only shown, and never simulated or hashed. */
  seedText?: string;
}

export const saveOf = (state: RunState): RunRecord => ({
  format: RECORD_FORMAT,
  hash: digest(state.snapshot),
  ...state,
});

export const replayOf = ({ snapshot: _, tally: _tally, ...replay }: RunRecord): RunRecord => replay;

export const isSave = (record: RunRecord): record is RunRecord & RunState => record.snapshot !== undefined;

export const recordFileName = (record: RunRecord): string =>
  `${bareName(record.setup.game)}-${record.setup.seed}.${isSave(record) ? 'save' : 'replay'}.json`;

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const listOf = (accepts: (item: Json) => boolean) => (value: Json) =>
  Array.isArray(value) && value.every(accepts);

const FIELDS: Record<
  Exclude<keyof RunRecord, 'format' | 'snapshot' | 'seedText'>,
  (value: Json) => boolean
> = {
  id: isText,
  mode: isText,
  hash: isText,
  altered: isFlag,
  isolated: (value) => isFlag(value ?? false),
  simulationVersion: isCount,
  tick: isCount,
  packs: listOf(
    (pack) =>
      isJsonObject(pack) &&
      [pack.id, pack.version, pack.digest].every(isText) &&
      areSettingValues(pack.settings ?? {}),
  ),
  setup: (setup) =>
    isJsonObject(setup) &&
    isText(setup.game) &&
    Number.isFinite(setup.seed) &&
    isText(setup.difficulty ?? '') &&
    isText(setup.daily ?? '') &&
    isTextList(setup.unlocked ?? []),
  tally: (tally) => tally === undefined || isTally(tally),
  outcome: (outcome) =>
    isJsonObject(outcome) &&
    isFlag(outcome.over) &&
    isFlag(outcome.won) &&
    typeof outcome.progress === 'number',
  commands: listOf((entry) => Array.isArray(entry) && entry.length === 2 && isCount(entry[0])),
};

const damaged = (cause: string): UserError =>
  new UserError('damaged-record', `This save or replay is damaged: ${cause}.`);

/** Refuses a file past the limit before any of it is read. */
export function checkRecordSize(bytes: number): void {
  if (bytes <= MAX_RECORD_MEBIBYTES * 2 ** 20) return;
  throw new UserError('limit', `This is larger than the limit of ${MAX_RECORD_MEBIBYTES} MiB.`);
}

/** `JSON.parse` takes any depth, but whatever recurses through the result would run out of stack. */
export function isTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isTooDeep(part, levels - 1));
}

/** Reads the JSON of a stored format, refusing a version past `newest`. */
export function parseVersioned(text: string, what: string, newest: number): JsonObject {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new UserError('damaged-record', `This ${what} is damaged: it is not whole JSON.`);
  }
  if (!isJsonObject(data) || !isCount(data.format)) {
    throw new UserError('not-a-record', `This is not a Rollforge ${what}: it has no format number.`);
  }
  if (isTooDeep(data))
    throw new UserError('limit', `This ${what} is nested more than ${MAX_NESTING} levels deep.`);
  if (Number(data.format) > newest) {
    const message = `This ${what} comes from a newer Rollforge (format ${data.format}; this one reads up to ${newest}). Update Rollforge to open it.`;
    throw new UserError('future-format', message);
  }
  return data;
}

/** Reads a save or a replay, or throws a UserError that says what is wrong with it. */
export function parseRecord(text: string): RunRecord {
  const data = parseVersioned(text, 'save or replay', RECORD_FORMAT);
  const fault = Object.entries(FIELDS).find(([name, accepts]) => !accepts(data[name]));
  if (fault) throw damaged(`its "${fault[0]}" is missing or malformed`);
  if (data.snapshot !== undefined && digest(data.snapshot) !== data.hash)
    throw damaged('its state does not match its checksum');
  return data as unknown as RunRecord;
}
