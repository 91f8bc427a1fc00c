// The parts of a pack that belong to no mode: the manifest, patches, and the fields that every kind has.
import Type, { type TSchema } from 'typebox';
import { fields, named } from './schema.ts';

/** The newest pack format that this version reads. */
export const PACK_FORMAT = 1;

/** Pack ids and definitions' names: lower-case words joined by hyphens. */
export const ID_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** The id nearest to what a person typed. */
export const toId = (words: string): string =>
  words
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

const line = (description: string) => Type.String({ description });
const packRanges = (description: string) =>
  Type.Optional(named(line('A range of versions, such as `^1.0.0` or `"*"`.'), description, { default: {} }));

const number = (description: string) => Type.Optional(Type.Number({ description }));

const settingSchema = fields({
  name: line('What the mod manager calls it.'),
  description: Type.Optional(line('What it changes.')),
  default: Type.Unsafe({
    type: ['number', 'boolean', 'string'],
    description: 'A number, true or false, or one of its `options`.',
    examples: [false],
  }),
  min: number('The least that a number may be.'),
  max: number('The most that a number may be.'),
  step: Type.Optional(
    Type.Number({ exclusiveMinimum: 0, description: "How far the box's arrows move a number." }),
  ),
  options: Type.Optional(Type.Array(Type.String(), { description: 'The words to choose from.' })),
});

export const manifestSchema = fields({
  format: Type.Integer({ minimum: 1, description: `The pack format, which is ${PACK_FORMAT}.` }),
  id: line('Lower-case words joined by hyphens. It comes before the colon in each full id.'),
  name: line('The name that players see.'),
  version: line('Three numbers, such as `1.0.0`.'),
  description: Type.Optional(line('A sentence or two for the mod manager.')),
  authors: Type.Optional(Type.Array(Type.String(), { description: 'Who made it.' })),
  license: Type.Optional(line('The terms on which others may use it.')),
  homepage: Type.Optional(line('Where to find out more.')),
  requires: packRanges('Packs that must be there. They load first, and their content can be named.'),
  optional: packRanges('Packs that load first and can be named, if they are there.'),
  conflicts: packRanges('Packs that this one does not work with.'),
  plugins: Type.Optional(
    Type.Array(line("A plugin's id, which is its mode's or its extension's."), {
      description: 'Plugins that must be loaded, because it uses their kinds or effects.',
      default: [],
    }),
  ),
  settings: Type.Optional(
    named(
      settingSchema,
      'What players can change in the mod manager. The pack reads one as `$settings.NAME`.',
    ),
  ),
  renamed: Type.Optional(
    named(
      named(line('The name that it has now.'), 'Former names.'),
      'By kind, each former name and the name that it has now, so that old saves and mods still find it.',
      { default: {} },
    ),
  ),
});

const byPath = (entry: TSchema, description: string) => Type.Optional(named(entry, description));

export const patchSchema = fields({
  kind: line('The kind of definition to change.'),
  id: Type.Optional(line('Changes this definition, and those that inherit the field from it.')),
  where: byPath(Type.Unknown(), 'Changes each definition that has these values at these paths.'),
  if: byPath(Type.Unknown(), "Applies only while the pack's settings have these values, or one of a list."),
  if_patched: Type.Optional(
    line(
      'Waits until a later patch reaches this path and finds nothing there, and then applies just before it.',
    ),
  ),
  set: byPath(Type.Unknown(), 'Replaces the value at each path.'),
  add: byPath(Type.Unknown(), 'Adds to the number or formula at each path.'),
  multiply: byPath(Type.Unknown(), 'Multiplies the number or formula at each path.'),
  append: byPath(Type.Unknown(), 'Puts an item, or a list of items, at the end of the list at each path.'),
  remove: byPath(Type.Unknown(), 'Takes items out of the list, or keys out of the map, at each path.'),
  unset: Type.Optional(
    Type.Unsafe({
      type: ['array', 'string'],
      items: Type.String(),
      description: 'Deletes the value at this path, or at each of these paths.',
    }),
  ),
  disable: Type.Optional(
    Type.Literal(true, {
      description: 'Takes the definition out of the game, its decks, shops and spawn tables.',
    }),
  ),
});

export const commonFields = {
  extends: Type.Optional(line('A definition of the same kind whose fields this one inherits.')),
  abstract: Type.Optional(
    Type.Boolean({ description: 'True for a template, which is only there to be extended.' }),
  ),
  mode: Type.Optional(line('Whose schema applies, when several modes have this kind.')),
};
