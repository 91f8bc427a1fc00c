import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { preference } from '../../engine/stage/preferences.ts';
import { pointAt } from '../code/target.ts';
import { manifestPath } from '../model/manifest.ts';
import { type Problem, spotAt } from '../model/problems.ts';
import type { Project } from '../model/project.ts';
import { type Spot, writtenAt } from '../model/writer.ts';
import { valueAt } from '../yaml/path.ts';
import { go, pageOf } from './route.ts';

export const PANES = ['form', 'preview', 'yaml'] as const;
export type Pane = (typeof PANES)[number];

const isPane = (stored: unknown): boolean => PANES.includes(stored as Pane);

export const openPanes = preference<readonly Pane[]>(
  'editor-panes',
  PANES,
  (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isPane),
);

/** Beside a playtest there is room for one. */
export const solePane = preference<Pane>('editor-pane', 'form', isPane);

/** The definition that a place in the draft's text defines or patches. */
export function recordAt(project: Project, { file, path }: Spot): DefinitionRecord | undefined {
  if (path.length < 2) return undefined;
  if (path[0] !== 'patches')
    return project.loaded.definition(String(path[0]), `${project.packId}:${path[1]}`);
  const patch = writtenAt(project.checked.value.files, { file, path: path.slice(0, 2) });
  return project.named([String(valueAt(patch, ['kind']))], String(valueAt(patch, ['id'])));
}

/** Opens the draft's text at a line, beside the form of whatever stands there. */
export function showLine(
  project: Project,
  { file, line, column }: Pick<Problem, 'file' | 'line' | 'column'>,
): void {
  const { files } = project.checked.value;
  const record = recordAt(project, spotAt(files, { file, line, column }));
  if (!openPanes.peek().includes('yaml')) openPanes.value = [...openPanes.peek(), 'yaml'];
  solePane.value = 'yaml';
  if (file === manifestPath(files)) go({ name: 'manifest' });
  else go(record ? pageOf(record) : { name: 'file', path: file });
  pointAt({ file, line, column, focus: true });
}
