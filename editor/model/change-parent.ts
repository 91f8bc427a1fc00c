import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { editText, type Files } from '../draft/files.ts';
import { setAt } from '../yaml/edit.ts';
import { type Path, valueAt, withValue } from '../yaml/path.ts';
import { packsNamedIn, requiring } from './manifest.ts';
import { localised } from './operations.ts';
import { ancestorsOf } from './patch-steps.ts';
import type { Project } from './project.ts';
import { asWritten, writtenAt } from './writer.ts';

/** Neither itself nor one of its heirs. */
export const canBeParent = (project: Project, record: DefinitionRecord, parent: DefinitionRecord): boolean =>
  [parent, ...ancestorsOf(project, parent)].every(({ id }) => id !== record.id);

/**
 * Bases one of the mod's definitions on another, or on nothing. What it writes stays, and whatever that needs of the old
 * parent and the new one lacks is spelt out: the rest of a rule that it changes in part, or a param that it reads.
 */
export function changeParent(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  parent: DefinitionRecord | undefined,
): Files {
  const { kind, mode } = record;
  const spot = { file: record.place().path, path: [kind, bareName(record.id)] };
  const finished = record.value();
  const local = (value: Json): Json => localised(value, project.packId);

  /** `own`, with each entry that it inherits at `path` and that no parent would give it any more. */
  function spelt(own: Json | undefined, path: Path): Json {
    const whole = valueAt(finished, path) ?? null;
    if (!isJsonObject(whole) || own === null) return own === undefined ? local(whole) : own;
    const isSupplied = parent?.originOf(path) !== undefined;
    return Object.keys(whole).reduce<Json>((result, key) => {
      const at = asWritten(own, [key]);
      const written = valueAt(own, at);
      if (written === undefined && (isSupplied || !record.originOf([...path, key]))) return result;
      return withValue(result, at, spelt(written, [...path, key]));
    }, own ?? {});
  }

  const { extends: _old, ...fields } = spelt(writtenAt(files, spot) ?? {}, []) as JsonObject;
  const read = Array.from(JSON.stringify(fields).matchAll(/\bparams\.(\w+)/g), ([, name]) => [
    'params',
    name,
  ]);
  const withParams = read.reduce<Json>((result, path) => {
    const value = valueAt(result, path) ?? (parent?.originOf(path) ? undefined : valueAt(finished, path));
    return value === undefined ? result : withValue(result, path, value);
  }, fields) as JsonObject;
  const isShared = project.site.modes.filter(({ kinds }) => Object.hasOwn(kinds, kind)).length > 1;
  const head = parent ? { extends: local(parent.id) } : isShared && mode && { mode };
  const body = { ...head, ...withParams } as JsonObject;
  const written = editText(files, spot.file, (text) => setAt(text, spot.path, body));
  return requiring(written, project.loaded, packsNamedIn(body));
}
