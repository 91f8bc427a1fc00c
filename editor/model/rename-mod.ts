import { UserError } from '../../engine/core/user-error.ts';
import { ID_PATTERN } from '../../engine/packs/format.ts';
import { t } from '../../engine/stage/text.ts';
import { editText, type Files, isYaml } from '../draft/files.ts';
import { setAt } from '../yaml/edit.ts';
import { manifestPath } from './manifest.ts';
import type { Project } from './project.ts';

/** Changes the mod's id, and with it each full id of its own in fields, formulas, patches, tests and translations. */
export function renameMod(project: Project, files: Files, id: string): Files {
  if (!ID_PATTERN.test(id))
    throw new UserError('bad-name', t('An id is lower-case words joined by hyphens, such as frost-magic.'));
  const rival = project.baseline.value.packs.find(({ manifest }) => manifest?.id === id)?.manifest;
  if (rival)
    throw new UserError(
      'name-taken',
      t('{pack} has that id, and this mod would hide it. Choose another.', { pack: rival.name }),
    );
  const old = project.packId;
  const renamed = editText(files, manifestPath(files), (text) => setAt(text, ['id'], id));
  if (!ID_PATTERN.test(old)) return renamed;
  // With no space after it, a colon is never YAML's own.
  const prefix = new RegExp(`(?<![\\w:/-])${old}:(?=\\w)`, 'g');
  return [...files.keys()]
    .filter(isYaml)
    .reduce((edited, file) => editText(edited, file, (text) => text.replace(prefix, `${id}:`)), renamed);
}
