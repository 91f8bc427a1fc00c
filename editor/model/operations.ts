// Whole definitions: making, copying, renaming and deleting them.

import { isJsonObject, type Json, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord, Reference } from '../../engine/packs/loaded.ts';
import { editText, type Files, freePath, textOf, withFile } from '../draft/files.ts';
import { definitionShape } from '../schema/file-shape.ts';
import { type AnyId, starterOf } from '../schema/starter.ts';
import { dataOf, removeAndPrune, removeCommentsAt, renameAt, setAt } from '../yaml/edit.ts';
import { columnOf, lineEnd, offsetOf, plainText } from '../yaml/lines.ts';
import { slotAt } from '../yaml/outline.ts';
import { valueAt } from '../yaml/path.ts';
import { manifestPath, packsNamedIn, requiring } from './manifest.ts';
import { freeName, slugOf } from './names.ts';
import { withNeeds } from './needs.ts';
import { allReferences } from './pack-tests.ts';
import { changePatch, patchesOf, selects } from './patch-writer.ts';
import { mayHideReference } from './problems.ts';
import type { Project } from './project.ts';
import { inReach } from './reach.ts';
import { renameReadings, VARIABLES } from './variables.ts';
import type { Spot } from './writer.ts';

export interface NewDefinition {
  mode: string;
  kind: string;
  name: string;
  /** What it extends. Without one, it starts with the least that its schema allows. */
  parent?: DefinitionRecord;
  /** Values that it starts with besides. */
  fields?: JsonObject;
}

export const isTaken = (project: Project, kind: string, bare: string): boolean =>
  project.loaded.definition(kind, `${project.packId}:${bare}`) !== undefined;

/** The bare id that a new definition with this name gets. */
export const freeId = (project: Project, kind: string, name: string): string =>
  freeName(slugOf(name, 'unnamed'), (bare) => isTaken(project, kind, bare));

/** The mod's own ids and assets are written bare, so that they outlive a change of the pack's id. */
export function localised(value: Json, packId: string): Json {
  const local = (text: string): string =>
    text.startsWith(`${packId}:`) && !/\s/.test(text) ? bareName(text) : text;
  if (typeof value === 'string') return local(value);
  if (Array.isArray(value)) return value.map((item) => localised(item, packId));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [local(key), localised(item, packId)]),
  );
}

export const anyIdIn =
  (project: Project, mode: string | undefined): AnyId =>
  (kinds) =>
    inReach(project, kinds, mode).find(({ abstract, disabled }) => !abstract && !disabled)?.id;

/** Each new definition gets a file of its own, so the YAML view shows it and nothing else. */
function addDefinition(project: Project, files: Files, made: NewDefinition, fields: JsonObject): Files {
  const { kind, mode, name } = made;
  const id = freeId(project, kind, name);
  const isShared = project.site.modes.filter(({ kinds }) => Object.hasOwn(kinds, kind)).length > 1;
  const body = { ...(isShared && !fields.extends && { mode }), ...fields };
  const home = made.parent?.pack ?? inReach(project, ['games'], mode)[0]?.pack;
  const written = editText(files, freePath(files, `${kind}/${id}.yaml`), (text) =>
    setAt(text, [kind, id], localised(body, project.packId)),
  );
  return requiring(written, project.loaded, [home, ...packsNamedIn(body)]);
}

export function createDefinition(project: Project, files: Files, made: NewDefinition): Files {
  const shape = definitionShape(project.modeOf(made), made.kind, {});
  const start = made.parent
    ? { extends: made.parent.id }
    : (starterOf(shape, anyIdIn(project, made.mode)) as JsonObject);
  return addDefinition(project, files, made, {
    ...start,
    ...(shape.schema.properties?.name && { name: made.name }),
    ...made.fields,
  });
}

