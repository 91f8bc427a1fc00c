import {
  bigNumber,
  choice,
  type Definition,
  effects,
  fields,
  type JsonObject,
  musicSchema,
  named,
  ref,
  type Static,
  Type,
  text,
} from 'rollforge';
import { pieceFields } from './language.ts';
import { abilities, amount, group, labelFields, preset, refs, whole } from './parts.ts';
import { fromRegistry, optionalEach } from './registered.ts';

const behaviors = fromRegistry((registry) => {
  const each = Object.entries(registry.behaviors).map(([name, { description, settings = {} }]) => [
    name,
    group(description, settings),
  ]);
  const all = group(
    'Parts that combine freely. With none, it walks up and strikes.',
    optionalEach(Object.fromEntries(each)),
  );
  return Type.Unsafe<Record<string, JsonObject>>(all);
});

const body = (damage: number, speed: number, radius: number) => ({
  ...labelFields,
  stats: preset(
    group('Its numbers.', {
      damage: preset(bigNumber('Damage a hit in wave `at_wave`; it grows with each wave.'), damage),
      at_wave: preset(whole('The wave for which `damage` is given.'), 0),
      toughness: preset(amount("Multiplies the health that its rank's time-to-kill gives it."), 1),
      health: Type.Optional(bigNumber('A fixed health, in place of the one that its rank gives.')),
      speed: preset(amount('Pixels a second; 0 for one that never moves.', { maximum: 1000 }), speed),
      radius: preset(amount('Half its width, in pixels.', { minimum: 2, maximum: 200 }), radius),
      cooldown: preset(amount('Seconds between its strikes.', { minimum: 0.1, maximum: 60 }), 1),
    }),
    {},
  ),
  applies: Type.Optional(refs('statuses', 'Statuses that its strikes give.')),
  behaviors: preset(behaviors, {}),
  abilities: Type.Optional(abilities),
});

export const enemies = fields({
  ...body(3, 60, 14),
  rank: preset(
    choice(['swarm', 'fodder', 'elite', 'mini-boss'], 'Sets its health, its worth and how many come.'),
    'fodder',
  ),
  weight: preset(amount('How often it comes, among its rank. With 0 it comes only when called.'), 1),
  from_wave: preset(whole('The first wave in which it comes.', 1), 1),
  until_wave: Type.Optional(whole('The last wave in which it comes.', 1)),
  zones: Type.Optional(refs('zones', 'The only zones in which it comes. Left out, all of them.')),
  counters: Type.Optional(ref('colors', 'It comes only when the Director sends it against this colour.')),
  ...pieceFields('enemies'),
});

const phase = fields({
  name: Type.Optional(text('Announced when it begins.')),
  below: amount('It begins at this share of health; the first phase has 1.', { minimum: 0.01, maximum: 1 }),
  attack_speed: preset(amount('Multiplies how often abilities come; 1.3 is 30% faster.', { maximum: 20 }), 1),
  abilities: Type.Optional(abilities),
  do: Type.Optional(effects('What happens as it begins.', 'ability')),
});

export const bosses = fields({
  ...body(40, 55, 56),
  phases: preset(named(phase, 'Named phases. Each keeps the abilities of those before it.'), {}),
  reward: Type.Optional(effects("Given at its death, on top of the game's reward for any boss.", 'ability')),
  music: Type.Optional(musicSchema('Played while it lives.')),
  ...pieceFields('bosses'),
});

export type Enemy = Definition<Static<typeof enemies>>;
export type Boss = Definition<Static<typeof bosses>>;
export type Phase = Static<typeof phase>;
