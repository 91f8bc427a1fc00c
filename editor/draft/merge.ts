// Joins two changes that were made to one version of a file.

import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { roleOf } from '../../engine/packs/source.ts';
import { encodeText } from '../../engine/packs/text.ts';
import { t } from '../../engine/stage/text.ts';
import { dataOf } from '../yaml/edit.ts';
import { sameValue, valueAt } from '../yaml/path.ts';
import { digestOf, type Files, isYaml, textOf, withFile } from './files.ts';
import { type Clash, isClash, type Stretch, stretchesOf, textWith } from './stretches.ts';

type Version = Uint8Array | undefined;

/** Two versions of a file, and the one that both were made from, if that is known. */
export interface Versions {
  path: string;
  base: Version;
  mine: Version;
  theirs: Version;
}

/** Whether `result` has each value that either side changed, and no other change. */
function keepsBoth(...[base, one, other, result]: (Json | undefined)[]): boolean {
  if (sameValue(one, base) || sameValue(one, other)) return sameValue(result, other);
  if (sameValue(other, base)) return sameValue(result, one);
  if (Array.isArray(one) && Array.isArray(other) && Array.isArray(result)) {
    const lists = [Array.isArray(base) ? base : [], one, other, result];
    if (lists.every(({ length }) => length === result.length))
      return result.every((_, index) => keepsBoth(...lists.map((list) => list[index])));
    return result.every((item) => [...one, ...other].some((written) => sameValue(item, written)));
  }
  if (!isJsonObject(one) || !isJsonObject(other) || !isJsonObject(result)) return false;
  const maps = [isJsonObject(base) ? base : {}, one, other, result];
  return maps.flatMap(Object.keys).every((key) => keepsBoth(...maps.map((map) => valueAt(map, [key]))));
}

/** The file with both changes, if they are on different lines and, in YAML, mean together what they meant apart. */
export function merged(path: string, base: Version, one: Version, other: Version): Version {
  if (roleOf(path) === 'asset' || !base || !one || !other) return undefined;
  const texts = [textOf(base), textOf(one), textOf(other)] as const;
  const stretches = stretchesOf(...texts);
  if (stretches.some(isClash)) return undefined;
  const text = stretches.join('');
  if (!isYaml(path)) return encodeText(text);
  const data = [...texts, text].map(dataOf);
  return data.includes(undefined) || !keepsBoth(...data) ? undefined : encodeText(text);
}

/** What is left to choose between; nothing for a file that can only be chosen whole. */
export function clashesOf({ path, base, mine, theirs }: Versions): Stretch[] | undefined {
  if (roleOf(path) === 'asset' || !mine || !theirs) return undefined;
  const stretches = stretchesOf(base && textOf(base), textOf(mine), textOf(theirs));
  const clashOnlyInMeaning = !stretches.some(isClash) && !merged(path, base, mine, theirs);
  return clashOnlyInMeaning ? stretchesOf(undefined, textOf(mine), textOf(theirs)) : stretches;
}

/** The file with one side's version of each clash. */
export function favouring(side: keyof Clash, versions: Versions): Version {
  const stretches = clashesOf(versions);
  return stretches ? encodeText(textWith(stretches, (clash) => clash[side])) : versions[side];
}

/** Takes back the change that led from `before` to `after`, and keeps all that has changed since. */
export function restored(files: Files, before: Files, after: Files): Files {
  return [...before].reduce((result, [path, bytes]) => {
    const [left, now] = [after.get(path), files.get(path)];
    if (left === bytes || digestOf(now) === digestOf(bytes)) return result;
    const whole = digestOf(now) === digestOf(left) ? bytes : merged(path, left, bytes, now);
    if (whole) return withFile(result, path, whole);
    const message = t('{path} has changed since. Undo, at the top, goes back step by step.', { path });
    throw new UserError('changed-since', message);
  }, files);
}
