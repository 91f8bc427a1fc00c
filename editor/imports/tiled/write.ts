import type { JsonObject } from '../../../engine/core/json.ts';
import { bareName } from '../../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../../engine/packs/loaded.ts';
import { type Files, freePath, isYaml, textOf, withFile } from '../../draft/files.ts';
import { slugOf } from '../../model/names.ts';
import { createDefinition } from '../../model/operations.ts';
import type { Project } from '../../model/project.ts';
import { type FieldValue, setFields } from '../../model/set-fields.ts';
import { definitionSubject } from '../../model/subject.ts';
import { writtenAt } from '../../model/writer.ts';
import { valueAt, withValue } from '../../yaml/path.ts';
import type { Destination } from '../open.tsx';

interface ImportedMap {
  name: string;
  values: readonly FieldValue[];
  /** A PNG of the whole map, and the dotted path of the field that names it. */
  picture?: { field: string; bytes: Uint8Array };
}

/** The picture of its last import, if nothing else names that, so that importing again leaves no stray file. */
function earlierImport(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  field: string,
): string | undefined {
  const id = String(valueAt(record.value(), field.split('.')));
  const path = bareName(id);
  if (id !== `${project.packId}:${path}` || !/^art\/maps\/.*\.png$/.test(path)) return undefined;
  const yaml = [...files].flatMap(([name, bytes]) => (isYaml(name) ? textOf(bytes) : [])).join('\n');
  const isInherited =
    writtenAt(files, definitionSubject(project, record).writer.spotOf(files, field.split('.'))) === undefined;
  return yaml.split(path).length === 2 && !isInherited ? path : undefined;
}

export function writeMap(
  project: Project,
  files: Files,
  to: Destination,
  { name, values, picture }: ImportedMap,
): Files {
  const earlier = picture && to.record && earlierImport(project, files, to.record, picture.field);
  const path = earlier ?? freePath(files, `art/maps/${slugOf(name, 'map')}.png`);
  const all: readonly FieldValue[] = picture ? [[picture.field.split('.'), path], ...values] : values;
  const withPicture = picture ? withFile(files, path, picture.bytes) : files;
  if (to.record) return setFields(project, withPicture, to.record, all);
  const fields = all.reduce((whole, [at, value]) => withValue(whole, at, value) as JsonObject, {});
  return createDefinition(project, withPicture, { mode: to.mode, kind: to.kind, name, fields });
}
