// What the tuner needs of a mod: its numbers, the game with one of them changed, and the edit that changes it.
import { didYouMean } from '../../engine/core/suggest.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName, contentFor, definitionsOf } from '../../engine/packs/content.ts';
import { isError } from '../../engine/packs/diagnostic.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { Schema } from '../../engine/packs/schema-node.ts';
import type { Variant } from '../../engine/runs/players.ts';
import { checkSimulation, findGame, type Simulation } from '../../engine/runs/simulate.ts';
import { type Range, rangeFor } from '../../engine/runs/tuning/range.ts';
import { Tuner, type TuningSetup } from '../../engine/runs/tuning/tuner.ts';
import type { Files } from '../draft/files.ts';
import { playtestOptionFor } from '../playtest/playtest.ts';
import { branchFor, shapeAt } from '../schema/shape.ts';
import { type Path, valueAt } from '../yaml/path.ts';
import { requiring } from './manifest.ts';
import { nameOf } from './names.ts';
import type { Project } from './project.ts';
import { definitionSubject } from './subject.ts';

const MOST_LISTED = 12;

export interface TunableNumber {
  path: Path;
  /** The path as a patch writes it. */
  dotted: string;
  value: number;
}

function numbersBelow(value: unknown, path: Path): TunableNumber[] {
  if (typeof value === 'number') return [{ path, dotted: path.join('.'), value }];
  if (typeof value !== 'object' || value === null) return [];
  const entries: [string | number, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value);
  return entries.flatMap(([step, inner]) => numbersBelow(inner, [...path, step]));
}

/** Every number of a finished definition. Its `params` and `stats` are there to be tuned, so they come first. */
export function numbersIn(definition: unknown): TunableNumber[] {
  const rank = ({ path }: TunableNumber): number => ['stats', 'params'].indexOf(String(path[0]));
  return numbersBelow(definition, []).sort((a, b) => rank(b) - rank(a));
}

function numberAt(record: DefinitionRecord, dotted: string): TunableNumber {
  const numbers = numbersIn(record.value());
  const bare = ({ path }: TunableNumber): string => path.map((step) => bareName(String(step))).join('.');
  const found = numbers.find((number) => number.dotted === dotted || bare(number) === dotted);
  if (found) return found;
  const known = numbers.map((number) => number.dotted);
  const listed = `${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ' and more' : ''}`;
  const hint = didYouMean(dotted, known) ?? (known.length > 0 ? `it has ${listed}.` : 'it has none.');
  throw new UserError('unknown-number', `${record.id} has no number at ${dotted}; ${hint}`);
}

export function schemaOf(project: Project, record: DefinitionRecord, { path, value }: TunableNumber): Schema {
  const subject = definitionSubject(project, record);
  return branchFor(shapeAt(subject.shape, path, subject.value)?.schema ?? {}, value);
}

/** The mod's files with the number at `value`, as typing it into the form would leave them. */
export function withNumber(
  project: Project,
  record: DefinitionRecord,
  dotted: string,
): (value: number) => Files {
  const { files, loaded } = project.checked.value;
  const { writer, needs } = definitionSubject(project, record);
  const number = numberAt(record, dotted);
  return (value) =>
    value === number.value ? files : requiring(writer.set(files, number.path, value), loaded, needs);
}

export interface TuningRequest extends Pick<TuningSetup, 'target' | 'seed' | 'runs'> {
  record: DefinitionRecord;
  dotted: string;
  range: Partial<Range>;
  simulation: Simulation;
  /** Whether each run starts with the definition, as its playtest would. */
  startWith: boolean;
}

/** Throws a UserError for anything that would fail later, so that it costs no runs. */
export function tunerFor(project: Project, request: TuningRequest): Tuner {
  const { record, target, seed, runs } = request;
  const { kind, id } = record;
  const { game } = request.simulation.setup;
  const { mode } = findGame(project.site.modes, project.loaded.content, game);
  if (!definitionsOf(contentFor(project.loaded.content, game), mode.id, kind)[id])
    throw new UserError('not-in-game', `${id} is not in the game ${game}, so it cannot be tuned there.`);

  const options = { ...request.simulation.setup.options };
  const option = request.startWith ? playtestOptionFor(project, mode, kind) : undefined;
  if (option) {
    const others = [options[option.name] ?? []].flat();
    const isHeld = others.includes(id) || others.includes(bareName(id));
    options[option.name] = option.isList ? [...(isHeld ? [] : [id]), ...others] : id;
  }
  const { difficulty = request.startWith && kind === 'difficulties' ? id : undefined } =
    request.simulation.setup;
  const simulation = { ...request.simulation, setup: { game, difficulty, options } };

  const number = numberAt(record, request.dotted);
  const filesAt = withNumber(project, record, number.dotted);
  function variantAt(value: number): Variant {
    const refuse = (cause: string): UserError =>
      new UserError('invalid-range', `With ${number.dotted} at ${value}, ${cause}`);
    const loaded = project.loadWith(filesAt(value));
    const { loaded: isSound, diagnostics } = loaded.packs[loaded.packs.length - 1];
    if (!isSound)
      throw refuse(`the mod has an error: ${diagnostics.find(isError)?.message}. Choose a narrower range.`);
    const content = contentFor(loaded.content, game);
    const inPlay = valueAt(loaded.definition(kind, id)?.value(), number.path);
    if (inPlay !== value)
      throw refuse(`a patch then changes it to ${inPlay}. Take it out of that patch first.`);
    checkSimulation(mode, content, simulation);
    return { content, simulation };
  }

  const gameRecord = project.loaded.definition('games', game);
  const setup: TuningSetup = {
    ...simulation,
    gameName: gameRecord ? nameOf(gameRecord) : game,
    number: { kind, id, name: nameOf(record), path: number.dotted, value: number.value },
    target,
    range: rangeFor(number.value, schemaOf(project, record, number), request.range),
    seed,
    runs,
  };
  return new Tuner(setup, variantAt);
}
