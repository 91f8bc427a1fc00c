import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { kindsNamedBy } from '../schema/shape.ts';
import type { Project } from './project.ts';
import { inReach } from './reach.ts';

const MOST_COMPARED = 80;
/** A field that is off or zero often keeps a definition out of play, and a new one would inherit that. */
const OPTING_OUT = 10;

function oddness(record: DefinitionRecord): number {
  const written = Object.entries(record.value()).filter(([key]) => record.originOf([key]));
  return written.reduce((sum, [, value]) => sum + (value === false || value === 0 ? OPTING_OUT : 1), 0);
}

/** What a new definition is based on unless the author picks another: the first that its game names, or else the plainest. */
export function startingPoint(
  project: Project,
  mode: string,
  kind: string,
  of?: DefinitionRecord,
): DefinitionRecord | undefined {
  const live = (wanted: string): DefinitionRecord[] =>
    inReach(project, [wanted], mode)
      .filter(({ abstract, disabled }) => !abstract && !disabled)
      .slice(0, MOST_COMPARED);
  const records = live(kind);
  const game = of ?? live('games')[0];
  const named = (game ? project.fieldsOf(game) : [])
    .filter(([, schema]) => kindsNamedBy(schema).includes(kind))
    .map(([field]) => project.loaded.definition(kind, String([game.value()[field]].flat()[0])));
  const scored = records.map((record) => ({ record, score: oddness(record) }));
  return named.find(Boolean) ?? scored.sort((a, b) => a.score - b.score)[0]?.record;
}

const BEHAVIOUR = ['rules', 'modifies', 'actions', 'bonuses', 'do'];

/** Nothing where even the plainest does something of its own, which a new one should not inherit unasked. */
export function suggestedParent(project: Project, mode: string, kind: string): DefinitionRecord | undefined {
  const plainest = startingPoint(project, mode, kind);
  const value = plainest?.value() ?? {};
  const behaves = BEHAVIOUR.some((field) => Object.keys(value[field] ?? {}).length > 0);
  return behaves && kind !== 'games' ? undefined : plainest;
}
