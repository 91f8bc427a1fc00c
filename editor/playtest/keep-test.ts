import { UserError } from '../../engine/core/user-error.ts';
import { bareName, contentFor } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { t } from '../../engine/stage/text.ts';
import { nameOf } from '../model/names.ts';
import { addTest, freeTest, type WrittenTest } from '../model/pack-tests.ts';
import type { Project } from '../model/project.ts';
import type { Ask } from '../tests/remote.ts';
import type { Debugger } from './debugger.ts';

export type Kept = Pick<WrittenTest, 'file' | 'id'> & { fired: number };

/** Writes the playtest so far into the mod, as a test of what `record` did in it. */
export async function keepAsTest(
  project: Project,
  ask: Ask,
  link: Debugger,
  record: DefinitionRecord | undefined,
): Promise<Kept | undefined> {
  project.checkNow();
  if (!project.checked.peek().status.loaded)
    throw new UserError('broken-packs', t('A test cannot be kept until the mod’s errors are fixed.'));
  const scene = await link.scene();
  const subject = record && { kind: record.kind, id: record.id };
  const changed = link.log
    .peek()
    .flatMap(({ id, effects }) =>
      id === subject?.id ? effects.flatMap(({ changes }) => changes.map(({ name }) => name)) : [],
    );
  const content = contentFor(project.loaded.content, scene.setup.game);
  const { test, fired } = await ask(link.model.id, content, (player, stage) =>
    player.keep(stage, scene, { subject, changed }),
  );
  const name = record ? bareName(record.id) : 'playtest';
  const made = freeTest(project.draft.files.peek(), name);
  const description = record
    ? t('What {name} does in a scene kept from a playtest.', { name: nameOf(record) })
    : t('A scene kept from a playtest.');
  const isWritten = project.edit(t('Keep as a test'), (files) =>
    addTest(project, files, name, { description, ...test }),
  );
  return isWritten ? { ...made, fired } : undefined;
}
