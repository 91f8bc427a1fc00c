// Reads back what `compare --json` prints, and joins seed ranges that were compared apart.
import { digest } from '../core/digest.ts';
import { isJsonObject, type Json, type JsonObject } from '../core/json.ts';
import { UserError } from '../core/user-error.ts';
import { isRunResult, overlapsIn, withNumericFigures } from './batch-report.ts';
import { type Comparison, comparisonOf } from './comparison.ts';
import { bySide, SIDES } from './comparison-plan.ts';

const isText = (value: Json | undefined): boolean => typeof value === 'string';

const isListOf = (list: Json | undefined, accepts: (item: JsonObject) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => isJsonObject(item) && accepts(item));

const isSide = (side: Json | undefined): boolean =>
  isJsonObject(side) &&
  isJsonObject(side.options) &&
  isListOf(side.packs, ({ id, name, version, digest }) => [id, name, version, digest].every(isText));

const isPair = (pair: JsonObject): boolean =>
  SIDES.every((side) => {
    const run = pair[side];
    return isJsonObject(run) && isRunResult({ ...run, seed: pair.seed });
  });

export const isComparison = (data: JsonObject): boolean => 'verdict' in data && 'modded' in data;

export function readComparison(data: JsonObject): Comparison {
  const { game, bot, progressName, difficulty, simulationVersion, contributions, runs } = data;
  if (simulationVersion === undefined) {
    const message =
      "This comparison comes from Rollforge 1.0, and lacks each run's figures. Compare again to merge it.";
    throw new UserError('not-a-report', message);
  }
  if (
    !isJsonObject(game) ||
    ![game.id, game.name, bot, progressName, difficulty ?? ''].every(isText) ||
    !SIDES.every((side) => isSide(data[side])) ||
    !isListOf(contributions, ({ id, name }) => [id, name].every(isText)) ||
    !isListOf(runs, isPair)
  )
    throw new UserError('not-a-report', 'This is not what `rollforge compare --json` prints.');
  const comparison = data as unknown as Comparison;
  // Where it stopped depended on its results, which the intervals of a finished comparison do not allow for.
  if (comparison.finished !== true || comparison.runs.length === 0)
    throw new UserError(
      'unfinished',
      'This comparison was stopped before its last seed, so it cannot be merged.',
    );
  const pairs = comparison.runs.map((pair) => ({
    seed: pair.seed,
    ...bySide((side) => withNumericFigures(pair[side])),
  }));
  return { ...comparison, runs: pairs };
}

const CONDITIONS: Record<string, (comparison: Comparison) => unknown> = {
  game: ({ game }) => game.id,
  bot: ({ bot }) => bot,
  difficulty: ({ difficulty }) => difficulty ?? null,
  'start options': (comparison) => SIDES.map((side) => comparison[side].options),
  "baseline's packs": ({ baseline }) => baseline.packs,
  "modded side's packs": ({ modded }) => modded.packs,
  'simulation version': ({ simulationVersion }) => simulationVersion,
};

/** The comparison that one batch of all their seeds would have given. */
export function mergeComparisons(parts: readonly { name: string; report: Comparison }[]): Comparison {
  const [first] = parts;
  for (const { name, report } of parts) {
    for (const [what, of] of Object.entries(CONDITIONS)) {
      if (digest([of(report)]) !== digest([of(first.report)]))
        throw new UserError('different-conditions', `${first.name} and ${name} differ in their ${what}.`);
    }
  }
  const [overlap] = overlapsIn(parts);
  if (overlap) throw new UserError('overlapping-seeds', `${overlap} Give each part seeds of its own.`);
  const pairs = parts.flatMap(({ report }) => report.runs).sort((a, b) => a.seed - b.seed);
  const labels = new Map(
    parts.flatMap(({ report }) => report.contributions.map((entry) => [entry.id, entry])),
  );
  const played = bySide((side) => pairs.map((pair) => ({ seed: pair.seed, ...pair[side] })));
  return comparisonOf(first.report, played, { finished: true, labelOf: (id) => labels.get(id) });
}
