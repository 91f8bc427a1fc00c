// Naming a definition in a field of another, which is how it gets into a game.

import type { JsonObject } from '../../engine/core/json.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { Schema } from '../../engine/packs/schema-node.ts';
import type { Files } from '../draft/files.ts';
import { hasType } from '../schema/shape.ts';
import { valueAt, withValue } from '../yaml/path.ts';
import { packsNamedIn, requiring } from './manifest.ts';
import { localised } from './operations.ts';
import { changePatch, patchesOf, selects } from './patch-writer.ts';
import type { Project } from './project.ts';
import { setFields } from './set-fields.ts';

export function putInto(
  project: Project,
  files: Files,
  holder: DefinitionRecord,
  { field, schema }: { field: string; schema: Schema },
  id: string,
): Files {
  const old = holder.value()[field];
  if (schema['x-ref-keys'])
    return setFields(project, files, holder, [[[field, id], Number(valueAt(old, [id]) ?? 0) + 1]]);
  if (!hasType(schema, 'array')) return setFields(project, files, holder, [[[field], id]]);
  const setsList = patchesOf(files).some(
    ({ patch }) => selects(patch, holder) && valueAt(patch, ['set', field]) !== undefined,
  );
  if (project.owns(holder) || setsList)
    return setFields(project, files, holder, [[[field], [...[old ?? []].flat(), id]]]);
  // Appending leaves room for what other mods add to the same list.
  const appended = changePatch(files, holder, (patch) => {
    const items = [valueAt(patch, ['append', field]) ?? [], localised(id, project.packId)].flat();
    return withValue(patch, ['append', field], items) as JsonObject;
  });
  return requiring(appended, project.loaded, [holder.pack, ...packsNamedIn(id)]);
}
