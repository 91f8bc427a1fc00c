// The pieces that formulas can list, and their properties.
import { type Big, big, type CatalogEntry, maths, propertiesOf, type Value, type ValueType } from 'rollforge';
import { CARD_KINDS, RANKS, RARITIES, ROLES } from '../schema/names.ts';
import { type Point, TICKS_PER_SECOND } from '../schema/readouts.ts';
import { fighterOf } from './aim.ts';
import type { Battle } from './battle.ts';
import type { Context } from './context.ts';
import type { Ally, Fighter, Piece } from './fighter.ts';
import type { RuleVariable } from './parts.ts';
import { distanceFrom } from './shapes/circle.ts';

const EVERYWHERE = 1e6;

const degrees = (dx: number, dy: number): number => (maths.atan2(dy, dx) * 360) / maths.TAU;
const apart = (a: Point, b: Point): number => distanceFrom(a, b.x, b.y);
const living = (battle: Battle): Ally[] => battle.creatures().filter(({ alive }) => alive);
const allies = (battle: Battle): Ally[] => [battle.player, ...living(battle)];

const listOf = (description: string, read: (battle: Battle) => readonly Piece[]): RuleVariable => ({
  type: 'list:piece',
  description,
  read: ({ battle }) => read(battle),
});

const pieceNamed = (description: string, read: (context: Context) => Fighter | undefined): RuleVariable => ({
  type: 'thing:piece',
  description,
  read,
});

const ofFighter = (
  type: ValueType,
  description: string,
  read: (fighter: Fighter, context: Context, argument: Value) => Value | object,
  ...parameters: ValueType[]
) => ({
  type,
  description,
  ...(parameters.length > 0 && { parameters }),
  read: (piece: Piece, context: Context, argument: Value) =>
    read(fighterOf(context, piece), context, argument),
});

/** Something between this piece and another; 0 if that is not there. */
const between = (description: string, read: (from: Point, to: Point) => number) =>
  ofFighter(
    'number',
    description,
    (fighter, context, other) => (other ? read(fighter, fighterOf(context, other as unknown as Piece)) : 0),
    'thing:piece',
  );

const within = (description: string, read: (battle: Battle, middle: Fighter, radius: number) => Fighter[]) =>
  ofFighter(
    'list:piece',
    description,
    (fighter, { battle }, radius) =>
      read(battle, fighter, maths.clamp(big.toNumber(radius as Big), 0, EVERYWHERE)).filter(
        (other) => other !== fighter,
      ),
    'number',
  );

function cardPool({ battle, runtime }: Context): CatalogEntry[] {
  const { host } = runtime;
  const colorOf = ({ definition }: CatalogEntry): string | undefined => definition.color;
  const cards = CARD_KINDS.flatMap((kind) =>
    host.catalog.available(kind).map((definition) => runtime.index.entryOf(kind, definition)),
  );
  const colors = new Set(cards.filter(({ definition }) => battle.inDeck(definition.id) > 0).map(colorOf));
  // The host weighs a card that no deck may hold at 0.
  return cards.filter((card) => host.weightOf?.(card) !== 0 && (!colorOf(card) || colors.has(colorOf(card))));
}

/** What a definition and its pieces both have. */
function described<Thing>(entryOf: (thing: Thing, context: Context) => CatalogEntry) {
  const field = (name: string, type: ValueType, description: string, choices?: readonly string[]) => ({
    type,
    description,
    ...(choices && { choices: [...choices, 'none'] }),
    read(thing: Thing, context: Context): string {
      const { kind, definition } = entryOf(thing, context);
      return Object(definition)[name] ?? (name === 'rank' && kind === 'bosses' ? 'boss' : 'none');
    },
  });
  return {
    rank: field('rank', 'text', "An enemy's rank.", RANKS),
    rarity: field('rarity', 'text', "A card's rarity.", RARITIES),
    role: field('role', 'text', "A creature's role.", ROLES),
    color: field('color', 'id:colors', "A card's colour."),
    in_deck: {
      type: 'number' as const,
      description: "How many of it the run's deck has.",
      read: (thing: Thing, context: Context) => context.battle.inDeck(entryOf(thing, context).definition.id),
    },
    copies: {
      type: 'number' as const,
      description: 'How many of a card are equipped, without summons.',
      read: (thing: Thing, context: Context) => context.battle.copies(entryOf(thing, context).definition.id),
    },
  };
}

