// What a test's formulas read, besides the mode's own variables.
import { isJsonObject, type Json } from '../../core/json.ts';
import { UserError } from '../../core/user-error.ts';
import { asSchema } from '../../packs/schema-node.ts';
import type { Value } from '../../rules/vocabulary.ts';
import type { AnyMode, Game } from '../mode.ts';
import { progressVariables } from '../profile/test-variables.ts';
import type { TestSupport, TestVariable } from './support.ts';

type AnyGame = Game<unknown>;

function lookUp(root: Json, path: Value, what: string): Json {
  let found = root;
  for (const key of String(path).split('.')) {
    const fields = (typeof found === 'object' && found) || {};
    if (!Object.hasOwn(fields, key)) {
      const there = Object.keys(fields).slice(0, 20).join(', ') || 'nothing';
      throw new UserError(
        'bad-test',
        `${what} has no \`${path}\`; in place of \`${key}\` there is: ${there}`,
      );
    }
    found = (fields as Record<string, Json>)[key];
  }
  return found;
}

function numberIn(game: AnyGame, path: Value): number {
  const value = lookUp(game.snapshot(), path, 'the snapshot');
  const number = Array.isArray(value) ? value.length : Number(value);
  if (!Number.isNaN(number)) return number;
  const advice = isJsonObject(value) ? `it holds: ${Object.keys(value).join(', ')}` : 'use `snapshot_text`';
  throw new UserError('bad-test', `\`${path}\` in the snapshot is no number; ${advice}`);
}

const COMMON: Record<string, TestVariable<AnyGame>> = {
  won: { type: 'boolean', description: 'Whether the run is won.', read: (game) => game.outcome().won },
  over: { type: 'boolean', description: 'Whether the run has ended.', read: (game) => game.outcome().over },
  progress: { type: 'number', description: 'The wave or round.', read: (game) => game.outcome().progress },
  tick: { type: 'number', description: 'The ticks so far.', read: (game) => game.tick },
  figure: {
    type: 'number',
    parameters: ['text'],
    description: "One of the figures in the run's report.",
    read: (game, name) => lookUp(game.report().figures, name, 'the report') as number,
  },
  snapshot: {
    type: 'number',
    parameters: ['text'],
    description: "The number at a dotted path in the run's snapshot: 1 for true, and a list's length.",
    read: numberIn,
  },
  snapshot_text: {
    type: 'text',
    parameters: ['text'],
    description: "The text at a dotted path in the run's snapshot.",
    read(game, path) {
      const value = lookUp(game.snapshot(), path, 'the snapshot');
      return typeof value === 'string' ? value : JSON.stringify(value);
    },
  },
};

/** By definition and then by rule, how often each has fired in a test's game. */
export const firedIn = new WeakMap<AnyGame, ReadonlyMap<string, Record<string, number>>>();

export const timesFired = (game: AnyGame, id: string): number =>
  Object.values(firedIn.get(game)?.get(id) ?? {}).reduce((sum, times) => sum + times, 0);

function firedVariable({ kinds }: AnyMode): typeof COMMON {
  const withRules = Object.keys(kinds).filter((kind) => asSchema(kinds[kind].schema).properties?.rules);
  const fired: TestVariable<AnyGame> = {
    type: 'number',
    parameters: [`id:${withRules.join('|')}`],
    description: "How often a definition's rules, abilities and actions have run.",
    read: (game, id) => timesFired(game, id as string),
  };
  return withRules.length > 0 ? { fired } : {};
}

/** A name that the mode's rules read keeps its meaning. */
export function testVariables(mode: AnyMode, support: TestSupport<AnyGame>): typeof COMMON {
  const taken = support.rules ? mode.vocabulary.variables : {};
  const all = Object.entries({
    ...COMMON,
    ...firedVariable(mode),
    ...progressVariables(mode),
    ...support.variables,
  });
  return Object.fromEntries(all.filter(([name]) => !Object.hasOwn(taken, name)));
}
