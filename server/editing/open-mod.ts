import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../editor/draft/files.ts';
import { projectOver } from '../../editor/model/headless.ts';
import type { Project } from '../../editor/model/project.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { writeWhole } from '../cli/write-whole.ts';
import { loadModes } from '../plugins/load.ts';
import { openWorkspace, readSources, sourcesAt, validatorsFor, type WorkspaceOptions } from '../workspace.ts';

export interface OpenMod {
  project: Project;
  /** The paths of those files that are new or differ from the folder's. */
  changedIn(files: Files): string[];
  save(files: Files): void;
}

/** A mod's folder, for a command to edit. It is refused if any pack has an error. */
export async function openMod(folder: string, options: WorkspaceOptions): Promise<OpenMod> {
  const pack = [...(options.pack ?? []), folder];
  if (/\.zip$/i.test(folder))
    throw new UserError('cannot-write', `Cannot write into ${folder}: unzip it, and name the folder.`);
  const modes = await loadModes(options.plugin ?? []);
  const sources = readSources(pack);
  const [mod] = sourcesAt(sources, [folder]);
  const others = sources.filter((source) => source !== mod);
  const project = projectOver({ modes, validators: await validatorsFor(modes) }, others, mod.files);
  // This load tells the faults by their paths on disk.
  if (!project.loaded.ok || mod.problems?.length) await openWorkspace({ ...options, pack });
  const changed = (files: Files): [string, Uint8Array][] =>
    [...files].filter(([path, bytes]) => bytes !== mod.files.get(path));
  return {
    project,
    changedIn: (files) => changed(files).map(([path]) => path),
    save(files) {
      for (const [path, bytes] of changed(files)) {
        const place = join(folder, path);
        writeWhole(existsSync(place) ? realpathSync(place) : place, bytes);
      }
    },
  };
}
