// Two small modes and a pack for the loader's own tests, which must not depend on the shipped games.
import Type from 'typebox';
import { effectDefiner } from '../rules/vocabulary.ts';
import { definitionsOf } from './content.ts';
import type { ContentModel, KindSpec, Lint } from './content-model.ts';
import type { LoadedPacks } from './loaded.ts';
import {
  art,
  bigNumber,
  choice,
  color,
  effects,
  fields,
  formula,
  ref,
  refMap,
  ruleFields,
  text,
} from './schema.ts';
import type { PackSource } from './source.ts';
import { load, memoryPack } from './testing.ts';

const kind = (singular: string, properties: Type.TProperties, group?: string): KindSpec => ({
  singular,
  description: `A ${singular}.`,
  schema: fields({ name: text('Its name.'), ...properties }),
  group,
});

const effect = (name: string, schema: Type.TSchema, events?: string[]) =>
  effectDefiner<never>()({ name, description: name, arguments: schema, events, compile: () => () => {} });

const variable = (type: 'number' | 'id:pets') => ({ type, description: type, read: () => 0 });

const penSizes: Lint = function* (content) {
  for (const { id, pets } of Object.values(definitionsOf<{ pets: object }>(content, 'zoo', 'pens'))) {
    const about = { kind: 'pens', id, path: ['pets'] };
    if (Object.keys(pets).length === 0)
      yield { severity: 'error', code: 'empty-pen', message: 'no pets', ...about };
    if (Object.keys(definitionsOf(content, 'zoo', 'bosses')).length > 3)
      yield { severity: 'error', code: 'too-many-bosses', message: 'too many bosses', ...about };
  }
};

const zoo: ContentModel = {
  id: 'zoo',
  kinds: {
    colors: kind('colour', { tint: Type.Optional(color('Its tint.')) }),
    pets: kind(
      'pet',
      {
        color: Type.Optional(ref('colors', 'Its colour.')),
        size: choice(['small', 'large'], 'Its size.', { default: 'small' }),
        price: Type.Integer({ minimum: 0, default: 4 }),
        stats: fields({ bite: Type.Number({ minimum: 0 }), speed: Type.Optional(Type.Number()) }),
        tags: Type.Array(Type.String(), { default: [] }),
        friends: Type.Optional(Type.Array(ref('animals', 'A friend.'))),
        fame: Type.Optional(bigNumber('Its fame.', { minimum: 0 })),
        appetite: Type.Optional(formula('How much it eats.', { day: variable('number') }, { maximum: 1000 })),
        home: Type.Optional(
          Type.Union([ref('pens', 'A pen.'), fields({ x: Type.Number(), y: Type.Number() })]),
        ),
        art: Type.Optional(art('Its picture.')),
        ...ruleFields(['feed', 'sleep']),
      },
      'animals',
    ),
    birds: kind('bird', {}, 'animals'),
    pens: kind('pen', {
      pets: refMap('pets', Type.Integer({ minimum: 1 }), 'How many of each.'),
      star: Type.Optional(ref('pets', 'The favourite.')),
      color: ref('colors', 'Its paint.'),
    }),
    bosses: kind('boss', { roar: Type.Optional(Type.Number()) }),
  },
  vocabulary: {
    variables: { 'pet.id': variable('id:pets') },
    events: {
      feed: { description: 'Fed.', variables: { food: variable('number') } },
      sleep: { description: 'Asleep.' },
      open: { description: 'Opened.' },
    },
    effects: [
      effect('grow', formula('By how much.')),
      effect('say', text('The words.')),
      effect('purr', fields({}), ['sleep']),
      effect('call', fields({ pet: ref('pets', 'Whom.'), count: formula('How many.', {}, { default: 1 }) })),
      effect('repeat', fields({ times: formula('How often.'), do: effects('What.') })),
    ],
  },
  lints: [penSizes],
};

const race: ContentModel = {
  id: 'race',
  kinds: { tracks: kind('track', {}), bosses: kind('boss', { laps: Type.Optional(Type.Integer()) }) },
  vocabulary: { variables: {}, events: {}, effects: [] },
};

export const MODELS = [zoo, race];

export const BASE_YAML = `colors:
  red: { name: Red }
  blue: { name: Blue, tint: "#00f" }
pets:
  mammal:
    abstract: true
    stats: { speed: 2 }
    tags: [furry]
  cat:
    extends: mammal
    name: Cat
    color: red
    stats: { bite: 10 }
    art: art/cat.svg
    params: { bonus: 7 }
    rules:
      hungry:
        when: feed
        if: pet.id == 'cat'
        do:
          - grow: food * params.bonus
  kitten: { extends: cat, name: Kitten }
  lion: { extends: cat, name: Lion, size: large, stats: { bite: 50 } }
  dog: { extends: mammal, name: Dog, color: blue, stats: { bite: 20 }, friends: [cat, lion] }
pens:
  yard: { name: Yard, color: red, star: cat, pets: { cat: 2, dog: 1 } }
bosses:
  bear: { name: Bear }
`;

export const base = memoryPack({ 'base.yaml': BASE_YAML, 'art/cat.svg': '<svg/>' }, { id: 'base' });

/** A one-file pack that requires `base`. */
export const mod = (yaml: string, id = 'mod', manifest = ''): PackSource =>
  memoryPack({ 'mod.yaml': yaml }, { id, requires: ['base'], manifest });

export const loadWithBase = (...mods: (PackSource | string)[]): LoadedPacks =>
  load(MODELS, base, ...mods.map((source) => (typeof source === 'string' ? mod(source) : source)));

/** Each diagnostic as `code file:line:column`. */
export const placesOf = ({ diagnostics }: LoadedPacks): string[] =>
  diagnostics.map(({ code, file, line, column }) => `${code} ${file}:${line}:${column}`);
