import Type, { type Static, type TSchemaOptions } from 'typebox';
import type { Definition } from '../content.ts';
import type { KindSpec } from '../content-model.ts';
import { art, choice, fields, named } from '../schema.ts';

export const SHEETS = 'sprite_sheets';
/** In one animation, before a ping-pong doubles them. */
export const MOST_FRAMES = 128;

const pixels = (description: string, minimum: number, options: TSchemaOptions = {}) =>
  Type.Integer({ description, minimum, maximum: 16384, ...options });

const frameNumber = (description: string) => Type.Integer({ description, minimum: 0 });

const milliseconds = (description: string, options: TSchemaOptions = {}) =>
  Type.Number({ description, minimum: 1, maximum: 65535, ...options });

const size = { width: pixels('In pixels.', 1), height: pixels('In pixels.', 1) };
const rectangle = { x: pixels('Its left edge.', 0), y: pixels('Its top edge.', 0), ...size };

const animation = fields(
  {
    from: Type.Optional(frameNumber('Its first frame. Frames are numbered from 0.')),
    to: Type.Optional(frameNumber('Its last frame; by default `from`.')),
    frames: Type.Optional(
      Type.Array(frameNumber('A frame.'), {
        description: 'In place of `from` and `to`: its frames in any order, repeats included.',
        minItems: 1,
        maxItems: MOST_FRAMES,
      }),
    ),
    duration: milliseconds('Milliseconds for each frame.', { default: 100 }),
    durations: Type.Optional(
      Type.Array(milliseconds('Milliseconds.'), {
        description: 'In place of `duration`: one for each frame, in the order written.',
        maxItems: MOST_FRAMES,
      }),
    ),
    direction: choice(
      ['forward', 'reverse', 'ping-pong', 'ping-pong-reverse'],
      'The order of play. A ping-pong goes there and back, and shows each end once.',
      { default: 'forward' },
    ),
    loop: Type.Boolean({ description: 'Whether it repeats, or stays on its last frame.', default: true }),
  },
  { 'x-one-of': ['from', 'frames'] },
);

const schema = fields({
  image: art('The picture that holds every frame, facing right. Any `art` that names it is animated.'),
  still: Type.Optional(
    art(
      'What cards and menus show; by default the first frame of `idle`, or frame 0. Any `art` that names it is animated too.',
    ),
  ),
  frame: fields(size, { description: 'The size of a whole frame, before any trimming.' }),
  grid: Type.Optional(
    fields(
      {
        margin: pixels('Pixels round the edge of the image.', 0, { default: 0 }),
        spacing: pixels('Pixels between frames.', 0, { default: 0 }),
      },
      { description: 'Without `frames`, they lie in rows from the top left, with these gaps.' },
    ),
  ),
  frames: Type.Optional(
    Type.Array(
      fields({
        ...rectangle,
        left: pixels('How much was trimmed from its left.', 0, { default: 0 }),
        top: pixels('How much was trimmed from its top.', 0, { default: 0 }),
      }),
      { description: 'In place of a grid: where each frame lies in the image.', minItems: 1, maxItems: 4096 },
    ),
  ),
  body: Type.Optional(
    fields(rectangle, {
      description:
        'The part of a frame that is drawn as large as a plain picture; by default all of it. The rest overhangs, as room for a swing.',
    }),
  ),
  smooth: Type.Optional(
    Type.Boolean({
      description:
        'With `false` it is pixel art, and stays crisp: the default for a raster body of up to 64 pixels.',
    }),
  ),
  animations: named(animation, 'By name. A crowd plays `idle`, `walk`, `strike` and `die`.', {
    minProperties: 1,
    examples: [{ idle: { from: 0 } }],
  }),
});

export type SheetDefinition = Definition<Static<typeof schema>>;
export type AnimationDefinition = Static<typeof animation>;

/**
 * The kind `sprite_sheets`. A mode that takes the rule language has it already.
 *
 * @example const kinds = { towers, games, sprite_sheets: spriteSheets };
 */
export const spriteSheets = {
  singular: 'sprite sheet',
  description: 'Frames and named animations for a picture, wherever that picture is used.',
  schema,
} satisfies KindSpec;

/** A plugin may have a kind of its own with this name. */
export const hasSheets = (kinds: Readonly<Record<string, KindSpec>> | undefined): boolean =>
  kinds?.[SHEETS]?.description === spriteSheets.description;
