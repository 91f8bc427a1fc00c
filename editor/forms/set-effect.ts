import { t } from '../../engine/stage/text.ts';
import { anyIdIn, createDefinition, freeId, type NewDefinition } from '../model/operations.ts';
import type { Project } from '../model/project.ts';
import { childShape, type Shape } from '../schema/shape.ts';
import { type AnyId, starterCall } from '../schema/starter.ts';
import type { Path } from '../yaml/path.ts';
import type { FormModel } from './form-model.ts';

/** Writes an effect that loads as it is. It names the mod's own definition first, or a new blank one if there is none at all. */
export function setEffect(
  project: Project,
  form: FormModel,
  { shape, path }: { shape: Shape; path: Path },
  name: string,
): void {
  const { mode = '' } = form;
  const made = new Map<string, NewDefinition>();
  const anyId: AnyId = (kinds) => {
    const own = project
      .candidates(kinds, form.mode)
      .find((one) => project.owns(one) && !one.abstract && !one.disabled);
    const existing = own?.id ?? anyIdIn(project, form.mode)(kinds);
    const [kind] = project.kindsIn(kinds);
    const spec = project.specOf({ kind, mode });
    if (existing || !spec) return existing;
    const title = t('My {thing}', { thing: spec.singular });
    made.set(kind, { mode, kind, name: title });
    return `${project.packId}:${freeId(project, kind, title)}`;
  };
  const starter = starterCall(shape, name, anyId);
  // A list that begins with a bare name is written on one line, where fields would be hard to read.
  const hasFields = Object.keys(childShape(shape, name, {})?.schema.properties ?? {}).length > 0;
  const call = starter === name && hasFields ? { [name]: {} } : starter;
  form.set(path, call, (files) =>
    [...made.values()].reduce((edited, one) => createDefinition(project, edited, one), files),
  );
}
