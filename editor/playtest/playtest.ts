import { signal } from '@preact/signals';
import type { JsonObject } from '../../engine/core/json.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { asSchema, itemSchema } from '../../engine/packs/schema-node.ts';
import type { AnyMode, RunSetup } from '../../engine/runs/mode.ts';
import type { Project } from '../model/project.ts';
import { hasType } from '../schema/shape.ts';

/** The run being tried. A new object, even an equal one, starts it afresh. */
export const playtest = signal<RunSetup | undefined>(undefined);

export function stopPlaytest(): void {
  playtest.value = undefined;
}

/** The option by which a mode puts one of `kind` straight into a run. */
export function playtestOptionFor(
  project: Project,
  mode: AnyMode,
  kind: string,
): { name: string; isList: boolean } | undefined {
  for (const [name, schema] of Object.entries(asSchema(mode.options).properties ?? {})) {
    const kinds = project.kindsIn(schema['x-ref'] ?? itemSchema(schema)['x-ref'] ?? []);
    if (schema['x-playtest'] && kinds.includes(kind)) return { name, isList: hasType(schema, 'array') };
  }
  return undefined;
}

const isLive = ({ abstract, disabled }: DefinitionRecord): boolean => !abstract && !disabled;

/** The game in which to try a definition or, without one, the first game that the mod depends on. */
export function gameFor(
  project: Project,
  record: DefinitionRecord | undefined,
): DefinitionRecord | undefined {
  const games = project.candidates(['games'], record?.mode).filter(isLive);
  const requires = project.checked.value.status.manifest?.requires ?? {};
  return (
    games.find(({ id }) => record?.kind === 'games' && id === record.id) ??
    games.find(({ pack }) => pack in requires) ??
    games[0]
  );
}

/** A run that has `record` in it from the start. What the author chose for the last run of that game is kept. */
export function playtestFor(project: Project, record: DefinitionRecord | undefined): RunSetup | undefined {
  const game = gameFor(project, record);
  const mode = game && project.modeOf(game);
  if (!game || !mode) return undefined;
  const setup: RunSetup =
    playtest.peek()?.game === game.id
      ? { ...playtest.peek(), game: game.id, seed: playtest.peek()?.seed ?? 1 }
      : { game: game.id, seed: 1 };
  if (!record || !isLive(record)) return setup;
  if (record.kind === 'difficulties') return { ...setup, difficulty: record.id };
  const option = playtestOptionFor(project, mode, record.kind);
  if (!option) return setup;
  const held = [setup.options?.[option.name] ?? []].flat();
  const options: JsonObject = {
    ...setup.options,
    [option.name]: option.isList ? (held.includes(record.id) ? held : [...held, record.id]) : record.id,
  };
  return { ...setup, options };
}
