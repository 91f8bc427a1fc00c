// Gives a param another name, and with it each formula and description that reads it.
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { roleOf } from '../../engine/packs/source.ts';
import { t } from '../../engine/stage/text.ts';
import { editText, type Files, isYaml } from '../draft/files.ts';
import { renameAt } from '../yaml/edit.ts';
import { slotAt } from '../yaml/outline.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { labelOf } from './names.ts';
import { patchesOf, selects, type Target } from './patch-writer.ts';
import type { Project } from './project.ts';
import type { Subject } from './subject.ts';
import { type Spot, writtenAt } from './writer.ts';

const READING = /\bparams\.(\w+)/g;

/** Each text within `value`, but for those under a nearer param of the same name. */
function textsIn(value: Json | undefined, path: Path, param: string): [Path, string][] {
  if (typeof value === 'string') return [[path, value]];
  if (!Array.isArray(value) && !isJsonObject(value)) return [];
  return Object.entries(value)
    .filter(([, inner]) => valueAt(inner, ['params', param]) === undefined)
    .flatMap(([key, inner]) => textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key], param));
}

/** Refuses to take away one of a definition's params while a formula or a description reads it. */
export function checkUnread(value: Json, param: string): void {
  const readers = textsIn(value, [], param).filter(([, text]) =>
    Array.from(text.matchAll(READING)).some(([, name]) => name === param),
  );
  const fields = [...new Set(readers.map(([path]) => labelOf(path[0])))].join(', ');
  if (readers.length > 0)
    throw new UserError(
      'in-use',
      t('"{param}" cannot go while it is read in: {fields}. Change that first.', { param, fields }),
    );
}

/** One of the mod's definitions, and those of the mod that descend from it. */
function familyOf(project: Project, { kind, id }: Target): DefinitionRecord[] {
  const own = project.loaded.definitions(kind).filter((record) => project.owns(record));
  const family = own.filter((record) => record.id === id);
  for (const member of family) family.push(...own.filter(({ parent }) => parent === member.id));
  return family;
}

/** Where the mod patches or translates a definition. */
function spotsAbout(files: Files, record: DefinitionRecord): Spot[] {
  const locales = [...files.keys()].filter((file) => isYaml(file) && roleOf(file) === 'locale');
  return [
    ...patchesOf(files).flatMap(({ patch, spot }) => (selects(patch, record) ? [spot] : [])),
    ...locales.flatMap((file) =>
      [record.id, bareName(record.id)].map((id) => ({ file, path: [record.kind, id] })),
    ),
  ];
}

/** `path` leads to the param: an entry of some `params`. */
export function renameParam(
  project: Project,
  subject: Subject,
  files: Files,
  path: Path,
  name: string,
): Files {
  if (!/^\w+$/.test(name))
    throw new UserError('bad-name', t('A formula can read only a name of letters, digits and underscores.'));
  const { writer, value, target } = subject;
  const old = String(path.at(-1));
  const owner = path.slice(0, -2);
  const reworded = (text: string): string =>
    text.replace(READING, (whole, param) => (param === old ? `params.${name}` : whole));
  const rewordAt = (edited: Files, spot: Spot): Files =>
    editText(edited, spot.file, (text) => {
      const slot = slotAt(text, spot.path);
      return slot
        ? text.slice(0, slot.start) + reworded(text.slice(slot.start, slot.end)) + text.slice(slot.end)
        : text;
    });

  let result = writer.rename(files, path, name);
  for (const [at, text] of textsIn(valueAt(value, owner), owner, old)) {
    if (reworded(text) !== text) result = writer.set(result, at, reworded(text));
  }
  const family = target && owner.length === 0 ? familyOf(project, target) : [];
  for (const heir of family.slice(1)) {
    const spot = { file: heir.place().path, path: [heir.kind, bareName(heir.id)] };
    result = rewordAt(result, spot);
    if (valueAt(writtenAt(result, spot), path) !== undefined)
      result = editText(result, spot.file, (text) => renameAt(text, [...spot.path, ...path], name));
  }
  return family.flatMap((record) => spotsAbout(files, record)).reduce(rewordAt, result);
}
