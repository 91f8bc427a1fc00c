import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import { editText, type Files, textOf } from '../draft/files.ts';
import { dataOf, removeAndPrune, removeAt, renameAt, setAt, swapAt } from '../yaml/edit.ts';
import { type Path, startsWith, swapped, valueAt, withValue } from '../yaml/path.ts';

/** A place in one of the draft's files. */
export interface Spot {
  file: string;
  path: Path;
}

/** Turns a form's changes into edits of the draft's text. Paths lead into the finished value that the form shows. */
export interface Writer {
  set(files: Files, path: Path, value: Json): Files;
  /** Takes the value away, even one that comes from elsewhere. */
  remove(files: Files, path: Path): Files;
  /** Takes back what the mod says here, so that the inherited, original or default value shows again. */
  revert(files: Files, path: Path): Files;
  /** Gives a map's entry another name. */
  rename(files: Files, path: Path, name: string): Files;
  /** Exchanges a list's item with the one after it. */
  swap(files: Files, list: Path, index: number): Files;
  /** Whether the mod says anything here, which `revert` would take back. */
  writes(files: Files, path: Path): boolean;
  /** Where the mod writes this value, or would. */
  spotOf(files: Files, path: Path): Spot;
  /** The way back: which value a place in the text is about, if any. */
  pathOf(files: Files, spot: Spot): Path | undefined;
}

export const writtenAt = (files: Files, { file, path }: Spot): Json | undefined =>
  valueAt(dataOf(textOf(files.get(file))), path);

/** Finished values hold full ids, but a map's key may be written bare. */
export function asWritten(written: Json | undefined, path: Path): Path {
  if (path.length === 0) return path;
  const [step, ...rest] = path;
  const isBare =
    typeof step === 'string' &&
    isJsonObject(written) &&
    !Object.hasOwn(written, step) &&
    Object.hasOwn(written, bareName(step));
  const key = isBare ? bareName(step) : step;
  return [key, ...asWritten(valueAt(written, [key]), rest)];
}

/** The path of the outermost list on the way, which can only be replaced whole. */
export function listOn(path: Path): Path | undefined {
  const index = path.findIndex((step) => typeof step === 'number');
  return index < 0 ? undefined : path.slice(0, index);
}

/** What stands behind a value that is written directly. */
export interface Background {
  /** The parent, into whose maps the written ones merge. */
  inherited?: Json;
  defaultAt?(path: Path): Json | undefined;
}

/**
 * Writes at `root`: one of the mod's own definitions, or its manifest. `finished` is the value with all that it
 * inherits, and `inherits` says whether a parent or a default stands behind a path.
 */
export function directWriter(
  root: Spot,
  finished: Json,
  inherits: (path: Path) => boolean,
  { inherited, defaultAt }: Background = {},
): Writer {
  const spotOf = (files: Files, path: Path): Spot => ({
    file: root.file,
    path: [...root.path, ...asWritten(writtenAt(files, root), path)],
  });
  const edit = (files: Files, path: Path, change: (text: string, path: Path) => string): Files =>
    editText(files, root.file, (text) => change(text, spotOf(files, path).path));

  /** A map with `null` for each entry that it lacks and would otherwise inherit. */
  function masked(path: Path, value: Json): Json {
    const behind = valueAt(inherited, path);
    if (listOn(path) || !isJsonObject(value) || !isJsonObject(behind)) return value;
    const isDropped = (key: string): boolean =>
      inherits([...path, key]) && valueAt(value, asWritten(value, [key])) === undefined;
    return Object.fromEntries([
      ...Object.keys(behind).flatMap((key) => (isDropped(key) ? [[key, null]] : [])),
      ...Object.entries(value).map(([key, inner]) => [key, masked([...path, key], inner)]),
    ]);
  }

  /** A map on the way whose other entries would change if one were written alone: it is dropped, or a default. */
  function wholeMapOn(files: Files, path: Path): { map: Path; start: Json } | undefined {
    for (let depth = 1; depth < (listOn(path) ?? path).length; depth++) {
      const map = path.slice(0, depth);
      const written = writtenAt(files, spotOf(files, map));
      if (written === undefined ? inherits(map) : written !== null) continue;
      const start = defaultAt?.(map) ?? {};
      if (written === null || Object.keys(start).length > 0) return { map, start };
    }
    return undefined;
  }

  function write(files: Files, path: Path, value: Json | undefined): Files {
    const list = listOn(path);
    if (list && !Array.isArray(writtenAt(files, spotOf(files, list))))
      return write(files, list, withValue(valueAt(finished, list), path.slice(list.length), value));
    const { map, start } = wholeMapOn(files, path) ?? {};
    if (map) return write(files, map, withValue(start, asWritten(start, path.slice(map.length)), value));
    return edit(files, path, (text, at) =>
      value === undefined ? removeAt(text, at) : setAt(text, at, masked(path, value)),
    );
  }

  function revert(files: Files, path: Path): Files {
    if (listOn(path)) return write(files, path, undefined);
    // A group that only this definition has must stay, even when empty: having it at all may mean something.
    let kept = path.length - 1;
    while (kept > 0 && inherits(path.slice(0, kept))) kept--;
    return edit(files, path, (text, at) => removeAndPrune(text, at, root.path.length + kept));
  }

  function remove(files: Files, path: Path): Files {
    if (wholeMapOn(files, path)) return write(files, path, undefined);
    return !listOn(path) && inherits(path) ? write(files, path, null) : revert(files, path);
  }

  function rename(files: Files, path: Path, name: string): Files {
    const isOwn = writtenAt(files, spotOf(files, path)) !== undefined && (listOn(path) || !inherits(path));
    if (isOwn) return edit(files, path, (text, at) => renameAt(text, at, name));
    return write(remove(files, path), path.with(-1, name), valueAt(finished, path));
  }

  return {
    spotOf,
    revert,
    remove,
    rename,
    set: write,
    writes: (files, path) => writtenAt(files, spotOf(files, path)) !== undefined,
    swap: (files, list, index) =>
      Array.isArray(writtenAt(files, spotOf(files, list)))
        ? edit(files, list, (text, at) => swapAt(text, at, index))
        : write(files, list, swapped(valueAt(finished, list), index)),
    pathOf: (_files, { file, path }) =>
      file === root.file && startsWith(path, root.path) ? path.slice(root.path.length) : undefined,
  };
}
