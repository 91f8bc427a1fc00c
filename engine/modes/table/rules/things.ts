// The table's pieces as things in formulas: the collections that hold them, and their properties.
import { type CatalogEntry, propertiesOf, type ValueType, type Variable, type Variables } from 'rollforge';
import { isFace } from '../play/parts.ts';
import { sizeOf } from '../play/patterns.ts';
import { slotsOf } from '../play/pieces.ts';
import { turnsOf } from '../play/rounds.ts';
import { handsMade, multiplierAt, patternOf, pointsAt } from '../play/scoring.ts';
import { priceOf, sellValueOf, shopWeightOf } from '../play/shop.ts';
import { type Die, isDie, isHeld, type Piece, ROWS, recordOf, shapeOf, waresOf } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { language } from '../schema/language.ts';
import type { Hand } from '../schema/pieces.ts';
import { PLAIN_VARIABLES } from './variables.ts';

type Read = Variable<Table>['read'];
type Result = ReturnType<Read>;

const pieces = (description: string, read: Read): Variable<Table> => ({
  type: 'list:piece',
  description,
  read,
});

const COLLECTIONS: Variables<Table> = {
  dice: pieces('The pool, from left to right.', ({ state }) => state.dice),
  items: pieces('The items held, from left to right.', ({ state }) => state.items),
  consumables: pieces('The consumables held, from left to right.', ({ state }) => state.consumables),
  hands: pieces('Every hand.', ({ catalog, parts }) => catalog.all('hands').map((hand) => parts.hand(hand))),
  wares: pieces('What the shop has on offer.', ({ state }) => waresOf(state)),
  die: { type: 'thing:piece', description: 'The die that the rule is about.', read: (table) => table.die },
  boss: {
    type: 'thing:piece',
    description: "This ante's boss, whether or not it plays in this round.",
    read: ({ state }) => state.boss,
  },
  used: {
    type: 'list:definition',
    description: 'The latest 200 consumables used, oldest first.',
    read: ({ state, catalog, runtime }) =>
      state.used
        .flatMap((id) => catalog.find('consumables', id) ?? [])
        .map((type) => runtime.entryOf('consumables', type)),
  },
  'round.turns': { type: 'number', description: 'How many turns the round has.', read: turnsOf },
  ...Object.fromEntries(
    ROWS.map((row): [string, Variable<Table>] => [
      `slots.${row}`,
      {
        type: 'number',
        description: `How many ${row} the player may hold.`,
        read: (table) => slotsOf(table, row),
      },
    ]),
  ),
};

/** Where `read` gives nothing, a formula reads 0, false or empty. */
const property = (type: ValueType, description: string, read: (piece: Piece, table: Table) => Result) => ({
  type,
  description,
  read,
});

const ofDie = (type: ValueType, description: string, read: (die: Die, table: Table) => Result) =>
  property(type, description, (piece, table) => (isDie(piece) ? read(piece, table) : undefined));

const ofHand = (type: ValueType, description: string, read: (hand: Hand, table: Table) => Result) =>
  property(type, description, (piece, table) =>
    piece.kind === 'hands' ? read(piece.type as Hand, table) : undefined,
  );

const ofRun = (description: string, read: (state: Table['state']) => Piece) =>
  property('thing:piece', description, (piece, { state }) =>
    piece === state.game ? read(state) : undefined,
  );

const rarityOf = (type: object): string => (type as { rarity?: string }).rarity ?? '';

const BUILD = 'Its first tag, which names its build.';
const buildOf = (type: object): string => (type as { tags?: string[] }).tags?.[0] ?? '';

