import { signal } from '@preact/signals';
import type { PackSource } from '../../engine/packs/source.ts';
import type { InstalledMod } from '../../engine/site/storage/database.ts';
import { Draft } from '../draft/draft.ts';
import type { Files } from '../draft/files.ts';
import { Project } from './project.ts';

/** A project without a page, so that a command writes to a mod as the editor does. */
export function projectOver(
  { modes, validators }: Pick<Project['site'], 'modes' | 'validators'>,
  others: readonly PackSource[],
  files: Files,
  installed = signal<InstalledMod[]>([]),
): Project {
  const packs = others.map((source) => ({
    source,
    key: source.label,
    label: source.label,
    url: '',
    shipped: true,
    writable: false,
    problems: [],
  }));
  return new Project({ modes, validators, views: {}, packs: signal(packs) }, new Draft(files), installed);
}
