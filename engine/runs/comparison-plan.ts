import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import { bareName, type Content, contentFor, type Definition, definitionsOf } from '../packs/content.ts';
import type { AnyMode } from './mode.ts';
import type { Variant } from './players.ts';
import { checkSimulation, type Simulation } from './simulate.ts';

export const SIDES = ['baseline', 'modded'] as const;

export type Side = (typeof SIDES)[number];

export type BySide<T> = Record<Side, T>;

/** What each side of a comparison plays. */
export interface ComparisonPlan extends BySide<Variant> {
  mode: AnyMode;
  seeds: readonly number[];
}

export const bySide = <T>(of: (side: Side) => T): BySide<T> => ({
  baseline: of('baseline'),
  modded: of('modded'),
});

/** What a run can start with or hold. A game or a difficulty is neither, and may share its id with something that is. */
export function definitionsIn(content: Content, mode: AnyMode): Definition[] {
  const { games: _games, difficulties: _difficulties, ...kinds } = content.modes[mode.id] ?? {};
  return Object.values(kinds).flatMap((kind) => Object.values(kind));
}

function namesIn(content: Content, mode: AnyMode): Set<string> {
  return new Set(definitionsIn(content, mode).flatMap(({ id }) => [id, bareName(id)]));
}

function without(options: JsonObject, unwanted: (value: Json) => boolean): JsonObject {
  const prune = (value: Json): Json => {
    if (Array.isArray(value)) return value.filter((entry) => !unwanted(entry));
    return isJsonObject(value) ? without(value, unwanted) : value;
  };
  const kept = Object.entries(options).filter(([key, value]) => !unwanted(key) && !unwanted(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, prune(value)]));
}

/**
 * Both sides play `simulation`, except that the baseline goes without any start option that names the mod's
 * own content. So a new deck is measured against the usual one. Throws a UserError if either side cannot start.
 */
export function planComparison(
  mode: AnyMode,
  loaded: BySide<Content>,
  simulation: Simulation,
  seeds: readonly number[],
): ComparisonPlan {
  const { game, options } = simulation.setup;
  const content = bySide((side) => contentFor(loaded[side], game));
  if (!Object.hasOwn(definitionsOf(content.baseline, mode.id, 'games'), game)) {
    throw new UserError(
      'no-baseline',
      `The game ${game} exists only with the mod, so there is nothing to compare it with.`,
    );
  }
  const names = bySide((side) => namesIn(content[side], mode));
  const isNew = (value: Json): boolean =>
    typeof value === 'string' && names.modded.has(value) && !names.baseline.has(value);
  const setup = { ...simulation.setup, options: options && without(options, isNew) };
  const plan = {
    mode,
    seeds,
    baseline: { content: content.baseline, simulation: { ...simulation, setup } },
    modded: { content: content.modded, simulation },
  };
  for (const side of SIDES) checkSimulation(mode, plan[side].content, plan[side].simulation);
  return plan;
}