const PIECE_PROPERTIES = propertiesOf<Table, Piece>('piece', {
  price: property('number', 'What it costs in the shop.', (piece, table) => priceOf(table, piece)),
  sell_value: property('number', 'What selling it pays.', (piece, table) => sellValueOf(table, piece)),
  rarity: property('id:rarities', 'Its rarity.', ({ type }) => rarityOf(type)),
  build: property('text', BUILD, ({ type }) => buildOf(type)),
  counter: property('number', 'Its own `counter`.', ({ counter }) => counter),
  level: property('number', "A die's or a hand's upgrades, from 0.", (piece, { state }) =>
    isDie(piece) ? piece.level : piece.kind === 'hands' ? recordOf(state, piece.type).level : 0,
  ),
  value: property('number', 'The number that a die shows, or that is on a face.', (piece) =>
    isFace(piece) ? shapeOf(piece.die).faces[piece.side] : isDie(piece) ? piece.value : 0,
  ),
  weight: property('number', "A face's own weight.", (piece) =>
    isFace(piece) ? shapeOf(piece.die).weights[piece.side] : 0,
  ),
  owner: property('thing:piece', 'The die that a face is on.', (piece) =>
    isFace(piece) ? piece.die : undefined,
  ),
  face: ofDie('thing:piece', 'The face that a die shows.', (die, { parts }) =>
    die.side < 0 ? undefined : parts.face(die, die.side),
  ),
  faces: ofDie('list:piece', "A die's faces.", (die, { parts }) => parts.facesOf(die)),
  sides: ofDie('number', 'How many faces a die has.', (die) => shapeOf(die).faces.length),
  reshaped: ofDie(
    'boolean',
    "Whether `reshape` has changed a die's faces.",
    ({ shape }) => shape !== undefined,
  ),
  choosable: ofDie('boolean', "Whether the player may pick a die's face.", ({ choice }) => choice !== 'none'),
  upgradable: ofDie(
    'boolean',
    'Whether an upgrade would do anything for a die.',
    ({ level, type }) => level < type.topLevel,
  ),
  locked: ofDie('boolean', 'Whether a reroll would leave a die as it lies.', isHeld),
  seized: ofDie('boolean', 'Whether a rule has locked a die.', ({ bossLocked }) => bossLocked),
  hidden: ofDie('boolean', 'Whether a die lies face down.', ({ hidden }) => hidden),
  silenced: ofDie('boolean', "Whether a die's ability is silenced.", ({ silenced }) => silenced),
  in_hand: ofDie('boolean', 'Whether a die is part of the hand being scored.', (die, { score }) =>
    score?.made.dice.includes(die),
  ),
  starting_set: ofRun('The set that the `run` started with.', ({ set }) => set),
  difficulty: ofRun("The `run`'s difficulty.", ({ difficulty }) => difficulty),
  plays: ofHand(
    'number',
    'How often a hand has been scored in the run.',
    (hand, { state }) => recordOf(state, hand).plays,
  ),
  points: ofHand('number', "A hand's points.", (hand, table) =>
    pointsAt(table, hand, recordOf(table.state, hand).level),
  ),
  multiplier: ofHand('number', "A hand's own multiplier.", (hand, table) =>
    multiplierAt(table, hand, recordOf(table.state, hand).level),
  ),
  size: ofHand('number', 'How many dice a hand takes.', (hand, table) => sizeOf(patternOf(table, hand))),
  is_run: ofHand(
    'boolean',
    "Whether a hand's pattern is a `run`.",
    ({ pattern }) => pattern.run !== undefined,
  ),
  made: ofHand('boolean', 'Whether the dice make a hand, best or not.', (hand, table) =>
    handsMade(table).some((made) => made.hand === hand),
  ),
});

const DEFINITION_PROPERTIES = propertiesOf<Table, CatalogEntry>('definition', {
  price: {
    type: 'number',
    description: 'Its listed price.',
    read: ({ kind, definition }) =>
      kind === 'choices' ? 0 : ((definition as { price?: number }).price ?? 0),
  },
  rarity: { type: 'id:rarities', description: 'Its rarity.', read: ({ definition }) => rarityOf(definition) },
  build: { type: 'text', description: BUILD, read: ({ definition }) => buildOf(definition) },
  shop_weight: {
    type: 'number',
    description:
      'How often the shop would offer it now, relative to others: 0 for an item that is held. For a boss, how often this ante draws it.',
    read: (entry, table) => shopWeightOf(table, entry),
  },
});

/** All that any rule can read. */
export const RULE_VARIABLES: Variables<Table> = {
  ...language.variables,
  ...PLAIN_VARIABLES,
  ...COLLECTIONS,
  ...PIECE_PROPERTIES,
  ...DEFINITION_PROPERTIES,
};
