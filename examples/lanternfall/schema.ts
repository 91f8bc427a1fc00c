// What a pack may define. Lengths are pixels, and times are seconds.
import {
  art,
  audioFields,
  catalogMaker,
  color,
  type DefinitionsOf,
  fields,
  gameFields,
  ref,
  spriteSheets,
  Type,
  text,
} from 'rollforge';

export const MODE = 'defence';
export const TILE = 128;
export const TICKS_A_SECOND = 30;

const amount = (description: string, fallback: number, maximum = 1e9, minimum = 0) =>
  Type.Number({ description, default: fallback, minimum, maximum });
const looks = {
  name: text('What players see it called.'),
  art: Type.Optional(art('Its picture.')),
  color: color('Its colour.', { default: '#ffd27a' }),
};

const legend = {
  '.': { label: 'Path', color: '#2b2740' },
  '#': { label: 'Crag', color: '#3d5a52', type: 'wall' },
  G: { label: 'Gate', color: '#a45cff', type: 'marker' },
  L: { label: 'Lantern', color: '#ffd27a', type: 'start' },
};

const wave = fields({
  creep: ref('creeps', 'Who comes.'),
  count: Type.Integer({ description: 'How many.', minimum: 1, maximum: 100_000 }),
  over: amount('How long they take to come in.', 8, 600, 0.1),
  toughness: amount('Multiplies their health.', 1),
  bounty: amount('The gold for killing all of them.', 100),
});

const games = fields({
  ...gameFields,
  map: Type.Array(Type.String({ pattern: '^[.#GL]{1,64}$' }), {
    description: 'Creeps walk from the gates to the lantern.',
    minItems: 1,
    maxItems: 64,
    'x-map': { legend },
  }),
  gold: amount('What the player starts with.', 200),
  light: amount('How much harm the lantern can take.', 100, 1e9, 1),
  waves: Type.Array(wave, { description: 'In order. Outlasting the last one wins.', minItems: 1 }),
  ...audioFields(
    {
      build: 'A tower is built, raised or sold.',
      shot: 'A tower fires.',
      wave: 'A wave sets out.',
      leak: 'The lantern is harmed.',
    },
    { watch: 'All through a run.' },
  ),
});

const towers = fields({
  ...looks,
  description: Type.Optional(text('What it is good for.')),
  price: amount('What it costs. Each further level costs that again, times the level.', 50, 1e9, 1),
  range: amount('How far it reaches.', 400, 4000),
  cooldown: amount('The time between shots.', 1, 60, 0.03),
  damage: amount('At level 1. Each level doubles it.', 5),
  splash: amount('It hurts all who are this near to its target, or to its beam.', 40, 1000),
  beam: Type.Boolean({ description: 'Whether it strikes along its whole range.', default: false }),
  chill: amount('How long those whom it hits are slowed.', 0, 60),
});

const creeps = fields({
  ...looks,
  health: amount('Before the toughness of its wave.', 10, 1e9, 0.1),
  speed: amount('Pixels a second.', 150, 700, 1),
  radius: amount('Its size.', 8, 60, 2),
  harm: amount('What it takes from the lantern.', 1),
});

export const kinds = {
  games: { singular: 'game', description: 'A map to hold, and the waves that come.', schema: games },
  towers: { singular: 'tower', description: 'What the player builds.', schema: towers },
  creeps: { singular: 'creep', description: 'What walks to the lantern.', schema: creeps },
  sprite_sheets: spriteSheets,
};

export type Kinds = DefinitionsOf<typeof kinds>;
export const catalogOf = catalogMaker<Kinds>(MODE);

export const options = fields({
  wave: Type.Optional(
    Type.Integer({ description: "The wave to start at, with the earlier ones' gold.", minimum: 1 }),
  ),
});
