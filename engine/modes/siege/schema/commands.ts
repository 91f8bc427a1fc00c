import {
  choice,
  fields,
  type RuleCommand,
  ref,
  refMap,
  type Static,
  type TProperties,
  Type,
} from 'rollforge';
import { CARD_KINDS, LINES, RARITIES } from './names.ts';

const command = <const Name extends string, Properties extends TProperties>(
  type: Name,
  properties: Properties,
) => fields({ type: Type.Literal(type), ...properties });

const coordinate = Type.Number({ minimum: -1e6, maximum: 1e6 });
const point = { x: coordinate, y: coordinate };
/** The keys of the creatures meant; all of them if left out. */
const units = Type.Optional(Type.Array(Type.Integer()));
const lineDistance = Type.Number({ minimum: 20, maximum: 400 });

const equipRule = fields({
  action: choice(['equip', 'keep', 'trash'], 'What to do with a card that matches.'),
  kind: Type.Optional(choice(CARD_KINDS, 'Its kind.')),
  color: Type.Optional(ref('colors', 'Its colour.', { 'x-lenient': true })),
  rarity: Type.Optional(choice(RARITIES, 'Its least rarity.')),
});

export const autoEquip = fields({
  /** The first that matches decides. A card that matches none stays in the inventory. */
  rules: Type.Array(equipRule, { maxItems: 50 }),
  /** Combines duplicates without asking. */
  combine: Type.Boolean(),
  /** Sorts the inventory by rarity, and in a full army lets a rarer creature take a commoner one's place. */
  rarestFirst: Type.Boolean(),
});

export const formation = fields({
  /** By creature id. One that is not here stands where its role does. */
  lines: refMap('creatures', choice(LINES, 'A line.'), '', { 'x-lenient': true }),
  distances: fields({ front: lineDistance, mid: lineDistance, back: lineDistance }),
});

export const COMMANDS = {
  /** Walks in a direction until the next `move`. A length below 1 is slower; 0, 0 stands still. */
  move: command('move', point),
  /** `item` is a key from the inventory. */
  equip: command('equip', { item: Type.Integer() }),
  trash: command('trash', { item: Type.Integer() }),
  /** Puts a creature or weapon back in the inventory or, with `trash`, trashes it. */
  unequip: command('unequip', { unit: Type.Integer(), trash: Type.Optional(Type.Boolean()) }),
  /** `into` is the id of an offer's result. */
  combine: command('combine', { into: Type.String() }),
  /** Declines an offer until another copy comes. It can still be taken. */
  keep: command('keep', { into: Type.String() }),
  auto_equip: command('auto_equip', { settings: autoEquip }),
  prophecy: command('prophecy', { id: Type.String() }),
  /** A right click: focus fire on the enemy at that point, or else go there and hold. */
  order: command('order', { ...point, units }),
  /** Cancels the orders of `units` or, if none of them has any, everyone's. */
  recall: command('recall', { units }),
  lock: command('lock', { locked: Type.Boolean() }),
  formation: command('formation', { formation }),
  /** Plays on after a victory. */
  endless: command('endless', {}),
};

export type OwnCommand = Static<(typeof COMMANDS)[keyof typeof COMMANDS]>;
export type Command = OwnCommand | RuleCommand;
export type AutoEquip = Static<typeof autoEquip>;
export type EquipRule = Static<typeof equipRule>;
export type Formation = Static<typeof formation>;