/** One of the mod's own is copied as written, comments and all. Another pack's is copied as it is finished. */
export function duplicateDefinition(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  name: string,
): Files {
  const { kind } = record;
  const named: JsonObject = 'name' in record.value() ? { name } : {};
  const text = plainText(textOf(files.get(record.place().path)));
  const slot = project.owns(record) ? slotAt(text, [kind, bareName(record.id)]) : undefined;
  if (!slot || slot.inFlow || /(^|[\s[,])\*\w/.test(text.slice(slot.start, slot.end))) {
    const { id: _id, ...value } = record.value();
    const fields = Object.fromEntries(
      Object.entries(value).filter(([key]) => record.originOf([key]) !== undefined),
    );
    return addDefinition(
      project,
      files,
      { kind, mode: project.modeOf(record)?.id ?? '', name },
      { ...fields, ...named },
    );
  }
  const id = freeId(project, kind, name);
  const copy = `${kind}:\n${' '.repeat(columnOf(text, slot.start))}${id}:${text.slice(slot.opened, lineEnd(text, slot.end))}\n`;
  return editText(files, freePath(files, `${kind}/${id}.yaml`), () =>
    'name' in named ? setAt(copy, [kind, id, 'name'], name) : copy,
  );
}

/** Every mention of a definition, other than in itself. */
export const usesOf = (project: Project, { kind, id }: DefinitionRecord): Reference[] =>
  project.loaded
    .references()
    .filter((use) => use.kind === kind && use.id === id && !(use.from?.kind === kind && use.from.id === id));

/** Changes a definition's id, and every mention of it in the mod. `keepOld` lets saves and other mods follow. */
export function renameDefinition(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  id: string,
  keepOld: boolean,
): Files {
  const { kind } = record;
  const old = bareName(record.id);
  const broken = project.checked.value.problems.find(({ severity }) => severity === 'error');
  if (broken) throw mayHideReference(broken.file);
  const mentions = allReferences(project)
    .filter((use) => use.kind === kind && use.id === record.id && use.place.pack === project.packId)
    .map(({ place }) => place)
    .filter(
      (place, index, all) =>
        all.findIndex(({ path, start }) => path === place.path && start === place.start) === index,
    )
    .sort((a, b) => b.start - a.start);
  let result = mentions.reduce(
    (edited, place) =>
      editText(edited, place.path, (text) => {
        const end = offsetOf(text, place.line, place.column) + place.end - place.start;
        const before = text.slice(0, end - old.length);
        return before.endsWith('vars.') ? text : before + id + text.slice(end);
      }),
    files,
  );
  if (kind === VARIABLES) result = renameReadings(result, old, id);
  const file = record.place().path;
  result = editText(result, file, (text) => renameAt(text, [kind, old], id));
  if (file === `${kind}/${old}.yaml`)
    result = withFile(
      withFile(result, file, undefined),
      freePath(result, `${kind}/${id}.yaml`),
      result.get(file),
    );
  return editText(result, manifestPath(files), (text) => recordRename(text, kind, old, id, keepOld));
}

/** Earlier renames must lead to the new id, and none may lead away from it. */
function recordRename(manifest: string, kind: string, old: string, id: string, keepOld: boolean): string {
  const earlier = Object.entries(valueAt(dataOf(manifest), ['renamed', kind]) ?? {});
  const leading = [
    ...earlier.filter(([, now]) => now === old).map(([former]) => former),
    ...(keepOld ? [old] : []),
  ];
  const updated = leading.reduce((text, former) => setAt(text, ['renamed', kind, former], id), manifest);
  return removeAndPrune(updated, ['renamed', kind, id], 0);
}

export function deleteAt(files: Files, { file, path }: Spot): Files {
  const edited = editText(files, file, (text) => removeAndPrune(removeCommentsAt(text, path), path, 0));
  return textOf(edited.get(file)).trim() === '' ? withFile(edited, file, undefined) : edited;
}

/**
 * Removes one of the mod's own definitions, with the comments inside it, its former ids, the mod's patches of it
 * and, if nothing else is in it, its file.
 */
export function deleteDefinition(files: Files, record: DefinitionRecord): Files {
  const { kind, id } = record;
  const patches = patchesOf(files).flatMap(({ patch, spot }) => (selects(patch, record) ? [spot] : []));
  const own = { file: record.place().path, path: [kind, bareName(id)] };
  const tidied = [own, ...patches].reduceRight(deleteAt, files);
  return editText(tidied, manifestPath(files), (manifest) =>
    Object.entries(valueAt(dataOf(manifest), ['renamed', kind]) ?? {})
      .filter(([, now]) => now === bareName(id))
      .reduce((text, [former]) => removeAndPrune(text, ['renamed', kind, former], 0), manifest),
  );
}

/** Another pack's content cannot be deleted, but a patch can take it out of the game. */
export function setDisabled(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  disabled: boolean,
): Files {
  const patched = changePatch(files, record, ({ disable: _disable, ...rest }) =>
    disabled ? { ...rest, disable: true } : rest,
  );
  return withNeeds(project, files, patched, [record.pack]);
}
