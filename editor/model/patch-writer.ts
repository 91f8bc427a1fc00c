// Another pack's content is never changed in place: the mod gets one patch for each definition that it touches.
import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import { editText, type Files, isYaml, textOf } from '../draft/files.ts';
import { dataOf, hasCommentAt, removeAt, renameAt, setAt, swapAt } from '../yaml/edit.ts';
import {
  type Path,
  sameValue,
  startsWith,
  swapped,
  valueAt,
  withKeyRenamed,
  withValue,
} from '../yaml/path.ts';
import { asWritten, listOn, type Spot, type Writer, writtenAt } from './writer.ts';

const PATCH_FILE = 'patches.yaml';
export const OPERATIONS = ['set', 'add', 'multiply', 'append', 'remove'];

export interface Target {
  kind: string;
  id: string;
}

export interface WrittenPatch {
  spot: Spot;
  patch: JsonObject;
}

const patchesByFile = new WeakMap<Uint8Array, Json[]>();

function patchesIn(bytes: Uint8Array): Json[] {
  const known = patchesByFile.get(bytes);
  if (known) return known;
  const text = textOf(bytes);
  const written = text.includes('patches') ? valueAt(dataOf(text), ['patches']) : undefined;
  const patches = Array.isArray(written) ? written : [];
  patchesByFile.set(bytes, patches);
  return patches;
}

/** All of the mod's patches, in load order. */
export function patchesOf(files: Files): WrittenPatch[] {
  return [...files]
    .filter(([file]) => isYaml(file))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([file, bytes]) =>
      patchesIn(bytes).flatMap((patch, index) =>
        isJsonObject(patch) ? [{ spot: { file, path: ['patches', index] }, patch }] : [],
      ),
    );
}

export const selects = (patch: JsonObject, { kind, id }: Target): boolean =>
  patch.kind === kind && (patch.id === id || patch.id === bareName(id));

/** The mod's last patch that always applies to the target, or the empty one that would be added. */
export function patchFor(files: Files, target: Target): WrittenPatch {
  const existing = patchesOf(files).findLast(({ patch }) => selects(patch, target) && !patch.if);
  const bytes = files.get(PATCH_FILE);
  const next = { file: PATCH_FILE, path: ['patches', bytes ? patchesIn(bytes).length : 0] };
  return existing ?? { spot: next, patch: { kind: target.kind, id: target.id } };
}

/**
 * Rewrites the target's patch. Only the lines that differ change. A patch with nothing left to do goes, but its file
 * and its comments may be the author's, and stay.
 */
export function changePatch(files: Files, target: Target, change: (patch: JsonObject) => JsonObject): Files {
  const { spot, patch } = patchFor(files, target);
  const isEmpty = (value: Json): boolean =>
    typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  const changed = Object.entries(change(patch)).filter(([, value]) => !isEmpty(value));
  if (changed.some(([key]) => key !== 'kind' && key !== 'id'))
    return editText(files, spot.file, (text) => setAt(text, spot.path, Object.fromEntries(changed)));
  return editText(files, spot.file, (text) => removeAt(text, spot.path));
}

/** Whether a patch's dotted path, whose ids may be bare, is `path` or lies within it. */
const reaches = (dotted: Json, path: Path): boolean =>
  startsWith(
    String(dotted).split('.').map(bareName),
    path.map((step) => bareName(String(step))),
  );

const unsetsOf = (patch: JsonObject): Json[] => [patch.unset ?? []].flat();

/** The patch without anything that it does at or within `path`, other than what `kept` sets. */
function without(patch: JsonObject, path: Path, kept?: string): JsonObject {
  const cleared = { ...patch };
  for (const operation of OPERATIONS) {
    const entries = patch[operation];
    if (!isJsonObject(entries)) continue;
    const stays = (dotted: string): boolean =>
      !reaches(dotted, path) || (operation === 'set' && dotted === kept);
    cleared[operation] = Object.fromEntries(Object.entries(entries).filter(([dotted]) => stays(dotted)));
  }
  if (unsetsOf(patch).some((dotted) => reaches(dotted, path)))
    cleared.unset = unsetsOf(patch).filter((dotted) => !reaches(dotted, path));
  return cleared;
}

/** The entry of the patch's `set` that holds `path`, and the way on from it. */
function holderOf(patch: JsonObject, path: Path): { dotted: string; rest: Path } | undefined {
  for (const [dotted, value] of Object.entries(isJsonObject(patch.set) ? patch.set : {})) {
    const depth = dotted.split('.').length;
    if (depth <= path.length && reaches(dotted, path.slice(0, depth)))
      return { dotted, rest: asWritten(value, path.slice(depth)) };
  }
  return undefined;
}

/**
 * Writes changes to `finished` as a patch upon `original`, the definition as it is without the mod. Where
 * `isPatchedElsewhere`, saying nothing would not give the original value, so even that is written.
 */
