import {
  art,
  choice,
  color,
  type Definition,
  effects,
  fields,
  musicSchema,
  named,
  ref,
  refMap,
  ruleFields,
  type Static,
  Type,
  text,
} from 'rollforge';
import { pieceFields } from './language.ts';
import { amount, flag, group, labelFields, preset, whole } from './parts.ts';

const MAX_MAP_SIDE = 256;

export const PLAIN_COLORS = { ground_color: '#3a3f35', wall_color: '#77757f' };

const tile = fields({
  type: preset(
    choice(
      ['floor', 'wall', 'start', 'spawn', 'boss', 'exit'],
      'A `wall` blocks. The rest are ground: where the player starts, enemies enter, the boss appears and the zone is left.',
    ),
    'floor',
  ),
  ground: Type.Optional(art("A seamless picture drawn in place of the zone's ground or wall.")),
  art: Type.Optional(art('A prop drawn on the tile. On a wall tile, the prop itself is what blocks.')),
  size: Type.Optional(amount("The prop's width, in tiles.", { maximum: 16 })),
  enemy: Type.Optional(ref('enemies', 'An enemy posted here. On a wall, give it a speed of 0.')),
  wave: Type.Optional(whole("The zone's own wave, from 1, in which that enemy appears.", 1)),
  objective: Type.Optional(flag('The zone does not end until that enemy is dead.')),
  object: Type.Optional(ref('objects', 'An object that lies here as the zone is entered.')),
  site: Type.Optional(ref('sites', 'A dungeon or shrine that stands here.')),
});

export type Tile = Static<typeof tile>;

/** The characters that every map understands. A zone's `legend` adds to them, or gives them another meaning. */
export const STANDARD_LEGEND: Readonly<Record<string, Tile>> = {
  '.': { type: 'floor' },
  '#': { type: 'wall' },
  P: { type: 'start' },
  S: { type: 'spawn' },
  B: { type: 'boss' },
  X: { type: 'exit' },
};

export const zones = fields({
  ...labelFields,
  map: Type.Array(Type.String({ minLength: 1, maxLength: MAX_MAP_SIDE }), {
    description:
      'Rows of equal length, a character a tile: `.` floor, `#` wall, `P` start, `S` spawn point, `B` boss, `X` exit, and those of `legend`.',
    minItems: 1,
    maxItems: MAX_MAP_SIDE,
    'x-map': { legend: STANDARD_LEGEND, legendField: 'legend', pictureField: 'look.picture' },
  }),
  legend: preset(
    named(tile, 'What other characters in the map stand for.', {
      'x-characters': Object.keys(STANDARD_LEGEND),
    }),
    {},
  ),
  tile_size: preset(whole('The width of a tile, in pixels.', 32, 512), 64),
  density: preset(amount('Multiplies how many enemies come, never their health.', { maximum: 100 }), 1),
  boss: Type.Optional(ref('bosses', "It comes in the zone's last wave.")),
  objective: Type.Optional(
    group('What must be done, besides killing the boss and every enemy marked in `legend`.', {
      description: text('Shown to the player.'),
      kills: Type.Optional(whole('Enemies to kill in this zone.')),
    }),
  ),
  look: preset(
    group('How it is drawn.', {
      ground: Type.Optional(art('A seamless picture of the ground.')),
      wall: Type.Optional(art('A seamless picture of one wall tile.')),
      picture: Type.Optional(
        art(
          "A picture of the whole map, drawn in place of its plain ground and walls. The legend's go on top.",
        ),
      ),
      ground_color: preset(
        color('The ground on the minimap, and under its picture.'),
        PLAIN_COLORS.ground_color,
      ),
      wall_color: preset(
        color('The walls on the minimap, and under their picture.'),
        PLAIN_COLORS.wall_color,
      ),
      light: Type.Optional(color('A tint over the whole scene.')),
    }),
    {},
  ),
  music: Type.Optional(musicSchema('Played in this zone.')),
  ...pieceFields('zones'),
});

export const sites = fields({
  ...labelFields,
  type: preset(choice(['dungeon', 'shrine'], 'What the map calls it.'), 'shrine'),
  radius: preset(amount('Its challenge begins when the player comes this near.', { minimum: 16 }), 110),
  guards: preset(refMap('enemies', whole('How many.', 0, 200), 'They appear, and must be killed.'), {}),
  toughness: preset(amount("Multiplies the guards' health."), 1),
  hold: preset(amount('Seconds that the player must spend within the radius.'), 0),
  reward: effects('Given once the challenge is met.', 'ability'),
  params: ruleFields().params,
});

export type Zone = Definition<Static<typeof zones>>;
export type Site = Definition<Static<typeof sites>>;
