// The kinds of things that a player holds or meets. The game around them is in games.ts.
import {
  art,
  color,
  condition,
  type Definition,
  fields,
  formula,
  named,
  ref,
  ruleFields,
  type Static,
  type TSchemaOptions,
  Type,
  text,
} from 'rollforge';
import { language } from './language.ts';

export const LIMITS = {
  pool: 12,
  items: 12,
  faces: 100,
  faceValue: 1_000_000,
  money: 1e9,
  rerolls: 99,
  turns: 999,
  shelf: 8,
  wares: 32,
};

/** The options of a formula that reads all that a rule can. */
export const RULE_SCOPE = { 'x-rule-scope': true };

export const holderFields = () => ({ ...ruleFields(), ...language.holderFields });

export const whole = (description: string, fallback: number, minimum = 0, maximum = LIMITS.money) =>
  Type.Integer({ description, default: fallback, minimum, maximum });

export const amount = (description: string, fallback: number) =>
  Type.Number({ description, default: fallback, minimum: 0, maximum: 1e15 });

const DEFAULT_SIDES = 6;

const sidesOf = (list: unknown): { length: number } =>
  Array.isArray(list) ? list : { length: DEFAULT_SIDES };

export const impliedFaces = ({ weights }: { weights?: unknown }): number[] =>
  Array.from(sidesOf(weights), (_, side) => side + 1);

export const impliedWeights = ({ faces }: { faces?: unknown }): number[] =>
  Array.from(sidesOf(faces), () => 1);

const faceList = (description: string, options: TSchemaOptions = {}) =>
  Type.Array(Type.Integer({ minimum: -LIMITS.faceValue, maximum: LIMITS.faceValue }), {
    description,
    minItems: 1,
    maxItems: LIMITS.faces,
    examples: [[1, 2, 3, 4, 5, 6]],
    ...options,
  });

export const weightList = (description: string, options: TSchemaOptions = {}) =>
  Type.Array(Type.Number({ minimum: 0, maximum: 1e15 }), {
    description,
    examples: [[1, 1, 1, 1, 1, 1]],
    minItems: 1,
    maxItems: LIMITS.faces,
    ...options,
  });

const described = {
  name: text('What players see it called.'),
  description: Type.Optional(
    text(
      'What it does, for its tooltip. A formula in braces shows as its value: `+{params.bonus} bonus`. Without it, the tooltip is made from the rules.',
    ),
  ),
};

const shopIf = Type.Optional(condition('The shop offers it only while this is true.', {}, RULE_SCOPE));

const forSale = (price: number) => ({
  price: whole('What it costs in the shop.', price),
  shop_weight: amount('How often the shop offers it, relative to the others. 0 keeps it out.', 1),
  shop_if: shopIf,
  rarity: Type.Optional(ref('rarities', 'Its rarity, whose `shop_weight` multiplies its own.')),
});

const tags = Type.Array(Type.String(), {
  description: 'Words that rules can test for. In simulation reports, the first one names its build.',
  default: [],
});

const targetScale = amount('Multiplies the score to beat.', 1);

export const dieSchema = fields({
  ...described,
  ability: Type.Optional(text('The name of its ability.')),
  color: color('The tint of its body. It has no effect on play.', { default: 'black' }),
  glow: Type.Optional(color('The light around it.')),
  art: Type.Optional(art('An emblem behind its pips.')),
  surface: Type.Optional(
    art('A pattern over its whole face. Its `color` shows through where that is clear.'),
  ),
  pip: Type.Optional(art('The picture of one pip; a dot if left out.')),
  roundness: Type.Optional(
    Type.Number({
      description: 'How round its corners are, from square to a disc; by default 0.35.',
      minimum: 0,
      maximum: 1,
    }),
  ),
  faces: Type.Optional(
    faceList('The number on each face, by default 1 to n. A flip turns to the entry at the opposite end.', {
      'x-implied': impliedFaces,
    }),
  ),
  weights: Type.Optional(
    weightList('How likely each face is, relative to the others; by default equal.', {
      'x-implied': impliedWeights,
    }),
  ),
  max_upgrade: whole('Its highest level. Upgrades are sold only if its rules read `die.level`.', 3, 0, 99),
  ...forSale(8),
  tags,
  ...holderFields(),
});

const handSize = (description: string) => Type.Integer({ description, minimum: 1, maximum: LIMITS.pool });

