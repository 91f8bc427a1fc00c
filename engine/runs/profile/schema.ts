// What packs say about progress between runs: the kind `achievements`, and a game's `progress`.
import Type, { type Static, type TSchema } from 'typebox';
import type { Definition } from '../../packs/content.ts';
import type { KindSpec } from '../../packs/content-model.ts';
import { art, choice, condition, fields, formula, named, ref, ruleFields, text } from '../../packs/schema.ts';

const flag = (description: string) => Type.Optional(Type.Boolean({ description }));

const byKind = <Entry extends TSchema>(
  kinds: readonly string[],
  entry: (kind: string) => Entry,
  description: string,
) =>
  Type.Optional(
    Type.Unsafe<Record<string, Static<Entry>>>(
      fields(Object.fromEntries(kinds.map((kind) => [kind, Type.Optional(entry(kind))])), { description }),
    ),
  );

const achievementSchema = (kinds: readonly string[]) =>
  fields(
    {
      name: text('Its title.'),
      description: Type.Optional(text('How to earn it. A formula in braces shows as its value.')),
      art: Type.Optional(art('Its picture.')),
      params: ruleFields().params,
      when: Type.Optional(
        Type.String({
          description: 'The event at which it is judged. Without one: after each command, and once a second.',
        }),
      ),
      ending: Type.Optional(
        choice(['won', 'lost', 'any'], 'In place of `when`: it is judged only as a run ends in this way.'),
      ),
      if: Type.Optional(condition('It counts only while this is true.')),
      count: formula(
        "What it counts. With `when`, each time adds up; without, the run's highest reading stands.",
        {},
        { default: 1 },
      ),
      goal: Type.Number({ description: 'The count that earns it.', default: 1, exclusiveMinimum: 0 }),
      across_runs: flag('Whether the counts of all runs add up. Otherwise one run must reach the goal.'),
      secret: flag('Whether its name and description stay hidden until it is earned.'),
      unlocks: byKind(
        kinds,
        (kind) => Type.Array(ref(kind, 'A definition.'), { description: `The ${kind} that it unlocks.` }),
        'What is locked until this is earned, by kind. Where several achievements name one, any of them opens it.',
      ),
    },
    { 'x-event-field': 'when' },
  );

const best = fields(
  {
    name: text('Its label.'),
    value: formula('The figure, as it stands when a run ends.'),
    lowest: flag('Whether less is better.'),
    wins_only: flag('Whether only runs that were won have it.'),
  },
  { 'x-rule-scope': true },
);

const progressSchema = (kinds: readonly string[]) =>
  fields(
    {
      achievements: flag('With `false`, no achievement counts in this game, and nothing in it is locked.'),
      history: flag('With `false`, no history of runs is kept.'),
      daily: flag('Whether the menu offers a daily run: one seed for everyone on a date, with all unlocked.'),
      collection: byKind(
        kinds,
        (kind) => text(`The heading over the ${kind}.`),
        'The kinds that the collection shows, each with its heading. A definition shows once it has been seen.',
      ),
      bests: Type.Optional(named(best, 'Figures that the history keeps of each run, with the best of each.')),
    },
    { description: 'What is kept from run to run.' },
  );

export type Achievement = Definition<Static<ReturnType<typeof achievementSchema>>>;
export type Best = Static<typeof best>;
export type GameProgress = Static<ReturnType<typeof progressSchema>>;

/** It unlocks nothing until `withProgress` has told it the mode's kinds. */
export const achievementKind: KindSpec = {
  singular: 'achievement',
  description: 'A feat that outlives the run, and may unlock other definitions.',
  schema: /* @__PURE__ */ achievementSchema([]),
};

const NEVER_SHOWN = ['games', 'achievements', 'variables', 'effects', 'sprite_sheets'];

/** Completes the kinds of a mode that takes the rule language, once those of all its extensions are known. */
export function withProgress(kinds: Record<string, KindSpec>): Record<string, KindSpec> {
  const { achievements, games } = kinds;
  if (achievements?.description !== achievementKind.description || !games) return kinds;
  const shown = Object.keys(kinds).filter((kind) => !NEVER_SHOWN.includes(kind));
  const properties = { ...games.schema.properties };
  properties.progress ??= Type.Optional(progressSchema(shown));
  return {
    ...kinds,
    achievements: { ...achievementKind, schema: achievementSchema(shown) },
    games: { ...games, schema: { ...games.schema, properties } },
  };
}
