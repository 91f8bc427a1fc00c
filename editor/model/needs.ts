// Keeps `requires` in step with the mod's patches.
import { roleOf } from '../../engine/packs/source.ts';
import { editText, type Files, isYaml, textOf } from '../draft/files.ts';
import { removeAndPrune } from '../yaml/edit.ts';
import { valueAt } from '../yaml/path.ts';
import { manifestPath, requiring, writtenManifest } from './manifest.ts';
import { testsIn } from './pack-tests.ts';
import { patchesOf } from './patch-writer.ts';
import type { Project } from './project.ts';

/** A bare name, or merely being a mod of its game, is a use too. So anything of one of its modes counts. */
function mayUse(project: Project, files: Files, pack: string): boolean {
  const records = project.loaded.definitions();
  const modes = new Set(records.flatMap((record) => (record.pack === pack ? [record.mode] : [])));
  const concerns = (mode: string | undefined): boolean => mode === undefined || modes.has(mode);
  const named = new RegExp(`\\b${pack}:\\w`);
  return (
    records.some((record) => project.owns(record) && concerns(record.mode)) ||
    patchesOf(files).some(({ patch }) =>
      concerns(project.named([String(patch.kind)], String(patch.id))?.mode),
    ) ||
    testsIn(files).length > 0 ||
    [...files].some(
      ([file, bytes]) => roleOf(file) === 'locale' || (isYaml(file) && named.test(textOf(bytes))),
    )
  );
}

/** A range other than the one that the editor writes is the author's, and stays. */
function releasing(project: Project, files: Files, pack: string): Files {
  const range = valueAt(writtenManifest(files), ['requires', pack]);
  if (range !== `^${project.packOf(pack)?.manifest?.version}` || mayUse(project, files, pack)) return files;
  return editText(files, manifestPath(files), (text) => removeAndPrune(text, ['requires', pack], 0));
}

/** A change to the content of `packs` requires them, and taking the last such change back lets them go. */
export function withNeeds(project: Project, before: Files, after: Files, packs: readonly string[]): Files {
  if (after === before) return before;
  return patchesOf(after).length < patchesOf(before).length
    ? packs.reduce((files, pack) => releasing(project, files, pack), after)
    : requiring(after, project.loaded, packs);
}
