// What a pack lets its players choose.
import { isJsonObject } from '../core/json.ts';
import type { PackInfo } from './content.ts';

export type SettingValue = number | boolean | string;

/** Its `default` says whether it is a number, a switch or one of its `options`. */
export interface Setting {
  name: string;
  description?: string;
  default: SettingValue;
  min?: number;
  max?: number;
  step?: number;
  options?: string[];
}

/** By pack id, then by setting. */
export type ChosenSettings = Readonly<Record<string, Readonly<Record<string, SettingValue>>>>;

export const areSettingValues = (values: unknown): boolean =>
  isJsonObject(values) && Object.values(values).every((value) => typeof value !== 'object');

/** What the setting needs instead, if it cannot take this value. */
export function wantedBy({ default: usual, min, max, options }: Setting, value: unknown): string | undefined {
  if (typeof usual === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (typeof usual === 'string')
    return options?.includes(value as string) ? undefined : `one of ${options?.join(', ')}`;
  const fits = typeof value === 'number' && value >= (min as number) && value <= (max as number);
  return fits ? undefined : `a number from ${min} to ${max}`;
}

/** The values, other than its default, with which a pack is checked. */
export function otherValuesOf({ default: usual, min, max, options }: Setting): SettingValue[] {
  return (typeof usual === 'boolean' ? [true, false] : (options ?? [min ?? usual, max ?? usual])).filter(
    (value) => value !== usual,
  );
}

/** Those that these packs were loaded with. */
export const settingsOf = (packs: readonly PackInfo[]): ChosenSettings =>
  Object.fromEntries(packs.flatMap(({ id, settings }) => (settings ? [[id, settings]] : [])));

/** The settings of a loaded pack that `chosen` gives another value, each with that value. */
export const changedIn = (
  { id, settings = {} }: PackInfo,
  chosen: ChosenSettings,
): [string, SettingValue][] =>
  Object.entries(Object.hasOwn(chosen, id) ? chosen[id] : {}).filter(
    ([name, value]) => Object.hasOwn(settings, name) && settings[name] !== value,
  );