export const handSchema = fields({
  name: described.name,
  pattern: fields(
    {
      groups: Type.Optional(
        Type.Array(handSize('How many dice show this face.'), {
          description: 'Groups of matching dice, each on a different face: `[3, 2]` is a full house.',
          minItems: 1,
          maxItems: LIMITS.pool,
        }),
      ),
      run: Type.Optional(handSize('This many faces in a row.')),
      gap: Type.Optional(
        Type.Integer({
          description: 'How many numbers a `run` may skip between two faces.',
          minimum: 0,
          maximum: LIMITS.faceValue,
        }),
      ),
      any: Type.Optional(handSize('This many dice, matching or not.')),
      faces: Type.Optional(faceList('Only dice that show one of these faces count.')),
    },
    { description: 'The dice that make it: one of `groups`, `run` and `any`.' },
  ),
  points: amount('Added to the faces in the hand, to give the base.', 0),
  multiplier: amount('Its own multiplier.', 1),
  upgrade_points: amount('The points that each upgrade adds.', 10),
  upgrade_multiplier: amount('The multiplier that each upgrade adds.', 1),
  price: whole('What an upgrade costs in the shop.', 5),
  shop_weight: amount('How often the shop offers an upgrade, relative to other hands. 0 keeps it out.', 1),
  shop_if: shopIf,
  tags,
  ...ruleFields(),
});

export const itemSchema = fields({
  ...described,
  art: Type.Optional(art('Its picture.')),
  color: color('The tint of its card.', { default: '#5d6b8a' }),
  ...forSale(6),
  tags,
  ...holderFields(),
});

/** As any action, but one that uses its holder up unless it says otherwise. */
function consumingActions(): typeof language.holderFields.actions {
  const { additionalProperties: action } = language.holderFields.actions as unknown as {
    additionalProperties: { properties: Record<string, object> };
  };
  const consume = { ...action.properties.consume, default: true };
  const consuming = { ...action, properties: { ...action.properties, consume } };
  return Type.Optional(named(consuming, 'What the player can use it for.')) as never;
}

export const consumableSchema = fields({
  ...described,
  art: Type.Optional(art('Its picture.')),
  color: color('The tint of its card.', { default: '#7a4f9a' }),
  ...forSale(3),
  tags,
  ...holderFields(),
  actions: consumingActions(),
});

export const raritySchema = fields({
  name: described.name,
  color: color('The tint of its label.', { default: '#9fb0c8' }),
  shop_weight: formula('Multiplies the `shop_weight` of all that has it.', {}, { default: 1, ...RULE_SCOPE }),
  params: ruleFields().params,
});

export const bossSchema = fields({
  ...described,
  art: Type.Optional(art('Its portrait.')),
  color: color('The tint of the table while it plays.', { default: '#8c2f39' }),
  target_scale: targetScale,
  min_ante: whole('The first ante in which it may appear.', 1, 1),
  weight: amount('How often it is drawn, relative to other bosses. 0 keeps it out.', 1),
  tags,
  ...holderFields(),
});

const inMenu = {
  group: Type.Optional(text('The heading under which the menu lists it, such as `Challenges`.')),
  color: Type.Optional(color('Its tint in the menu.')),
};

export const startingSetSchema = fields({
  ...described,
  art: Type.Optional(art('Its picture in the menu.')),
  ...inMenu,
  dice: Type.Array(ref('dice', 'A die.'), {
    description: "The pool at the start of a run. Plain dice fill it up to the game's `min_dice`.",
    default: [],
    maxItems: LIMITS.pool,
  }),
  items: Type.Array(ref('items', 'An item.'), {
    description: 'The items at the start of a run.',
    default: [],
    maxItems: LIMITS.items,
  }),
  consumables: Type.Array(ref('consumables', 'A consumable.'), {
    description: 'The consumables at the start of a run.',
    default: [],
    maxItems: LIMITS.items,
  }),
  money: whole('The money at the start of a run.', 5),
  ...holderFields(),
});

export const difficultySchema = fields({
  ...described,
  ...inMenu,
  target_scale: targetScale,
  ...holderFields(),
});

export type DieFields = Static<typeof dieSchema>;
export type Hand = Definition<Static<typeof handSchema>>;
export type Item = Definition<Static<typeof itemSchema>>;
export type Consumable = Definition<Static<typeof consumableSchema>>;
export type Boss = Definition<Static<typeof bossSchema>>;
export type StartingSet = Definition<Static<typeof startingSetSchema>>;
export type Difficulty = Definition<Static<typeof difficultySchema>>;