export function patchWriter(
  target: Target,
  original: Json,
  finished: Json,
  isPatchedElsewhere: (path: Path) => boolean = () => false,
): Writer {
  /** What one entry of `set` must replace to reach `path`: lists go whole, as do maps that are new or have a dotted key. */
  function unitOf(patch: JsonObject, path: Path): Path {
    const reach = listOn(path) ?? path;
    const isOpen = (prefix: Path): boolean =>
      isJsonObject(valueAt(original, prefix)) && !unsetsOf(patch).includes(prefix.join('.'));
    const depth = reach.findIndex(
      (step, index) => String(step).includes('.') || !isOpen(reach.slice(0, index)),
    );
    return depth < 0 ? reach : reach.slice(0, depth);
  }

  /** A patch that changes nothing goes, unless the author has commented on it and is not `resetting`. */
  function write(files: Files, path: Path, value: Json | undefined, resetting = false): Files {
    const { spot, patch } = patchFor(files, target);
    const holder = holderOf(patch, path);
    const unit = holder ? path.slice(0, path.length - holder.rest.length) : unitOf(patch, path);
    const dotted = holder?.dotted ?? unit.join('.');
    const rest = holder?.rest ?? path.slice(unit.length);
    const old = holder ? valueAt(patch, ['set', dotted]) : valueAt(finished, unit);
    const updated = rest.length === 0 ? value : withValue(old, rest, value);

    const isKept = (): boolean =>
      holder !== undefined &&
      updated !== undefined &&
      !resetting &&
      hasCommentAt(textOf(files.get(spot.file)), spot.path);
    if (sameValue(updated, valueAt(original, unit)) && !isKept() && (resetting || !isPatchedElsewhere(unit)))
      return changePatch(files, target, () => without(patch, unit));
    if (holder && rest.length > 0 && value === undefined)
      return editText(files, spot.file, (text) => removeAt(text, [...spot.path, 'set', dotted, ...rest]));
    const cleared = without(patch, unit, updated === undefined ? undefined : dotted);
    const [at, written] =
      updated === undefined ? [['unset'], [...unsetsOf(cleared), dotted]] : [['set', dotted], updated];
    return changePatch(files, target, () => withValue(cleared, at, written) as JsonObject);
  }

  function rename(files: Files, path: Path, name: string): Files {
    const { spot, patch } = patchFor(files, target);
    const holder = holderOf(patch, path);
    if (holder?.rest.length)
      return editText(files, spot.file, (text) =>
        renameAt(text, [...spot.path, 'set', holder.dotted, ...holder.rest], name),
      );
    const renamed = path.with(-1, name);
    const isNew = (at: Path): boolean => valueAt(original, at) === undefined;
    if (holder && isNew(path) && isNew(renamed) && !name.includes('.'))
      return editText(files, spot.file, (text) =>
        renameAt(text, [...spot.path, 'set', holder.dotted], renamed.join('.')),
      );
    if (unitOf(patch, renamed).length < path.length)
      return write(files, path.slice(0, -1), withKeyRenamed(finished, path, name));
    return write(write(files, path, undefined), renamed, valueAt(finished, path));
  }

  function swap(files: Files, list: Path, index: number): Files {
    const { spot, patch } = patchFor(files, target);
    const holder = holderOf(patch, list);
    const at = holder && ['set', holder.dotted, ...holder.rest];
    const items = valueAt(finished, list);
    // Where the patch also appends or removes, the list that it sets is not the one on show.
    return at && Object.keys(valueAt(patch, at) ?? {}).length === Object.keys(items ?? {}).length
      ? editText(files, spot.file, (text) => swapAt(text, [...spot.path, ...at], index))
      : write(files, list, swapped(items, index));
  }

  return {
    rename,
    swap,
    set: (files, path, value) => write(files, path, value),
    remove: (files, path) => write(files, path, undefined),
    revert: (files, path) =>
      listOn(path) ? write(files, path, undefined) : write(files, path, valueAt(original, path), true),
    writes(files, path) {
      const { patch } = patchFor(files, target);
      const holder = holderOf(patch, path);
      if (holder) return valueAt(patch, ['set', holder.dotted, ...holder.rest]) !== undefined;
      const dotted = OPERATIONS.flatMap((operation) => Object.keys(patch[operation] ?? {}));
      return [...dotted, ...unsetsOf(patch)].some((each) => reaches(each, path));
    },
    spotOf(files, path) {
      const { spot, patch } = patchFor(files, target);
      const { dotted = path.join('.'), rest = [] } = holderOf(patch, path) ?? {};
      const operation = OPERATIONS.find((name) => valueAt(patch, [name, dotted]) !== undefined) ?? 'set';
      return path.length === 0 ? spot : { file: spot.file, path: [...spot.path, operation, dotted, ...rest] };
    },
    pathOf(files, { file, path }) {
      const patch = writtenAt(files, { file, path: path.slice(0, 2) });
      if (path[0] !== 'patches' || !isJsonObject(patch) || !selects(patch, target)) return undefined;
      const [operation, dotted, ...rest] = path.slice(2);
      return OPERATIONS.includes(String(operation)) && dotted ? [...String(dotted).split('.'), ...rest] : [];
    },
  };
}
