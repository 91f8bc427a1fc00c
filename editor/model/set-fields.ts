import type { Json } from '../../engine/core/json.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { Files } from '../draft/files.ts';
import type { Path } from '../yaml/path.ts';
import { packsNamedIn, requiring } from './manifest.ts';
import { localised } from './operations.ts';
import type { Project } from './project.ts';
import { definitionSubject } from './subject.ts';

export type FieldValue = readonly [path: Path, value: Json];

/** Writes several values of one definition, each as its form would. */
export function setFields(
  project: Project,
  files: Files,
  record: DefinitionRecord,
  values: readonly FieldValue[],
): Files {
  const { writer, needs } = definitionSubject(project, record);
  const written = values.reduce(
    (result, [path, value]) => writer.set(result, path, localised(value, project.packId)),
    files,
  );
  return requiring(written, project.loaded, [...needs, ...packsNamedIn(values)]);
}