export const PIECE_VARIABLES: Record<string, RuleVariable> = {
  player: pieceNamed('The player, as a piece.', ({ battle }) => battle.player),
  'player.still': {
    type: 'number',
    description: 'Seconds since the player last moved.',
    read: ({ battle: { progress } }) => (progress.tick - progress.movedAt) / TICKS_PER_SECOND,
  },
  'player.facing': {
    type: 'number',
    description: 'The way that the player last walked, in degrees clockwise from the right.',
    read: ({ battle: { progress } }) => degrees(progress.heading.x, progress.heading.y),
  },
  actor: {
    ...pieceNamed(
      'The fighter that the event befell, or else the player. Effects come from it, and `self.damage`, `self.health`, `self.max_health` and `self.level` are its own.',
      ({ self }) => self,
    ),
    personal: true,
  },
  target: { ...pieceNamed("The actor's foe, if it has one.", ({ target }) => target), personal: true },
  boss: pieceNamed('The boss, if one is on the field.', ({ battle }) =>
    battle.enemy(battle.progress.boss?.enemy ?? -1),
  ),
  allies: listOf('The player and the living creatures.', allies),
  creatures: listOf('The living creatures, with summons.', living),
  weapons: listOf('The weapons that are equipped.', (battle) => battle.weapons()),
  artifacts: listOf('The artifacts that are held, each once.', (battle) => battle.artifacts()),
  objects: listOf('The objects on the field, the oldest first.', (battle) => battle.objects()),
  horde: listOf('Up to 2,000 enemies, the nearest to the player first.', (battle) =>
    battle.enemiesWithin(battle.player, EVERYWHERE),
  ),
  card_pool: {
    type: 'list:definition',
    description: "The cards of every kind that a deck may hold, in the colours of the run's deck or of none.",
    read: cardPool,
  },
  ...propertiesOf<Context, CatalogEntry>(
    'definition',
    described<CatalogEntry>((entry) => entry),
  ),
  ...propertiesOf<Context, Piece>('piece', {
    ...described<Piece>((piece, { runtime }) => runtime.host.entryOf(piece)),
    x: ofFighter('number', "Pixels from the map's left edge.", ({ x }) => x),
    y: ofFighter('number', "Pixels from the map's top edge.", ({ y }) => y),
    alive: ofFighter('boolean', 'Whether it lives.', ({ alive }) => alive),
    hostile: ofFighter('boolean', 'Whether it is an enemy or a boss.', ({ hostile }) => hostile),
    summoned: ofFighter(
      'boolean',
      'Whether it is a summon.',
      (one) => one.kind === 'creature' && one.summoner !== undefined,
    ),
    health: ofFighter('number', 'The share of its health that is left, from 0 to 1.', ({ health }) => health),
    max_health: ofFighter('number', 'Its full health.', (one) => (one.hostile ? one : one.body).maxHealth),
    damage: ofFighter(
      'number',
      "Its damage a hit; for the player, the army's damage a second.",
      ({ damage }) => damage,
    ),
    level: ofFighter('number', "A creature's kill level; 1 for all else.", ({ level }) => level),
    has: ofFighter(
      'boolean',
      'Whether it has a status.',
      (one, _, id) => one.has(id as string),
      'id:statuses',
    ),
    stacks: {
      type: 'number',
      parameters: ['id:modifiers|statuses'],
      description: 'How many stacks it has of a modifier, or of a status with `max_stacks`.',
      read: (piece, { runtime: { host } }, id) =>
        host.memory.attached[host.keyOf(piece)]?.find(({ modifier }) => modifier === id)?.stacks ?? 0,
    },
    distance_to: between('Pixels from its middle to that of another piece.', apart),
    angle_to: between('The way to another piece, in degrees clockwise from the right.', (from, to) =>
      degrees(to.x - from.x, to.y - from.y),
    ),
    enemies_within: within(
      'The other enemies within so many pixels of it, the nearest first.',
      (battle, middle, radius) => battle.enemiesWithin(middle, radius),
    ),
    allies_within: within(
      'The other `allies` within so many pixels of it, the nearest first.',
      (battle, middle, radius) =>
        allies(battle)
          .filter((ally) => apart(middle, ally) <= radius + ally.radius)
          .sort((a, b) => apart(middle, a) - apart(middle, b)),
    ),
  }),
};
