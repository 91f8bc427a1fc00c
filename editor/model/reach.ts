import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { declaredId } from './manifest.ts';
import { freeName, slugOf } from './names.ts';
import type { Project } from './project.ts';

export const hasOwnGame = (project: Project, mode: string | undefined): boolean =>
  project.candidates(['games'], mode).some((game) => project.owns(game) && !game.abstract);

/**
 * What the editor may suggest unasked. A mod with a game of its own gets only what it has or requires already, since
 * anything else would bring another whole game into it.
 */
export function inReach(
  project: Project,
  kinds: readonly string[],
  mode: string | undefined,
): DefinitionRecord[] {
  const all = project.candidates(kinds, mode);
  if (!hasOwnGame(project, mode)) return all;
  const requires = project.checked.value.status.manifest?.requires ?? {};
  return all.filter((record) => project.owns(record) || Object.hasOwn(requires, record.pack));
}

/** An id for a new mod. One that another pack has would take that pack's place. */
export function freePackId(project: Project, name: string, fallback: string): string {
  const taken = project.site.packs.peek().map(({ source }) => declaredId(source.files));
  return freeName(slugOf(name, fallback), (id) => taken.includes(id));
}
