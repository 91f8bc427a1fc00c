import type { JsonObject } from '../../../engine/core/json.ts';
import { type Files, freePath, withFile } from '../../draft/files.ts';
import { slugOf } from '../../model/names.ts';
import { createDefinition } from '../../model/operations.ts';
import type { Project } from '../../model/project.ts';
import { type FieldValue, setFields } from '../../model/set-fields.ts';
import { withValue } from '../../yaml/path.ts';
import type { Destination } from '../open.tsx';

interface ImportedMap {
  name: string;
  values: readonly FieldValue[];
  /** A PNG of the whole map, and the dotted path of the field that names it. */
  picture?: { field: string; bytes: Uint8Array };
}

export function writeMap(
  project: Project,
  files: Files,
  to: Destination,
  { name, values, picture }: ImportedMap,
): Files {
  const path = freePath(files, `art/maps/${slugOf(name, 'map')}.png`);
  const all: readonly FieldValue[] = picture ? [[picture.field.split('.'), path], ...values] : values;
  const withPicture = picture ? withFile(files, path, picture.bytes) : files;
  if (to.record) return setFields(project, withPicture, to.record, all);
  const fields = all.reduce((whole, [at, value]) => withValue(whole, at, value) as JsonObject, {});
  return createDefinition(project, withPicture, { mode: to.mode, kind: to.kind, name, fields });
}
