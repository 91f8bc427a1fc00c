import { bigNumber, choice, color, type Definition, fields, type Static, Type } from 'rollforge';
import { pieceFields } from './language.ts';
import { abilities, amount, flag, labelFields, preset, whole } from './parts.ts';

export const objects = fields({
  ...labelFields,
  color: preset(color('Its tint, and all that is drawn if it has no picture.'), '#e8c66a'),
  radius: preset(amount('Half its width, in pixels.', { minimum: 2, maximum: 1000 }), 12),
  touched_by: preset(
    choice(['player', 'enemies', 'nobody'], 'Whose touch raises its `touch` event, twice a second at most.'),
    'player',
  ),
  stays: preset(flag('Whether it is still there after a touch.'), false),
  reach: preset(amount('It flies to a player who comes this near, in pixels.'), 0),
  seconds: Type.Optional(
    amount('How long it lasts, and then raises `death`; by default until the zone ends.'),
  ),
  limit: preset(whole('The most of it on the field. One more replaces the oldest.', 1, 500), 200),
  harmful: preset(flag('It is marked as a danger, and bots keep off it.'), false),
  marked: preset(flag('It shows on the map, and a pointer leads to it while it is out of sight.'), false),
  damage: Type.Optional(bigNumber('Its `self.damage`; by default that of the ally who placed it.')),
  abilities: Type.Optional(abilities),
  ...pieceFields('objects'),
});

export type FieldObject = Definition<Static<typeof objects>>;
